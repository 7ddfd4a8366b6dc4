"""Kruskal's algorithm: try every passage in random order, and open those that make no loop."""

from itertools import compress

import numpy as np

from bot.maze.generators.dice import Dice
from bot.maze.generators.regions import Regions
from bot.maze.generators.rooms import Rooms


def kruskal(rooms: Rooms, dice: Dice) -> list[int]:
    eastward, southward = rooms.squares[:, :-1] + 1, rooms.squares[:-1] + rooms.cols
    passages = dice.shuffled(np.append(eastward, southward))
    before, after = rooms.either_side(passages)
    regions = Regions(rooms.rows * rooms.cols)
    joins = map(regions.join, before.tolist(), after.tolist())
    return list(compress(passages.tolist(), joins))
