"""Takes off the row and column numbers that books, spreadsheets and pandas put round a grid."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from bot.readers.text.lines import SAMPLE, Kind, Line

LABEL = re.compile(r"(?i)[\s|\"]*+(?:row ?|第)?([0-9]{1,4})行?\"?(?:[:.)|]\s|[\s,;:|])")
CELL = r"[^\s,;|\"]+"
FEWEST_NUMBERS = 4
"""Fewer could be squares of the maze, one of them mistyped."""


def without_numbering(lines: list[Line]) -> list[Line]:
    header = next((at for at in range(len(lines) - 1) if _is_header(lines, at)), None)
    if header is not None:
        lines = lines[:header] + lines[header + 1 :]
    for first in range(len(lines)):
        if rows := _labelled_from(lines, first):
            return lines[:first] + rows + lines[first + len(rows) :]
    return lines


def _labelled_from(lines: list[Line], first: int) -> list[Line]:
    """The rows from there on whose labels count up, without the labels."""
    rows: list[Line] = []
    base = None
    while first + len(rows) < len(lines):
        line = lines[first + len(rows)]
        label = LABEL.match(line.text)
        if not label or int(label[1]) - len(rows) not in ((0, 1) if base is None else (base,)):
            break
        row = line.reading(line.text[label.end() :])
        if row.kind not in (Kind.DIGITS, Kind.ART) or len(row.cells) < 2:
            break
        base = int(label[1]) - len(rows)
        rows.append(row)
    # A colon leaves no doubt that the number is a label.
    fewest = 2 if rows and ":" in lines[first].text else FEWEST_NUMBERS
    return rows if len(rows) >= fewest else []


def _is_header(lines: list[Line], at: int) -> bool:
    line = lines[at]
    names = re.findall(CELL, line.text[:SAMPLE])[:FEWEST_NUMBERS]
    if not _count_up(names) or len(names) < FEWEST_NUMBERS:
        return False
    names = re.findall(CELL, line.text)
    rows = [row for row in lines[at + 1 : at + 3] if not row.text.lstrip().startswith("|-")]
    if not rows or not _count_up(names) or rows[0].kind not in (Kind.DIGITS, Kind.ART):
        return False
    extra = len(rows[0].cells) - len(names)
    # Under a size line, `1 2 3 4` is a pair of ends, unless the rows are numbered too.
    could_be_ends = len(line.figures) == 4 and at > 0 and bool(lines[at - 1].figures)
    return (extra in (1, 2) and _has_label(rows[0])) or (extra == 0 and not could_be_ends)


def _has_label(row: Line) -> bool:
    return bool(LABEL.match(row.text))


def _count_up(names: Sequence[str]) -> bool:
    """From 0, from 1 or from A, perhaps after a prefix, as in `V1 V2 V3`."""
    if "".join(names) == ascii_uppercase[: len(names)]:
        return True
    prefix = names[0].rstrip("01")
    return any(
        all(name == f"{prefix}{number}" for number, name in enumerate(names, first))
        for first in (0, 1)
    )
