"""The squares that routes use, found without listing the routes."""

from bot.maze.counting.blocks import blocks_between
from bot.maze.counting.dead_ends import fill_dead_ends
from bot.maze.maze import Maze


def route_squares(maze: Maze) -> list[int]:
    """Every square that lies on some route, in reading order; none if there is no route."""
    maze = fill_dead_ends(maze)
    blocks = blocks_between(maze.count, maze.neighbours, maze.start, maze.exit)
    if blocks is None:
        return []
    # Within a block, a route can be led through any square one likes.
    return sorted([maze.start, *(square for block in blocks for square in block.places)])
