"""Gets one reply to Telegram, in the best form that the chat will take."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

import httpx
from sqlalchemy import Connection
from telegram import Bot, Message
from telegram.constants import ChatAction
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError, TimedOut

from bot.commands.dispatch import voice_for
from bot.commands.replies import Reply
from bot.commands.request import Chat, Request
from bot.storage import chats, mazes, timers, uploads
from bot.storage.database import Database
from bot.telegram import calls
from bot.telegram.patience import patiently
from bot.workers import Workers
from rendering.data import Picture
from rendering.poster import as_png

log = logging.getLogger(__name__)

NOWHERE_TO_SEND = ("chat not found", "topic_closed", "topic_deleted", "message thread not found")
NOTHING_TO_EDIT = (
    "message to edit not found",
    "can't be edited",
    "there is no text",
    "message_id_invalid",
)
BAD_FILE_ID = ("file identifier", "file_reference", "file reference", "can't use file of type")
BAD_WEB_APP = ("web app url", "button_url_invalid")  # It takes only https addresses.
NO_RIGHT = ("not enough rights", "_forbidden", "have no rights")

PATIENCE = 0.5
ACTION_LASTS = 4.5
ACTIONS_AT_ONCE = 20
"""In a rush every chat waits, and telling them all so would only add to it."""


class Courier:
    def __init__(self, bot: Bot, db: Database, workers: Workers) -> None:
        self._bot, self._db, self._workers = bot, db, workers
        self._actions = asyncio.Semaphore(ACTIONS_AT_ONCE)

    async def deliver(self, request: Request, reply: Reply, *, reuse: bool = True) -> None:
        """Raises what is worth waiting out, and what must be a bug."""
        chat, digest = request.chat, self._digest(reply)
        file_id = await self._db.run(uploads.file_id, digest) if digest and reuse else None
        quoting = None if chat.private or request.tapped else request.message
        try:
            message = await calls.send(self._bot, chat, reply, quoting, file_id)
        except ChatMigrated as moved:
            await self._db.run(chats.move, chat.id, moved.new_chat_id)
            there = replace(request, chat=replace(chat, id=moved.new_chat_id), message=None)
            await self.deliver(there, replace(reply, replaces=None))
        except Forbidden:
            log.info("The bot is blocked in a chat, or no longer in it")
            await self._db.run(timers.set_daily_post, chat.id, chat.topic, None)
        except BadRequest as refusal:
            await self._make_do(request, reply, refusal, reused=file_id is not None)
        except TimedOut as timeout:
            # The whole upload went out and may well have arrived, so it is not repeated.
            if (
                not isinstance(timeout.__cause__, httpx.ReadTimeout)
                or reply.replaces
                or not reply.media
            ):
                raise
            await patiently(
                partial(
                    self.deliver, request, await self._in_words(request, reply, "maybe-not-sent")
                )
            )
        else:
            if reply.maze or reply.remember_as or digest:
                await self._db.run(_remember, message, reply, digest)

    async def _make_do(
        self, request: Request, reply: Reply, refusal: BadRequest, *, reused: bool
    ) -> None:
        def says(*phrases: str) -> bool:
            return any(phrase in refusal.message.lower() for phrase in phrases)

        if reused and says(*BAD_FILE_ID):
            await self.deliver(request, reply, reuse=False)
        elif says(*NOTHING_TO_EDIT) and reply.remember_as:
            await self.deliver(request, replace(reply, replaces=None))
        elif says(*BAD_WEB_APP) and any(key.web_app for row in reply.buttons for key in row):
            rows = [
                [replace(key, web_app="") for key in row if key.command or not key.web_app]
                for row in reply.buttons
            ]
            await self.deliver(request, replace(reply, buttons=rows))
        elif says(*NO_RIGHT) and reply.media:
            await self.deliver(request, await self._plainer(request, reply))
        elif not says("not modified", *NOTHING_TO_EDIT, *NOWHERE_TO_SEND, *NO_RIGHT):
            raise refusal

    async def _plainer(self, request: Request, reply: Reply) -> Reply:
        """An animation becomes a photo, and anything else becomes text."""
        if isinstance(reply.media, Picture) and reply.media.format == "gif":
            job = partial(as_png, reply.media)
            return replace(
                reply, media=await self._workers.run(job, user=request.sender.id, heavy=False)
            )
        return await self._in_words(request, reply, "no-right-to-send")

    async def _in_words(self, request: Request, reply: Reply, why: str) -> Reply:
        say = await voice_for(self._db, request.sender)
        return replace(
            reply, text=f"{reply.text}\n\n<i>{say(why)}</i>".lstrip(), media=None, replaces=None
        )

    def _digest(self, reply: Reply) -> str | None:
        """A `file_id` is good only for the bot that got it, and as the same kind of message."""
        if reply.media is None or reply.replaces:
            return None
        content = hashlib.sha256(reply.media.data).hexdigest()[:32]
        return f"{self._bot.id}:{calls.kind_of(reply.media)}:{reply.file_name}:{content}"

    async def erase(self, chat: Chat, message: int) -> None:
        with suppress(TelegramError):  # It is gone already, or the bot is no admin.
            await patiently(partial(self._bot.delete_message, chat.id, message))

    @asynccontextmanager
    async def looking_busy(self, chat: Chat) -> AsyncIterator[None]:
        """Shows a chat action if the work inside turns out to be slow."""

        async def show() -> None:
            await asyncio.sleep(PATIENCE)
            async with self._actions:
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


def _remember(db: Connection, message: Message, reply: Reply, digest: str | None) -> None:
    if reply.maze and mazes.exists(db, reply.maze):
        mazes.link_message(db, message.chat_id, message.message_id, reply.maze)
    if reply.remember_as:
        chats.remember_reply(db, message.chat_id, reply.remember_as, message.message_id)
    file = message.photo[-1] if message.photo else message.animation or message.document
    if file and digest:
        uploads.remember(db, digest, file.file_id)
    if file and message.photo and reply.is_portrait and reply.maze:
        uploads.remember(db, uploads.portrait_key(reply.maze), file.file_id)
