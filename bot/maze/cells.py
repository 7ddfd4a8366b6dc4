"""A thin-walled maze of n cells a side is kept as 2n + 1 squares. People count it in cells."""

from bot.maze.grid import Maze, Route


def size_in_cells(maze: Maze) -> tuple[int, int]:
    return maze.rows // 2, maze.cols // 2


def cell_moves(maze: Maze, route: Route) -> int:
    """From the first cell of the route to the last. A step through the outer wall is no move."""
    cells = sum(square // maze.cols % 2 and square % maze.cols % 2 for square in route)
    return max(0, cells - 1)
