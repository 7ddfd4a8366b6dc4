"""Every route, by recursive backtracking."""

from collections.abc import Iterator

from bot.maze.maze import Maze, Route
from bot.maze.routes.lookahead import Lookahead

Exploring = Iterator["Exploring | tuple[int, ...]"]
"""A recursive call under way. It yields the routes it finds and the calls it wants made."""


def all_routes(maze: Maze) -> Iterator[Route]:
    """Each route in turn, trying each cell's ways in order. Does no work until asked for one."""
    route: list[int] = []
    visited = bytearray(maze.count)
    lookahead = Lookahead(maze)  # Only saves time: without it the routes would be the same.

    def explore(cell: int) -> Exploring:
        visited[cell] = True
        route.append(cell)
        lookahead.advance()
        if cell == maze.exit:
            yield tuple(route)
        else:
            for neighbour in maze.neighbours(cell):
                if not visited[neighbour] and lookahead.finds_exit_through(neighbour):
                    yield explore(neighbour)
        lookahead.retreat(route.pop())
        visited[cell] = False

    if lookahead.finds_exit_through(maze.start):
        yield from _run(explore(maze.start))


def _run(call: Exploring) -> Iterator[Route]:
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
