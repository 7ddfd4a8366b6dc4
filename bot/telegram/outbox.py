"""Every reply leaves through here, at a pace that Telegram accepts."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from telegram import Bot
from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.commands.replies import Reply
from bot.commands.request import Chat, Request
from bot.storage import flood, mazes
from bot.storage.database import Database
from bot.storage.flood import Limit
from bot.telegram import calls
from bot.telegram.patience import patiently

# Telegram publishes about 1 a second in a chat, 20 a minute in a group and 30 a second in all.
PRIVATE = Limit(burst=3, gap=1.05, most=20, window=20)
GROUP = Limit(burst=3, gap=1.05, most=20, window=61)
OVERALL = Limit(burst=10, gap=1 / 30, most=30, window=1)

PATIENCE = 0.5
ACTION_LASTS = 4.5


class Outbox:
    def __init__(self, bot: Bot, db: Database, *, flood_limits: bool) -> None:
        self._bot, self._db, self._flood_limits = bot, db, flood_limits

    async def send(self, request: Request, reply: Reply) -> None:
        chat = request.chat
        await self._wait_turn(chat)
        quoting = None if chat.private or request.tapped else request.message
        message = await patiently(partial(calls.send, self._bot, chat, reply, quoting))
        if reply.maze:
            await self._db.run(mazes.link_message, chat.id, message.message_id, reply.maze)

    async def _wait_turn(self, chat: Chat) -> None:
        if self._flood_limits:
            for key, limit in (
                (chat.id, PRIVATE if chat.private else GROUP),
                (flood.EVERYONE, OVERALL),
            ):
                moment = await self._db.run(flood.book, key, limit, time.time())
                await asyncio.sleep(moment - time.time())

    @asynccontextmanager
    async def looking_busy(self, chat: Chat) -> AsyncIterator[None]:
        """Shows a chat action if the work inside turns out to be slow."""

        async def show() -> None:
            await asyncio.sleep(PATIENCE)
            while True:
                with suppress(TelegramError):
                    await self._bot.send_chat_action(
                        chat.id, ChatAction.UPLOAD_PHOTO, chat.topic or None
                    )
                await asyncio.sleep(ACTION_LASTS)

        showing = asyncio.create_task(show())
        try:
            yield
        finally:
            showing.cancel()
