"""Runs queries off the event loop, one transaction a call."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

IN_MEMORY = "sqlite://"


class UnusableDatabase(Exception):
    """Waiting will not help: the address or the file is wrong."""


class Database:
    def __init__(self, url: str) -> None:
        try:
            self._engine = _sqlite_engine(url)
        except (ArgumentError, OSError) as error:
            raise UnusableDatabase(error) from None
        # SQLite has one writer at a time, so more threads would only wait for each other.
        self._threads = ThreadPoolExecutor(1, "database")

    async def __aenter__(self) -> Self:
        try:
            await self.run(_migrate)
        except DBAPIError as error:
            raise UnusableDatabase(error.orig) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.wrap_future(self._threads.submit(self._engine.dispose))
        self._threads.shutdown()

    async def run(
        self,
        query: Callable[Concatenate[Connection, Arguments], Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        def transaction() -> Result:
            with self._engine.begin() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.wrap_future(self._threads.submit(transaction))


def _sqlite_engine(url: str) -> Engine:
    if file := make_url(url).database:
        Path(file).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, poolclass=StaticPool, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver's own BEGIN would leave out migrations.
        for pragma in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.storage:migrations")
    command.upgrade(config, "head")
