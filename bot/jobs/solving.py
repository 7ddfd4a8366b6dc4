"""Jobs that solve a maze and draw what happened."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from bot.jobs import notation
from bot.maze.cells import cell_moves
from bot.maze.counting import RouteCount, count_routes, count_shortest
from bot.maze.maze import Maze, Route
from bot.maze.refusal import Refusal
from bot.maze.routes import all_routes, route_squares, sample_routes
from bot.maze.solvers import SOLVERS
from bot.maze.solvers.bfs import shortest_route
from rendering.data import Picture
from rendering.layout import can_animate
from rendering.routes import routes_film, routes_still
from rendering.searches import search_film, search_still

ROUTES_SHOWN = 20
ROUTES_LISTED = 1000
LISTING_MEGABYTES = 5
LISTING_SQUARES = 300_000
"""One route over more squares than this could fill the file by itself."""


@dataclass(frozen=True)
class Solution:
    picture: Picture
    moves: int | None
    """None if the solver gave up."""
    visited: int
    route_text: str
    cell_moves: int


@dataclass(frozen=True)
class Tour:
    picture: Picture
    count: RouteCount
    shown: int
    fewest_moves: int


def solve(
    maze: Maze, solver: str, animate: bool, spell: Callable[[Maze, Route], str] | None = None
) -> Solution:
    trace = SOLVERS[solver](maze)
    picture = (search_film if animate and can_animate(maze) else search_still)(maze, trace)
    text = spell(maze, trace.route) if spell and trace.route else ""
    return Solution(picture, trace.moves, trace.visited, text, cell_moves(maze, trace.route or ()))


def shortest(maze: Maze, animate: bool) -> tuple[Solution, RouteCount]:
    """With the number of routes that tie for shortest."""
    return solve(maze, "bfs", animate), RouteCount(count_shortest(maze), exact=True)


def tour(maze: Maze) -> Tour:
    """Every route of a solvable maze, or a sample of them."""
    count, used = count_routes(maze), route_squares(maze)
    if can_animate(maze):
        routes = sample_routes(maze, ROUTES_SHOWN)
        picture = routes_film(maze, routes, used)
    else:
        routes = [shortest_route(maze) or ()]
        picture = routes_still(maze, routes[0], used)
    return Tour(picture, count, len(routes), len(routes[0]) - 1)


def list_routes(maze: Maze) -> tuple[list[str], bool]:
    """The first routes as triples, and whether those are all."""
    if len(route_squares(maze)) > LISTING_SQUARES:
        raise Refusal("too-long-to-list", most=LISTING_SQUARES)
    lines: list[str] = []
    room = LISTING_MEGABYTES * 10**6
    for route in islice(all_routes(maze), ROUTES_LISTED + 1):
        line = f"{len(lines) + 1}. {notation.triples(maze, route)}"
        room -= len(line) + 1
        if len(lines) == ROUTES_LISTED or (lines and room < 0):
            return lines, False
        lines.append(line)
    return lines, True


def matrix(maze: Maze, solver: str | None) -> str:
    route = SOLVERS[solver](maze).route if solver else None
    return (notation.matrix if maze.closed is None else notation.neighbour_list)(maze, route or ())
