"""Recursive division splits a hall by a wall with one gap, and then splits each half."""

from bot.maze.generators.dice import Dice
from bot.maze.generators.room_grid import RoomGrid


def division(rooms: RoomGrid, dice: Dice) -> list[int]:
    """Return the squares that become wall."""
    fractions = dice.fractions()
    east, south = 1, rooms.cols
    walls: list[int] = []

    def divide(corner: int, length: int, along: int, width: int, across: int) -> None:
        """Split a hall of `length` × `width` rooms. `along` and `across` are its strides."""
        if length == 1 or width == 1:
            return
        if length < width or (length == width and next(fractions) < 0.5):
            length, along, width, across = width, across, length, along
        near = 1 + int(next(fractions) * (length - 1))
        foot = corner + (2 * near - 1) * along
        gap = foot + 2 * int(next(fractions) * width) * across
        walls.extend(range(foot, gap, across))
        walls.extend(range(gap + across, foot + (2 * width - 1) * across, across))
        divide(corner, near, along, width, across)
        divide(foot + along, length - near, along, width, across)

    divide(south + east, rooms.across, east, rooms.down, south)
    return walls
