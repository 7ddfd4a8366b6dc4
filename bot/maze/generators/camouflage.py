"""Rearranges a maze's dead ends until its walls look alike on a secret message and off it.

A cell's look is its set of doors, which makes it a dead end, a turn, a straight run or a fork, and
says which way that lies. Hanging a branch from another neighbour changes the looks of three cells,
and the change is kept if it brings the shares of the looks on and off the message closer together.
"""

from collections import Counter

from bot.maze.generators.dice import Dice
from bot.maze.tilings import NOWHERE, Tiling

_TRIES_FOR_A_CELL = 4


class _Looks:
    """Keeps each cell's look, and each look's share on the message minus its share off it."""

    def __init__(self, beside: list[list[int]], is_inked: list[bool]) -> None:
        areas = Counter(is_inked)
        self._beside, self._looks = beside, [0] * len(beside)
        self._weights = [(1 if inked else -1) / areas[inked] for inked in is_inked]
        self._excess = [0.0] * 2 ** len(beside[0])
        self._excess_by_doors = [0.0] * (len(beside[0]) + 1)

    def flip(self, one: int, other: int) -> None:
        for cell, neighbour in ((one, other), (other, one)):
            self._count(cell, -1)
            self._looks[cell] ^= 1 << self._beside[cell].index(neighbour)
            self._count(cell, 1)

    def _count(self, cell: int, times: int) -> None:
        look, weight = self._looks[cell], times * self._weights[cell]
        self._excess[look] += weight
        self._excess_by_doors[look.bit_count()] += weight

    def difference(self) -> float:
        # Rounded, so that every version of Python, however it adds, makes the same choices.
        return round(sum(excess * excess for excess in self._excess + self._excess_by_doors), 9)


def camouflage(
    tiling: Tiling, parents: dict[int, int], on_route: list[bool], is_inked: list[bool], dice: Dice
) -> None:
    """Change `parents`, which leads from each cell to the start, but not along the route."""
    beside: list[list[int]] = tiling.neighbours.tolist()
    looks = _Looks(beside, is_inked)
    for cell, parent in parents.items():
        if cell != parent:
            looks.flip(cell, parent)

    def hangs_from(branch: int, cell: int) -> bool:
        while cell != branch and not on_route[cell]:
            cell = parents[cell]
        return cell == branch

    least = looks.difference()
    for roll in dice.rolls(tiling.count * tiling.ports, _TRIES_FOR_A_CELL * tiling.count).tolist():
        cell, port = divmod(roll, tiling.ports)
        old, new = parents[cell], beside[cell][port]
        if on_route[cell] or new in (NOWHERE, old) or hangs_from(cell, new):
            continue
        looks.flip(cell, old)
        looks.flip(cell, new)
        if (difference := looks.difference()) < least:
            parents[cell], least = new, difference
        else:
            looks.flip(cell, new)
            looks.flip(cell, old)
