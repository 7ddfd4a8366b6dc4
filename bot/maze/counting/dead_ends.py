"""Walls up the dead ends, which no route can use."""

from dataclasses import replace

import numpy as np

from bot.maze.grid import WALL, Maze


def fill_dead_ends(maze: Maze) -> Maze:
    """A maze with the same routes, in which only the start and the exit can have a single door."""
    walls, doors = bytearray(maze.walls), bytearray(maze.doors)
    start, exit, cols = maze.start, maze.exit, maze.cols
    # For a square with one door: where it leads, and the mask that shuts it from the far side.
    ways_out: list[tuple[int, int] | None] = [None] * 16
    ways_out[1], ways_out[2], ways_out[4], ways_out[8] = (1, ~4), (cols, ~8), (-1, ~1), (-cols, ~2)
    for square in np.flatnonzero(maze.door_counts == 1).tolist():
        while (way_out := ways_out[doors[square]]) and square != start and square != exit:
            walls[square], doors[square] = WALL, 0
            stride, shut = way_out
            square += stride
            doors[square] &= shut
    return replace(maze, walls=bytes(walls))
