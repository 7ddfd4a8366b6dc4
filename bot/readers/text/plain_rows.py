"""Finds a matrix or character art that is written a row to a line."""

import re

from bot.maze.refusal import Refusal
from bot.readers.text.blocks import Art, Block, Matrix, evidence, is_surely_a_row
from bot.readers.text.grids import Grid
from bot.readers.text.lines import USED, Kind, Line
from bot.readers.text.numbering import without_numbering

COMMENT = r"(?<=[\s,])//|(?<=[0-9,\]]\s)\s?# ?(?=[^\W\d_]{2})"
TABLE_RULE = r"\s*+\|[-:| ]++"


def find(lines: list[Line]) -> Grid | None:
    lines, comments = _without_comments(lines)
    filled = without_numbering([line for line in lines if line.kind != Kind.BLANK])
    filled = _without_table_rule(filled)
    if _weight(filled, Kind.DIGITS) > _weight(filled, Kind.ART):
        block: Block = Matrix(filled)
    else:
        block = Art(filled)
    if not block.sure:
        return None
    block.grow()
    rows, rest = block.rows(lines), block.rest()
    check_no_rows(rest)
    return Grid(block.form, rows, sorted(rest + comments, key=lambda line: line.number))


def check_no_rows(rest: list[Line]) -> None:
    for line in rest:
        if is_surely_a_row(line):
            raise Refusal("several-mazes", line=line.number)


def _without_comments(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    kept, comments = [], []
    for line in lines:
        found = re.search(COMMENT, line.text) if "//" in line.text or "#" in line.text else None
        row = line.reading(line.text[: found.start()].rstrip()) if found else line
        # After two numbers, the comment may say which end they are.
        if found and row.kind in (Kind.DIGITS, Kind.ART) and len(row.figures) != 2:
            comments.append(line.reading(USED + line.text[found.end() :]))
            line = row
        kept.append(line)
    return kept, comments


def _without_table_rule(lines: list[Line]) -> list[Line]:
    """Markdown's `|---|---|` under the first line of a table."""
    rules = [line for line in lines if "-" in line.text and re.fullmatch(TABLE_RULE, line.text)]
    if len(rules) != 1 or not any(line.kind == Kind.DIGITS for line in lines):
        return lines
    # The row above it takes its place, so that no gap shows between that row and the next.
    above = rules[0].number - 1
    return [
        rules[0].reading(line.text) if line.number == above else line
        for line in lines
        if line is not rules[0]
    ]


def _weight(lines: list[Line], kind: Kind) -> float:
    return sum(evidence(line) for line in lines if line.kind == kind)
