"""What can stand between the bot and Telegram: a relay that answers for it, or a proxy."""

import asyncio
import contextlib
import math
import re
from base64 import b64encode
from urllib.parse import urlsplit

from aiohttp import web


def page(status):
    return web.Response(status=status, text="<html>Not here</html>", content_type="text/html")


class Relay:
    """A fault that answers some calls itself, with what `answer(request)` gives."""

    def __init__(self, methods, answer, times=math.inf, when=lambda call: True):
        self._methods, self._answer, self._times, self._when = methods, answer, times, when
        self.answered = 0

    async def __call__(self, method, call, request):
        if not (re.fullmatch(self._methods, method) and self._when(call)):
            return None
        if self.answered >= self._times:
            return None
        self.answered += 1
        return self._answer(request)


def hang_up(request):
    request.transport.abort()
    return web.Response()


class Proxy:
    """Speaks SOCKS5 or HTTP, and wants a password. Every name leads to the stand-in."""

    USER, PASSWORD = b"ann", b"s3cret"

    def __init__(self, telegram):
        self._port, self._ends = urlsplit(telegram.url).port, []
        self.asked_for = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for end in self._ends:
            end.transport.abort()

    async def _serve(self, reader, writer):
        self._ends.append(writer)
        with contextlib.suppress(ConnectionError, EOFError), contextlib.closing(writer):
            first = await reader.readexactly(1)
            greet = self._socks if first == b"\5" else self._http
            if (head := await greet(first, reader, writer)) is not None:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
                self._ends.append(far_writer)
                far_writer.write(head)
                await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))

    async def _socks(self, _, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await counted()
        writer.write(b"\5\2")
        await reader.readexactly(1)
        if (await counted(), await counted()) != (self.USER, self.PASSWORD):
            return writer.write(b"\1\1")
        writer.write(b"\1\0")
        assert await reader.readexactly(4) == b"\5\1\0\3"  # Connect, to a name.
        self.asked_for.add((await counted()).decode())
        await reader.readexactly(2)
        writer.write(b"\5\0\0\1" + bytes(6))
        return b""

    async def _http(self, first, reader, writer):
        head = first + await reader.readuntil(b"\r\n\r\n")
        if b64encode(b"%b:%b" % (self.USER, self.PASSWORD)) not in head:
            return writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
        self.asked_for.add(urlsplit(head.split()[1].decode()).hostname)
        return head


async def _copy(reader, writer):
    with contextlib.closing(writer):
        while data := await reader.read(1 << 16):
            writer.write(data)
