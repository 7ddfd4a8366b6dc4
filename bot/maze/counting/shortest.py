"""Distances, and the number of shortest routes.

Both move one breadth-first layer at a time. A corridor has very many layers of a square or two
and a room has few and wide ones, so each layer goes to plain Python or to NumPy by its size.
"""

from array import array
from collections.abc import Sequence

import numpy as np

from bot.maze.grid import Direction, Maze

UNREACHED = -1
WIDE_LAYER = 64


def distances_from(maze: Maze, source: int, until: int | None = None) -> Sequence[int]:
    """Moves from `source` to each square, going no further out than the square `until`."""
    doors, strides = maze.doors, maze.strides
    distances = array("i", [UNREACHED]) * len(doors)
    distances[source] = moves = 0
    layer = [source]
    while layer and (until is None or distances[until] == UNREACHED):
        moves += 1
        if len(layer) >= WIDE_LAYER:
            layer = _spread_wide(maze, layer, distances, moves)
            continue
        behind, layer = layer, []
        for square in behind:
            for stride in strides[doors[square]]:
                if distances[neighbour := square + stride] == UNREACHED:
                    distances[neighbour] = moves
                    layer.append(neighbour)
    return distances


def _spread_wide(maze: Maze, layer: list[int], distances: "array[int]", moves: int) -> list[int]:
    known = np.frombuffer(distances, np.intc)
    squares = np.array(layer)
    doors = np.frombuffer(maze.doors, np.uint8)[squares]
    reached: list[int] = []
    for bit, direction in enumerate(Direction):
        neighbours = squares[doors & (1 << bit) != 0] + maze.offset(direction)
        fresh = neighbours[known[neighbours] == UNREACHED]
        known[fresh] = moves
        reached += fresh.tolist()
    return reached


def descend(maze: Maze, distances: Sequence[int], square: int) -> list[int]:
    """One shortest way from `square` to the source of the distances."""
    doors, strides = maze.doors, maze.strides
    way = [square]
    for moves in reversed(range(distances[square])):
        for stride in strides[doors[square]]:
            if distances[square + stride] == moves:
                square += stride
                break
        way.append(square)
    return way


def count_shortest(maze: Maze) -> int:
    """How many routes tie for shortest; 0 if there is no route."""
    return count_descents(maze, distances_from(maze, maze.exit, until=maze.start))


def count_descents(maze: Maze, distances: Sequence[int]) -> int:
    """How many shortest ways lead from the start to the source of the distances."""
    doors, strides = maze.doors, maze.strides
    moves = distances[maze.start]
    if moves == UNREACHED:
        return 0
    layer = {maze.start: 1}
    while moves:
        if len(layer) >= WIDE_LAYER:
            layer, moves = _descend_while_wide(maze, distances, layer, moves)
            continue
        moves -= 1
        behind, layer = layer, {}
        for square, ways in behind.items():
            for stride in strides[doors[square]]:
                if distances[neighbour := square + stride] == moves:
                    layer[neighbour] = layer.get(neighbour, 0) + ways
    return sum(layer.values())


def _descend_while_wide(
    maze: Maze, distances: Sequence[int], layer: dict[int, int], moves: int
) -> tuple[dict[int, int], int]:
    known, doors = np.asarray(distances), np.frombuffer(maze.doors, np.uint8)
    offsets = np.array([maze.offset(direction) for direction in Direction])
    bits = np.array([[1], [2], [4], [8]], np.uint8)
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
