"""Answers the inbox: each chat's requests in order, and different chats side by side."""

import asyncio

from sqlalchemy import Connection

from bot.commands.context import Services
from bot.commands.dispatch import respond
from bot.commands.request import Request
from bot.storage import inbox
from bot.telegram.chores import Chores
from bot.telegram.outbox import Outbox
from bot.telegram.pastes import whole_request


def enqueue(db: Connection, request: Request) -> None:
    if inbox.first_sight(db, request.key):
        inbox.add(db, request.chat.id, request.sender.id, request.to_json())


class Lanes:
    def __init__(self, services: Services, outbox: Outbox, chores: Chores) -> None:
        self._services, self._db, self._outbox, self._chores = services, services.db, outbox, chores
        self._woken: dict[int, asyncio.Event] = {}

    async def resume(self) -> None:
        for chat in await self._db.run(inbox.waiting_chats):
            self.wake(chat)

    def wake(self, chat: int) -> None:
        if chat not in self._woken:
            self._woken[chat] = asyncio.Event()
            self._chores.start(self._drain(chat))
        self._woken[chat].set()

    async def _drain(self, chat: int) -> None:
        woken = self._woken[chat]
        try:
            while woken.is_set():
                woken.clear()
                while entry := await self._db.run(inbox.begin_next, chat, []):
                    await self._answer(await whole_request(self._db, entry))
                    await self._db.run(inbox.remove, entry.id)
        finally:
            del self._woken[chat]

    async def _answer(self, request: Request) -> None:
        async with self._outbox.looking_busy(request.chat):
            replies = await respond(self._services, request)
        for reply in replies:
            await self._outbox.send(request, reply)
