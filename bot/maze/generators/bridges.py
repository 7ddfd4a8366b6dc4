"""Joins the separate pieces of an outline, such as the letters of a word."""

from collections import deque
from collections.abc import Iterable

import numpy as np

from bot.maze.outlines import Inside
from bot.maze.tilings import NOWHERE, Tiling

SPECK = 3
"""A piece with fewer cells is left out."""
SMALL = 0.15
"""The route need not visit a piece below this share of the largest, such as the dot of an i."""


def bridged(tiling: Tiling, inside: Inside) -> Inside:
    """Join each large piece to the one before, so that a route can pass through them all."""
    beside = [[other for other in row if other != NOWHERE] for row in tiling.touching.tolist()]
    pieces = [piece for piece in _pieces(beside, inside) if len(piece) >= SPECK]
    if not pieces:
        return np.zeros_like(inside)
    least = SMALL * max(map(len, pieces))
    owners = {cell: piece for piece in pieces for cell in piece}
    large = [piece for piece in pieces if len(piece) >= least]
    last = min(large, key=lambda piece: tiling.centres[piece].sum(axis=1).min().round(6))
    joined, waiting = set(last), {cell for piece in large for cell in piece}
    for targets in (waiting, set(owners)):
        while targets := targets - joined:
            sources = last if waiting - joined else sorted(joined)
            way = _way(beside, sources, targets, joined) or _way(beside, sorted(joined), targets)
            last = owners[way[0]]
            joined.update(way, last)
    return np.isin(np.arange(len(inside)), list(joined))


def _pieces(beside: list[list[int]], inside: Inside) -> list[list[int]]:
    unseen, pieces = inside.tolist(), []
    for first in np.flatnonzero(inside).tolist():
        if unseen[first]:
            unseen[first] = False
            pieces.append(piece := [first])
            for cell in piece:
                for other in beside[cell]:
                    if unseen[other]:
                        unseen[other] = False
                        piece.append(other)
    return pieces


def _way(
    beside: list[list[int]], sources: list[int], targets: set[int], barred: Iterable[int] = ()
) -> list[int]:
    """Return the shortest way from a target back to a source, or [] if there is none."""
    came_from = dict.fromkeys([*barred, *sources], NOWHERE)
    queue = deque(sources)
    while queue and (cell := queue.popleft()) not in targets:
        fresh = [other for other in beside[cell] if other not in came_from]
        came_from.update(dict.fromkeys(fresh, cell))
        queue += fresh
    way = [cell] if cell in targets else []
    while way and came_from[way[-1]] != NOWHERE:
        way.append(came_from[way[-1]])
    return way
