"""Eller's algorithm makes one row at a time, and knows only which of its rooms are connected."""

from collections import defaultdict
from collections.abc import Iterator

from bot.maze.generators.dice import Dice
from bot.maze.generators.regions import Regions
from bot.maze.generators.room_grid import RoomGrid

_EAST_CHANCE = 0.5
_SOUTH_CHANCE = 0.3


def eller(rooms: RoomGrid, dice: Dice) -> list[int]:
    regions = Regions(rooms.rows * rooms.cols)
    fractions = dice.fractions()
    *rows, last_row = rooms.squares.tolist()
    passages = []
    for row in rows:
        for room in row[:-1]:
            if next(fractions) < _EAST_CHANCE and regions.join(room, room + 2):
                passages.append(room + 1)
        for room in _ways_south(row, regions, fractions):
            regions.join(room, room + 2 * rooms.cols)
            passages.append(room + rooms.cols)
    return passages + [room + 1 for room in last_row[:-1] if regions.join(room, room + 2)]


def _ways_south(row: list[int], regions: Regions, fractions: Iterator[float]) -> list[int]:
    """Choose the rooms that open south. Every region needs one, or it would be cut off."""
    members = defaultdict(list)
    for room in row:
        members[regions.find(room)].append(room)
    certain = {region[int(next(fractions) * len(region))] for region in members.values()}
    return [room for room in row if room in certain or next(fractions) < _SOUTH_CHANCE]
