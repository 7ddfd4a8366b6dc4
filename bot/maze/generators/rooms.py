"""The plan that the classic algorithms work on.

    # # # # #
    # R p R #     R  a room, at an odd row and an odd column
    # p # p #     p  a passage, if it is opened: the square halfway between two rooms
    # R p R #     #  always wall
    # # # # #

Joining all the rooms without a loop leaves exactly one route between any two squares.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft, Squares
from bot.maze.generators.stretch import stretch
from bot.maze.grid import OPEN, WALL


@dataclass(frozen=True)
class Rooms:
    down: int
    across: int

    @classmethod
    def within(cls, rows: int, cols: int) -> Self:
        return cls((rows - 1) // 2, (cols - 1) // 2)

    @property
    def rows(self) -> int:
        return 2 * self.down + 1

    @property
    def cols(self) -> int:
        return 2 * self.across + 1

    @property
    def squares(self) -> NDArray[np.int64]:
        """The square of each room, as a down × across matrix."""
        return np.add.outer(np.arange(1, self.rows, 2) * self.cols, np.arange(1, self.cols, 2))

    @property
    def steps(self) -> tuple[int, ...]:
        """What to add to a room to reach the next one east, south, west and north."""
        return 2, 2 * self.cols, -2, -2 * self.cols

    @property
    def step_orders(self) -> list[tuple[int, ...]]:
        """The first step that fits, in a random order, is a fair pick of all that fit."""
        return list(permutations(self.steps))

    def pick(self, dice: Dice) -> int:
        return (2 * dice.roll(self.down) + 1) * self.cols + 2 * dice.roll(self.across) + 1

    def flags(self, raised: bool) -> list[bool]:
        """A flag for each room, by square. One step off the plan always reads False."""
        # The spare row catches steps off the bottom and, as negative indices, off the top.
        flags = [False] * ((self.rows + 1) * self.cols)
        for row in range(1, self.rows, 2):
            flags[row * self.cols + 1 : (row + 1) * self.cols : 2] = [raised] * self.across
        return flags

    def either_side(self, passages: NDArray[np.int64]) -> tuple[NDArray[np.int64], ...]:
        """The two rooms that each passage joins."""
        reach = np.where(passages // self.cols & 1, 1, self.cols)
        return passages - reach, passages + reach


Algorithm = Callable[[Rooms, Dice], Squares]


def dig(algorithm: Algorithm, rows: int, cols: int, dice: Dice) -> Draft:
    """Starts from solid rock and opens the passages that `algorithm` returns, with their rooms."""
    rooms = Rooms.within(rows, cols)
    passages = np.asarray(algorithm(rooms, dice), np.int64)
    before, after = rooms.either_side(passages)
    draft = Draft.walled(rows, cols, inside=WALL)
    draft.open(stretch(np.column_stack((passages, before, after)).ravel(), rows, cols, dice))
    draft.open([draft.start, draft.exit])
    return draft


def build(algorithm: Algorithm, rows: int, cols: int, dice: Dice) -> Draft:
    """Starts from an empty hall and raises the walls that `algorithm` returns."""
    walls = np.asarray(algorithm(Rooms.within(rows, cols), dice), np.int64)
    draft = Draft.walled(rows, cols, inside=OPEN)
    draft.close(stretch(walls, rows, cols, dice))
    draft.open([draft.start, draft.exit])
    return draft
