"""Draws the squares of a maze that is given as the walls round each of its cells."""

from collections.abc import Sequence

from bot.readers.limits import check_sides

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
Cells = Sequence[Sequence[int]]
"""Each cell is the sum of the walls that it has."""


def disagreement(cells: Cells) -> tuple[int, int] | None:
    """Return the row and column of a cell that differs from a neighbour about their shared wall."""
    for row, line in enumerate(cells):
        for column, walls in enumerate(line):
            if column and bool(walls & WEST) != bool(line[column - 1] & EAST):
                return row, column
            if row and bool(walls & NORTH) != bool(cells[row - 1][column] & SOUTH):
                return row, column
    return None


def drawn(cells: Cells) -> list[list[str]]:
    """Return 2n + 1 squares for each n cells. A wall that either neighbour has is drawn."""
    rows, cols = 2 * len(cells) + 1, 2 * len(cells[0]) + 1
    check_sides(rows, cols)
    squares = [
        [" " if row % 2 or column % 2 else "#" for column in range(cols)] for row in range(rows)
    ]
    sides = {NORTH: (0, 1), EAST: (1, 2), SOUTH: (2, 1), WEST: (1, 0)}
    for row, line in enumerate(cells):
        for column, walls in enumerate(line):
            for side, (down, across) in sides.items():
                if walls & side:
                    squares[2 * row + down][2 * column + across] = "#"
    return squares
