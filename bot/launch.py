"""Starts a server: reads the settings, says what is wrong with them, and awaits a signal."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import ValidationError
from telegram.error import InvalidToken

from bot import logs
from bot.service import serve
from bot.settings import Settings
from bot.storage.database import UnusableDatabase
from bot.telegram.sources import WebhookRefused
from bot.web.local import serve_locally
from bot.web.server import PortUnavailable
from bot.workers import Workers

Service = Callable[[Workers], Coroutine[Any, Any, None]]

LAST_RESORT = 9.0

NO_TOKEN = (
    "TELEGRAM_BOT_TOKEN is not set. Get a token from @BotFather and put it in the environment "
    "or in .env, or try the bot without one: mazebot chat"
)
REJECTED = (
    "Telegram rejected TELEGRAM_BOT_TOKEN. Check it with @BotFather, "
    "and check TELEGRAM_API_URL if you set it."
)


def run_bot() -> None:
    settings = read_settings()
    if settings.telegram_bot_token is None:
        sys.exit(NO_TOKEN)
    token = settings.telegram_bot_token.get_secret_value()
    logs.configure(settings.log_level, token)
    os.environ["PTB_TIMEDELTA"] = "true"  # Or the library warns at every flood limit.
    _run(settings, partial(serve, settings, token))


def run_web(port: int | None) -> None:
    settings = read_settings()
    settings.port = port or settings.port
    logs.configure(settings.log_level)
    _run(settings, partial(serve_locally, settings))


def _run(settings: Settings, service: Service) -> None:
    try:
        asyncio.run(_until_signalled(settings, service))
    except InvalidToken:
        sys.exit(REJECTED)
    except UnusableDatabase as error:
        sys.exit(f"DATABASE_URL cannot be used: {error}")
    except WebhookRefused as error:
        sys.exit(f"Telegram refused PUBLIC_URL as a webhook: {error}")
    except PortUnavailable as error:
        sys.exit(str(error))


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        # The error's own text would quote the value, which may be a secret.
        problems = (f"{str(e['loc'][0]).upper()}: {e['msg']}" for e in invalid.errors())
        sys.exit("\n".join(problems).replace("Value error, ", ""))


async def _until_signalled(settings: Settings, service: Service) -> None:
    async with Workers(settings.workers) as workers:
        serving = asyncio.create_task(service(workers))

        def stop() -> None:
            serving.cancel()
            # A query on a dead connection cannot be cancelled. The inbox makes leaving safe.
            last_resort = threading.Timer(LAST_RESORT, os._exit, [0])
            last_resort.daemon = True
            last_resort.start()

        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio handles.
                asyncio.get_running_loop().add_signal_handler(number, stop)
        with suppress(asyncio.CancelledError):
            await serving
