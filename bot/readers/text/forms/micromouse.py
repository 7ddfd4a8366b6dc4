"""Reads a Micromouse `.num` file. Each line is x, y, and a 0 or 1 for north, east, south and west.

The mouse starts in the bottom left cell, which is (0, 0), and its goal is the centre.
"""

import re

from bot.maze.refusal import Refusal
from bot.readers.limits import check_sides
from bot.readers.text.forms.cell_walls import drawn
from bot.readers.text.grid import Form, Grid
from bot.readers.text.text_lines import Line

CELL = r"\s*+([0-9]{1,4})\s++([0-9]{1,4})((?:\s++[01]){4})\s*+"


def find(lines: list[Line]) -> Grid | None:
    found = {line: cell for line in lines if (cell := re.fullmatch(CELL, line.text))}
    walls = {
        (int(cell[1]), int(cell[2])): int("".join(reversed(cell[3].split())), 2)
        for cell in found.values()
    }
    # A matrix that is six squares wide has only 0 and 1 where x and y would be.
    if len(walls) < max(6, len(found)) or (0, 0) not in walls:
        return None
    cols, rows = (max(place[axis] for place in walls) + 1 for axis in (0, 1))
    check_sides(2 * rows + 1, 2 * cols + 1)
    if len(walls) < rows * cols:
        x, y = next((x, y) for x in range(cols) for y in range(rows) if (x, y) not in walls)
        raise Refusal("cell-missing", x=x, y=y)
    squares = drawn([[walls[x, y] for x in range(cols)] for y in reversed(range(rows))])
    for row in {(rows - 1) // 2, rows // 2}:
        for column in {(cols - 1) // 2, cols // 2}:
            squares[2 * row + 1][2 * column + 1] = "G"
    squares[-2][1] = "S"
    first = next(iter(found))
    rest = [line for line in lines if line not in found]
    return Grid(Form.CELLS, [first.with_text("".join(row)) for row in squares], rest, name="num")
