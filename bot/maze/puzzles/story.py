"""Tells an animation how a puzzle stands at each point of a route."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from bot.maze.maze import Maze, Route
from bot.maze.puzzles.puzzle import puzzle_of
from bot.maze.puzzles.twist import Situation


def story_of(maze: Maze) -> Callable[[Route], Callable[[int], Situation]] | None:
    """Return what an animation needs to follow any route of a puzzle. A plain maze has no story."""
    return partial(_situations_along, maze) if maze.is_puzzle else None


def _situations_along(maze: Maze, route: Route) -> Callable[[int], Situation]:
    """Return a function that gives the situation after so many of the route's cells."""
    puzzle = puzzle_of(maze)
    moves = puzzle.follow(route)
    states = [puzzle.start, *(move.state for move in moves)]
    cells_passed = list(accumulate((len(move.cells) for move in moves), initial=1))

    def situation_after(cells: int) -> Situation:
        state = states[max(0, bisect_right(cells_passed, cells) - 1)]
        return puzzle.situation(state, route[:cells])

    return situation_after
