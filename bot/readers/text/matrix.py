"""Matrices of digits, however the squares are separated."""

import re

from bot.maze.refusal import Refusal
from bot.readers.text.lines import Line

EMPTY_CELL = r"[^\s,;\"]\"? ?([,;\t]) ?(?:\"\")?\1(?=[\s,;\"]{0,99}[^\s,;\"])"


def squares_of(rows: list[Line]) -> list[Line]:
    check_no_empty_cell(rows)
    return [row.reading(row.cells) for row in rows]


def check_no_empty_cell(rows: list[Line]) -> None:
    for number, row in enumerate(rows, 1):
        if gap := re.search(EMPTY_CELL, row.text):
            column = len(row.reading(row.text[: gap.end()]).cells) + 1
            raise Refusal("empty-cell", line=row.number, row=number, column=column)
