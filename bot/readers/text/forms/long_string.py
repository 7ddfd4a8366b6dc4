"""Reads a string literal that runs over several lines, as in C#, C++, Go, Python or JavaScript."""

import re
from dataclasses import replace

from bot.readers.text import plain_rows
from bot.readers.text.grid import Grid
from bot.readers.text.text_lines import USED, Kind, Line

_QUOTE = r"""[@R]?["'`]\(?"""
OPENING = rf"""([^"'`=]{{0,80}}(?:= ?|\((?=\W{{0,2}}["'`]))(?:{_QUOTE})?)([^"'`=\[{{(]*+)"""
"""This matches `var level = @"XXXX`. Triple quotes have been removed already."""
CLOSING = r"""([^"'`]*?)(?:\)?["'`][\s);,]*+|\);|;)"""  # XXXX";
CONTINUED = r"(?:\\n)?\\$"  # The \n\ that ends a line in C


def find(lines: list[Line]) -> Grid | None:
    for at, line in enumerate(lines[:-1]):
        opening = re.fullmatch(OPENING, line.text)
        if opening and (opening[2].strip() or re.search(_QUOTE, opening[1])):
            rows = _rows(line.with_text(opening[2]), lines[at + 1 :])
            if len(rows) > 1 and (grid := plain_rows.find(rows)):
                after = [other for other in lines if other.number > rows[-1].number]
                rest = [*lines[:at], line.with_text(opening[1] + USED), *grid.rest, *after]
                return replace(grid, rest=rest)
    return None


def _rows(first: Line, following: list[Line]) -> list[Line]:
    """Return the rows of the string. The indent that lines the rest up with the first goes."""
    first = first.with_text(re.sub(CONTINUED, "", first.text))
    rows = []
    for line in following:
        closing = re.fullmatch(CLOSING, line.text)
        row = line.with_text(closing[1] if closing else re.sub(CONTINUED, "", line.text))
        if row.kind in (Kind.ART, Kind.DIGITS) or (closing and row.kind == Kind.BLANK):
            rows.append(row)
        if closing or row not in rows[-1:]:
            break
    filled = [row for row in rows if row.text.strip()]
    if not filled or not first.text.strip():
        return rows if filled else []
    indent = min(len(row.text) - len(row.text.lstrip()) for row in filled)
    rows = [first, *(row.with_text(row.text[indent:]) for row in rows)]
    is_first_row = first.kind == filled[0].kind and len(first.text) == len(rows[1].text)
    return rows if is_first_row else []
