"""0/1 matrices, one row a line, however the squares are separated."""

import re

from bot.maze.refusal import Refusal
from bot.readers.ends import Plan
from bot.readers.numbering import without_numbering
from bot.readers.rows import SAMPLE, Legend, Row, is_mostly, margins, plan_of, span

ARROWS = "→↓←↑"
"""As `/matrix path` prints them, in the order of `Direction`."""
LEGEND = Legend(wall="1", floor="0" + ARROWS)
ZERO_FOR_WALL = Legend(wall="0", floor="1" + ARROWS)
SAYS_ZERO_IS_WALL = (
    r"(?i)(?<![0-9])(?<![=:] )(?<![=:])0 ?(?:[=:]|is|means|for|表示|代表|为|是) ?(?:an? )?"
    r"(?:wall|blocked|obstacle|墙|障碍)"
)

SEPARATORS = " \t\n,;|、[]{}()\"'“”‘’"
BOOLEANS = {"True": "1", "true": "1", "TRUE": "1", "False": "0", "false": "0", "FALSE": "0"}
SIZE_LINE = r"\s*([0-9]{1,5})(?:\s*[\s,;x×*]\s*([0-9]{1,5}))?[\s,;]*"
EMPTY_CELL = r"[01]\"? ?([,;\t]) ?\1(?=[\s,;\"]{0,99}[01])"


def squares_in(text: str) -> str:
    """One character for each square."""
    text = re.sub(r"[eE]\+0++", "", text) if "+" in text else text
    text = re.sub(r"\.(?<=[01]\.)0*+(?![0-9.])", "", text)
    for word, bit in BOOLEANS.items():
        text = text.replace(word, bit)
    return text.translate(dict.fromkeys(map(ord, SEPARATORS)))


def is_row(line: str) -> bool:
    return is_mostly(squares_in(line.lstrip()[:SAMPLE]), LEGEND.wall + LEGEND.floor, LEGEND.symbols)


def legend_in(text: str) -> Legend:
    """1 is a wall, unless the words round the matrix say that 0 is."""
    return ZERO_FOR_WALL if re.search(SAYS_ZERO_IS_WALL, margins(text)) else LEGEND


def plan_of_matrix(rows: list[Row], legend: Legend) -> Plan:
    _check_no_empty_cell(rows)
    return plan_of([Row(line, squares_in(text)) for line, text in rows], legend)


def read_matrix(lines: list[Row], legend: Legend) -> Plan:
    lines = without_numbering([row for row in lines if squares_in(row.symbols)])
    found = span(lines, is_row)
    first, last = _with_spoilt_rows(lines, found.start, found.stop - 1)
    size = None
    if first < last and _is_size_line(lines[first].symbols, lines[first + 1].symbols):
        first += 1
    if first > 0:
        size = re.fullmatch(SIZE_LINE, lines[first - 1].symbols)
    plan = plan_of_matrix(lines[first : last + 1], legend)
    if size and size[2]:
        _check_size(plan, int(size[1]), int(size[2]))
    return plan


def _with_spoilt_rows(lines: list[Row], first: int, last: int) -> tuple[int, int]:
    """A first or last row with a bad cell, such as NaN, must not pass for a title or a remark."""

    def belongs(index: int, beside: int) -> bool:
        squares, row = (squares_in(lines[at].symbols) for at in (index, beside))
        cells = [squares_in(cell) for cell in re.split(r"[\s,;]+", lines[index].symbols)]
        bits = sum(cell in ("0", "1") for cell in cells)
        return bits >= max(2, len(row) / 2) or (squares.isdigit() and len(squares) == len(row) > 4)

    while first > 0 and belongs(first - 1, first):
        first -= 1
    while last + 1 < len(lines) and belongs(last + 1, last):
        last += 1
    return first, last


def _is_size_line(line: str, first_row: str) -> bool:
    """Tells `10 10` or `1 5` above a matrix from its first row."""
    size = re.fullmatch(SIZE_LINE, line)
    if not size or any(number and number.startswith("0") for number in size.groups()):
        return False
    width = len(squares_in(first_row))
    if size[2]:
        return width != 2 or line.strip("01 \t,;") != "" or len(size[1] + size[2]) > 2
    return int(size[1]) == width != len(size[1])


def _check_size(plan: Plan, rows: int, cols: int) -> None:
    # Textbooks often leave the outer wall out of the size, and some put the width first.
    if (plan.rows, plan.cols) not in [(cols, rows), (rows + 2, cols + 2)]:
        plan.check_size(rows, cols)


def _check_no_empty_cell(rows: list[Row]) -> None:
    for number, (line, text) in enumerate(rows, 1):
        if gap := re.search(EMPTY_CELL, text):
            column = len(squares_in(text[: gap.end()])) + 1
            raise Refusal("empty-cell", line=line, row=number, column=column)
