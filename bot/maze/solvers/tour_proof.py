"""Proves a tour of many goals best, or bounds how far from the best it can be.

The integer programme of tour_programme.py may answer with several separate loops. Whenever some
stops come out cut off from the rest, a cut is added that asks for two crossings of their border, as
Dantzig, Fulkerson and Johnson did.

Every real tour obeys the programme, so each round gives a lower bound. Joining up a round's loops
gives a real tour. The work ends when the two meet, or when the time is up.
"""

import time
from collections.abc import Iterator
from itertools import takewhile
from random import Random

import numpy as np

from bot.maze.puzzles.outlook import Costs
from bot.maze.solvers.tour_programme import TOLERANCE, Programme, Uses
from bot.maze.solvers.tours import Tour, cost_of_order, improve, shake

SHAKES = 300
PATIENCE = 6
"""The fractional rounds end when this many in a row have not raised the bound."""


def prove_tour(legs: Costs, order: list[int], impossible: int, seconds: float) -> Tour:
    """Improve on `order` for at most about so long. A leg that costs `impossible` has no way."""
    deadline = time.monotonic() + seconds
    # Each stop but the first must be reached from some other stop.
    bound = int((legs + np.eye(len(legs), dtype=np.int64) * impossible).min(axis=0)[1:].sum())

    def has_work() -> bool:
        return bound < cost_of_order(legs, order) and time.monotonic() < deadline

    def polish(other: list[int]) -> list[int]:
        """Shake another order, and return it if it comes out no worse than the best so far."""
        other = improve(legs, other)
        for _ in takewhile(lambda _: time.monotonic() < deadline, range(SHAKES)):
            other = shake(legs, other, rng) if cost_of_order(legs, other) > bound else other
        return min(other, order, key=lambda order: cost_of_order(legs, order))

    rng = Random(0)
    order = polish(order)
    programme = Programme(legs, impossible)
    # Fractional rounds are fast, and find most of the cuts that the whole-number rounds need.
    is_whole, stalled = False, 0
    while has_work():
        uses, least, is_best = programme.solve(deadline - time.monotonic(), is_whole=is_whole)
        bound, stalled = max(bound, least), 0 if least > bound else stalled + 1
        if uses is None:
            break
        cuts = list(_thin_cuts(programme.as_matrix(uses)))
        if is_whole:
            loops = programme.loops(uses)
            order = polish(_join(legs, loops))
            if len(loops) == 1 and is_best:
                bound = cost_of_order(legs, order)
            cuts += loops
        is_whole = is_whole or not cuts or stalled >= PATIENCE
        for stops in cuts:
            programme.add_cut(stops)
    return Tour(order, bound)


def _thin_cuts(weights: Uses) -> Iterator[list[int]]:
    """Yield sets of stops whose border is crossed less than twice, by Stoer and Wagner's method."""
    groups = {stop: [stop] for stop in range(len(weights))}
    while len(groups) > 1:
        pull = np.full(len(weights), -np.inf)
        pull[list(groups)] = 0
        before = last = 0
        for _ in groups:
            before, last = last, int(pull.argmax())
            pull += weights[last]
            pull[last] = -np.inf
        if weights[last].sum() < 2 - TOLERANCE:
            yield list(groups[last])
        groups[before] += groups.pop(last)
        weights[before] += weights[last]
        weights[:, before] += weights[:, last]
        weights[last] = weights[:, last] = weights[before, before] = 0


def _join(legs: Costs, loops: list[list[int]]) -> list[int]:
    """Splice the other loops into the first piece, always where that costs least."""
    order, *rest = loops

    def best_splice(loop: list[int]) -> tuple[int, list[int], list[int]]:
        tails, heads, onward = order[:-1], order[1:], [*loop[1:], loop[0]]
        added = legs[np.ix_(tails, onward)] + legs[np.ix_(loop, heads)].T
        change = added - legs[tails, heads][:, None] - legs[loop, onward]
        i, j = divmod(int(change.argmin()), len(loop))
        spliced = order[: i + 1] + loop[j + 1 :] + loop[: j + 1] + order[i + 1 :]
        return int(change[i, j]), spliced, loop

    while rest:
        _, order, loop = min(map(best_splice, rest))
        rest.remove(loop)
    return order
