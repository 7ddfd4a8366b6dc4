"""Reads a maze in which each cell is one hexadecimal digit, with a bit for each of its walls.

The ends may follow as x,y from 0, on a line each.
"""

import re
from collections.abc import Sequence
from itertools import groupby, permutations
from string import hexdigits

from bot.maze.refusal import Refusal
from bot.readers.limits import check_sides
from bot.readers.text.end_counting import Counting
from bot.readers.text.forms.cell_walls import EAST, NORTH, SOUTH, WEST, Cells, disagreement, drawn
from bot.readers.text.grid import Form, Grid, lines_around
from bot.readers.text.text_lines import Line

ROW = r"[0-9A-Fa-f]{2,}+|[0-9A-Fa-f](?:[ ,\t]++[0-9A-Fa-f])++"  # 9553, or 9 5 5 3
SIDES = (NORTH, EAST, SOUTH, WEST)


def find(lines: list[Line]) -> Grid | None:
    runs = (list(run) for width, run in groupby(lines, _width) if width)
    rows = max(runs, key=lambda run: len(run) * _width(run[0]), default=[])
    if len(rows) < 2:
        return None
    digits, refusals = list(map(_digits, rows)), []
    # Programs differ in which bit is which wall. Only the right order makes neighbours agree.
    for order in permutations(SIDES):
        walls = {digit: _walls(digit, order) for digit in hexdigits}
        if not _is_closed(digits, walls):
            continue
        check_sides(2 * len(digits) + 1, 2 * len(digits[0]) + 1)
        cells = [[walls[digit] for digit in row] for row in digits]
        if (faulty := disagreement(cells)) is None:
            return _grid(cells, rows, lines)
        if not "".join(digits).isdigit():  # Without letters, these may be costs.
            row, column = faulty
            place = {"line": rows[row].number, "row": row + 1, "column": column + 1}
            refusals.append(Refusal("walls-disagree", **place))
    if refusals:
        raise refusals[0]
    return None


def _walls(digit: str, order: Sequence[int]) -> int:
    return sum(side for bit, side in enumerate(order) if int(digit, 16) >> bit & 1)


def _digits(line: Line) -> str:
    return re.sub(r"[\s,]", "", line.text)


def _width(line: Line) -> int:
    is_row = line.text.strip("01 ,\t") and re.fullmatch(ROW, line.text.strip())
    return len(_digits(line)) if is_row else 0


def _is_closed(digits: list[str], walls: dict[str, int]) -> bool:
    """Say whether the outer wall has at most two gaps. `walls` gives the walls of each digit."""
    edges: dict[int, Sequence[str]] = {
        NORTH: digits[0],
        SOUTH: digits[-1],
        WEST: [row[0] for row in digits],
        EAST: [row[-1] for row in digits],
    }
    gaps = sum(not walls[digit] & side for side, edge in edges.items() for digit in edge)
    is_tiny = len(digits) * len(digits[0]) < 9  # Here digits that are costs could fit by chance.
    return gaps <= (0 if is_tiny else 2)


def _grid(cells: Cells, rows: list[Line], lines: list[Line]) -> Grid:
    squares = [rows[0].with_text("".join(row)) for row in drawn(cells)]
    others = lines_around(rows, lines)
    routes = [line for line in others if re.fullmatch("[NESW]++", line.text.strip())]
    rest = [line for line in others if line not in routes]
    counting = Counting(base=0, x_first=True, in_cells=True)
    return Grid(Form.CELLS, squares, rest, routes, name="hex-walls", counting=counting)
