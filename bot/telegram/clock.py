"""Fires timers, and picks up requests that no one is answering."""

import asyncio
import time

from sqlalchemy import Connection

from bot.commands.request import Chat, Request, Sender
from bot.storage import inbox, timers
from bot.storage.database import Database
from bot.telegram.lanes import Lanes

TICK = 0.5
HEAD_START = 2.0
"""After a restart, answers that waited at Telegram get in before a deadline that has passed."""


async def keep_time(db: Database, lanes: Lanes) -> None:
    timers_from = time.monotonic() + HEAD_START
    while True:
        for chat in await db.run(_tick, fire=time.monotonic() >= timers_from):
            lanes.wake(chat)
        await asyncio.sleep(TICK)


def _tick(db: Connection, *, fire: bool) -> list[int]:
    now = time.time()
    for timer in timers.take_due(db, now) if fire else ():
        request = Request(
            f"{timer.command}:{timer.subject}:{timer.due}",
            Chat(timer.chat, timer.topic, private=timer.chat > 0),
            Sender(0, language=timer.language),
            now,
            timer.command,
            subject=timer.subject,
            internal=True,
        )
        inbox.add(db, timer.chat, 0, request.to_json())
    return inbox.waiting_chats(db)
