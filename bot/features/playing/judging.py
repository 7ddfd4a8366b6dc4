"""Reads and judges the routes that people type, such as `RRDDL`, `r3 d2` or 上下左右."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, repeat

from sqlalchemy import Connection

from bot.maze.compass import POINTS, Compass
from bot.maze.maze import Maze
from bot.maze.rules import POINTS as NAMES
from bot.maze.walking import MOST_MOVES, Walk
from bot.readers.directions import read_runs
from bot.storage import fairness

TypedRoute = list[tuple[Compass, int]]
COPIED = 0.8
"""A route is a copy if this share of its cells is in another, as the rest is easy to add."""


@dataclass(frozen=True)
class Verdict:
    moves: str
    """These are the moves that could be followed."""
    trail: list[int]
    arrived: bool
    position: tuple[int, int]
    by_forks: bool
    letters_followed: int
    blocked: Compass | None
    """If the walk hit a wall, this is the way that it was going."""
    overshot: bool
    """This is true if the typed route goes on after the exit."""


def parse_route(text: str) -> TypedRoute | None:
    """Return each direction with its number of repeats, or None if the text is no route."""
    runs = read_runs(text, on_a_map=False)
    return [(POINTS[NAMES.index(point)], times) for point, times in runs] if runs else None


def judge(maze: Maze, typed: TypedRoute) -> Verdict:
    """Read each letter as one cell, and then as a run to the next fork. Keep the better result."""
    readings = (_follow(maze, typed, go) for go in (Walk.step, Walk.run))
    return max(readings, key=lambda verdict: (verdict.arrived, verdict.letters_followed))


def is_repeat(db: Connection, contest: str, player: int, verdict: Verdict) -> bool:
    """Say whether the route copies one that someone else has left visible in a group."""
    cells = set(verdict.trail)
    shown = fairness.shown_by_others(db, contest, player)
    return any(len(cells.intersection(other)) >= COPIED * len(cells) for other in shown)


def _follow(maze: Maze, typed: TypedRoute, go: Callable[[Walk, int], bool]) -> Verdict:
    walk, followed, blocked, overshot = Walk(maze), 0, None, False
    for direction in chain.from_iterable(repeat(*run) for run in typed):
        if walk.arrived or walk.length > MOST_MOVES:
            overshot = walk.arrived
            break
        if not go(walk, walk.facing(direction)):
            blocked = direction
            break
        followed += 1
    arrived, position = walk.arrived and not overshot, maze.position(walk.here)
    return Verdict(
        walk.moves, walk.trail, arrived, position, go is Walk.run, followed, blocked, overshot
    )
