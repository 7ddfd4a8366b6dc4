"""Decides which lines of a text are the rows of its matrix or its art."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from itertools import pairwise
from statistics import mode

from bot.maze.refusal import Refusal
from bot.readers.text.grid import Form
from bot.readers.text.text_lines import MARKERS, PAIR, SAMPLE, SEPARATORS, USED, WALLS, Kind, Line
from bot.readers.text.vocabulary import GRID_LABEL, explains

Shape = tuple[int, bool]
"""A row's shape is its number of squares, and whether something separates them."""
SIGN_OF_CODE = rf"{PAIR}|=|->|\w\("  # (1,1), n=5, a->b or solve(
ONE_WORD = r"^[A-Z]?[a-z]{3,}\W?$"  # Thanks.


def is_surely_a_row(line: Line) -> bool:
    if line.kind == Kind.DIGITS:
        bits = line.cells.count("0") + line.cells.count("1")
        return not line.numbers and 4 * bits >= 3 * len(line.cells)
    return line.kind == Kind.ART and not line.is_divider and len(line.cells) > 1


def evidence(line: Line) -> float:
    """Return how much this line should count when we decide what the rows look like."""
    if line.is_divider:
        return 0.25
    if not line.numbers or (line.is_binary and len(line.numbers) != 2 and len(line.cells) > 2):
        return len(line.cells)
    if len(line.numbers) > 1 and max(line.numbers) > 9:
        return 0.01
    return len(line.cells) * (0.1 if line.is_binary else 0.01)


class RowRun(ABC):
    """Holds the lines from the first sure row to the last, and any more rows beside them.

    A row with a mistake in it is included, so that it is refused later. If it were left out, it
    would pass for a title.
    """

    form: Form

    def __init__(self, lines: list[Line], sure: list[int]) -> None:
        self.lines, self.sure = lines, sure
        self.first, self.last = (sure[0], sure[-1]) if sure else (0, 0)
        self.label: list[Line] = []
        steps = [lines[b].number - lines[a].number for a, b in pairwise(sure)]
        self.step = min(steps, default=1)
        self.width = mode([self.width_of(lines[at]) for at in sure] or [0])
        self.written = {character for at in sure for character in set(lines[at].text)}
        usual = "01" if self.form == Form.MATRIX else WALLS
        self.symbols = (self.written | set(usual)) - set(SEPARATORS + MARKERS)
        self.length = mode([len(lines[at].text.strip()) for at in sure] or [0])

    @abstractmethod
    def width_of(self, line: Line) -> int: ...

    @abstractmethod
    def takes_numbers(self, at: int, outward: int) -> bool:
        """Say whether the few numbers just above (`outward` is -1) or below (1) are a row."""

    @abstractmethod
    def is_mistyped_row(self, line: Line) -> bool:
        """Say whether the line is a row with some symbols that do not belong."""

    def is_stated_height(self) -> bool:
        """Say whether a size above the grid matches exactly these rows."""
        height = self.last - self.first + 1
        sizes = (line.numbers[:2] for line in self.lines[: self.first])
        return any(height in size and len(size) == 2 and self.width in size for size in sizes)

    def grow(self) -> None:
        """Add the lines above and below for as long as they are rows."""
        while self._takes(self.first - 1, -1):
            self.first -= 1
        while self._takes(self.last + 1, 1):
            self.last += 1

    def touches(self, at: int, outward: int) -> bool:
        """Say whether the line is as close to its inner neighbour as rows are to each other."""
        if not 0 <= at < len(self.lines):
            return False
        return abs(self.lines[at].number - self.lines[at - outward].number) <= self.step

    def _takes(self, at: int, outward: int) -> bool:
        if (self.label and outward < 0) or not self.touches(at, outward):
            return False
        line = self.lines[at]
        if line.numbers:
            return self.takes_numbers(at, outward)
        if outward < 0 and (label := re.match(GRID_LABEL, line.text)):
            row = line.with_text(line.text[label.end() :])
            if row.kind in (Kind.DIGITS, Kind.ART) and self.width_of(row) == self.width:
                self.lines[at], self.label = row, [line.with_text(label[0] + USED)]
                return True
        return self.resembles(line)

    def resembles(self, line: Line) -> bool:
        """Say whether the line looks like the sure rows."""
        if line.is_divider:
            return self.form == Form.ART and self.is_mistyped_row(line)
        if line.kind != Kind.WORDS and not line.cells.strip(MARKERS):
            return True
        # Squares and two markers can spell a word, as in `oSToo`.
        marks = re.sub(f"[{re.escape(''.join(self.symbols))} ]", "", line.cells[:SAMPLE])
        if self.width_of(line) == self.width and len(marks) <= 2 and not marks.strip(MARKERS):
            return True
        if line.kind != Kind.WORDS:
            is_header = self.form == Form.MATRIX and line.cells.isalpha()
            same = self.width_of(line) == self.width and not is_header
            return same or is_surely_a_row(line) or self.is_mistyped_row(line)
        return self._holds_a_row(line) or (
            not explains(line.text[:SAMPLE]) and self.is_mistyped_row(line)
        )

    def _holds_a_row(self, line: Line) -> bool:
        """Say whether a whole row stands before or after some words, as in `0 0 1 <- start`."""
        text, length = line.text.strip(), self.length
        parts = (text[:length], text[length : length + 1]), (text[-length:], text[:-length][-1:])
        return self.width > 2 and any(
            row.kind == self.lines[self.sure[0]].kind
            and self.width_of(row) == self.width
            and set(row.text) <= self.written | set(MARKERS)
            and not beside.isalnum()
            for row, beside in ((line.with_text(part), beside) for part, beside in parts)
        )

    def is_row(self, line: Line) -> bool:
        """Say whether a line that lies between two rows is a row itself."""
        if line.numbers:
            return self.width_of(line) == self.width or len(line.numbers) > 3 or line.is_binary
        return (line.kind != Kind.WORDS and not line.is_divider) or self.resembles(line)

    def is_blank_row(self, line: Line) -> bool:
        return False

    def rows(self, every: list[Line]) -> list[Line]:
        """Return the rows. Refuse the text if words or a gap split them."""
        inside = self.lines[self.first : self.last + 1]
        span = range(inside[0].number, inside[-1].number)
        blank = [line for line in every if line.number in span and self.is_blank_row(line)]
        rows = sorted(inside + blank, key=lambda line: line.number)
        if stray := next((line for line in inside if not self.is_row(line)), None):
            apart = rows.index(stray) > 1 and len(rows) - rows.index(stray) > 2
            raise Refusal("several-mazes" if apart else "not-a-row", line=stray.number)
        steps = [(below.number - above.number, below) for above, below in pairwise(rows)]
        least = min((step for step, _ in steps), default=1)
        apart_rows = [row for step, row in steps if step > least]
        if apart_rows and not self.is_stated_height():
            raise Refusal("several-mazes", line=apart_rows[0].number)
        return rows

    def rest(self) -> list[Line]:
        return self.lines[: self.first] + self.label + self.lines[self.last + 1 :]


class MatrixRows(RowRun):
    """Holds the rows of a matrix. Here a few digits on a line may be a row, a size or the ends."""

    form = Form.MATRIX

    def __init__(self, lines: list[Line]) -> None:
        digits = {at: line for at, line in enumerate(lines) if line.kind == Kind.DIGITS}
        shapes: Counter[Shape] = Counter()
        for line in digits.values():
            shapes[_shape(line)] += round(100 * evidence(line))
        self.shape = shapes.most_common(1)[0][0]
        usual = {at for at, line in digits.items() if self._is_usual(line)}
        sure = [
            at
            for at, line in digits.items()
            if is_surely_a_row(line) or (at in usual and (line.is_binary or not line.numbers))
        ]
        super().__init__(lines, sure or (sorted(usual) if self.shape[0] > 2 else []))
        self.heights = self._stated_heights()

    def width_of(self, line: Line) -> int:
        return len(line.cells)

    def _is_usual(self, line: Line) -> bool:
        several = len(line.numbers) > 1
        return _shape(line) == self.shape and not (several and max(line.numbers) > 9)

    def _stated_heights(self) -> set[int]:
        """Return each height that the numbers above the grid could be stating."""
        above = [line.numbers for line in self.lines[: self.first] if line.numbers][-6:]
        sizes = [numbers[:2] for numbers in above if len(numbers) in (2, 3, 6)]
        singles = [numbers[0] for numbers in above if len(numbers) == 1]
        sizes += [list(pair) for pair in pairwise(singles)] + [[side, side] for side in singles]
        return {sum(size) - self.width for size in sizes if self.width in size} - {0}

    def takes_numbers(self, at: int, outward: int) -> bool:
        line, height = self.lines[at], self.last - self.first + 1
        if self.heights:
            # If two lines could be the one missing row, we take the one more like 0s and 1s.
            rival = self.lines[self.last + 1 : self.last + 2] if outward < 0 else []
            beaten = any(
                self._is_usual(other) and _count_non_bits(other) < _count_non_bits(line)
                for other in rival
            )
            wanted = height not in self.heights and height < max(self.heights)
            return wanted and self._is_usual(line) and self.width > 2 and not beaten
        if self._is_usual(line):
            return outward > 0 or self.width > 2
        if not line.is_binary or (len(line.numbers) > 1 and max(line.numbers) > 1):
            return False
        beyond = self.lines[at + outward].numbers if self.touches(at + outward, outward) else []
        is_count = outward < 0 and line.numbers in ([1], [height])
        return not is_count and not (beyond and len(line.numbers) != 3)

    def is_mistyped_row(self, line: Line) -> bool:
        if re.search(SIGN_OF_CODE, line.text[:SAMPLE]):
            return False
        if not self.shape[1]:
            bits = line.cells.count("0") + line.cells.count("1")
            return len(line.text.strip()) == self.width <= 2 * bits
        cells = re.split(r"[\s,;]+", line.text.strip(" \t,;[]"), maxsplit=self.width + 1)
        bits = sum(line.with_text(cell).cells in ("0", "1") for cell in cells)
        fits = len(cells) == self.width or 2 * bits > len(cells) >= self.width - 1
        return fits and bits >= max(2, self.width / 2)


def _shape(line: Line) -> Shape:
    return len(line.cells), bool(re.search(r"[\s,;|、]", line.text.strip(" \t,;|[]{}()")))


def _count_non_bits(line: Line) -> int:
    return sum(number > 1 for number in line.numbers)


class ArtRows(RowRun):
    """Holds the rows of character art."""

    form = Form.ART

    def __init__(self, lines: list[Line]) -> None:
        art = {at: line for at, line in enumerate(lines) if line.kind == Kind.ART}
        plain = {at: line for at, line in art.items() if is_surely_a_row(line)}
        self.drawn = {cell for line in (plain or art).values() for cell in set(line.cells)}
        sure = [at for at, line in art.items() if at in plain or line.cells[0] in self.drawn]
        if len(plain) > 1:
            # A short line far from the grid is a bullet or an ornament.
            near = {lines[at].number + step for at in plain for step in (-2, -1, 1, 2)}
            sure = [at for at in sure if len(art[at].cells) > 1 or art[at].number in near]
        super().__init__(lines, sure or _same_length(lines))
        self.spaced = any(" " in lines[at].text.strip() for at in self.sure)

    def width_of(self, line: Line) -> int:
        return len(line.text.strip())

    def takes_numbers(self, at: int, outward: int) -> bool:
        line = self.lines[at]
        return len(line.numbers) == 1 and self.width_of(line) == self.width > 2

    def is_mistyped_row(self, line: Line) -> bool:
        same = self.width_of(line) == self.width
        if line.is_divider:
            return line.cells[0] in self.drawn | {"#"} or (same and line.cells[0] != "=")
        if line.kind != Kind.WORDS:
            return not self.symbols.isdisjoint(line.cells) and 2 * len(line.cells) >= self.width
        text = line.text.strip()
        if not same or (" " in text and not self.spaced):
            return False
        # A word's full stop is not floor, and its letters are not squares.
        return not re.match(ONE_WORD, text) and not self.symbols.isdisjoint(text)

    def is_row(self, line: Line) -> bool:
        if line.numbers:
            return self.width_of(line) == self.width and (self.spaced or len(line.numbers) == 1)
        return super().is_row(line)

    def is_blank_row(self, line: Line) -> bool:
        has_spaces_for_floor = self.spaced or self.written <= set(WALLS + MARKERS)
        return has_spaces_for_floor and not line.text.strip(" ") and len(line.text) >= self.width


def _same_length(lines: list[Line]) -> list[int]:
    """Find equally long lines of unknown symbols, which a legend may explain as rows."""
    odd = [at for at, line in enumerate(lines) if line.kind == Kind.OTHER]
    width = mode([len(lines[at].cells) for at in odd] or [0])
    rows = [at for at in odd if len(lines[at].cells) == width]
    return rows if len(rows) > 1 and width > 1 else []
