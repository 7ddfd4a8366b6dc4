"""Scatter: open floor, ends anywhere, and walls dropped at random. No route is promised."""

import numpy as np

from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft
from bot.maze.maze import OPEN

# Enough to get in the way, and well short of the two in five at which the floor falls apart.
_USUAL_SHARE = 0.25


def open_floor(rows: int, cols: int, dice: Dice) -> Draft:
    area = rows * cols
    start = dice.roll(area)
    exit = (start + 1 + dice.roll(area - 1)) % area
    return Draft(np.full((rows, cols), OPEN, np.uint8), start, exit)


def strew(draft: Draft, dice: Dice, walls: int | None) -> None:
    if walls is None:
        walls = round(draft.walls.size * _USUAL_SHARE)
    free = np.delete(np.arange(draft.walls.size), [draft.start, draft.exit])
    draft.close(dice.shuffled(free)[:walls])
