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


def board(maze: Maze, moves: str, *, fog: bool, hinted: bool, given_up: bool) -> Picture:
    walk = Walk(maze, moves)
    advice = hint(maze, moves) if hinted else way_out(maze, moves) if given_up else ()
    seen = walk.seen() | set(advice) if fog else None
    return play_still(maze, walk.trail, walk.trace.squares, advice, seen)


def way_out(maze: Maze, moves: str) -> Route:
    """The shortest way on from where the moves end."""
    return shortest_route(replace(maze, start=Walk(maze, moves).here)) or ()


def hint(maze: Maze, moves: str) -> Route:
    return first_stretch(maze, way_out(maze, moves))


def replay(maze: Maze, moves: str) -> Picture:
    return search_film(maze, Walk(maze, moves).trace)


def fewest_moves(maze: Maze) -> int:
    return len(way_out(maze, "")) - 1


def race(maze: Maze, walks: Sequence[tuple[str, float]]) -> Picture:
    return race_film(maze, [Runner(Walk(maze, moves).trail, seconds) for moves, seconds in walks])
