"""One maze on a sheet. Callers tint cells and lay lines; `paint` redraws what they changed."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from rendering import theme
from rendering.data import Board, Point
from rendering.raster.badges import Stamp
from rendering.raster.bitmap import Box, Sheet
from rendering.raster.block_tiles import KINDS, LEVELS
from rendering.raster.sizing import Layout
from rendering.theme import Colour

MOST_COLOURS = 128
DEAREST = 9


class Canvas(ABC):
    """A pixel's colour comes from its kind (see `shapes`) and its cell's tint and ink."""

    def __init__(self, board: Board, layout: Layout, sheet: Sheet | None = None) -> None:
        self.layout = layout
        self.sheet = sheet or Sheet(*layout.size)
        # One byte a cell each. Steps change them singly; painting reads them as arrays.
        self._tints, self._inks = bytearray(board.count + 1), bytearray(board.count + 1)
        self._colours = {theme.PAPER: 0}
        self._indices = np.zeros((MOST_COLOURS**2, KINDS), np.uint8)
        self._styles_mixed: set[int] = set()
        self._relined: list[int] = []
        self._retinted: list[int] = []
        self._stamps: list[Stamp] = []
        self._covered: dict[int, int] = {}
        self.ground = board.ground

    def colour(self, colour: Colour) -> int:
        """The number by which `tint` and `line` know a colour."""
        return self._colours.setdefault(colour, len(self._colours))

    def tint(self, cells: Sequence[int], colour: int) -> None:
        tints = self._tints
        for cell in cells:
            tints[cell] = colour
        self._retinted += cells

    def wash(self, cells: Sequence[int], colour: Colour, share: float = 0.5) -> None:
        """A tint through which the ground still shows, if there is any."""
        if (ground := self.ground) is None:
            return self.tint(cells, self.colour(colour))
        for cost in {ground[cell] for cell in cells}:
            under = theme.mix(*theme.GROUND, (cost - 1) / (DEAREST - 1))
            washed = self.colour(theme.mix(under, colour, share))
            self.tint([cell for cell in cells if ground[cell] == cost], washed)
        return None

    def highlight(self, cells: Sequence[int], colour: Colour) -> None:
        """A tint that `uncover` takes off again."""
        for cell in cells:
            self._covered.setdefault(cell, self._tints[cell])
        self.tint(cells, self.colour(colour))

    def uncover(self) -> None:
        for cell, tint in self._covered.items():
            self._tints[cell] = tint
        self._retinted += self._covered
        self._covered = {}

    @abstractmethod
    def line(self, cells: Sequence[int], colour: int) -> None:
        """Joins each cell to the next."""

    @abstractmethod
    def faint_line(self, cells: Sequence[int]) -> None: ...

    @abstractmethod
    def erase(self, cells: Iterable[int]) -> None:
        """Lifts the line from the cells, and from the sides of their neighbours."""

    @abstractmethod
    def flip(self, flips: Sequence[int]) -> None:
        """Takes walls down or puts them up, as a generator did."""

    @abstractmethod
    def dug_by(self, flips: Sequence[int]) -> list[int]:
        """The open cells at those flips."""

    @abstractmethod
    def paint(self) -> None: ...

    @abstractmethod
    def centre(self, cell: int) -> Point:
        """On the sheet."""

    def lines_along(self, cells: Sequence[int]) -> list[list[Point]]:
        """On the sheet. A line breaks where it passes under a bridge."""
        return [[self.centre(cell) for cell in cells]]

    def _painted(self, box: Box) -> None:
        self.sheet.touch(box)
        for stamp in self._stamps:
            if stamp.box.meets(box):
                stamp.press(self.sheet)

    def _mix(self, styles: Iterable[int]) -> None:
        """Finds the palette index for each kind of pixel under each pair of a tint and an ink."""
        for style in sorted(set(styles) - self._styles_mixed):
            colours, ramp = list(self._colours), self.sheet.palette.ramp
            tint, ink = (colours[number] for number in divmod(style, MOST_COLOURS))
            line = (
                ramp(tint, ink, LEVELS)[1:]
                if style % MOST_COLOURS
                else ramp(tint, tint, 1)[:1] * LEVELS
            )
            # The faint line is too pale for its edges to need blending with each tint.
            faint = ramp(theme.PAPER, theme.FAINT, LEVELS)[1:]
            self._indices[style] = ramp(tint, theme.WALL, LEVELS) + faint + line
            self._styles_mixed.add(style)


def as_array(layer: bytearray) -> NDArray[np.uint8]:
    return np.frombuffer(layer, np.uint8)
