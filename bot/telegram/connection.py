"""The connection to the Bot API."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot
from telegram.request import HTTPXRequest

from bot.metrics import Metrics
from bot.telegram.patience import patiently

READ_TIMEOUT = 30.0
"""Telegram answers an upload only after converting it, which outlasts the library's default."""


@asynccontextmanager
async def connected(token: str, server: str, metrics: Metrics) -> AsyncIterator[Bot]:
    root = server.rstrip("/")
    calls = HTTPXRequest(
        connection_pool_size=64,
        read_timeout=READ_TIMEOUT,
        media_write_timeout=60,
        pool_timeout=30,
        httpx_kwargs={"event_hooks": {"response": [metrics.count_call]}},
    )
    bot = Bot(token, f"{root}/bot", f"{root}/file/bot", request=calls)
    try:
        await patiently(bot.initialize)
        yield bot
    finally:
        await bot.shutdown()
