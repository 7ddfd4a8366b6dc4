"""Reads the bare numbers around a grid in a programming contest's input.

They can be a count of test cases, the size, the ends, and a closing `0 0`.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.maze.maze import WALL
from bot.maze.refusal import Refusal
from bot.readers.marked_grid import MarkedGrid
from bot.readers.text.end_counting import End
from bot.readers.text.grid import Form, Grid
from bot.readers.text.surrounding_text import Remarks
from bot.readers.text.text_lines import USED, Line
from bot.readers.text.vocabulary import GRID_LABEL, Role

_LENGTH = "([0-9]{1,4})"
HEADLINE = rf"\b{_LENGTH} × {_LENGTH} ·"  # The line under /matrix: 5 × 7 · start (1,1)
_BY = r"(?:[x×*]|by|行,?|rows?,?(?: and| by)?)"
WORDED_SIZE = rf"(?i)(?<![0-9]){_LENGTH} ?{_BY} ?{_LENGTH}(?![0-9])(?: ?列| col(?:umn)?s?)?"
"""This matches `5x7`, `5 rows and 7 columns` or `5行7列`."""
_SIDE_NAME = r"([nmhw]|rows?|col(?:umn)?s?|height|width|size)"
SIDE = rf"(?i)\b{_SIDE_NAME}\"? ?[=:] ?{_LENGTH}\b(?! [0-9])"  # rows = 5
PROMPTED_SIZE = rf"(?m)(?:(?<=:) ?|^){_LENGTH} {_LENGTH} *+(?=$|//|#)"  # Enter the size: 5 7


class NumberLine(NamedTuple):
    line: Line
    start: int
    """The line starts at this position in the remarks."""

    @property
    def numbers(self) -> list[int]:
        return self.line.numbers


class Size(NamedTuple):
    """Holds one way to read the grid's size from the lines above it."""

    lines: list[NumberLine]
    used: slice
    """This selects the numbers on each of those lines that belong to the size."""
    turned: bool = False
    """The width comes first, so a column may come before its row too."""


def read_worded_size(remarks: Remarks, plan: MarkedGrid, form: Form) -> None:
    """Read a size such as `5x7`. One that differs stays unused, as it may be a limit."""
    for found in remarks.take_all(HEADLINE):
        plan.check_size(int(found[1]), int(found[2]))
    sizes = _true_sizes(plan, form)
    for pattern in (WORDED_SIZE, PROMPTED_SIZE):
        for found in re.finditer(pattern, remarks.unread):
            if (int(found[1]), int(found[2])) in sizes:
                remarks.take(*found.span())
    sides = list(re.finditer(SIDE, remarks.unread))
    said = [int(side[2]) for side in sides]
    both_sides = [said[0], said[0]] if len(said) == 1 else sorted(said)
    if both_sides in map(sorted, sizes):
        remarks.take_all(SIDE)
    elif [side[1][:3].lower() for side in sides] == ["row", "col"]:
        plan.check_size(*said)


def read_bare_numbers(remarks: Remarks, plan: MarkedGrid, grid: Grid) -> list[End]:
    """Read the lines that hold only numbers, and return the ends if they give any."""
    found = list(_number_lines(remarks))
    if not found:
        return []
    above = [entry for entry in found if entry.line.number < grid.rows[0].number]
    below = found[len(above) :]
    for size in _stated_sizes(above, _true_sizes(plan, grid.form)):
        rest = [entry for entry in above if entry not in size.lines]
        ends = _ends_beside(size, rest, below)
        if ends is not None and not (ends and size.turned):
            for entry in size.lines:
                _take(remarks, entry, size.used)
            return _take_ends(remarks, plan, ends, found, size)
    ends = _lines_of_ends(above, below)
    if ends is None or _is_doubtful(ends, plan, grid):
        raise _refusal(above, below, plan, grid.form)
    _check_side(above, plan)
    return _take_ends(remarks, plan, ends, found, None)


def _number_lines(remarks: Remarks) -> Iterator[NumberLine]:
    for start, line in remarks.unread_lines():
        label = re.match(GRID_LABEL, line.text)
        skipped = label.end() if label and "=" not in label[0] else 0
        text = " " * skipped + line.text[skipped:].replace(USED, " ")
        bare = line.with_text(re.sub(r"^[\s,]+", lambda lead: " " * len(lead[0]), text))
        if bare.numbers:
            yield NumberLine(bare, start)


def _true_sizes(plan: MarkedGrid, form: Form) -> list[tuple[int, int]]:
    """Return each size that someone could rightly state for this grid."""
    rows, cols = plan.rows, plan.cols
    sizes = [(rows, cols)]
    if form.has_thin_walls or _is_walled(plan):
        # Textbooks leave the outer wall out of the size, and others count thin-walled cells.
        sizes += [(rows - 2, cols - 2), (rows // 2, cols // 2)]
    return [size for size in sizes if size == (rows, cols) or size > (1, 1)]


def _is_walled(plan: MarkedGrid) -> bool:
    edge = plan.walls[: plan.cols] + plan.walls[-plan.cols :]
    return 2 * edge.count(WALL) > len(edge)


def _stated_sizes(above: list[NumberLine], sizes: list[tuple[int, int]]) -> Iterator[Size]:
    """Yield each way to read one of the true sizes from the lines above the grid."""
    singles = next((at for at, line in enumerate(above) if len(line.numbers) > 1), len(above))
    for line in above[singles : singles + 1]:
        numbers = tuple(line.numbers)
        if len(numbers) in (2, 3, 6) and (numbers[:2] in sizes or numbers[1::-1] in sizes):
            yield Size([line], slice(2), turned=numbers[:2] not in sizes)
        if len(numbers) == 3 and numbers[0] == 1 and numbers[1:] in sizes:
            yield Size([line], slice(3))  # The 1 counts the layers.
        if len(numbers) == 5 and (numbers[0], numbers[0]) in sizes:
            yield Size([line], slice(1))
    last = above[max(0, singles - 2) : singles]
    if tuple(line.numbers[0] for line in last) in sizes:
        yield Size(last, slice(1))
    for line in reversed(last):
        if line.numbers[0] in (rows for rows, _ in sizes):
            yield Size([line], slice(1))


def _ends_beside(
    size: Size, above: list[NumberLine], below: list[NumberLine]
) -> list[NumberLine] | None:
    """Return the lines that hold the ends if this is the size, or None if that is unclear."""
    if below and set(below[-1].numbers) in ({0}, {-1}):
        # It closes the input, unless it is the second of two ends.
        is_end = len(below[-1].numbers) == 2 and _lines_of_ends(above, below)
        below = below if is_end else below[:-1]
    ends = _lines_of_ends(above, below)
    if len(size.lines[-1].numbers) > 4:
        return size.lines if ends == [] else None
    return ends


def _lines_of_ends(above: list[NumberLine], below: list[NumberLine]) -> list[NumberLine] | None:
    """Return the lines that hold the ends, or None if some numbers could mean anything."""
    sides = [[line for line in side if len(line.numbers) > 1] for side in (above, below)]
    lines = sides[0] + sides[1]
    if all(sides) or [len(line.numbers) for line in lines] not in ([], [4], [2, 2]):
        return None
    return None if any(-1 in line.numbers for line in lines) else lines


def _is_doubtful(ends: list[NumberLine], plan: MarkedGrid, grid: Grid) -> bool:
    """Say whether the supposed ends could be a size and a start, or another matrix's rows."""
    if not ends:
        return False
    is_size = ends[0].line.number < grid.rows[0].number
    is_size &= plan.cols == 2 or sorted(ends[0].numbers[:2]) == sorted((plan.rows, plan.cols))
    bits = all(max(line.numbers) < 2 and not re.search(r"[(\[]", line.line.text) for line in ends)
    return is_size or (bits and grid.form == Form.MATRIX)


def _check_side(above: list[NumberLine], plan: MarkedGrid) -> None:
    """Refuse a square grid that has lost a row, which shows when its side is stated."""
    if above and above[-1].numbers == [plan.cols] and plan.rows > 2:
        plan.check_size(plan.cols, plan.cols)


def _refusal(
    above: list[NumberLine], below: list[NumberLine], plan: MarkedGrid, form: Form
) -> Refusal:
    """Choose the refusal that best explains numbers which we could not read."""
    lines = [entry for entry in above + below if len(entry.numbers) > 1]
    bits = [entry for entry in lines if entry.line.is_binary and max(entry.numbers) < 2]
    if len(bits) > 1 and (len(bits) == len(lines) or len(bits[0].numbers) > 2):
        return Refusal("several-mazes", line=bits[0].line.number)
    if next(_stated_sizes(above, _true_sizes(plan, form)), None):
        return Refusal("numbers-unclear", line=lines[-1].line.number)
    if lines[0] in above and len(lines[0].numbers) in (2, 3, 6):
        plan.check_size(*lines[0].numbers[:2])
    return Refusal("numbers-unclear", line=lines[0].line.number)


def _take_ends(
    remarks: Remarks,
    plan: MarkedGrid,
    ends: list[NumberLine],
    found: list[NumberLine],
    size: Size | None,
) -> list[End]:
    """Mark the ends, the count of cases and the closing line as read, and return the ends."""
    for at, entry in enumerate(found):
        counts_one = entry.numbers == [1] and (at < len(found) - 1 or len(found) == 1)
        closes = size and at == len(found) - 1 and set(entry.numbers) in ({0}, {-1})
        if counts_one or closes or entry in ends:
            _take(remarks, entry, slice(None))
        elif entry.line.is_binary and len(entry.line.cells) > 2 and not _is_in(entry, size):
            raise Refusal("numbers-unclear", line=entry.line.number)
    if not ends:
        return []
    if plan.starts and plan.goals:
        raise Refusal("numbers-unclear", line=ends[0].line.number)
    *_, row, column, last_row, last_column = (n for entry in ends for n in entry.numbers)
    in_code = "[" in ends[0].line.text
    return [
        End(Role.START, ends[0].line.number, row, column, in_code=in_code),
        End(Role.EXIT, ends[-1].line.number, last_row, last_column, in_code=in_code),
    ]


def _is_in(entry: NumberLine, size: Size | None) -> bool:
    return size is not None and entry in size.lines


def _take(remarks: Remarks, entry: NumberLine, numbers: slice) -> None:
    last = list(re.finditer("-?[0-9]+", entry.line.text))[numbers][-1]
    remarks.take(entry.start, entry.start + last.end())
