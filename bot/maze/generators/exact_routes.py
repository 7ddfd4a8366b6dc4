"""Chooses walls to open in a maze with one route, so that it has exactly so many.

Open a wall that adds routes but not too many, and close some again when none does. The
counting is done on a skeleton of the maze, so it costs the same at any size.
"""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from bot.maze.counting.count import DEFAULT_BUDGET, count_network
from bot.maze.counting.network import Network
from bot.maze.distances import distances_from
from bot.maze.generators.dice import Dice
from bot.maze.generators.tree import Tree
from bot.maze.maze import Maze
from bot.maze.refusal import Refusal

MOST_ROUTES = 200
_POOL, _POOLS, _STEPS = 24, 5, 16


class OutOfReach(Refusal):
    """No choice of this maze's walls was found. Another maze of its size may do."""


def choose_doorways(
    maze: Maze,
    walls: NDArray[np.int64],
    routes: int,
    dice: Dice,
    clash: Callable[[int, int], bool] = lambda one, other: False,
) -> list[int]:
    """Indices into `walls`, each of which is the two cells beside it. Two that `clash` are not
    both opened."""
    tree = Tree.of(maze)
    first, last = np.sort(tree.fork[walls], axis=1).T
    to_start = distances_from(maze, maze.start)
    for attempt in range(_POOLS):
        order = dice.shuffled(np.arange(len(walls)))
        # Loops far apart only multiply the routes, which never gives a prime number. So most
        # attempts take the walls whose loops are nearest to one place on the route.
        place = dice.roll(to_start[maze.exit])
        away = np.maximum(first - place, place + 1 - last).clip(0) * (attempt > 0)
        # A wall within one branch adds no route until others have been opened.
        order = order[np.lexsort((away[order], (first == last)[order]))]
        pool: list[int] = []
        for wall in order[: 2 * _POOL].tolist():
            if len(pool) < _POOL and not any(clash(wall, other) for other in pool):
                pool.append(wall)
        skeleton = _Skeleton(maze, to_start, walls[pool].tolist())
        if (chosen := _search(skeleton, len(pool), routes, dice)) is not None:
            return [pool[index] for index in chosen]
    raise OutOfReach("routes-out-of-reach", routes=routes)


def _search(skeleton: "_Skeleton", walls: int, wanted: int, dice: Dice) -> list[int] | None:
    opened: list[int] = []
    routes = 1
    for _ in range(_STEPS):
        with_one_more = {
            wall: skeleton.routes([*opened, wall]) for wall in range(walls) if wall not in opened
        }
        for wall, more in with_one_more.items():
            if more == wanted:
                return [*opened, wall]
        if helpful := [wall for wall, more in with_one_more.items() if routes < more < wanted]:
            opened.append(helpful[dice.roll(len(helpful))])
        elif opened and with_one_more:
            for _ in range(min(len(opened), 2)):
                opened.pop(dice.roll(len(opened)))
        else:
            break
        routes = skeleton.routes(opened)
    return None


class _Skeleton:
    """The ends, the cells beside some walls, and the forks on the ways between them."""

    def __init__(self, maze: Maze, to_start: Sequence[int], walls: list[list[int]]) -> None:
        ends = {maze.start, maze.exit, *(cell for wall in walls for cell in wall)}
        doors, strides = maze.doors, maze.strides
        parents: dict[int, int] = {}
        for cell in ends:
            while cell != maze.start and cell not in parents:
                back = (s for s in strides[doors[cell]] if to_start[cell + s] < to_start[cell])
                parents[cell] = cell = cell + next(back)
        forks = (cell for cell, children in Counter(parents.values()).items() if children > 1)
        number = {cell: index for index, cell in enumerate(sorted(ends.union(forks)))}
        self._links = []
        for cell in number.keys() - {maze.start}:
            above = parents[cell]
            while above not in number:
                above = parents[above]
            self._links.append((number[cell], number[above]))
        self._walls = [(number[one], number[other]) for one, other in walls]
        self._columns = maze.tiling.columns(list(number))
        self._ends = number[maze.start], number[maze.exit]

    def routes(self, opened: list[int]) -> int:
        links: list[dict[int, int]] = [{} for _ in self._columns]
        for one, other in [*self._links, *(self._walls[wall] for wall in opened)]:
            links[one][other] = links[other][one] = links[one].get(other, 0) + 1
        return count_network(Network(links, self._columns, *self._ends), DEFAULT_BUDGET).routes
