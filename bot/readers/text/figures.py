"""Reads bare numbers round a grid, as judges give them: count, size, ends and a last `0 0`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.maze.maze import WALL
from bot.maze.refusal import Refusal
from bot.readers.marked_grid import MarkedGrid
from bot.readers.text.grids import Form, Grid
from bot.readers.text.lines import USED, Line
from bot.readers.text.places import End
from bot.readers.text.remarks import Remarks
from bot.readers.text.vocabulary import GRID_LABEL, Role

HEADLINE = r"\b([0-9]{1,4}) × ([0-9]{1,4}) ·"
WORDED_SIZE = (
    r"(?i)(?<![0-9])([0-9]{1,4}) ?(?:[x×*]|by|行,?|rows?,?(?: and| by)?) ?([0-9]{1,4})(?![0-9])"
    r"(?: ?列| col(?:umn)?s?)?"
)
SIDE = r"(?i)\b([nmhw]|rows?|col(?:umn)?s?|height|width|size)\"? ?[=:] ?([0-9]{1,4})\b(?! [0-9])"
PROMPTED_SIZE = r"(?m)(?:(?<=:) ?|^)([0-9]{1,4}) ([0-9]{1,4}) *+(?=$|//|#)"


class Figures(NamedTuple):
    line: Line
    start: int
    """Where the line stands in the remarks."""

    @property
    def numbers(self) -> list[int]:
        return self.line.figures


class Size(NamedTuple):
    """One way to find the size among the lines above the grid."""

    lines: list[Figures]
    used: slice
    """Of the numbers on the last of those lines."""
    turned: bool = False
    """The width comes first, so a column may come before its row too."""


def read_worded_size(remarks: Remarks, plan: MarkedGrid, form: Form) -> None:
    """A size that differs stays unused: it may be a limit, or count cells."""
    for found in remarks.take_all(HEADLINE):
        plan.check_size(int(found[1]), int(found[2]))
    sizes = _sizes(plan, form)
    for pattern in (WORDED_SIZE, PROMPTED_SIZE):
        for found in re.finditer(pattern, remarks.unread):
            if (int(found[1]), int(found[2])) in sizes:
                remarks.take(*found.span())
    sides = list(re.finditer(SIDE, remarks.unread))
    said = [int(side[2]) for side in sides]
    if len(sides) in (1, 2) and sorted(said * (3 - len(sides))) in map(sorted, sizes):
        remarks.take_all(SIDE)
    elif [side[1][:3].lower() for side in sides] == ["row", "col"]:
        plan.check_size(*said)


def read_figures(remarks: Remarks, plan: MarkedGrid, grid: Grid) -> list[End]:
    found = list(_figures(remarks))
    above = [figures for figures in found if figures.line.number < grid.rows[0].number]
    below = found[len(above) :]
    for size in _stated_sizes(above, _sizes(plan, grid.form)):
        rest = [figures for figures in above if figures not in size.lines]
        ends = _ends_beside(size, rest, below)
        if ends is not None and not (ends and size.turned):
            for figures in size.lines:
                _take(remarks, figures, size.used)
            return _named(remarks, plan, ends, found, size)
    ends = _ends(above, below)
    if ends is None or _is_doubtful(ends, plan, grid):
        raise _refusal(above, below, plan, grid.form)
    _check_side(above, plan)
    return _named(remarks, plan, ends, found, None)


def _figures(remarks: Remarks) -> Iterator[Figures]:
    for start, line in remarks.unread_lines():
        label = re.match(GRID_LABEL, line.text)
        skipped = label.end() if label and "=" not in label[0] else 0
        text = " " * skipped + line.text[skipped:].replace(USED, " ")
        if (
            bare := line.reading(re.sub(r"^[\s,]+", lambda lead: " " * len(lead[0]), text))
        ).figures:
            yield Figures(bare, start)


def _sizes(plan: MarkedGrid, form: Form) -> list[tuple[int, int]]:
    rows, cols = plan.rows, plan.cols
    sizes = [(rows, cols)]
    if form == Form.LINE_ART or _is_walled(plan):
        # Textbooks leave the outer wall out of the size, and others count thin-walled cells.
        sizes += [(rows - 2, cols - 2), (rows // 2, cols // 2)]
    return [size for size in sizes if size == (rows, cols) or size > (1, 1)]


def _is_walled(plan: MarkedGrid) -> bool:
    edge = plan.walls[: plan.cols] + plan.walls[-plan.cols :]
    return 2 * edge.count(WALL) > len(edge)


def _stated_sizes(above: list[Figures], sizes: list[tuple[int, int]]) -> Iterator[Size]:
    singles = next((at for at, line in enumerate(above) if len(line.numbers) > 1), len(above))
    for line in above[singles : singles + 1]:
        numbers = tuple(line.numbers)
        if len(numbers) in (2, 3, 6) and (numbers[:2] in sizes or numbers[1::-1] in sizes):
            yield Size([line], slice(2), turned=numbers[:2] not in sizes)
        if len(numbers) == 3 and numbers[0] == 1 and numbers[1:] in sizes:
            yield Size([line], slice(3))  # One layer.
        if len(numbers) == 5 and numbers[:1] * 2 in sizes:
            yield Size([line], slice(1))
    last = above[max(0, singles - 2) : singles]
    if tuple(line.numbers[0] for line in last) in sizes:
        yield Size(last, slice(1))
    for line in reversed(last):
        if line.numbers[0] in (rows for rows, _ in sizes):
            yield Size([line], slice(1))


def _ends_beside(size: Size, above: list[Figures], below: list[Figures]) -> list[Figures] | None:
    if below and set(below[-1].numbers) in ({0}, {-1}):
        # It closes the input, unless it is the second of two ends.
        is_end = len(below[-1].numbers) == 2 and _ends(above, below)
        below = below if is_end else below[:-1]
    ends = _ends(above, below)
    if len(size.lines[-1].numbers) > 4:
        return size.lines if ends == [] else None
    return ends


def _ends(above: list[Figures], below: list[Figures]) -> list[Figures] | None:
    """The lines that hold the ends. None if there are numbers that could be anything."""
    sides = [[line for line in side if len(line.numbers) > 1] for side in (above, below)]
    lines = sides[0] + sides[1]
    if all(sides) or [len(line.numbers) for line in lines] not in ([], [4], [2, 2]):
        return None
    return None if any(-1 in line.numbers for line in lines) else lines


def _is_doubtful(ends: list[Figures], plan: MarkedGrid, grid: Grid) -> bool:
    """With no size line, they may be a size and a start, or the rows of another matrix."""
    if not ends:
        return False
    is_size = ends[0].line.number < grid.rows[0].number
    is_size &= plan.cols == 2 or sorted(ends[0].numbers[:2]) == sorted((plan.rows, plan.cols))
    bits = all(max(line.numbers) < 2 and not re.search(r"[(\[]", line.line.text) for line in ends)
    return is_size or (bits and grid.form == Form.MATRIX)


def _check_side(above: list[Figures], plan: MarkedGrid) -> None:
    """One number that fits the width alone is the side of a square that has lost a row."""
    if above and above[-1].numbers == [plan.cols] and plan.rows > 2:
        plan.check_size(plan.cols, plan.cols)


def _refusal(above: list[Figures], below: list[Figures], plan: MarkedGrid, form: Form) -> Refusal:
    lines = [figures for figures in above + below if len(figures.numbers) > 1]
    bits = [figures for figures in lines if figures.line.is_binary and max(figures.numbers) < 2]
    if len(bits) > 1 and (len(bits) == len(lines) or len(bits[0].numbers) > 2):
        return Refusal("several-mazes", line=bits[0].line.number)
    if next(_stated_sizes(above, _sizes(plan, form)), None):
        return Refusal("numbers-unclear", line=lines[-1].line.number)
    if lines[0] in above and len(lines[0].numbers) in (2, 3, 6):
        plan.check_size(*lines[0].numbers[:2])
    return Refusal("numbers-unclear", line=lines[0].line.number)


def _named(
    remarks: Remarks, plan: MarkedGrid, ends: list[Figures], found: list[Figures], size: Size | None
) -> list[End]:
    for at, figures in enumerate(found):
        counts_one = figures.numbers == [1] and (at < len(found) - 1 or len(found) == 1)
        closes = size and at == len(found) - 1 and set(figures.numbers) in ({0}, {-1})
        if counts_one or closes or figures in ends:
            _take(remarks, figures, slice(None))
        elif figures.line.is_binary and len(figures.line.cells) > 2 and not _is_in(figures, size):
            raise Refusal("numbers-unclear", line=figures.line.number)
    if not ends:
        return []
    if plan.starts and plan.goals:
        raise Refusal("numbers-unclear", line=ends[0].line.number)
    *_, row, column, last_row, last_column = (n for figures in ends for n in figures.numbers)
    in_code = "[" in ends[0].line.text
    return [
        End(Role.START, ends[0].line.number, row, column, in_code=in_code),
        End(Role.EXIT, ends[-1].line.number, last_row, last_column, in_code=in_code),
    ]


def _is_in(figures: Figures, size: Size | None) -> bool:
    return size is not None and figures in size.lines


def _take(remarks: Remarks, figures: Figures, numbers: slice) -> None:
    last = list(re.finditer("-?[0-9]+", figures.line.text))[numbers][-1]
    remarks.take(figures.start, figures.start + last.end())
