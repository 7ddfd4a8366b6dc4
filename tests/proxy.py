"""A loopback proxy that, like the common proxy tools, speaks SOCKS5 and HTTP on one port."""

import asyncio
import base64
import contextlib
import re
import socket

from yarl import URL

USER, PASSWORD = "ann", "pr0xy-secret"


class Proxy:
    def __init__(self):
        self.spoken, self._ends = set(), []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self._port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for end in self._ends:
            end.transport.abort()

    def url(self, scheme, password=PASSWORD):
        return f"{scheme}://{USER}:{password}@127.0.0.1:{self._port}"

    async def _serve(self, reader, writer):
        self._ends.append(writer)
        with contextlib.closing(writer), contextlib.suppress(OSError, EOFError):
            first = await reader.readexactly(1)
            greet = (
                self._socks(reader, writer) if first == b"\5" else self._http(first, reader, writer)
            )
            if target := await greet:
                host, port, opening = target
                assert host == "127.0.0.1"
                far_in, far_out = await asyncio.open_connection(host, port)
                self._ends.append(far_out)
                far_out.write(opening)
                await asyncio.gather(_copy(reader, far_out), _copy(far_in, writer))

    async def _socks(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await counted()
        writer.write(b"\5\2")
        await reader.readexactly(1)
        if (await counted(), await counted()) != (USER.encode(), PASSWORD.encode()):
            return writer.write(b"\1\1")
        writer.write(b"\1\0")
        request = await reader.readexactly(10)
        writer.write(b"\5\0\0\1" + bytes(6))
        self.spoken.add("socks")
        return socket.inet_ntoa(request[4:8]), int.from_bytes(request[8:]), b""

    async def _http(self, first, reader, writer):
        head = first + await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(f"{USER}:{PASSWORD}".encode()) not in head:
            return writer.write(b"HTTP/1.1 407 Who?\r\nContent-Length: 0\r\n\r\n")
        self.spoken.add("http")
        url = URL(re.match(rb"\w+ (\S+)", head)[1].decode())
        return url.host, url.port, head


async def _copy(reader, writer):
    with contextlib.closing(writer), contextlib.suppress(ConnectionError):
        while data := await reader.read(1 << 16):
            writer.write(data)
