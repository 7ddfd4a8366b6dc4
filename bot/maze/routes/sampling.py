"""When routes are too many to show, this finds a varied few, and the cells that any can use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import chain, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from bot.maze.counting.biconnected import blocks_between
from bot.maze.counting.dead_ends import fill_dead_ends
from bot.maze.distances import UNREACHED, descend, distances_from
from bot.maze.maze import WALL, Maze, Route
from bot.maze.routes import of_puzzles
from bot.maze.routes.backtracking import all_routes

_TRIES_PER_ROUTE = 2
_CANDIDATES = 400
"""This many cells compete to be the next waypoint."""


def route_squares(maze: Maze) -> list[int]:
    """Return every cell that lies on some route, in reading order."""
    if maze.is_puzzle:
        return of_puzzles.route_squares(maze)
    maze = fill_dead_ends(maze)
    blocks = blocks_between(maze.count, maze.neighbours, maze.start, maze.exit)
    if blocks is None:
        return []
    # Within a block, a route can be led through any square one likes.
    return sorted([maze.start, *(square for block in blocks for square in block.places)])


def sample_routes(maze: Maze, limit: int) -> list[Route]:
    """Return every route, or `limit` varied ones if there are more. The shortest comes first."""
    if maze.is_puzzle:
        return of_puzzles.sample_routes(maze, limit)
    maze = fill_dead_ends(maze)
    to_exit = distances_from(maze, maze.exit)
    if to_exit[maze.start] == UNREACHED or limit < 1:
        return []
    if maze.start == maze.exit:
        return [(maze.start,)]
    sampler = _Sampler(maze, to_exit)
    tries = _TRIES_PER_ROUTE * limit
    # From the most varied source to the only one that is sure to find every route.
    for route in chain(
        [descend(maze, to_exit, maze.start)],
        islice(sampler.by_waypoints(), tries),
        islice(sampler.by_turning_off(), tries),
        all_routes(maze),
    ):
        sampler.routes[tuple(route)] = None
        if len(sampler.routes) == limit:
            break
    return sorted(sampler.routes, key=len)


class _Sampler:
    def __init__(self, maze: Maze, to_exit: Sequence[int]) -> None:
        self.routes: dict[Route, None] = {}
        """This is the sample so far, as a set that keeps its order."""
        self._maze = maze
        self._to_exit = to_exit
        self._rng = Random(0)

    def by_waypoints(self) -> Iterator[Route]:
        """Yield routes that each head for a cell far from all the routes before."""
        maze = self._maze
        walls = bytearray(maze.solid)
        walls[maze.exit] = WALL  # The way to a waypoint must not cross the exit.
        outward = replace(maze, solid=bytes(walls), exit=maze.start)
        to_start = distances_from(outward, maze.start)
        unused = np.asarray(to_start) != UNREACHED
        unused[list(chain(*self.routes))] = False
        landmarks = [square for route in self.routes for square in _thinned(route)]
        while len(squares := np.flatnonzero(unused)):
            waypoint = self._remotest(squares, landmarks)
            beginning = descend(outward, to_start, waypoint)[::-1]
            route = self._finish(beginning)
            unused[beginning] = unused[route] = False
            landmarks += [waypoint, *_thinned(route)]
            yield route

    def by_turning_off(self) -> Iterator[Route]:
        """Yield routes that follow one of the sample to a fork, and there go another way."""
        ways_out, tried = self._maze.door_counts.tobytes(), set()
        while True:
            number = self._rng.randrange(len(self.routes))
            route = list(self.routes)[number]
            on_route = set(route)
            turns = [
                (number, index, neighbour)
                for index, square in enumerate(route[:-1])
                if index == 0 or ways_out[square] > 2
                for neighbour in self._maze.neighbours(square)
                if neighbour not in on_route and (number, index, neighbour) not in tried
            ]
            if not turns:
                return
            tried.add(turn := self._rng.choice(turns))
            _, index, neighbour = turn
            yield self._finish([*route[: index + 1], neighbour])

    def _remotest(self, squares: NDArray[np.intp], landmarks: list[int]) -> int:
        candidates = squares[self._rng.sample(range(len(squares)), min(len(squares), _CANDIDATES))]
        places = self._maze.tiling.places
        gaps = abs(places(candidates)[:, None] - places(np.array(landmarks))).sum(axis=2)
        return int(candidates[gaps.min(axis=1).argmax()])

    def _finish(self, beginning: list[int]) -> list[int]:
        """Lead on to the exit, best first, and give up as little of the beginning as possible."""
        doors, strides, exit = self._maze.doors, self._maze.strides, self._maze.exit
        to_exit, random = self._to_exit, self._rng.random
        route = list(beginning)
        came_from = dict.fromkeys(route, UNREACHED)
        pending: list[tuple[float, int]] = []
        while exit not in came_from:
            square = heappop(pending)[1] if pending else (fork := route.pop())
            for stride in strides[doors[square]]:
                if (neighbour := square + stride) not in came_from:
                    came_from[neighbour] = square
                    heappush(pending, (to_exit[neighbour] + random(), neighbour))
        ending = [exit]
        while ending[-1] != fork:
            ending.append(came_from[ending[-1]])
        return route + ending[::-1]


def _thinned(route: Route) -> Route:
    return route[:: len(route) // 50 + 1]
