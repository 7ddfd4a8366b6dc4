"""In a binary tree, a coin toss opens each room to the north or west. Its routes run diagonally."""

import numpy as np
from numpy.typing import NDArray

from bot.maze.generators.dice import Dice
from bot.maze.generators.room_grid import RoomGrid


def binary_tree(rooms: RoomGrid, dice: Dice) -> NDArray[np.int64]:
    squares = rooms.squares
    north = dice.rolls(2, squares.size).reshape(squares.shape) == 1
    north[0, :] = False
    north[:, 0] = True
    passages = np.where(north, squares - rooms.cols, squares - 1)
    return passages.ravel()[1:]  # The top left room has nowhere to open.
