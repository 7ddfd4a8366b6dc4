"""Scatter drops the ends and the walls at random on open floor. There may be no route."""

import numpy as np

from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft
from bot.maze.maze import OPEN

# This is enough to get in the way, but well below the 0.4 at which the floor falls into pieces.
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
