"""Terrain is open ground with different costs, where the straight route is not the cheapest."""

import numpy as np
from numpy.typing import NDArray

from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft

COSTS = np.array([1, 2, 3, 5, 9], np.uint8)
_SHARES = (0.4, 0.58, 0.73, 0.87)
"""These shares of the squares cost less than 2, 3, 5 and 9."""
_ROCK_SHARE = 0.09
_GRAIN = 1000


def country(rows: int, cols: int, dice: Dice) -> Draft:
    """Scatter rocks, but leave the row between the ends open as the only shortest route."""
    draft = Draft(np.zeros((rows, cols), np.uint8), rows // 2 * cols, (rows // 2 + 1) * cols - 1)
    rocks = _rolling(rows, cols, 2, dice)
    rocks[rows // 2 - 1 : rows // 2 + 2] = 0
    draft.close(np.flatnonzero(rocks > _level(rocks, 1 - _ROCK_SHARE)))
    return draft


def ground(rows: int, cols: int, dice: Dice) -> bytes:
    heights = _rolling(rows, cols, max(3, min(rows, cols) // 5), dice)
    levels = [_level(heights, share) for share in _SHARES]
    costs = COSTS[np.searchsorted(levels, heights)]
    # A bog across the straight way, with a cheap way round, settles that the two routes differ.
    row, column, side = rows // 2, cols // 2, 2 * dice.roll(2) - 1
    costs[row + side, column - 1 : column + 2] = costs[row, column + 1] = COSTS[0]
    costs[row, column] = costs[row - side, column] = COSTS[-1]
    return costs.tobytes()


def _level(heights: NDArray[np.int64], share: float) -> int:
    return int(np.sort(heights, axis=None)[int(share * heights.size)])


def _rolling(rows: int, cols: int, reach: int, dice: Dice) -> NDArray[np.int64]:
    """Return random heights `reach` apart, with slopes between them.

    They are whole numbers, so every machine gets the same ones.
    """
    down, across = rows // reach + 2, cols // reach + 2
    heights = dice.rolls(_GRAIN, down * across).astype(np.int64).reshape(down, across)
    for length in (rows, cols):
        post, past = np.divmod(np.arange(length), reach)
        heights = (heights[post].T * (reach - past)) + (heights[post + 1].T * past)
    return heights
