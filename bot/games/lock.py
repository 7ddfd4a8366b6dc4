"""While a contest is open, nothing gives away the route through its maze, or through a copy."""

import hashlib

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from bot.maze.cells import in_blocks
from bot.maze.difficulty import LARGEST_SIDE
from bot.maze.maze import Maze
from bot.maze.refusal import Refusal
from bot.storage import contests, mazes

MISREAD = 0.01
"""The share of its squares that a photo may get wrong. Unrelated mazes differ in far more."""


def fingerprint(maze: Maze) -> str:
    """The same for a copy that is turned or mirrored, or has other ends."""
    if (blocks := in_blocks(maze)) is None:
        return hashlib.sha256(f"{maze.kind}{maze.rows}".encode() + maze.ports.tobytes()).hexdigest()
    views = (b"%d:%b" % (len(view), view.tobytes()) for view in _turns(_inside(blocks.matrix)))
    return hashlib.sha256(min(views)).hexdigest()


def is_locked(db: Connection, maze: Maze, now: float) -> bool:
    # No contest has a larger maze than a grade can ask for, and hashing one would be slow.
    could_be = max(maze.rows, maze.cols) <= LARGEST_SIDE
    return could_be and contests.any_open_with(db, fingerprint(maze), now)


def check_unlocked(db: Connection, maze: Maze, now: float) -> None:
    if is_locked(db, maze, now):
        raise Refusal("locked")


def check_photo(db: Connection, plan: NDArray[np.bool_], now: float) -> None:
    """For a picture that gave no grid. `plan` is its walls, as seen from straight above."""
    views = _turns(plan)
    for code in contests.open_mazes(db, now):
        maze = in_blocks(mazes.load_grid(db, code).maze)
        if maze and any(_shows(view, maze) for view in views):
            raise Refusal("locked")


def _shows(view: NDArray[np.generic], maze: Maze) -> bool:
    middles = (
        ((np.arange(squares) + 0.5) * pixels / squares).astype(int)
        for squares, pixels in zip(maze.matrix.shape, view.shape, strict=True)
    )
    return bool(_inside(view[np.ix_(*middles)] != maze.matrix).mean() <= MISREAD)


def _inside(squares: NDArray[np.generic]) -> NDArray[np.generic]:
    """Without the outer wall, whose gaps are only the ends."""
    return squares[1:-1, 1:-1]


def _turns(squares: NDArray[np.generic]) -> list[NDArray[np.generic]]:
    return [np.rot90(side, turns) for side in (squares, squares.T) for turns in range(4)]
