"""Sidewinder cuts each row into runs, and opens one room of each run to the north."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.room_grid import RoomGrid

_EAST_CHANCE = 0.5


def sidewinder(rooms: RoomGrid, dice: Dice) -> list[int]:
    fractions = dice.fractions()
    top_row, *rows = rooms.squares.tolist()
    passages = [room + 1 for room in top_row[:-1]]
    for row in rows:
        run = []
        for room in row:
            run.append(room)
            if room != row[-1] and next(fractions) < _EAST_CHANCE:
                passages.append(room + 1)
            else:
                passages.append(run[int(next(fractions) * len(run))] - rooms.cols)
                run = []
    return passages
