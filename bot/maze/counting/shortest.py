"""Counts the shortest routes. As with distances, wide layers go to NumPy."""

from collections.abc import Sequence

import numpy as np

from bot.maze.distances import UNREACHED, WIDE_LAYER, distances_from
from bot.maze.maze import Maze
from bot.maze.tilings import Squares


def count_shortest(maze: Maze) -> int:
    """Count the routes of a plain maze that tie for shortest. Return 0 if there is no route."""
    return count_descents(maze, distances_from(maze, maze.exit, until=maze.start))


def count_descents(maze: Maze, distances: Sequence[int]) -> int:
    """Count the shortest ways that lead from the start to the source of the distances."""
    doors, strides = maze.doors, maze.strides
    moves = distances[maze.start]
    if moves == UNREACHED:
        return 0
    layer = {maze.start: 1}
    while moves:
        if len(layer) >= WIDE_LAYER and isinstance(maze.tiling, Squares):
            layer, moves = _descend_while_wide(maze, maze.tiling, distances, layer, moves)
            continue
        moves -= 1
        behind, layer = layer, {}
        for square, ways in behind.items():
            for stride in strides[doors[square]]:
                if distances[neighbour := square + stride] == moves:
                    layer[neighbour] = layer.get(neighbour, 0) + ways
    return sum(layer.values())


def _descend_while_wide(
    maze: Maze, tiling: Squares, distances: Sequence[int], layer: dict[int, int], moves: int
) -> tuple[dict[int, int], int]:
    known, doors, offsets = np.asarray(distances), maze.ports, np.array(tiling.offsets)
    bits = (1 << np.arange(len(offsets), dtype=np.uint8))[:, None]
    squares, ways = np.array(list(layer)), np.array(list(layer.values()), object)
    while moves and len(squares) >= WIDE_LAYER:
        moves -= 1
        directions, origins = np.nonzero(doors[squares] & bits)
        neighbours = squares[origins] + offsets[directions]
        closer = np.flatnonzero(known[neighbours] == moves)
        closer = closer[np.argsort(neighbours[closer], kind="stable")]
        firsts = np.flatnonzero(np.diff(neighbours[closer], prepend=-1))
        squares, ways = neighbours[closer[firsts]], np.add.reduceat(ways[origins[closer]], firsts)
    return dict(zip(squares.tolist(), ways.tolist(), strict=True)), moves
