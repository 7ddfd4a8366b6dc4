"""Chooses the order in which to visit goals. This is the travelling salesman's problem.

`legs[a, b]` is the cost from stop a to stop b. A tour leads from the first stop to the last.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from bot.maze.puzzles.outlook import Costs

EXACT_GOALS = 20
"""The table for this many goals has 20 × 2²⁰ entries."""


class Tour(NamedTuple):
    order: list[int]
    lower_bound: int
    """No order costs less than this."""


def cost_of_order(legs: Costs, order: list[int]) -> int:
    return int(legs[order[:-1], order[1:]].sum())


def exact_tour(legs: Costs) -> Tour:
    """Find the best order by the dynamic programme of Held and Karp.

    A set of goals is a bit mask. `tables[k][goal, i]` is the least cost of visiting the i-th set
    of k + 1 goals and ending on `goal`.
    """
    goals = len(legs) - 2
    too_much = cost_of_order(legs, good_tour(legs, list(range(len(legs))))) + 1
    # The smallest type that holds a sum of two costs is also the fastest.
    between = np.minimum(legs[1:-1, 1:-1], too_much).astype(np.min_scalar_type(2 * too_much))
    sizes = np.bitwise_count(np.arange(1 << goals))
    sets = [np.flatnonzero(sizes == size).astype(np.int32) for size in range(1, goals + 1)]
    tables = [np.full((goals, len(masks)), too_much, between.dtype) for masks in sets]
    np.fill_diagonal(tables[0], np.minimum(legs[0, 1:-1], too_much))
    for k in range(goals - 1):
        for goal in range(goals):
            best = (tables[k] + between[:, goal, None]).min(axis=0, initial=too_much)
            # Adding one goal to each set that lacks it keeps those sets in the same order.
            tables[k + 1][goal, sets[k + 1] & 1 << goal != 0] = best[sets[k] & 1 << goal == 0]

    order, mask = [goals + 1], (1 << goals) - 1
    for masks, table in zip(reversed(sets), reversed(tables), strict=True):
        costs = table[:, masks.searchsorted(mask)].astype(np.int64) + legs[1:-1, order[-1]]
        goal = int(costs.argmin())
        order.append(goal + 1)
        mask ^= 1 << goal
    order = [0, *reversed(order)]
    return Tour(order, cost_of_order(legs, order))


def good_tour(legs: Costs, possible: list[int]) -> list[int]:
    """Return a good order quickly. It is never worse than the `possible` one."""
    nearest, left = [0], list(range(1, len(legs) - 1))
    while left:
        nearest.append(left.pop(int(legs[nearest[-1], left].argmin())))
    nearest.append(len(legs) - 1)
    return improve(legs, min(nearest, possible, key=lambda order: cost_of_order(legs, order)))


def shake(legs: Costs, order: list[int], rng: Random) -> list[int]:
    """Swap two neighbouring stretches at random, improve that, and keep it unless worse."""
    first = rng.randrange(1, len(order) - 3)
    middle, last = sorted(rng.sample(range(first + 1, min(first + 50, len(order))), 2))
    swapped = order[:first] + order[middle:last] + order[first:middle] + order[last:]
    return min(improve(legs, swapped), order, key=lambda order: cost_of_order(legs, order))


def improve(legs: Costs, order: list[int]) -> list[int]:
    """Reverse or move stretches of the order for as long as that makes it cheaper."""
    while True:
        best = min(_best_changes(legs, order), key=lambda other: cost_of_order(legs, other))
        if cost_of_order(legs, best) >= cost_of_order(legs, order):
            return order
        order = best


def _best_changes(legs: Costs, order: list[int]) -> Iterator[list[int]]:
    """Yield the order after its best reversal (2-opt), and after its best short moves (Or-opt).

    Link i joins the stops at positions i and i + 1.
    """
    cost = legs[np.ix_(order, order)]
    links = cost.diagonal(1)
    # Reversing the stops between links i and j replaces both, and turns round those between.
    turned = np.cumsum(cost.diagonal(-1) - links)
    within = np.append(0, turned[:-1]) - turned[:, None]
    change = np.triu(cost[:-1, :-1] + cost[1:, 1:] - links[:, None] - links + within, 1)
    i, j = divmod(int(change.argmin()), len(links))
    yield order[: i + 1] + order[j:i:-1] + order[j + 1 :] if i < j else order

    for length in range(1, min(4, len(links))):
        first = np.arange(1, len(order) - length)
        last = first + length - 1
        taking_out = cost[first - 1, last + 1] - links[first - 1] - links[last]
        change = taking_out[:, None] + cost[:-1, first].T + cost[last, 1:] - links
        link = np.arange(len(links))
        change[(link >= first[:, None] - 1) & (link <= last[:, None])] = 0
        i, j = divmod(int(change.argmin()), len(links))
        if change[i, j] < 0:
            stretch = order[i + 1 : i + 1 + length]
            rest = order[: i + 1] + order[i + 1 + length :]
            after = rest.index(order[j]) + 1
            yield rest[:after] + stretch + rest[after:]
