"""The one grid. A square is the integer `row * cols + column`, counted from zero."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.maze.refusal import Refusal

OPEN = 0
WALL = 1

Route = Sequence[int]
"""Squares from the start to the exit, both included, none twice."""


class Direction(IntEnum):
    """Numbered, and tried, as in the textbook's triples."""

    EAST = 1
    SOUTH = 2
    WEST = 3
    NORTH = 4


@dataclass(frozen=True)
class Maze:
    rows: int
    cols: int
    walls: bytes
    start: int
    exit: int

    def __post_init__(self) -> None:
        if len(self.walls) != self.rows * self.cols:
            raise ValueError("the walls do not fill the grid")
        for end in (self.start, self.exit):
            if not 0 <= end < len(self.walls):
                raise ValueError("an end lies outside the grid")
            if self.walls[end] == WALL:
                row, column = self.position(end)
                raise Refusal("end-in-wall", row=row, column=column)

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[int]], start: int = 0, exit: int = -1) -> Self:
        """A negative `exit` counts back from the last square."""
        lines = [bytes(row) for row in rows]
        walls = b"".join(lines)
        return cls(len(lines), len(lines[0]), walls, start, exit % len(walls))

    def __reduce__(self) -> tuple[type[Self], tuple[int, int, bytes, int, int]]:
        # Keeps the cached tables out of what travels between processes.
        return type(self), (self.rows, self.cols, self.walls, self.start, self.exit)

    def position(self, square: int) -> tuple[int, int]:
        """The 1-based (row, column) that users see."""
        row, column = divmod(square, self.cols)
        return row + 1, column + 1

    def square(self, row: int, column: int) -> int:
        """The inverse of `position`."""
        return (row - 1) * self.cols + column - 1

    @property
    def matrix(self) -> NDArray[np.uint8]:
        """A read-only rows × cols view of the walls."""
        return np.frombuffer(self.walls, np.uint8).reshape(self.rows, self.cols)

    @cached_property
    def doors(self) -> bytes:
        """For each square, bit `direction - 1` is set if one can move that way."""
        floor = self.matrix ^ np.uint8(WALL)
        across = floor[:, :-1] & floor[:, 1:]
        down = floor[:-1] & floor[1:]
        doors = np.zeros_like(floor)
        doors[:, :-1] |= across
        doors[:-1] |= down << 1
        doors[:, 1:] |= across << 2
        doors[1:] |= down << 3
        return doors.tobytes()

    @property
    def door_counts(self) -> NDArray[np.uint8]:
        return np.bitwise_count(np.frombuffer(self.doors, np.uint8))

    @cached_property
    def strides(self) -> tuple[tuple[int, ...], ...]:
        """`strides[doors[square]]` is what to add to reach each neighbour, for hot loops."""
        offsets = [self.offset(direction) for direction in Direction]
        return tuple(
            tuple(offset for bit, offset in enumerate(offsets) if doors >> bit & 1)
            for doors in range(16)
        )

    def offset(self, direction: Direction) -> int:
        return (1, self.cols, -1, -self.cols)[direction - 1]

    def neighbours(self, square: int) -> list[int]:
        """The open squares one move away: east, south, west, north."""
        return [square + stride for stride in self.strides[self.doors[square]]]

    def move(self, square: int, direction: Direction) -> int | None:
        """The square one move that way, or None at a wall or the edge."""
        if self.doors[square] >> (direction - 1) & 1:
            return square + self.offset(direction)
        return None

    def direction(self, square: int, neighbour: int) -> Direction:
        # Vertical first: in a grid one column wide, the next square is south, not east.
        if abs(neighbour - square) == self.cols:
            return Direction.SOUTH if neighbour > square else Direction.NORTH
        return Direction.EAST if neighbour > square else Direction.WEST
