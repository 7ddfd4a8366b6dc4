"""Depth-first search: wander into new rooms, and back up when there are none. Long and winding."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Rooms


def backtracker(rooms: Rooms, dice: Dice) -> list[int]:
    unvisited = rooms.flags(True)
    room = rooms.pick(dice)
    unvisited[room] = False
    trail: list[int] = []
    passages = []
    for steps in dice.choices(rooms.step_orders):
        for step in steps:
            if unvisited[room + step]:
                trail.append(room)
                passages.append(room + step // 2)
                room += step
                unvisited[room] = False
                break
        else:
            if not trail:
                break
            room = trail.pop()
    return passages
