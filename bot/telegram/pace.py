"""Keeps to Telegram's flood limits."""

import asyncio
import hmac
import time

from bot.chat.request import Chat
from bot.storage import flood
from bot.storage.database import Database
from bot.storage.flood import Limit

# Telegram publishes about 1 a second in a chat, 20 a minute in a group and 30 a second in all.
PRIVATE = Limit(burst=3, gap=1.05, most=20, window=20)
GROUP = Limit(burst=3, gap=1.05, most=20, window=61)
OVERALL = Limit(burst=10, gap=1 / 30, most=30, window=1)


class Pace:
    def __init__(self, db: Database, token: str) -> None:
        self._db, self._key = db, token.encode()

    async def wait_turn(self, chat: Chat) -> None:
        # The ledger must not name the chat, as even the answer to /forget is entered in it.
        digest = hmac.digest(self._key, f"flood:{chat.id}".encode(), "sha256")
        account, limit = int.from_bytes(digest[:7]), PRIVATE if chat.private else GROUP
        booked = False
        while not booked:
            moment, booked = await self._db.run(flood.book, account, limit, OVERALL, time.time())
            await asyncio.sleep(moment - time.time())
