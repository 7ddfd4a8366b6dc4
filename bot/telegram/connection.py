"""The connection to the Bot API."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from telegram import Bot

from bot.metrics import Metrics
from bot.telegram.retry import with_retries
from bot.telegram.wire import OddAnswer, Wire


class Api(Bot):
    async def call(self, method: str, silence: float | None = None, **parameters: object) -> Any:
        """The result as JSON, for where the library's objects are too strict."""
        return await self._post(method, parameters, read_timeout=silence)

    async def _post(self, *call: Any, **limits: Any) -> Any:
        result = await super()._post(*call, **limits)
        if isinstance(result, dict):  # A sent message repeats these, and they are slow to parse.
            result.pop("reply_markup", None)
            result.pop("reply_to_message", None)
        return result


@asynccontextmanager
async def connected(
    token: str, server: str, metrics: Metrics, proxy: str | None = None
) -> AsyncIterator[Api]:
    root = server.rstrip("/")
    # Polling has a wire of its own, so that calls that hang cannot keep updates out.
    async with Wire(metrics, proxy) as calls, Wire(metrics, proxy) as polling:
        bot = Api(token, f"{root}/bot", f"{root}/file/bot", calls, polling)
        await with_retries(partial(_introduce, bot))
        yield bot


async def _introduce(bot: Bot) -> None:
    try:
        await bot.initialize()
    except (AttributeError, TypeError):
        raise OddAnswer("getMe named no bot") from None
