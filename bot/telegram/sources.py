"""Gets updates by long polling or a webhook, and confirms them only once they are stored."""

import asyncio
import hmac
from functools import partial
from typing import Any

from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.telegram.connection import Api
from bot.telegram.intake import WANTED_UPDATES, Intake
from bot.telegram.retry import with_retries
from bot.telegram.wire import UnexpectedAnswer

LONG_POLL, LONGEST_SILENCE = 25, 35
LOOK_EVERY = 0.5


class WebhookRefused(Exception):
    """Telegram refused to send updates to this address."""


class Source:
    def __init__(self, bot: Api, intake: Intake) -> None:
        self._bot, self._intake = bot, intake
        self.works = False

    @property
    def webhook_secret(self) -> str:
        """Derive a secret that is the same on every replica and does not reveal the token."""
        return hmac.new(self._bot.token.encode(), b"webhook", "sha256").hexdigest()

    async def register_webhook(self, url: str) -> None:
        parameters: dict[str, Any] = {
            "allowed_updates": WANTED_UPDATES,
            "secret_token": self.webhook_secret,
        }
        try:
            await with_retries(partial(self._bot.set_webhook, url, **parameters))
        except BadRequest as refusal:
            raise WebhookRefused(refusal.message) from None
        self.works = True

    async def poll(self) -> None:
        await with_retries(self._bot.delete_webhook, retry_if=_unless_the_token_is_bad)
        self.works, offset = True, None
        while True:
            updates = await with_retries(
                partial(self._ask, offset), retry_if=_unless_the_token_is_bad
            )
            while not await self._intake.accept(updates):  # noqa: ASYNC110
                await asyncio.sleep(1)  # Telegram keeps the rest until there is room.
            # The next offset confirms these updates. It is used only once, as ids can restart.
            offset = updates[-1]["update_id"] + 1 if updates else None

    async def _ask(self, offset: int | None) -> list[dict[str, Any]]:
        """Return the updates as JSON, because the library rejects a batch for one bad update."""
        wait = LONG_POLL if self.works else 0  # This notices the end of an outage at once.
        parameters = {"offset": offset, "timeout": wait, "allowed_updates": WANTED_UPDATES}
        try:
            updates = _numbered(await self._bot.call("getUpdates", LONGEST_SILENCE, **parameters))
        except TelegramError:
            self.works = False
            raise
        self.works = True
        return updates

    async def catch_up(self) -> None:
        """Wait until the updates that Telegram holds now have been stored."""
        held = await self._held()
        enough = self._intake.taken + held  # On a busy bot, Telegram always holds some.
        while held and self._intake.taken < enough:
            await asyncio.sleep(LOOK_EVERY)
            held = await self._held()

    async def _held(self) -> int:
        """Return how many updates Telegram holds. getWebhookInfo counts them for polling too."""
        try:
            info = await with_retries(partial(self._bot.call, "getWebhookInfo"))
        except TelegramError:  # A refusal here must not keep every race open.
            return 0
        match info:
            case {"pending_update_count": int(count)}:
                return count
        return 0


def _numbered(result: object) -> list[dict[str, Any]]:
    items = result if isinstance(result, list) else []
    updates = [it for it in items if isinstance(it, dict) and isinstance(it.get("update_id"), int)]
    if not updates and result != []:
        raise UnexpectedAnswer("getUpdates gave no list of updates")
    return updates


def _unless_the_token_is_bad(error: TelegramError) -> bool:
    """Retry on anything but a 401. The library also reports a 404 as InvalidToken."""
    return not (isinstance(error, InvalidToken) and "unauthorized" in error.message.lower())
