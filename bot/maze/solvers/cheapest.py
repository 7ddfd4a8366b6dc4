"""The route that `/shortest` gives: the cheapest, and of equal ones the plainest or the first."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.maze.costs import move_costs
from bot.maze.maze import Maze, Route
from bot.maze.solvers._fast import UNSEEN
from bot.maze.solvers.best_first import dijkstra
from bot.maze.solvers.bfs import breadth_first
from bot.maze.trace import Trace


class Onward(NamedTuple):
    """The cheapest ways from a cell to the exit."""

    ways: int
    diagonals: int
    turns: int
    """The fewest of both, diagonals first."""
    plainest: tuple[int, ...]
    """The first strides of the ways that have so few."""


def solver_for(maze: Maze) -> str:
    return "dijkstra" if maze.rules.is_weighted else "bfs"


def shortest_route(maze: Maze) -> Route | None:
    return cheapest(maze)[0].route


def cheapest(maze: Maze) -> tuple[Trace, int | None]:
    """With how many routes tie, if that came to light."""
    rules = maze.rules
    trace = dijkstra(maze) if rules.is_weighted else breadth_first(maze)
    # Breadth-first search finds the first in order, and only diagonals make that zigzag.
    if trace.route is None or not (rules.is_weighted or (rules.moves == 8 and not rules.order)):
        return trace, None
    g = array("q", [UNSEEN]) * maze.count
    for join in trace.joins():
        g[join.cell] = int(join.g)
    onward = _ways_onward(maze, trace.squares, g)
    route = _first(maze, onward, g) if rules.order else _plainest(maze, onward)
    return replace(trace, route=route), onward[maze.start].ways


def _ways_onward(maze: Maze, visits: Sequence[int], g: Sequence[int]) -> dict[int, Onward]:
    """For each cell of some cheapest route. Going backwards, its successors are known."""
    doors, strides, cost, cols = maze.doors, maze.strides, move_costs(maze), maze.cols
    onward = {maze.exit: Onward(1, 0, 0, ())}
    for cell in reversed(visits[:-1]):
        count, merits = 0, {}
        for stride in strides[doors[cell]]:
            ahead = onward.get(neighbour := cell + stride)
            if ahead and g[cell] + cost(cell, neighbour) == g[neighbour]:
                is_diagonal = cell // cols != neighbour // cols and cell % cols != neighbour % cols
                is_turn = stride not in ahead.plainest
                count += ahead.ways
                merits[stride] = ahead.diagonals + is_diagonal, ahead.turns + is_turn
        if merits:
            best = min(merits.values())
            onward[cell] = Onward(count, *best, tuple(s for s in merits if merits[s] == best))
    return onward


def _first(maze: Maze, onward: dict[int, Onward], g: Sequence[int]) -> Route:
    route, cost = [maze.start], move_costs(maze)
    while (cell := route[-1]) != maze.exit:
        useful = (neighbour for neighbour in maze.neighbours(cell) if neighbour in onward)
        route.append(next(ahead for ahead in useful if g[cell] + cost(cell, ahead) == g[ahead]))
    return route


def _plainest(maze: Maze, onward: dict[int, Onward]) -> Route:
    route, stride = [maze.start], 0
    while strides := onward[route[-1]].plainest:
        stride = stride if stride in strides else strides[0]
        route.append(route[-1] + stride)
    return route
