"""Waits out a flood limit or a network outage."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import BadRequest, Conflict, NetworkError, RetryAfter, TelegramError

log = logging.getLogger(__name__)

Result = TypeVar("Result")

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 8.0


async def patiently(call: Callable[[], Awaitable[Result]]) -> Result:
    """Repeats the call until Telegram has given a real answer, good or bad."""
    pause = FIRST_PAUSE
    while True:
        try:
            return await call()
        except RetryAfter as limit:
            wait = limit.retry_after
            await asyncio.sleep(wait.total_seconds() if isinstance(wait, timedelta) else wait)
        except TelegramError as error:
            if not _passes(error):
                raise
            log.warning("No answer from Telegram (%s); trying again", error.message[:200])
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)


def _passes(error: TelegramError) -> bool:
    # A bare TelegramError is a reply that was not JSON, such as a proxy's error page.
    transient = isinstance(error, NetworkError | Conflict) or type(error) is TelegramError
    return transient and not isinstance(error, BadRequest)
