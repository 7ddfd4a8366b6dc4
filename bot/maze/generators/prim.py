"""Prim's algorithm attaches a random room that touches the maze. Its dead ends are short."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Links, Rooms


def prim(rooms: Rooms, dice: Dice) -> Links:
    unseen, joined = rooms.flags(True), rooms.flags(False)
    frontier = [rooms.pick(dice)]
    unseen[frontier[0]] = False
    (shuffles, rolls), fractions = rooms.shuffles(dice), dice.fractions()
    links: Links = []
    while frontier:
        index = int(next(fractions) * len(frontier))
        frontier[index], frontier[-1] = frontier[-1], frontier[index]
        room = frontier.pop()
        for step in shuffles[room][next(rolls)]:
            neighbour = room + step
            if unseen[neighbour]:
                unseen[neighbour] = False
                frontier.append(neighbour)
            elif joined[neighbour] and not joined[room]:
                joined[room] = True
                links += room, neighbour
        joined[room] = True  # The first room has nothing to attach to.
    return links
