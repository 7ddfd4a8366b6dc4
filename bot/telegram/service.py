"""Puts the parts of the Telegram bot together, and runs them."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from telegram import Bot
from telegram.request import HTTPXRequest

from bot.commands.context import Services
from bot.commands.table import COMMANDS
from bot.settings import Settings
from bot.storage.database import Database
from bot.telegram import menu
from bot.telegram.asking import download, is_admin
from bot.telegram.chores import Chores
from bot.telegram.clock import keep_time
from bot.telegram.courier import Courier
from bot.telegram.intake import Intake
from bot.telegram.lanes import Lanes
from bot.telegram.outbox import Outbox
from bot.telegram.patience import patiently
from bot.telegram.polling import poll
from bot.workers import Workers

log = logging.getLogger(__name__)

GRACE = 6.0
"""Seconds for running work to finish at shutdown. What is left stays in the inbox."""


async def serve(settings: Settings, token: str, workers: Workers) -> None:
    """Runs until cancelled."""
    async with (
        _connected(token, str(settings.telegram_api_url)) as bot,
        Database(settings.database_url.get_secret_value()) as db,
    ):
        asking = (partial(download, bot), partial(is_admin, bot))
        services = Services(db, workers, COMMANDS, *asking, bot.username)
        chores, courier = Chores(), Courier(bot, db, workers)
        outbox = Outbox(courier, db, chores, paced=settings.flood_limits)
        lanes = Lanes(services, courier, outbox, chores)
        log.info("@%s is running", bot.username)
        try:
            chores.start(menu.publish(bot))
            await asyncio.gather(
                keep_time(db, lanes), poll(bot, Intake(bot, services, lanes, chores))
            )
        finally:
            lanes.close()
            await chores.finish(GRACE)


@asynccontextmanager
async def _connected(token: str, server: str) -> AsyncIterator[Bot]:
    root = server.rstrip("/")
    # Telegram answers an upload only after converting it, which outlasts the default timeouts.
    calls = HTTPXRequest(read_timeout=30, media_write_timeout=60, pool_timeout=30)
    bot = Bot(token, f"{root}/bot", f"{root}/file/bot", request=calls)
    try:
        await patiently(bot.initialize)
        yield bot
    finally:
        await bot.shutdown()
