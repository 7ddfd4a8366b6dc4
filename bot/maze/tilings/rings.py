"""Rings surround one centre cell. When cells grow too wide, the next ring has twice as many.

`rows` is the number of rings, the centre included. Cells are numbered outwards, and clockwise from
the top.
"""

import cmath
import math
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

import numpy as np

from bot.maze.refusal import Refusal
from bot.maze.tilings.tiling import NOWHERE, Cells, Places, Point, Tiling

OUTWARD, OUTWARD_TOO, CLOCKWISE, INWARD, ANTICLOCKWISE = range(5)
WIDEST = 1.6
ALONG_A_SIDE = np.linspace(0, 1, 5)
_BEND_WEIGHTS = [((1 - t) ** 3, t**3, t * t * (3 - 2 * t)) for t in (step / 8 for step in range(9))]
"""At nine places along a cubic Bézier curve: the weight of its first point, that of its last
point, and that of its last two points together."""


class Rings(Tiling):
    name, ports, usual_rows, most_rows = "round", 6, 10, 50

    @cached_property
    def _counts(self) -> list[int]:
        counts = [1, self.ports]
        for ring in range(2, self.rows):
            counts.append(counts[-1] * (2 if math.tau * ring / counts[-1] > WIDEST else 1))
        return counts

    @cached_property
    def _firsts(self) -> list[int]:
        return [0, *accumulate(self._counts)]

    @property
    def count(self) -> int:
        return self._firsts[-1]

    def label(self, cell: int) -> tuple[int, int]:
        ring = bisect_right(self._firsts, cell)
        return ring, cell - self._firsts[ring - 1] + 1

    def cell(self, row: int, column: int) -> int:
        if not (1 <= row <= self.rows and 1 <= column <= self._counts[row - 1]):
            raise Refusal("end-outside-rings", row=row, column=column, rows=self.rows)
        return self._firsts[row - 1] + column - 1

    def columns(self, cells: list[int]) -> list[int]:
        columns: list[int] = self.centres[cells, 0].round(6).astype(int).tolist()
        return columns

    @cached_property
    def _layout(self) -> tuple[Cells, Cells, Cells, Cells]:
        """Return four arrays with an entry for each cell.

        They hold its ring, its place in that ring, how many cells the ring has, and how many cells
        of the next ring touch it.
        """
        counts = np.array([*self._counts, self._counts[-1]])
        rings = np.repeat(np.arange(self.rows), self._counts)
        places = np.arange(self.count) - np.array(self._firsts)[rings]
        return rings, places, counts[rings], counts[rings + 1] // counts[rings]

    @cached_property
    def neighbours(self) -> Cells:
        (rings, places, counts, beyond), firsts = self._layout, np.array(self._firsts)
        found = np.full((self.count, self.ports), NOWHERE)
        outward = firsts[rings + 1] + places * beyond
        found[:, OUTWARD] = np.where(outward < self.count, outward, NOWHERE)
        found[:, OUTWARD_TOO] = np.where(beyond > 1, outward + 1, NOWHERE)
        found[:, CLOCKWISE] = firsts[rings] + (places + 1) % counts
        found[:, ANTICLOCKWISE] = firsts[rings] + (places - 1) % counts
        found[:, INWARD] = firsts[rings - 1] + places * np.array(self._counts)[rings - 1] // counts
        found[0] = np.arange(self.ports) + 1
        return found

    @cached_property
    def centres(self) -> Places:
        rings, places, counts, _ = self._layout
        return self._place(np.where(rings > 0, rings + 0.5, 0), (places + 0.5) / counts)

    @cached_property
    def sides(self) -> Places:
        rings, places, counts, beyond = (each[:, None] for each in self._layout)
        sides, along = np.full((self.count, self.ports, 5, 2), np.nan), ALONG_A_SIDE
        sides[:, OUTWARD] = self._place(rings + 1, (places + along / beyond) / counts)
        second = self._place(rings + 1, (places + (1 + along) / 2) / counts)
        sides[:, OUTWARD_TOO] = np.where(beyond[..., None] > 1, second, np.nan)
        sides[:, CLOCKWISE] = self._place(rings + 1 - along, (places + 1) / counts)
        sides[:, INWARD] = self._place(rings, (places + 1 - along) / counts)
        sides[:, ANTICLOCKWISE] = self._place(rings + along, places / counts)
        sides[0] = self._place(np.ones(1), (np.arange(self.ports)[:, None] + along) / self.ports)
        return sides

    @cached_property
    def size(self) -> Point:
        return 2 * self.rows, 2 * self.rows

    def _place(self, radii: Cells | Places, turns: Places) -> Places:
        x, y = radii * np.sin(math.tau * turns), -radii * np.cos(math.tau * turns)
        return np.stack([x + self.rows, y + self.rows], axis=-1, dtype=float)

    def bend(self, cell: int, first: Point, last: Point) -> list[Point]:
        """Return a line that goes in or out to the middle of the ring, and then along it."""
        if cell == 0:
            return super().bend(cell, first, last)
        centre, middle = complex(self.rows, self.rows), self.label(cell)[0] - 0.5
        start, end = complex(*first) - centre, complex(*last) - centre
        angle, sweep = cmath.phase(start), cmath.phase(end / start)
        start_offset, end_offset = abs(start) - middle, abs(end) - middle
        # This is a Bézier curve in polar coordinates. Its inner points lie on the ring's middle.
        points = [
            centre + cmath.rect(middle + a * start_offset + b * end_offset, angle + turned * sweep)
            for a, b, turned in _BEND_WEIGHTS
        ]
        return [(point.real, point.imag) for point in points]
