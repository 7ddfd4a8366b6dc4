"""Wilson's algorithm: loop-erased random walks. Every possible maze is equally likely."""

from collections.abc import Iterator

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Rooms


def wilson(rooms: Rooms, dice: Dice) -> list[int]:
    is_room, joined = rooms.flags(True), rooms.flags(False)
    # Any first room is as fair as another, and walks find the middle soonest.
    joined[rooms.squares[rooms.down // 2, rooms.across // 2]] = True
    steps = dice.choices(rooms.steps)
    passages = []
    for room in rooms.squares.ravel().tolist():
        if joined[room]:
            continue
        left_by = _walk(room, steps, is_room, joined)
        while not joined[room]:
            joined[room] = True
            passages.append(room + left_by[room] // 2)
            room += left_by[room]
    return passages


def _walk(
    room: int, steps: Iterator[int], is_room: list[bool], joined: list[bool]
) -> dict[int, int]:
    """Wanders until it meets the maze. Keeping only the last step out of a room erases loops."""
    left_by = {}
    for step in steps:
        if is_room[room + step]:
            left_by[room] = step
            room += step
            if joined[room]:
                break
    return left_by
