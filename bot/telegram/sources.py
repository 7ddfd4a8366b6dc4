"""Where updates come from: long polling or a webhook. Either confirms only what is stored."""

import asyncio
import hmac
from datetime import timedelta
from functools import partial
from typing import Any

from telegram import Bot, Update
from telegram.error import BadRequest

from bot.telegram.intake import WANTED_UPDATES, Intake
from bot.telegram.patience import patiently

LONG_POLL = timedelta(seconds=25)


class WebhookRefused(Exception):
    """Telegram will not use this address."""


async def poll(bot: Bot, intake: Intake) -> None:
    await patiently(bot.delete_webhook)
    ask = partial(bot.get_updates, timeout=LONG_POLL, allowed_updates=WANTED_UPDATES)
    offset = None
    while True:
        updates = await patiently(partial(ask, offset))
        while not await intake.accept(updates):  # noqa: ASYNC110
            await asyncio.sleep(1)  # Telegram keeps the rest until there is room.
        # Asking from here is what confirms. An old offset is dropped, as the ids can restart.
        offset = updates[-1].update_id + 1 if updates else None


def webhook_secret(bot: Bot) -> str:
    """The same on every replica, with nothing to set, and no clue to the token."""
    return hmac.new(bot.token.encode(), b"webhook", "sha256").hexdigest()


async def register_webhook(bot: Bot, url: str) -> None:
    register = partial(
        bot.set_webhook, allowed_updates=WANTED_UPDATES, secret_token=webhook_secret(bot)
    )
    try:
        await patiently(partial(register, url))
    except BadRequest as refusal:
        raise WebhookRefused(refusal.message) from None


async def take_pushed(bot: Bot, intake: Intake, update: dict[str, Any]) -> bool:
    return await intake.accept([Update.de_json(update, bot)])
