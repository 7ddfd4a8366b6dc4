"""Marks a route that someone gives, strictly: one cell a step."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.maze.compass import POINTS, Compass, ways_out
from bot.maze.maze import WALL, Maze
from bot.maze.refusal import Refusal
from bot.maze.tilings import EightWays, Squares


class Fault(StrEnum):
    NOT_AT_START = "not-at-start"
    OUTSIDE = "outside"
    WALL = "wall"
    CORNER = "corner"
    DIAGONAL = "diagonal"
    JUMP = "jump"
    WRONG_DIGIT = "wrong-digit"
    AGAIN = "again"
    PAST_EXIT = "past-exit"
    SHORT = "short"


@dataclass(frozen=True)
class Place:
    row: int
    column: int
    onward: int | None = None
    """The d of a triple."""


@dataclass(frozen=True)
class Marked:
    route: list[int]
    """As far as it is right."""
    fault: Fault | None


def mark(maze: Maze, moves: Iterable[Compass | Place], first: Place | None = None) -> Marked:
    route, visited = [maze.start], {maze.start}
    if first and (first.row, first.column) != maze.position(maze.start):
        return Marked(route, Fault.NOT_AT_START)
    last = first
    for move in moves:
        here = route[-1]
        there = Fault.PAST_EXIT if here == maze.exit else _follow(maze, here, move)
        if isinstance(there, Fault):
            return Marked(route, there)
        if there in visited:
            return Marked(route, Fault.AGAIN)
        if last and last.onward not in (None, maze.direction(here, there)):
            return Marked(route, Fault.WRONG_DIGIT)
        route.append(there)
        visited.add(there)
        last = move if isinstance(move, Place) else None
    return Marked(route, None if route[-1] == maze.exit else Fault.SHORT)


def _follow(maze: Maze, here: int, move: Compass | Place) -> int | Fault:
    if isinstance(move, Compass):
        if move in (ways := ways_out(maze, here)):
            return ways[move]
        if not isinstance(maze.tiling, Squares):
            return Fault.WALL
        move = _beside(maze, here, move)
    try:
        there = maze.cell(move.row, move.column)
    except Refusal:
        return Fault.OUTSIDE
    return there if there in maze.neighbours(here) else _why_not(maze, here, there)


def _beside(maze: Maze, cell: int, way: Compass) -> Place:
    down, across = EightWays.moves[POINTS.index(way)]
    first, second = maze.position(cell)
    if maze.rules.axes == "xy":
        return Place(first + across, second + down)
    return Place(first + down, second + across)


def _why_not(maze: Maze, here: int, there: int) -> Fault:
    if there == here:
        return Fault.AGAIN
    if not isinstance(maze.tiling, Squares):
        return Fault.WALL if there in maze.tiling.touching[here] else Fault.JUMP
    apart = [abs(a - b) for a, b in zip(maze.position(here), maze.position(there), strict=True)]
    if max(apart) > 1:
        return Fault.JUMP
    if min(apart) and maze.rules.moves == 4:
        return Fault.DIAGONAL
    return Fault.CORNER if min(apart) and maze.solid[there] != WALL else Fault.WALL
