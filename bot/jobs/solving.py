"""Jobs that solve a maze and draw what happened."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Self

from bot.jobs import notation
from bot.maze.cells import cell_moves
from bot.maze.costs import cost_of
from bot.maze.counting import RouteCount, count_routes, count_shortest
from bot.maze.maze import Maze, Route
from bot.maze.refusal import Refusal
from bot.maze.routes import all_routes, route_squares, sample_routes
from bot.maze.solvers import SOLVERS, Solver
from bot.maze.solvers.best_first import USUAL
from bot.maze.solvers.cheapest import cheapest, shortest_route
from bot.maze.trace import Trace
from rendering.data import Picture, Words
from rendering.raster.sizing import can_animate
from rendering.scenes.route_tour import routes_film, routes_still
from rendering.scenes.searches import search_film, search_still

ROUTES_SHOWN = 20
ROUTES_LISTED = 1000
LISTING_MEGABYTES = 5
LISTING_SQUARES = 300_000
"""One route over more squares than this could fill the file by itself."""


Spelling = Callable[[Maze, Route], str]


@dataclass(frozen=True)
class Figures:
    moves: int | None
    """None if the solver found no route."""
    cost: float
    visited: int
    route_text: str = ""
    cell_moves: int = 0
    is_safe: bool = True
    """False if the solver's estimate can be too high."""

    @classmethod
    def of(
        cls, maze: Maze, trace: Trace, solver: Solver | None = None, spell: Spelling | None = None
    ) -> Self:
        route = trace.route or ()
        text = spell(maze, route) if spell and route else ""
        is_safe = not solver or solver.estimate == USUAL or solver.estimate.is_safe(maze)
        moves, cost = trace.moves, cost_of(maze, route)
        return cls(moves, cost, trace.visited, text, cell_moves(maze, route), is_safe)


@dataclass(frozen=True)
class Tour:
    picture: Picture
    count: RouteCount
    shown: int
    moves: int
    cost: float
    """Both of the cheapest route."""


def solve(
    maze: Maze, solver: Solver, words: Words, spell: Spelling | None = None
) -> tuple[Picture, Figures]:
    trace = solver(maze)
    return _draw(maze, trace, words), Figures.of(maze, trace, solver, spell)


def shortest(maze: Maze, words: Words | None) -> tuple[Picture, Figures, RouteCount]:
    """With the number of routes that tie. It is animated if there are words for a key."""
    trace, ties = cheapest(maze)
    count = RouteCount(count_shortest(maze) if ties is None else ties, exact=True)
    return _draw(maze, trace, words), Figures.of(maze, trace), count


def _draw(maze: Maze, trace: Trace, words: Words | None) -> Picture:
    if words and can_animate(maze):
        return search_film(maze, trace, words)
    return search_still(maze, trace)


def spelled(maze: Maze, solver: Solver | None, spell: Spelling) -> Figures:
    return Figures.of(maze, solver(maze) if solver else cheapest(maze)[0], solver, spell)


def tour(maze: Maze) -> Tour:
    """Every route of a solvable maze, or a sample of them."""
    count, used = count_routes(maze), route_squares(maze)
    if can_animate(maze):
        routes = sample_routes(maze, ROUTES_SHOWN)
        if maze.rules.moves == 8 or maze.rules.order or maze.rules.costs:
            best = tuple(shortest_route(maze) or ())
            routes = [best, *(route for route in routes if route != best)][:ROUTES_SHOWN]
        picture = routes_film(maze, routes, used)
    else:
        routes = [shortest_route(maze) or ()]
        picture = routes_still(maze, routes[0], used)
    return Tour(picture, count, len(routes), len(routes[0]) - 1, cost_of(maze, routes[0]))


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
