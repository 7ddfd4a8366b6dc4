"""Jobs that draw games."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.walking import Walk, first_stretch
from bot.maze.grid import Maze, Route
from bot.maze.solvers.bfs import shortest_route
from rendering.boards import play_still
from rendering.data import Picture
from rendering.racing import Runner, race_film
from rendering.searches import search_film


def board(
    maze: Maze, moves: str, *, fog: bool = False, hint: bool = False, way_out: bool = False
) -> Picture:
    walk = Walk(maze, moves)
    advice = hint_at(maze, walk.here) if hint else _onward(maze, walk.here) if way_out else ()
    seen = walk.seen() | set(advice) if fog else None
    return play_still(maze, walk.trail, walk.trace.squares, advice, seen)


def hint_at(maze: Maze, square: int) -> Route:
    """The shortest way on, as far as the next fork."""
    return first_stretch(maze, _onward(maze, square))


def replay(maze: Maze, moves: str) -> Picture:
    return search_film(maze, Walk(maze, moves).trace)


def fewest_moves(maze: Maze) -> int:
    return len(_onward(maze, maze.start)) - 1


def race(maze: Maze, walks: Sequence[tuple[str, float]]) -> Picture:
    return race_film(maze, [Runner(Walk(maze, moves).trail, seconds) for moves, seconds in walks])


def _onward(maze: Maze, square: int) -> Route:
    return shortest_route(replace(maze, start=square)) or ()
