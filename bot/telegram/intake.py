"""Takes updates in. Once `accept` returns, they are stored and Telegram may forget them."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection
from telegram import Bot, CallbackQuery, Update
from telegram.error import TelegramError

from bot.commands import buttons
from bot.commands.context import Services
from bot.commands.dispatch import voice_for
from bot.commands.replies import plain
from bot.commands.request import Request
from bot.maze.refusal import Refusal
from bot.storage import albums, chats, inbox
from bot.telegram import incoming
from bot.telegram.chores import Chores
from bot.telegram.inline import InlineMode
from bot.telegram.lanes import Lanes

log = logging.getLogger(__name__)

# From one sender. A group's few messages a minute are for all its members.
MOST_WAITING, MOST_WAITING_IN_GROUP, MOST_WAITING_MOVES = 40, 10, 300
NOTICE_EVERY = 600

WANTED_UPDATES = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY]


class Intake:
    def __init__(self, bot: Bot, services: Services, lanes: Lanes, chores: Chores) -> None:
        self._bot, self._db, self._lanes, self._chores = bot, services.db, lanes, chores
        self._inline = InlineMode(services, chores)

    async def accept(self, updates: Sequence[Update]) -> bool:
        """False if the inbox is full, and Telegram must keep them for now."""
        if not self._lanes.have_room:
            return False
        requests: list[Request] = []
        await self._note_albums(updates)
        for update in updates:
            try:
                requests += filter(None, [await self._request(update)])
            except Exception:  # It would come back, and block all the others for a day.
                log.exception("An update could not be read, and is dropped")

        def store(db: Connection) -> None:
            for request in requests:
                _enqueue(db, request)

        if requests:
            await self._db.run(store)
        for request in requests:
            self._lanes.wake(request.chat.id)
        return True

    async def _note_albums(self, updates: Sequence[Update]) -> None:
        for message in (update.message for update in updates):
            if message and message.media_group_id and message.caption:
                request = incoming.from_message("", message, self._bot.bot)
                if request and request.command:
                    await self._db.run(
                        albums.remember_caption, message.media_group_id, message.caption
                    )

    async def _request(self, update: Update) -> Request | None:
        key = f"{self._bot.id}:{update.update_id}"
        if message := update.message:
            if old := message.migrate_from_chat_id:
                await self._db.run(chats.move, old, message.chat_id)
            if new := message.migrate_to_chat_id:
                await self._db.run(chats.move, message.chat_id, new)
            album = None if message.caption else message.media_group_id
            caption = await self._db.run(albums.caption_of, album) if album else ""
            return incoming.from_message(key, message, self._bot.bot, caption)
        if update.inline_query:
            self._inline.take(update.inline_query, incoming.from_inline(key, update.inline_query))
        if update.callback_query:
            return await self._tap(key, update.callback_query)
        return None

    async def _tap(self, key: str, query: CallbackQuery) -> Request | None:
        tap = incoming.from_tap(key, query)
        try:
            request, notice = await self._db.run(buttons.decode, query.data or "", tap), None
        except Refusal as refusal:
            say = await voice_for(self._db, tap.sender)
            request, notice = None, plain(say(refusal.message, **refusal.values))
        self._chores.start(_acknowledge(query, notice))
        return request


def _enqueue(db: Connection, request: Request) -> None:
    chat, sender = request.chat, request.sender
    if not inbox.first_sight(db, request.key):
        return
    most = MOST_WAITING if chat.private else MOST_WAITING_IN_GROUP
    most = MOST_WAITING_MOVES if request.command == "move" else most
    if inbox.size(db, chat=chat.id, sender=sender.id) >= most:
        if not inbox.first_in(db, NOTICE_EVERY, f"flooded:{chat.id}:{sender.id}"):
            return
        request = Request(
            request.key, chat, sender, request.at, "flooded", message=request.message, internal=True
        )
    inbox.add(db, chat.id, sender.id, request.to_json())


async def _acknowledge(query: CallbackQuery, notice: str | None) -> None:
    with suppress(TelegramError):  # A tap from before a restart is too old to answer.
        await query.answer(notice)
