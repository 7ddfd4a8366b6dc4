"""Every route, by recursive backtracking."""

from collections.abc import Iterator

from bot.maze.grid import Maze, Route
from bot.maze.routes.lookahead import Lookahead

Call = Iterator["Call | tuple[int, ...]"]
"""A recursive call under way. It yields the routes it finds and the calls it wants made."""


def all_routes(maze: Maze) -> Iterator[Route]:
    """Each route in turn, trying east, south, west, north. Does no work until asked for one."""
    route: list[int] = []
    lookahead = Lookahead(maze)

    def explore(square: int) -> Call:
        route.append(square)
        lookahead.advance()
        if square == maze.exit:
            yield tuple(route)
        else:
            for neighbour in maze.neighbours(square):
                if lookahead.finds_exit_through(neighbour):
                    yield explore(neighbour)
        lookahead.retreat(route.pop())

    if lookahead.finds_exit_through(maze.start):
        yield from _run(explore(maze.start))


def _run(call: Call) -> Iterator[Route]:
    """Keeps the recursion on a list, since Python's own stack holds only a thousand calls."""
    calls = [call]
    while calls:
        result = next(calls[-1], None)
        if result is None:
            calls.pop()
        elif isinstance(result, tuple):
            yield result
        else:
            calls.append(result)
