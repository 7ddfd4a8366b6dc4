"""Worker processes, so that no maze is generated, solved or drawn on the event loop."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, Self, TypeVar

from pebble import ProcessExpired, ProcessPool

from bot.core.turns import Turns
from bot.maze.refusal import Refusal

Result = TypeVar("Result")

TIME_LIMIT = 60.0
MEMORY_LIMIT = 1536 << 20
QUICK_LIMIT = 0.4
"""Seconds of processor time."""
HEAVY_NICENESS = 15
PRELOADED = ("bot.core.jobs.reading", "bot.features.solving.jobs", "bot.features.playing.jobs")
"""Each worker imports these when it starts, so that the first user does not wait for them."""
BETWEEN_JOBS = 0.3
"""Seconds that a command may need between two of its heavy jobs, without losing its turn."""
HEALTH_CHECK = 0
"""The user that it runs as."""


class NotQuick(Exception):
    pass


class Workers:
    """Quick jobs never wait for heavy ones, which have a process of their own at low priority."""

    def __init__(self, count: int, time_limit: float = TIME_LIMIT) -> None:
        self._quick = Crew(count, time_limit, niceness=0, pause=0)
        self._heavy = Crew(1, time_limit, niceness=HEAVY_NICENESS, pause=BETWEEN_JOBS)

    async def __aenter__(self) -> Self:
        self._quick.ready()  # Starts the processes before the first user has to wait.
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(self._quick.dismiss(), self._heavy.dismiss())

    async def run(self, job: Callable[[], Result], *, user: int, heavy: bool) -> Result:
        """Size does not always tell, so a quick job that turns out slow begins again as heavy."""
        if not heavy:
            with suppress(NotQuick):
                return await self._quick.run(partial(_quickly, job), user)
        return await self._heavy.run(job, user)

    async def check(self) -> bool:
        """Busy workers pass, as the time limit already replaces any that hang."""
        try:
            return self._quick.busy or await self._quick.run(bool, HEALTH_CHECK) is False
        except Refusal:
            return False


class Crew:
    """A pool that replaces a process that dies or overruns, and serves users in turn."""

    def __init__(self, count: int, time_limit: float, niceness: int, pause: float) -> None:
        self._count, self._time_limit, self._niceness = count, time_limit, niceness
        self._pool: ProcessPool | None = None
        self._turns = Turns(count, pause)

    @property
    def busy(self) -> bool:
        return self._turns.is_full

    def ready(self) -> ProcessPool:
        if self._pool is None or not self._pool.active:
            # Forking would copy the threads' locks and the open database into the worker.
            context: Any = ShelteredContext()
            self._pool = ProcessPool(self._count, 0, _prepare, [self._niceness], context)
            self._pool.schedule(int)
        return self._pool

    async def run(self, job: Callable[[], Result], user: int) -> Result:
        async with self._turns.take(user):
            try:
                return await asyncio.wrap_future(self.ready().submit(job, self._time_limit))
            except TimeoutError:
                raise Refusal("work-too-slow", seconds=round(self._time_limit)) from None
            except MemoryError:
                raise Refusal("work-too-large") from None
            except (ProcessExpired, BrokenProcessPool):
                raise Refusal("worker-died") from None

    async def dismiss(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(self._pool.join)


class ShelteredProcess(SpawnProcess):
    """Deaf to Ctrl-C and SIGTERM, which reach the whole group while the bot finishes its work."""

    def start(self) -> None:
        if sys.platform == "win32":
            return super().start()
        # A child inherits the mask, so unlike a handler it holds from the first instruction.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            return super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def terminate(self) -> None:
        """How the pool stops a worker that overruns."""
        self.kill()


class ShelteredContext(SpawnContext):
    Process = ShelteredProcess


def _quickly(job: Callable[[], Result]) -> Result:
    if sys.platform == "win32":  # It has no such timer.
        return job()

    def give_up(*_: object) -> None:
        raise NotQuick

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, QUICK_LIMIT)
    try:
        return job()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _prepare(niceness: int) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
    if sys.platform != "win32":
        os.nice(niceness)
    for module in PRELOADED:
        importlib.import_module(module)


def _end_with_parent() -> None:
    """An orphan would have no time limit."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
