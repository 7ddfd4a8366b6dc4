"""Wilson's algorithm joins loop-erased random walks. Every possible maze is equally likely."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Links, Rooms


def wilson(rooms: Rooms, dice: Dice) -> Links:
    is_room, joined = rooms.flags(True), rooms.flags(False)
    # Any first room is as fair as another, and walks find the middle soonest.
    joined[rooms.middle()] = True
    steps, rolls = rooms.steps(dice)

    def walk(room: int) -> dict[int, int]:
        """Wander until the maze is met. Keeping only each room's last step out erases loops."""
        left_for = {}
        for roll in rolls:
            if is_room[beyond := room + steps[room][roll]]:
                left_for[room] = room = beyond
                if joined[room]:
                    break
        return left_for

    links: Links = []
    for room in rooms.in_order():
        left_for = {} if joined[room] else walk(room)
        while not joined[room]:
            joined[room] = True
            links.append(room)
            links.append(room := left_for[room])
    return links
