"""Searches depth first by recursion: a square leads out if it is the exit or a neighbour does."""

from collections.abc import Generator
from typing import Any

from bot.maze.maze import Maze
from bot.maze.solvers.journal import Journal
from bot.maze.trace import Step, Trace

Call = Generator[Any, bool, bool]
"""A recursive function is written with `yield itself(...)` where it would call itself."""


def recursive(maze: Maze) -> Trace:
    journal = Journal()
    seen = bytearray(maze.count)
    route: list[int] = []
    is_backwards = not maze.rules.order  # Its own order is up, left, down, right.

    def leads_out(square: int) -> Call:
        seen[square] = True
        route.append(square)
        journal.note(Step.ADVANCE, square)
        if square == maze.exit:
            return True
        # Strides are shared, so a million waiting calls do not each hold a list of neighbours.
        strides = maze.strides[maze.doors[square]]
        for stride in reversed(strides) if is_backwards else strides:
            neighbour = square + stride
            if not seen[neighbour] and (yield leads_out(neighbour)):
                return True
        journal.note(Step.RETREAT, route.pop())
        return False

    return journal.trace(route if _run(leads_out(maze.start)) else None)


def _run(call: Call) -> bool:
    """Run the recursion on a list, since Python's own stack holds only a thousand calls."""
    calls = [call]
    result: Any = None
    while True:
        try:
            calls.append(calls[-1].send(result))
            result = None
        except StopIteration as returned:
            result = returned.value
            calls.pop()
            if not calls:
                return bool(result)
