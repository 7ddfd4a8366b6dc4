"""Which replica answers which chat.

A claim is a PostgreSQL advisory lock, so it ends by itself when its replica dies.
"""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DBAPIError


class Claims:
    def __init__(self, engine: Engine | None) -> None:
        """With no engine there are no replicas, and every chat is ours."""
        self._engine = engine
        self._connection: Connection | None = None
        self._thread = ThreadPoolExecutor(1, "claims")

    @asynccontextmanager
    async def on(self, chat: int) -> AsyncIterator[bool]:
        if self._engine is None:
            yield True
            return
        ours = await asyncio.wrap_future(
            self._thread.submit(self._call, "pg_try_advisory_lock", chat)
        )
        try:
            yield ours
        finally:
            if ours:
                self._thread.submit(self._call, "pg_advisory_unlock", chat)

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown(wait=False)

    def _call(self, function: str, chat: int) -> bool:
        assert self._engine
        try:
            if self._connection is None:
                self._connection = self._engine.connect().execution_options(
                    isolation_level="AUTOCOMMIT"
                )
            return bool(self._connection.scalar(text(f"SELECT {function}(:chat)"), {"chat": chat}))
        except DBAPIError:
            self._disconnect()  # The clock offers the chat again at its next tick.
            return False

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.invalidate()  # Back in the pool, it would keep its locks.
            self._connection.close()
            self._connection = None
