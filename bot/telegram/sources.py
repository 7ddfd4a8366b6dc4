"""Where updates come from: long polling or a webhook. Either confirms only what is stored."""

import asyncio
import hmac
from functools import partial
from typing import Any

from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.telegram.connection import Api
from bot.telegram.intake import WANTED_UPDATES, Intake
from bot.telegram.retry import with_retries
from bot.telegram.wire import OddAnswer

LONG_POLL, LONGEST_SILENCE = 25, 35
LOOK_EVERY = 0.5


class WebhookRefused(Exception):
    """Telegram will not use this address."""


class Source:
    def __init__(self, bot: Api, intake: Intake) -> None:
        self._bot, self._intake = bot, intake
        self.works = False

    @property
    def webhook_secret(self) -> str:
        """The same on every replica, with nothing to set, and no clue to the token."""
        return hmac.new(self._bot.token.encode(), b"webhook", "sha256").hexdigest()

    async def register_webhook(self, url: str) -> None:
        terms: dict[str, Any] = {
            "allowed_updates": WANTED_UPDATES,
            "secret_token": self.webhook_secret,
        }
        try:
            await with_retries(partial(self._bot.set_webhook, url, **terms))
        except BadRequest as refusal:
            raise WebhookRefused(refusal.message) from None
        self.works = True

    async def poll(self) -> None:
        await with_retries(self._bot.delete_webhook, passes=_unless_the_token_is_bad)
        self.works, offset = True, None
        while True:
            updates = await with_retries(
                partial(self._ask, offset), passes=_unless_the_token_is_bad
            )
            while not await self._intake.accept(updates):  # noqa: ASYNC110
                await asyncio.sleep(1)  # Telegram keeps the rest until there is room.
            # Asking from here is what confirms. An old offset is dropped, as the ids can restart.
            offset = updates[-1]["update_id"] + 1 if updates else None

    async def _ask(self, offset: int | None) -> list[dict[str, Any]]:
        """Unparsed, as the library would refuse them all for one that it cannot read."""
        wait = LONG_POLL if self.works else 0  # So that the end of an outage shows at once.
        terms = {"offset": offset, "timeout": wait, "allowed_updates": WANTED_UPDATES}
        try:
            updates = _numbered(await self._bot.call("getUpdates", LONGEST_SILENCE, **terms))
        except TelegramError:
            self.works = False
            raise
        self.works = True
        return updates

    async def catch_up(self) -> None:
        """Returns once the updates that Telegram holds now are stored."""
        held = await self._held()
        enough = self._intake.taken + held  # On a busy bot, Telegram always holds some.
        while held and self._intake.taken < enough:
            await asyncio.sleep(LOOK_EVERY)
            held = await self._held()

    async def _held(self) -> int:
        """Telegram counts them here for a bot that polls, too."""
        try:
            info = await with_retries(partial(self._bot.call, "getWebhookInfo"))
        except TelegramError:  # Its refusal must not keep every race open.
            return 0
        match info:
            case {"pending_update_count": int(count)}:
                return count
        return 0


def _numbered(result: object) -> list[dict[str, Any]]:
    items = result if isinstance(result, list) else []
    updates = [it for it in items if isinstance(it, dict) and isinstance(it.get("update_id"), int)]
    if not updates and result != []:
        raise OddAnswer("getUpdates gave no list of updates")
    return updates


def _unless_the_token_is_bad(error: TelegramError) -> bool:
    """A 404 arrives as InvalidToken too, but this token has already been accepted."""
    return not (isinstance(error, InvalidToken) and "unauthorized" in error.message.lower())
