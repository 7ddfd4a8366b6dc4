"""Checks whether PUBLIC_URL leads to the bot's port."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
from aiohttp import web

from bot.doctor import Finding
from bot.settings import Settings

TOPIC = "Public URL"
TIME_LIMIT = 10


async def check(settings: Settings) -> AsyncIterator[Finding]:
    if settings.public_url is None:
        yield Finding("note", TOPIC, "None is set. For the web board, set PUBLIC_URL.")
        return
    if settings.public_url.scheme != "https":
        yield Finding("note", TOPIC, "Telegram opens the web board only at an https:// address.")
    async with _temporary_server(settings):
        finding = await _visit(settings)
    yield finding


@asynccontextmanager
async def _temporary_server(settings: Settings) -> AsyncIterator[None]:
    """Listen on the bot's port if it is free, so that the URL can be tried without the bot."""

    async def answer(_: web.Request) -> web.Response:
        return web.json_response({"database": True, "workers": True})

    app = web.Application()
    app.router.add_get("/healthz", answer)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        with suppress(OSError):
            await web.TCPSite(runner, settings.host, settings.port).start()
        yield
    finally:
        await runner.cleanup()


async def _visit(settings: Settings) -> Finding:
    root = settings.public_root
    advice = (
        f"Have its web server pass requests on to port {settings.port}, "
        "without PUBLIC_URL's own path and without a redirect."
    )
    try:
        async with (
            asyncio.timeout(TIME_LIMIT),
            aiohttp.request("GET", f"{root}/healthz", allow_redirects=False) as response,
        ):
            status, body = response.status, await response.read()
    except aiohttp.ClientSSLError as error:
        return Finding(
            "FAIL",
            TOPIC,
            f"{root} has no certificate that this machine trusts ({error}). "
            "Give its web server a public one, with the whole chain.",
        )
    except (aiohttp.ClientError, TimeoutError) as error:
        cause = str(error) or f"silent for {TIME_LIMIT} seconds"
        return Finding(
            "FAIL", TOPIC, f"{root} does not answer ({cause}). Check DNS and firewalls. {advice}"
        )
    with suppress(ValueError):
        match json.loads(body):
            case {"database": True, "workers": True}:
                return Finding("ok", TOPIC, f"{root} leads to the bot's port.")
            case {"database": _, "workers": _}:
                return Finding("FAIL", TOPIC, f"The bot at {root} is not ready. Its log says why.")
    return Finding("FAIL", TOPIC, f"{root} answers HTTP {status}, but not from the bot. {advice}")
