"""Long polling that confirms an update only once it is stored."""

from datetime import timedelta
from functools import partial

from telegram import Bot

from bot.telegram.intake import WANTED_UPDATES, Intake
from bot.telegram.patience import patiently

LONG_POLL = timedelta(seconds=25)


async def poll(bot: Bot, intake: Intake) -> None:
    await patiently(bot.delete_webhook)
    ask = partial(bot.get_updates, timeout=LONG_POLL, allowed_updates=WANTED_UPDATES)
    offset = None
    while True:
        updates = await patiently(partial(ask, offset))
        await intake.accept(updates)
        # Asking from here is what confirms. An old offset is dropped, as the ids can restart.
        offset = updates[-1].update_id + 1 if updates else None
