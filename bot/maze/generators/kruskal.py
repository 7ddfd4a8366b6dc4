"""Kruskal's algorithm tries every link in random order, and keeps those that make no loop."""

import numpy as np

from bot.maze.generators.dice import Dice
from bot.maze.generators.regions import Regions
from bot.maze.generators.rooms import Links, Rooms


def kruskal(rooms: Rooms, dice: Dice) -> Links:
    pairs = rooms.pairs()
    pairs = pairs[dice.shuffled(np.arange(len(pairs)))]
    regions = Regions(int(pairs.max()) + 1)
    joins = np.fromiter(map(regions.join, *pairs.T.tolist()), bool)
    links: Links = pairs[joins].ravel().tolist()
    return links
