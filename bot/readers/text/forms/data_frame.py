"""Reads a table that pandas has saved or printed, with its column numbers and its index."""

import re
from itertools import takewhile

from bot.readers.text.grid import Form, Grid
from bot.readers.text.row_runs import is_surely_a_row
from bot.readers.text.text_lines import Kind, Line

HEADER = r'(?:Unnamed: 0|index)?[\s,;"]++0[\s,;"]++1(?:[\s,;"]++[0-9]++)*+[\s,;"]*+|0,1,2[0-9,]*+'
INDEX = r'[\s"]*+([0-9]++)"?[\s,;]'


def find(lines: list[Line]) -> Grid | None:
    at = next((at for at, line in enumerate(lines) if re.fullmatch(HEADER, line.text)), None)
    if at is None or (at and is_surely_a_row(lines[at - 1])):
        return None
    names = re.findall("[0-9]+", lines[at].text.removeprefix("Unnamed: 0"))
    table = list(takewhile(lambda line: line.kind in (Kind.DIGITS, Kind.OTHER), lines[at + 1 :]))
    if names != [str(number) for number in range(len(names))] or len(table) < 2:
        return None
    labels = [re.match(INDEX, line.text) for line in table]
    rows = [
        line.with_text(line.text[label.end() :])
        for line, label in zip(table, labels, strict=True)
        if label
    ]
    has_index = [label and int(label[1]) for label in labels] == list(range(len(table)))
    if not has_index or len(rows[0].cells) != len(names):
        # Without an index, only a column numbered 2 tells the header from a row.
        rows = table if len(names) > 2 else []
    if not rows or any(len(row.cells) != len(names) for row in rows):
        return None
    return Grid(Form.MATRIX, rows, lines[:at] + lines[at + 1 + len(rows) :])
