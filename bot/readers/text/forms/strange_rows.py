"""Finds what looks like a grid in no form that we know, so that a refusal can name its symbols."""

import re
from itertools import groupby

from bot.readers.text.grid import Form, Grid, lines_around
from bot.readers.text.text_lines import SAMPLE, Line

LONGEST_VALUE = 14


def find(lines: list[Line]) -> Grid | None:
    runs = [list(run) for shape, run in groupby(lines, _shape) if shape]
    rows = max(runs, key=len, default=[])
    if len(rows) < 2:
        return None
    _, is_separated = _shape(rows[0]) or (0, False)
    squares = [square for row in rows for square in _squares(row)]
    # A grid repeats a few symbols. A list of words or a poem does not.
    is_lettered = 2 * sum(square.isalpha() for square in squares) > len(squares)
    if len(squares) < 6 or (
        is_lettered and (len(rows) < 3 or 3 * len(set(squares)) > len(squares) + 3)
    ):
        return None
    rest = lines_around(rows, lines)
    return Grid(Form.MATRIX if is_separated else Form.ART, rows, rest)


def _squares(line: Line) -> list[str]:
    words = re.findall(r"[^\s,;|\[\]]+", line.text[:SAMPLE])
    return words if len(words) != 1 else list(words[0])


def _shape(line: Line) -> tuple[int, bool] | None:
    """Return the number of squares and whether they are separated, or None for ordinary words."""
    squares = _squares(line)
    words = sum(bool(re.search(r"[^\W\d_]{2}|[一-鿿]", square)) for square in squares)
    is_row = (
        len(squares) > 2 and 2 * words < len(squares) and max(map(len, squares)) <= LONGEST_VALUE
    )
    return (len(squares), len(line.text.split()) > 1 or "," in line.text) if is_row else None
