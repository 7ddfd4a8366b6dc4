"""Takes off the row and column numbers that books, spreadsheets and pandas put round a matrix."""

import re
from collections.abc import Sequence

from bot.readers.rows import Row

LABEL = re.compile(r"[\s|]*+([0-9]{1,4})(?:[:.)|]\s|[\s,;:|])")
NUMBERS = re.compile(r"(?:[\s,;|]*+[0-9]++){3}")
FEWEST_NUMBERS = 4
"""Fewer could be squares of the maze, one of them mistyped."""


def without_numbering(lines: list[Row]) -> list[Row]:
    first = next((index for index, row in enumerate(lines) if NUMBERS.match(row.symbols)), None)
    body = lines[first + 1 :] if first is not None and _is_header(lines[first].symbols) else lines
    labels = {row: label for row in body if (label := LABEL.match(row.symbols))}
    if not _count_up([label[1] for label in labels.values()]):
        return body
    return [
        Row(row.line, row.symbols[labels[row].end() :]) if row in labels else row for row in body
    ]


def _is_header(line: str) -> bool:
    return _count_up(re.split(r"[\s,;|]+", line.strip(" \t,;|")))


def _count_up(words: Sequence[str]) -> bool:
    """From 0 or from 1."""
    return len(words) >= FEWEST_NUMBERS and any(
        all(word == str(number) for number, word in enumerate(words, first)) for first in (0, 1)
    )
