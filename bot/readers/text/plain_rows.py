"""Finds a matrix or character art that is written with one row on each line."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from bot.maze.refusal import Refusal
from bot.readers.text.grid import Grid
from bot.readers.text.row_runs import ArtRows, MatrixRows, RowRun, evidence, is_surely_a_row
from bot.readers.text.text_lines import SAMPLE, USED, Kind, Line

COMMENT = r"(?<=[\s,])//|(?<=[0-9,\]]\s)\s?# ?(?=[^\W\d_]{2})"  # 0 1 // top, or 0 1 # top
TABLE_RULE = r"\s*+\|[-:| ]++"  # |---|:-:|
ROW_LABEL = re.compile(r"(?i)[\s|\"]*+(?:row ?|第)?([0-9]{1,4})行?\"?(?:[:.)|]\s|[\s,;:|])")
"""This matches `3 `, `Row 3: ` or `第3行 ` at the start of a row."""
COLUMN_NAME = r"[^\s,;|\"]+"
FEWEST_NUMBERS = 4
"""With fewer numbers than this, the labels could be squares of the maze, one of them mistyped."""


def find(lines: list[Line]) -> Grid | None:
    lines, comments = _without_comments(lines)
    filled = _without_numbering([line for line in lines if line.kind != Kind.BLANK])
    filled = _without_table_rule(filled)
    if _weight(filled, Kind.DIGITS) > _weight(filled, Kind.ART):
        run: RowRun = MatrixRows(filled)
    else:
        run = ArtRows(filled)
    if not run.sure:
        return None
    run.grow()
    rows, rest = run.rows(lines), run.rest()
    check_no_rows(rest)
    return Grid(run.form, rows, sorted(rest + comments, key=lambda line: line.number))


def check_no_rows(rest: list[Line]) -> None:
    """Refuse the text if a line outside the grid is clearly a row of another maze."""
    for line in rest:
        if is_surely_a_row(line):
            raise Refusal("several-mazes", line=line.number)


def _without_comments(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Return the lines without the comments that follow rows, and those comments."""
    kept, comments = [], []
    for line in lines:
        found = re.search(COMMENT, line.text) if "//" in line.text or "#" in line.text else None
        row = line.with_text(line.text[: found.start()].rstrip()) if found else line
        # After two numbers, the comment may say which end they are.
        if found and row.kind in (Kind.DIGITS, Kind.ART) and len(row.numbers) != 2:
            comments.append(line.with_text(USED + line.text[found.end() :]))
            line = row
        kept.append(line)
    return kept, comments


def _without_table_rule(lines: list[Line]) -> list[Line]:
    """Remove the `|---|---|` that Markdown puts under the first line of a table."""
    rules = [line for line in lines if "-" in line.text and re.fullmatch(TABLE_RULE, line.text)]
    if len(rules) != 1 or not any(line.kind == Kind.DIGITS for line in lines):
        return lines
    # The row above it takes its place, so that no gap shows between that row and the next.
    above = rules[0].number - 1
    return [
        rules[0].with_text(line.text) if line.number == above else line
        for line in lines
        if line is not rules[0]
    ]


def _weight(lines: list[Line], kind: Kind) -> float:
    return sum(evidence(line) for line in lines if line.kind == kind)


def _without_numbering(lines: list[Line]) -> list[Line]:
    """Remove the row and column numbers that books, spreadsheets and pandas add."""
    header = next((at for at in range(len(lines) - 1) if _is_header(lines, at)), None)
    if header is not None:
        lines = lines[:header] + lines[header + 1 :]
    for first in range(len(lines)):
        if rows := _labelled_from(lines, first):
            return lines[:first] + rows + lines[first + len(rows) :]
    return lines


def _labelled_from(lines: list[Line], first: int) -> list[Line]:
    """Return the rows from `first` on whose labels count up, without their labels."""
    rows: list[Line] = []
    base = None
    while first + len(rows) < len(lines):
        line = lines[first + len(rows)]
        label = ROW_LABEL.match(line.text)
        if not label or int(label[1]) - len(rows) not in ((0, 1) if base is None else (base,)):
            break
        row = line.with_text(line.text[label.end() :])
        if row.kind not in (Kind.DIGITS, Kind.ART) or len(row.cells) < 2:
            break
        base = int(label[1]) - len(rows)
        rows.append(row)
    # A colon leaves no doubt that the number is a label.
    fewest = 2 if rows and ":" in lines[first].text else FEWEST_NUMBERS
    return rows if len(rows) >= fewest else []


def _is_header(lines: list[Line], at: int) -> bool:
    """Say whether this line numbers the columns of the rows below it."""
    line = lines[at]
    names = re.findall(COLUMN_NAME, line.text[:SAMPLE])[:FEWEST_NUMBERS]
    if not _count_up(names) or len(names) < FEWEST_NUMBERS:
        return False
    names = re.findall(COLUMN_NAME, line.text)
    rows = [row for row in lines[at + 1 : at + 3] if not row.text.lstrip().startswith("|-")]
    if not rows or not _count_up(names) or rows[0].kind not in (Kind.DIGITS, Kind.ART):
        return False
    has_label = bool(ROW_LABEL.match(rows[0].text))
    extra = len(rows[0].cells) - len(names)
    # Under a size line, `1 2 3 4` is a pair of ends, unless the rows are numbered too.
    could_be_ends = len(line.numbers) == 4 and at > 0 and bool(lines[at - 1].numbers)
    return (extra in (1, 2) and has_label) or (extra == 0 and not could_be_ends)


def _count_up(names: Sequence[str]) -> bool:
    """Say whether the names count up from 0, 1 or A. They may have a prefix, as `V1 V2` has."""
    if "".join(names) == ascii_uppercase[: len(names)]:
        return True
    prefix = names[0].rstrip("01")
    return any(
        all(name == f"{prefix}{number}" for number, name in enumerate(names, first))
        for first in (0, 1)
    )
