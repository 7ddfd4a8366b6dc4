"""A growing tree mostly extends its newest room, like the backtracker, and sometimes any room."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Links, Rooms

_NEWEST_CHANCE = 0.75


def growing_tree(rooms: Rooms, dice: Dice) -> Links:
    unvisited = rooms.flags(True)
    growing = [rooms.pick(dice)]
    unvisited[growing[0]] = False
    (shuffles, rolls), fractions = rooms.shuffles(dice), dice.fractions()
    links: Links = []
    while growing:
        index = -1 if next(fractions) < _NEWEST_CHANCE else int(next(fractions) * len(growing))
        room = growing[index]
        for step in shuffles[room][next(rolls)]:
            if unvisited[room + step]:
                unvisited[room + step] = False
                growing.append(room + step)
                links += room, room + step
                break
        else:
            del growing[index]
    return links
