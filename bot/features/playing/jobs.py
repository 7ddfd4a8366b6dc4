"""These worker jobs draw games, check moves and find hints."""

from dataclasses import replace

from bot.maze.costs import cost_of
from bot.maze.maze import Maze, Route
from bot.maze.refusal import Refusal
from bot.maze.sight import seen_from
from bot.maze.solvers.cheapest import shortest_route
from bot.maze.walking import Walk, first_stretch, trace_of
from rendering.data import Picture
from rendering.scenes.game_board import play_still
from rendering.scenes.searches import search_film


def board(walk: Walk, *, fog: bool, hinted: bool, given_up: bool) -> Picture:
    maze = walk.maze
    advice = hint(walk) if hinted else way_out(maze, walk.here) if given_up else ()
    seen = seen_from(maze, walk.trodden) | set(advice) if fog else None
    return play_still(maze, walk.trail, walk.trodden, advice, seen)


def walk_on(walk: Walk, moves: str) -> Walk:
    try:
        walk.follow(moves)
    except ValueError:
        raise Refusal("web-through-wall") from None
    return walk


def way_out(maze: Maze, square: int) -> Route:
    return shortest_route(replace(maze, start=square)) or ()


def hint(walk: Walk) -> Route:
    return first_stretch(walk.maze, way_out(walk.maze, walk.here))


def replay(maze: Maze, moves: str) -> Picture:
    return search_film(maze, trace_of(maze, moves))


def fewest_moves(maze: Maze) -> int:
    return len(way_out(maze, maze.start)) - 1


def costs(maze: Maze, moves: str) -> tuple[float, float]:
    """Return the cost of the walk's route, and the cost of the cheapest route."""
    return cost_of(maze, Walk(maze, moves).trail), cost_of(maze, way_out(maze, maze.start))
