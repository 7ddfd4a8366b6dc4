"""Runs the real bot against the stand-in, inside the test's process or as its own."""

import asyncio
import os
import socket
import sys
import time
from pathlib import Path

import aiohttp

from bot.service import serve
from bot.settings import Settings
from bot.storage import inbox, timers
from bot.storage.database import Database
from tests.standin import TOKEN

MAZEBOT = str(Path(sys.executable).with_name("mazebot"))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def eventually(check):
    """Waits for something that the stand-in cannot see."""
    async with asyncio.timeout(30):
        while not (result := await check()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result


async def status_of(url, method="GET", **options):
    """0 if nothing listens there."""
    try:
        async with aiohttp.request(method, url, **options) as response:
            return response.status
    except aiohttp.ClientConnectionError:
        return 0


class RunningBot:
    def __init__(self, telegram, workers, database_url):
        self.telegram, self._workers = telegram, workers
        self.settings = {
            "telegram_api_url": telegram.url,
            "database_url": database_url,
            "flood_limits": False,
            "host": "127.0.0.1",
        }

    def start(self):
        self._task = asyncio.create_task(
            serve(Settings(_env_file=None, **self.settings), TOKEN, self._workers)
        )

    async def stop(self):
        self._task.cancel()
        await asyncio.wait([self._task])
        assert self._task.cancelled(), self._task.exception()

    async def restart(self, **settings):
        await self.stop()
        self.settings |= settings
        self.start()

    async def until_idle(self):
        """Wait until every timer that is due has fired, and every stored request is answered.

        After this, a test can assert that something did not happen.
        """

        def has_work(db):
            # Timers are read twice, because answering the last request can set another one.
            return timers.due(db, time.time()) or inbox.size(db) or timers.due(db, time.time())

        async with Database(self.settings["database_url"]) as db:
            await eventually(lambda: db.run(lambda connection: not has_work(connection)))

    async def serve_http(self, **settings):
        """Returns the address that it listens on."""
        port = free_port()
        root = f"http://127.0.0.1:{port}"
        await self.restart(**{"public_url": root, "port": port} | settings)
        await eventually(lambda: status_of(root))
        return root


async def launch(telegram, folder, *arguments, own_group=False, **settings):
    """Starts `mazebot` in `folder`. What it prints goes to `folder / "log"`."""
    ours = {name.upper() for name in Settings.model_fields}
    environment = {name: value for name, value in os.environ.items() if name.upper() not in ours}
    environment |= {"TELEGRAM_BOT_TOKEN": TOKEN, "DATABASE_URL": f"sqlite:///{folder}/bot.sqlite3"}
    environment |= {"TMPDIR": str(folder)}  # Where the heartbeat goes.
    environment |= settings | {"TELEGRAM_API_URL": telegram.url, "HOST": "127.0.0.1"}
    with (folder / "log").open("ab") as log:
        return await asyncio.create_subprocess_exec(
            MAZEBOT,
            *arguments,
            cwd=folder,
            env=environment,
            stdout=log,
            stderr=log,
            start_new_session=own_group,
        )
