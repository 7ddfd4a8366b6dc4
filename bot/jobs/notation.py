"""Grids and routes as text."""

from collections.abc import Sequence
from itertools import pairwise

from bot.maze.compass import heading
from bot.maze.maze import Maze, Route
from bot.maze.tilings import Squares


def has_triples(maze: Maze) -> bool:
    return isinstance(maze.tiling, Squares)


def triples(maze: Maze, route: Route) -> str:
    """(i,j,d) for each move, then the exit, which has no direction. Off squares, arrows."""
    if not has_triples(maze):
        return arrows(maze, route)
    moves = [
        "({},{},{:d})".format(*maze.position(square), maze.direction(square, following))
        for square, following in pairwise(route)
    ]
    return " ".join([*moves, _place(maze, route[-1])])


def arrows(maze: Maze, route: Route) -> str:
    return "".join(heading(maze, *move).value for move in pairwise(route))


def in_words(maze: Maze, route: Route, words: Sequence[str]) -> str:
    """`words` name east, south, west and north. Off squares, arrows."""
    if not has_triples(maze):
        return arrows(maze, route)
    return " ".join(words[maze.direction(*move) - 1] for move in pairwise(route))


def matrix(maze: Maze, route: Route = ()) -> str:
    """Of a maze of blocks."""
    symbols = list(maze.solid.translate(b"01".ljust(256)).decode())
    for square, following in pairwise(route):
        symbols[square] = "→↓←↑"[maze.direction(square, following) - 1]
    if route:
        symbols[route[-1]] = "E"
    starts = range(0, len(symbols), maze.cols)
    return "\n".join(" ".join(symbols[first : first + maze.cols]) for first in starts)


def neighbour_list(maze: Maze, route: Route = ()) -> str:
    """A line for each cell. An arrow marks the neighbour that the route goes on to."""
    onward = dict(pairwise(route))
    return "\n".join(
        f"{_place(maze, cell)}: "
        + " ".join("→" * (onward.get(cell) == n) + _place(maze, n) for n in maze.neighbours(cell))
        for cell, solid in enumerate(maze.solid)
        if not solid
    )


def _place(maze: Maze, cell: int) -> str:
    return "({},{})".format(*maze.position(cell))
