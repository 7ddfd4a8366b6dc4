"""Squares, with four ways out. Block mazes have up to four million, so nothing here is a table."""

from collections.abc import Callable
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bot.maze.tilings.tiling import Cells, Places, Point, Tiling, sides_between

DOWN, ACROSS = np.array([0, 1, 0, -1]), np.array([1, 0, -1, 0])
CORNERS = np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2


class Direction(IntEnum):
    """Numbered, and tried, as in the textbook's triples. Each is its port plus one."""

    EAST = 1
    SOUTH = 2
    WEST = 3
    NORTH = 4


class Squares(Tiling):
    name, ports, usual_rows, most_rows = "thin", 4, 15, 120

    @cached_property
    def neighbours(self) -> Cells:
        rows, columns = self._rows_and_columns
        return self._at(rows + DOWN, columns + ACROSS)

    @cached_property
    def centres(self) -> Places:
        return self.places(np.arange(self.count))

    def places(self, cells: ArrayLike) -> Places:
        rows, columns = np.divmod(cells, self.cols)
        return np.column_stack([columns + 0.5, rows + 0.5])

    @cached_property
    def sides(self) -> Places:
        return sides_between(self.centres[:, None] + CORNERS)

    @cached_property
    def size(self) -> Point:
        return self.cols, self.rows

    @cached_property
    def offsets(self) -> tuple[int, ...]:
        """What to add to any square to go through each port."""
        return 1, self.cols, -1, -self.cols

    def estimate(self, goal: int) -> Callable[[int], int]:
        cols, (goal_row, goal_column) = self.cols, divmod(goal, self.cols)
        return lambda square: abs(square // cols - goal_row) + abs(square % cols - goal_column)

    def estimates(self, cells: ArrayLike, goal: int) -> Cells:
        rows, columns = np.divmod(cells, self.cols)
        return np.asarray(abs(rows - goal // self.cols) + abs(columns - goal % self.cols))

    def open_ports(self, solid: NDArray[np.uint8]) -> NDArray[np.uint8]:
        floor = solid.reshape(self.rows, self.cols) ^ np.uint8(1)
        across, down = floor[:, :-1] & floor[:, 1:], floor[:-1] & floor[1:]
        ports = np.zeros_like(floor)
        ports[:, :-1] |= across
        ports[:-1] |= down << 1
        ports[:, 1:] |= across << 2
        ports[1:] |= down << 3
        return ports.ravel()

    def stride_table(
        self, ports: NDArray[np.uint8]
    ) -> tuple[bytearray, tuple[tuple[int, ...], ...]]:
        return bytearray(ports.data), tuple(
            tuple(offset for port, offset in enumerate(self.offsets) if doors >> port & 1)
            for doors in range(1 << self.ports)
        )

    def neighbour(self, cell: int, port: int) -> int:
        return cell + self.offsets[port]

    def port(self, cell: int, neighbour: int) -> int:
        # Vertical first: in a grid one column wide, the next square is south, not east.
        if abs(neighbour - cell) == self.cols:
            return 1 if neighbour > cell else 3
        return 0 if neighbour > cell else 2
