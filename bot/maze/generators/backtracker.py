"""The backtracker walks into new rooms, and backs up when there are none. Its routes wind far."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Links, Rooms


def backtracker(rooms: Rooms, dice: Dice) -> Links:
    unvisited = rooms.flags(True)
    room = rooms.pick(dice)
    unvisited[room] = False
    trail: list[int] = []
    links: Links = []
    shuffles, rolls = rooms.shuffles(dice)
    for roll in rolls:
        for step in shuffles[room][roll]:
            if unvisited[room + step]:
                trail.append(room)
                links.append(room)
                room += step
                links.append(room)
                unvisited[room] = False
                break
        else:
            if not trail:
                break
            room = trail.pop()
    return links
