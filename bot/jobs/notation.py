"""Grids and routes as text."""

from collections.abc import Sequence
from itertools import pairwise

from bot.maze.grid import Maze, Route
from bot.readers.text import ARROWS


def triples(maze: Maze, route: Route) -> str:
    """(i,j,d) for each move, then the exit, which has no direction."""
    moves = [
        "({},{},{:d})".format(*maze.position(square), maze.direction(square, following))
        for square, following in pairwise(route)
    ]
    return " ".join([*moves, "({},{})".format(*maze.position(route[-1]))])


def in_words(maze: Maze, route: Route, words: Sequence[str]) -> str:
    """`words` name east, south, west and north."""
    return " ".join(words[maze.direction(*move) - 1] for move in pairwise(route))


def matrix(maze: Maze, route: Route = ()) -> str:
    symbols = list(maze.walls.translate(b"01".ljust(256)).decode())
    for square, following in pairwise(route):
        symbols[square] = ARROWS[maze.direction(square, following) - 1]
    if route:
        symbols[route[-1]] = "E"
    starts = range(0, len(symbols), maze.cols)
    return "\n".join(" ".join(symbols[first : first + maze.cols]) for first in starts)
