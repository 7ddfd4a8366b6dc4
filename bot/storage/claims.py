"""Decides which replica answers which chat.

A claim is a PostgreSQL advisory lock, so it ends by itself when its replica dies. It also ends
without warning if its connection drops, so a claim is confirmed before each use.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

log = logging.getLogger(__name__)

QUIET = 3.0
"""After an outage no chat is claimed for this many seconds, while replicas record what they sent.
"""


class ClaimLost(Exception):
    """Another replica may be answering the chat by now."""


class Claims:
    def __init__(self, engine: Engine | None) -> None:
        """Without an engine there are no other replicas, so every claim succeeds."""
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "claims")
        # Only that thread uses the fields below.
        self._connection: Connection | None = None
        self._held: set[int] = set()
        self._was_cut, self._quiet_until = False, 0.0

    @asynccontextmanager
    async def on(self, chat: int) -> AsyncIterator[bool]:
        if self._engine is None:
            yield True
            return
        try:
            yield await asyncio.wrap_future(self._thread.submit(self._lock, chat))
        finally:
            self._thread.submit(self._unlock, chat)

    async def confirm(self, chat: int) -> None:
        if self._engine and not await asyncio.wrap_future(self._thread.submit(self._holds, chat)):
            raise ClaimLost

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown(wait=False)

    def _lock(self, chat: int) -> bool:
        """Try to claim the chat. If that fails, the clock offers it again at its next tick."""
        if self._connect() and self._ask(f"pg_try_advisory_lock({chat:d})"):
            self._held.add(chat)
        return chat in self._held

    def _holds(self, chat: int) -> bool:
        return chat in self._held and self._ask("true")

    def _unlock(self, chat: int) -> None:
        if chat in self._held:
            self._held.remove(chat)
            self._ask(f"pg_advisory_unlock({chat:d})")

    def _connect(self) -> bool:
        assert self._engine
        if self._connection is None:
            try:
                connection = self._engine.connect()
            except DBAPIError:
                return False
            self._connection = connection.execution_options(isolation_level="AUTOCOMMIT")
            self._quiet_until = time.monotonic() + (QUIET if self._was_cut else 0)
        return time.monotonic() >= self._quiet_until

    def _ask(self, question: str) -> bool:
        assert self._connection
        try:
            return bool(self._connection.exec_driver_sql(f"SELECT {question}").scalar())
        except DBAPIError:
            log.warning("The database dropped this replica's claims; its chats are shared out anew")
            self._was_cut = True
            self._disconnect()
            return False

    def _disconnect(self) -> None:
        self._held.clear()
        if self._connection is not None:
            self._connection.invalidate()  # Back in the pool, it would keep its locks.
            self._connection.close()
            self._connection = None
