"""Telegram uses WebKit on iPhones. The tests drive Debian's build by mouse, over WebDriver."""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.harness import eventually, free_port, status_of
from tests.phone import BOARD_AND_COLOURS, BOARD_POSITION, Sight

PROGRAMS = ("xvfb-run", "WebKitWebDriver")


@asynccontextmanager
async def webkit(home):
    if not all(map(shutil.which, PROGRAMS)):
        pytest.skip("needs webkit2gtk-driver and xvfb")
    port = free_port()
    root = f"http://127.0.0.1:{port}"
    driver = await asyncio.create_subprocess_exec(
        *("xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"),
        env={"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)},
        start_new_session=True,
    )
    try:
        await eventually(lambda: status_of(f"{root}/status"))
        session = await _post(f"{root}/session", capabilities={})
        yield WebKit(f"{root}/session/{session['sessionId']}")
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


async def _post(address, **body):
    async with aiohttp.request("POST", address, json=body) as response:
        answer = (await response.json())["value"]
        assert response.ok, answer
        return answer


class WebKit:
    def __init__(self, session):
        self._session = session

    async def _run(self, script):
        return await _post(f"{self._session}/execute/sync", script=script, args=[])

    async def open(self, url):
        await _post(f"{self._session}/url", url=url)
        await eventually(lambda: self._run("return board.dataset.grid"))

    async def shows(self, part, text):
        async def has():
            return text in await self._run(f"return document.getElementById('{part}').textContent")

        await eventually(has)

    async def _grid(self):
        return await self._run(f"return ({BOARD_POSITION})()")

    async def drag(self, maze, cells):
        x, y, left, top, scale = await self._grid()
        places = maze.tiling.places(list(cells)) * scale + (x + left, y + top)
        first, *rest = (
            {"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in places.tolist()
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        await _post(f"{self._session}/actions", actions=[mouse])

    async def look(self):
        *_, left, top, scale = await self._grid()
        return Sight(*await self._run(f"return ({BOARD_AND_COLOURS})()"), (left, top), scale)
