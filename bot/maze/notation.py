"""Grids and routes as text."""

from collections.abc import Sequence
from itertools import pairwise

from bot.maze.compass import POINTS, heading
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
    return " ".join([*moves, place(maze, route[-1])])


def arrows(maze: Maze, route: Route) -> str:
    return "".join(heading(maze, *move).value for move in pairwise(route))


def in_words(maze: Maze, route: Route, words: Sequence[str]) -> str:
    """`words` name the eight points, clockwise from the east. Off squares, arrows."""
    if not has_triples(maze):
        return arrows(maze, route)
    return " ".join(words[POINTS.index(heading(maze, *move))] for move in pairwise(route))


def letters(maze: Maze, route: Route) -> str:
    """With diagonals, a space sets each move apart."""
    spelled = in_words(maze, route, ["R", "DR", "D", "DL", "L", "UL", "U", "UR"])
    return spelled if maze.rules.moves == 8 else spelled.replace(" ", "")


def coordinates(maze: Maze, route: Route) -> str:
    return " -> ".join(place(maze, cell) for cell in route)


def matrix(maze: Maze, route: Route = ()) -> str:
    """Of a maze of blocks."""
    if maze.ground:
        symbols = [
            "#" if wall else str(cost) for wall, cost in zip(maze.solid, maze.ground, strict=True)
        ]
    else:
        symbols = list(
            maze.solid.translate((b"10" if maze.rules.open else b"01").ljust(256)).decode()
        )
    for square, following in pairwise(route):
        symbols[square] = heading(maze, square, following).value
    if route:
        symbols[route[-1]] = "E"
    starts = range(0, len(symbols), maze.cols)
    return "\n".join(" ".join(symbols[first : first + maze.cols]) for first in starts)


def neighbour_list(maze: Maze, route: Route = ()) -> str:
    """A line for each cell. An arrow marks the neighbour that the route goes on to."""
    onward = dict(pairwise(route))
    return "\n".join(
        f"{place(maze, cell)}: "
        + " ".join("→" * (onward.get(cell) == n) + place(maze, n) for n in maze.neighbours(cell))
        for cell, solid in enumerate(maze.solid)
        if not solid
    )


def place(maze: Maze, cell: int) -> str:
    return "({},{})".format(*maze.position(cell))


def amount(number: float, decimals: int = 4) -> str:
    return f"{number:.{decimals}f}".rstrip("0").removesuffix(".")
