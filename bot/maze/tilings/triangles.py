"""Triangles point up and down in turn along each row."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bot.maze.tilings.tiling import Cells, Places, Point, Tiling, sides_between

SIDE = 1.6
HEIGHT = SIDE * math.sqrt(3) / 2
# For one that points down, then one that points up. Its ports go clockwise from the east.
DOWN, ACROSS = np.array([(0, 0, -1), (0, 1, 0)]), np.array([(1, -1, 0), (1, 0, -1)])
CORNERS = np.array([[(1, -1), (0, 2), (-1, -1)], [(0, -2), (1, 1), (-1, 1)]])


class Triangles(Tiling):
    name, ports, usual_rows, most_rows = "triangle", 3, 16, 70
    cell_shape, rows_for_a_square = HEIGHT / (SIDE / 2), 0.9

    @classmethod
    def cols_for(cls, rows: int, aspect: float = 1) -> int:
        return super().cols_for(rows, aspect) - 1  # The half at each end makes up one more.

    @classmethod
    def square_cols(cls, rows: int) -> int:
        return 2 * rows - 1

    @cached_property
    def _points_up(self) -> NDArray[np.int64]:
        """Return 1 for each cell that points up.

        The middle of the top row does, so that a large triangle is symmetrical.
        """
        rows, columns = self._rows_and_columns
        return np.ravel((rows + columns + self.cols // 2 + 1) % 2)

    @cached_property
    def neighbours(self) -> Cells:
        rows, columns = self._rows_and_columns
        return self._at(rows + DOWN[self._points_up], columns + ACROSS[self._points_up])

    @cached_property
    def centres(self) -> Places:
        rows, columns = self._rows_and_columns
        below = (1 + self._points_up[:, None]) / 3
        return np.hstack([(columns + 1) * SIDE / 2, (rows + below) * HEIGHT])

    @cached_property
    def sides(self) -> Places:
        corners = CORNERS[self._points_up] * (SIDE / 2, HEIGHT / 3)
        return sides_between(self.centres[:, None] + corners)

    def bend(self, cell: int, first: Point, last: Point) -> list[Point]:
        """Return a straight line, because curves would make a route along a row wavy."""
        return [first, last]
