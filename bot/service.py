"""Puts the parts of the Telegram bot together, and runs them."""

import asyncio
import logging
from contextlib import AsyncExitStack
from functools import partial

from prometheus_client import start_http_server
from telegram import Bot

from bot.commands.context import Services
from bot.commands.table import COMMANDS
from bot.metrics import Metrics
from bot.settings import Settings
from bot.storage.database import Database
from bot.telegram import asking, menu, sources
from bot.telegram.chores import Chores
from bot.telegram.clock import keep_time
from bot.telegram.connection import connected
from bot.telegram.courier import Courier
from bot.telegram.intake import Intake
from bot.telegram.lanes import Lanes
from bot.telegram.outbox import Outbox
from bot.web.server import WEBHOOK_PATH, Site, Webhook
from bot.workers import Workers

log = logging.getLogger(__name__)

GRACE = 6.0
"""Seconds for running work to finish at shutdown. What is left stays in the inbox."""


async def serve(settings: Settings, token: str, workers: Workers) -> None:
    """Runs until cancelled."""
    metrics, site = Metrics(), Site(workers, token)
    async with AsyncExitStack() as running:
        if settings.metrics_port:
            server, _ = start_http_server(
                settings.metrics_port, settings.metrics_host, metrics.registry
            )
            running.callback(server.server_close)
            running.callback(server.shutdown)
        if settings.public_url:
            # First, so that /healthz can tell of an outage at start-up.
            await running.enter_async_context(site.listening(settings.host, settings.port))
        bot = await running.enter_async_context(
            connected(token, str(settings.telegram_api_url), metrics)
        )
        db = await running.enter_async_context(Database(settings.database_url.get_secret_value()))
        questions = (partial(asking.download, bot), partial(asking.is_admin, bot))
        site.services = Services(
            db, workers, COMMANDS, *questions, bot.username, settings.public_root
        )
        await _answer(bot, settings, site, site.services, metrics)


async def _answer(
    bot: Bot, settings: Settings, site: Site, services: Services, metrics: Metrics
) -> None:
    chores, courier = Chores(), Courier(bot, services.db, services.workers)
    outbox = Outbox(courier, services.db, chores, paced=settings.flood_limits)
    lanes = Lanes(services, courier, outbox, chores, metrics)
    intake = Intake(bot, services, lanes, chores)
    if settings.uses_webhook:
        site.webhook = Webhook(
            sources.webhook_secret(bot), partial(sources.take_pushed, bot, intake)
        )
        updates = sources.register_webhook(bot, settings.public_root + WEBHOOK_PATH)
    else:
        updates = sources.poll(bot, intake)
    log.info("@%s is running", bot.username)
    chores.start(menu.publish(bot))
    loops = [
        asyncio.create_task(keep_time(services.db, lanes, metrics)),
        asyncio.create_task(updates),
    ]
    try:
        await asyncio.gather(*loops)
    finally:
        site.webhook = None
        for loop in loops:
            loop.cancel()
        lanes.close()
        await chores.finish(GRACE)
