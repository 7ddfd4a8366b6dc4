"""Hunt and kill wanders until it is stuck, and then scans in order for a room to start from."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Links, Rooms


def hunt_and_kill(rooms: Rooms, dice: Dice) -> Links:
    is_room, unvisited = rooms.flags(True), rooms.flags(True)
    shuffles, rolls = rooms.shuffles(dice)
    links: Links = []

    def wander(room: int) -> None:
        for roll in rolls:
            unvisited[room] = False
            for step in shuffles[room][roll]:
                if unvisited[room + step]:
                    links.append(room)
                    room += step
                    links.append(room)
                    break
            else:
                return

    first, *others = rooms.in_order()
    wander(first)
    # All rooms before the hunter are visited, so the next unvisited one always touches the maze,
    # and a single sweep serves for every hunt.
    for room in others:
        if unvisited[room]:
            beside = (room + step for step in shuffles[room][next(rolls)])
            links += room, next(near for near in beside if is_room[near] and not unvisited[near])
            wander(room)
    return links
