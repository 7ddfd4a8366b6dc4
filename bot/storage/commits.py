"""On SQLite, queries that wait at the same moment share one commit.

Each still succeeds or fails by itself, and no caller hears of its result before that commit.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, NamedTuple, TypeVar, cast

from sqlalchemy import Connection, Engine

Result = TypeVar("Result")

MOST_AT_ONCE = 32


class Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None


class Job(NamedTuple):
    query: Callable[[Connection], Any]
    outcome: asyncio.Future[Outcome]


class SharedCommits:
    def __init__(self, engine: Engine, thread: Executor) -> None:
        self._engine, self._thread = engine, thread
        self._waiting: list[Job] = []
        self._working: asyncio.Task[None] | None = None

    async def run(self, query: Callable[[Connection], Result]) -> Result:
        self._waiting.append(job := Job(query, asyncio.get_running_loop().create_future()))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        value, error = await job.outcome
        if error:
            raise error
        return cast(Result, value)

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while waiting := [job for job in self._waiting if not job.outcome.cancelled()]:
            jobs, self._waiting = waiting[:MOST_AT_ONCE], waiting[MOST_AT_ONCE:]
            try:
                outcomes = await loop.run_in_executor(self._thread, self._commit, jobs)
            except RuntimeError as closed:
                outcomes = [Outcome(error=closed)] * len(jobs)
            for job, outcome in zip(jobs, outcomes, strict=True):
                if not job.outcome.cancelled():
                    job.outcome.set_result(outcome)
            await asyncio.sleep(0)  # So that their callers' next queries can join the next commit.

    def _commit(self, jobs: list[Job]) -> list[Outcome]:
        try:
            with self._engine.begin() as connection:
                if len(jobs) == 1:
                    return [Outcome(jobs[0].query(connection))]
                return [_in_savepoint(connection, job) for job in jobs]
        except Exception as error:
            if len(jobs) == 1:
                return [Outcome(error=error)]
            # Every query was undone. Some may still work alone, for example on a full disk.
            return [outcome for job in jobs for outcome in self._commit([job])]


def _in_savepoint(connection: Connection, job: Job) -> Outcome:
    # The driver is used directly, because SQLAlchemy's savepoints cost as much as sharing saves.
    driver = connection.connection.driver_connection
    assert driver
    driver.execute("SAVEPOINT job")
    try:
        return Outcome(job.query(connection))
    except Exception as error:
        driver.execute("ROLLBACK TO job")
        return Outcome(error=error)
