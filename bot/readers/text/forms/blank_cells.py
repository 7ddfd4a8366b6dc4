"""Reads a spreadsheet's rows in which only the walls are written, and the floor is left blank."""

import csv
from collections import Counter
from itertools import groupby

from bot.readers.limits import check_sides
from bot.readers.text.grid import Form, Grid, lines_around
from bot.readers.text.text_lines import FLOORS, SAMPLE, Line

WALLS = "1#XxWw█■"
LONGEST_ROW = 20_000


def find(lines: list[Line]) -> Grid | None:
    for separator in ",;\t":
        if grid := _separated_by(separator, lines):
            return grid
    return None


def _separated_by(separator: str, lines: list[Line]) -> Grid | None:
    def width(line: Line) -> int:
        """Count the cells of a line in which each holds one symbol at most. Otherwise return 0."""
        if separator not in line.text or len(line.text) > LONGEST_ROW:
            return 0
        cells = line.text[:SAMPLE].replace('"', "").split(separator)
        is_row = all(len(cell.strip()) < 2 and cell.strip() != "0" for cell in cells)
        return line.text.count(separator) + 1 if is_row else 0

    runs = [list(run) for is_row, run in groupby(lines, lambda line: width(line) > 0) if is_row]
    runs = [run for run in runs if any(line.cells for line in run)]
    if len(runs) != 1 or len(runs[0]) < 2:
        return None
    rows = runs[0]
    cols = max(map(width, rows))
    check_sides(len(rows), cols)
    table = csv.reader((row.text for row in rows), delimiter=separator)
    texts = ["".join(cell.strip() or " " for cell in cells).ljust(cols) for cells in table]
    counts = Counter("".join(texts))
    walls = [symbol for symbol in WALLS if symbol in counts]
    has_floor = any(symbol in counts for symbol in "023456789" + FLOORS)
    if len(walls) != 1 or has_floor or " " not in counts or {len(text) for text in texts} != {cols}:
        return None
    rest = lines_around(rows, lines)
    if any(line.is_binary and not line.numbers for line in rest):
        return None
    squares = [
        row.with_text(text.replace(walls[0], "#")) for row, text in zip(rows, texts, strict=True)
    ]
    return Grid(Form.SQUARES, _without_margins(squares), rest, name="blank-cells")


def _without_margins(rows: list[Line]) -> list[Line]:
    """Drop the empty rows and columns round a maze that has an outer wall."""
    filled = [at for at, row in enumerate(rows) if row.text.strip()]
    inside = rows[filled[0] : filled[-1] + 1]
    left = min(len(row.text) - len(row.text.lstrip()) for row in inside)
    right = max(len(row.text.rstrip()) for row in inside)
    inside = [row.with_text(row.text[left:right]) for row in inside]
    border = (
        inside[0].text + inside[-1].text + "".join(row.text[0] + row.text[-1] for row in inside)
    )
    return inside if min(len(inside), right - left) > 2 and border.count(" ") <= 2 else rows
