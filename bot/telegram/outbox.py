"""Every reply leaves through here: in order within its chat, at a pace that Telegram accepts."""

import asyncio
import logging
import time
from collections import deque
from dataclasses import dataclass
from functools import partial

from bot.commands.dispatch import voice_for
from bot.commands.replies import Erasure, Output, Reply
from bot.commands.request import Chat, Request
from bot.storage import flood
from bot.storage.database import Database
from bot.storage.flood import Limit
from bot.telegram.chores import Chores
from bot.telegram.courier import Courier
from bot.telegram.patience import patiently

log = logging.getLogger(__name__)

# Telegram publishes about 1 a second in a chat, 20 a minute in a group and 30 a second in all.
PRIVATE = Limit(burst=3, gap=1.05, most=20, window=20)
GROUP = Limit(burst=3, gap=1.05, most=20, window=61)
OVERALL = Limit(burst=10, gap=1 / 30, most=30, window=1)


@dataclass
class Parcel:
    request: Request
    reply: Reply
    waiting: list[asyncio.Future[None]]
    """One for each edit that has been folded into this one."""


class Outbox:
    def __init__(self, courier: Courier, db: Database, chores: Chores, *, paced: bool) -> None:
        self._courier, self._db, self._chores, self._paced = courier, db, chores, paced
        self._queues: dict[int, deque[Parcel]] = {}

    def post(self, request: Request, output: Output) -> asyncio.Future[None]:
        """The future is done once Telegram has the reply, or will never take it."""
        chat = request.chat
        if isinstance(output, Erasure):  # It is urgent, and is not a message.
            return self._chores.start(self._courier.erase(chat, output.message))
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        if chat.id not in self._queues:
            self._queues[chat.id] = deque()
            self._chores.start(self._drain(chat.id))
        queue = self._queues[chat.id]
        same_message = (p for p in queue if output.replaces and p.reply.replaces == output.replaces)
        if parcel := next(same_message, None):
            parcel.reply = output
            parcel.waiting.append(done)
        else:
            queue.append(Parcel(request, output, [done]))
        return done

    async def _drain(self, chat: int) -> None:
        queue = self._queues[chat]
        try:
            while queue:
                for done in await self._send(parcel := queue[0]):
                    parcel.waiting.remove(done)
                    if not done.cancelled():
                        done.set_result(None)
                # An edit that came during the call takes its turn again, behind the others.
                queue.rotate(-1) if parcel.waiting else queue.popleft()
        finally:
            del self._queues[chat]

    async def _send(self, parcel: Parcel) -> list[asyncio.Future[None]]:
        """Returns the futures that it has settled."""
        try:
            return await patiently(partial(self._attempt, parcel))
        except Exception:
            log.exception("The reply to /%s could not be sent", parcel.request.command)
        try:
            parcel.reply = Reply((await voice_for(self._db, parcel.request.sender))("apology"))
            return await patiently(partial(self._attempt, parcel))
        except Exception:
            log.exception("Nor could the apology")
            return list(parcel.waiting)

    async def _attempt(self, parcel: Parcel) -> list[asyncio.Future[None]]:
        await self._wait_turn(parcel.request.chat)
        covered = list(parcel.waiting)  # Only now, so that the newest edit is the one sent.
        await self._courier.deliver(parcel.request, parcel.reply)
        return covered

    async def _wait_turn(self, chat: Chat) -> None:
        booked, limit = not self._paced, PRIVATE if chat.private else GROUP
        while not booked:
            moment, booked = await self._db.run(flood.book, chat.id, limit, OVERALL, time.time())
            await asyncio.sleep(moment - time.time())
