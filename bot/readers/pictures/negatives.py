"""A closed block maze has a twin: its negative, whose outer wall is the outermost corridor."""

from collections.abc import Iterable

import numpy as np

from bot.maze.refusal import Refusal
from bot.readers.pictures.ink import Ink
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.squared import SquaredMaze


def is_distinct(maze: SquaredMaze, ink: Ink) -> bool:
    """Whether its outer wall ends where it should, and is no mere slice of a broad margin."""
    across = maze.lattice.across
    return not ink.fills_margin or round(across[0] + across[-1]) == ink.mask.shape[1]


def truer_twin(maze: SquaredMaze, rivals: Iterable[SquaredMaze], rgb: Pixels) -> SquaredMaze:
    """The closed maze that `maze` is the negative of, if that is the likelier; else `maze`."""
    positive = np.pad(~maze.lattice.walls, 1, constant_values=True)
    closed = next((twin for twin in rivals if np.array_equal(twin.lattice.walls, positive)), None)
    if closed is None or closed.pieces >= maze.pieces or maze.is_joined():
        return maze
    # Each spur of the closed maze makes a gap in its negative, and a piece of floor behind it.
    if maze.pieces > 2 and len(maze.gaps) != 2:
        return closed
    # Either is a fair maze. Dark walls are usual, but so is a way through.
    if _wall_brightness(maze, rgb) > _wall_brightness(closed, rgb):
        raise Refusal("wall-or-floor")
    return maze


def _wall_brightness(maze: SquaredMaze, rgb: Pixels) -> int:
    wall = np.argwhere(maze.lattice.walls)[:1, ::-1]
    x, y = np.rint(maze.lattice.in_picture(wall)[0]).astype(int)
    return int(rgb[y, x].sum())
