"""Reads a table that pandas has saved or printed, with its column numbers and its index."""

import re
from itertools import takewhile
from statistics import mode

from bot.readers.text.grid import Form, Grid
from bot.readers.text.row_runs import is_surely_a_row
from bot.readers.text.text_lines import Kind, Line

HEADER = r'(?:Unnamed: 0|index)?[\s,;"]++0[\s,;"]++1(?:[\s,;"]++[0-9]++)*+[\s,;"]*+|0,1,2[0-9,]*+'
INDEX = r'[\s"]*+([0-9]++)(?:\.0++)?"?[\s,;]'


def find(lines: list[Line]) -> Grid | None:
    at = next((at for at, line in enumerate(lines) if re.fullmatch(HEADER, line.text)), None)
    if at is None or (at and is_surely_a_row(lines[at - 1])):
        return None
    names = re.findall("[0-9]+", lines[at].text.removeprefix("Unnamed: 0"))
    if names != [str(number) for number in range(len(names))]:
        return None
    below = [line for line in lines[at + 1 :] if line.kind != Kind.BLANK]
    rows = _without_index(below)
    if len(rows) < 2 or mode(len(row.cells) for row in rows) != len(names):
        # Without an index, only a column numbered 2 tells the header from a row.
        rows = list(takewhile(lambda line: line.is_binary, below)) if len(names) > 2 else []
        if len(rows) < 2 or any(len(row.cells) != len(names) for row in rows):
            return None
    return Grid(Form.MATRIX, rows, lines[:at] + below[len(rows) :])


def _without_index(lines: list[Line]) -> list[Line]:
    """Return the lines that are numbered from 0 on, without their numbers."""
    rows: list[Line] = []
    for line in lines:
        label = re.match(INDEX, line.text)
        if not label or label[1] != str(len(rows)):
            break
        rows.append(line.with_text(line.text[label.end() :]))
    return rows
