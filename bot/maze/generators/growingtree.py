"""Growing tree: mostly extend the newest room, as the backtracker does; sometimes any, as Prim."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Rooms

_NEWEST_CHANCE = 0.75


def growing_tree(rooms: Rooms, dice: Dice) -> list[int]:
    unvisited = rooms.flags(True)
    growing = [rooms.pick(dice)]
    unvisited[growing[0]] = False
    orders, fractions = dice.choices(rooms.step_orders), dice.fractions()
    passages = []
    while growing:
        index = -1 if next(fractions) < _NEWEST_CHANCE else int(next(fractions) * len(growing))
        room = growing[index]
        for step in next(orders):
            if unvisited[room + step]:
                unvisited[room + step] = False
                growing.append(room + step)
                passages.append(room + step // 2)
                break
        else:
            del growing[index]
    return passages
