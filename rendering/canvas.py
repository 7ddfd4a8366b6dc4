"""One maze on a sheet. Callers tint squares and lay lines; `paint` redraws what they changed."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rendering import markers, rulers, shapes, theme
from rendering.data import Board
from rendering.layout import Layout
from rendering.shapes import DOT, EAST, KINDS, LEVELS, NORTH, SOUTH, WEST
from rendering.sheet import Box, Sheet
from rendering.theme import Colour

MOST_COLOURS = 128
PIXELS_AT_ONCE = 1 << 18
"""Bounds the working memory of one pass, and keeps it in the processor's cache."""

Squares = NDArray[np.intp]


class Canvas:
    def __init__(self, board: Board, layout: Layout, sheet: Sheet | None = None) -> None:
        self.layout = layout
        self.sheet = sheet or Sheet(*layout.size)
        count, cell = len(board.walls), layout.cell
        self._walls = bytearray(board.walls)
        # One byte a square each. Steps change them singly; painting reads them as arrays.
        self._tints, self._inks = bytearray(count), bytearray(count)
        self._lines, self._faint_lines = bytearray(count), bytearray(count)
        self._colours = {theme.PAPER: 0}
        self._indices = np.zeros((MOST_COLOURS**2, KINDS), np.uint8)
        self._styles_mixed: set[int] = set()
        self._relined: list[int] = []
        self._retinted: list[int] = []
        self._sides = {1: (EAST, WEST), -1: (WEST, EAST)}
        self._sides |= {board.cols: (SOUTH, NORTH), -board.cols: (NORTH, SOUTH)}
        grid = self.sheet.pixels[layout.top : layout.bottom, layout.left : layout.right]
        self._tiles = grid.reshape(board.rows, cell, board.cols, cell).swapaxes(1, 2)
        self._framed = _lacks_outer_wall(board)
        self._shapes = self._wall_shapes()
        self._stamps = markers.end_stamps(self.sheet, layout, board)
        if self._framed:
            rulers.draw_outline(self.sheet, layout)
        if layout.rulers:
            rulers.draw_rulers(self.sheet, layout, [stamp.box for stamp in self._stamps])
        self._draw_walls()

    def colour(self, colour: Colour) -> int:
        """The number by which `tint` and `line` know a colour."""
        return self._colours.setdefault(colour, len(self._colours))

    def tint(self, squares: Sequence[int], colour: int) -> None:
        tints = self._tints
        for square in squares:
            tints[square] = colour
        self._retinted += squares

    def line(self, squares: Sequence[int], colour: int) -> None:
        """Joins each square to the next."""
        self._join(self._lines, squares)
        for square in squares:
            self._lines[square] |= DOT
            self._inks[square] = colour

    def faint_line(self, squares: Sequence[int]) -> None:
        self._join(self._faint_lines, squares)

    def erase(self, squares: Iterable[int]) -> None:
        """Lifts the line from the squares, and from the sides of their neighbours."""
        lines = self._lines
        for square in squares:
            for stride, (side, facing) in self._sides.items():
                if lines[square] & side:
                    lines[square + stride] &= ~facing
                    self._relined.append(square + stride)
            lines[square] = self._inks[square] = 0
            self._relined.append(square)

    def flip(self, squares: Iterable[int]) -> None:
        """Turns wall into floor, and floor into wall."""
        for square in squares:
            self._walls[square] ^= 1
        before, self._shapes = self._shapes, self._wall_shapes()
        self._relined += np.flatnonzero(before != self._shapes).tolist()

    def is_wall(self, square: int) -> bool:
        return bool(self._walls[square])

    def _join(self, lines: bytearray, squares: Sequence[int]) -> None:
        for square, following in pairwise(squares):
            side, facing = self._sides[following - square]
            lines[square] |= side
            lines[following] |= facing
        self._relined += squares

    def paint(self) -> None:
        squares = self._take_changed()
        if not squares.size:
            return
        cell, left, top = self.layout.cell, self.layout.left, self.layout.top
        rows, columns = np.divmod(squares, self.layout.cols)
        batch = PIXELS_AT_ONCE // cell**2
        for first in range(0, len(squares), batch):
            part = slice(first, first + batch)
            self._tiles[rows[part], columns[part]] = self._render(squares[part], columns[part])
        box = Box(
            left + int(columns.min()) * cell,
            top + int(rows.min()) * cell,
            left + int(columns.max() + 1) * cell,
            top + int(rows.max() + 1) * cell,
        )
        self.sheet.touch(box)
        for stamp in self._stamps:
            if stamp.box.meets(box):
                stamp.press(self.sheet)

    def _take_changed(self) -> Squares:
        changed = self._relined + self._retinted
        if self.layout.cell >= shapes.SMALLEST_ROUNDED_CELL:
            # A tint shows through the rounded corners of the walls to its left and right.
            walls, cols = self._walls, self.layout.cols
            changed += [s - 1 for s in self._retinted if s % cols and walls[s - 1]]
            changed += [s + 1 for s in self._retinted if (s + 1) % cols and walls[s + 1]]
            changed = list(set(changed))
        self._relined, self._retinted = [], []
        return np.array(changed, np.intp)

    def _render(self, squares: Squares, columns: Squares) -> NDArray[np.uint8]:
        cell, shape = self.layout.cell, self._shapes[squares]
        kinds = shapes.wall_tiles(cell)[shape]
        np.maximum(kinds, shapes.faint_tiles(cell)[_array(self._faint_lines)[squares]], out=kinds)
        np.maximum(kinds, shapes.line_tiles(cell)[_array(self._lines)[squares]], out=kinds)
        is_wall = shape >= shapes.IS_WALL
        behind = np.empty((len(squares), 2), np.intp)
        behind[:, 0] = squares - (is_wall & (columns > 0))
        behind[:, 1] = squares + (is_wall & (columns < self.layout.cols - 1))
        styles = _array(self._tints)[behind].astype(np.intp) * MOST_COLOURS
        styles += _array(self._inks)[squares, None]
        for style in sorted(set(styles.ravel().tolist()) - self._styles_mixed):
            self._mix(style)
        halves = (styles * KINDS).repeat((cell // 2, cell - cell // 2), axis=1)
        return self._indices.take(halves[:, None, :] + kinds)

    def _mix(self, style: int) -> None:
        """Finds the palette index for each kind of pixel under one tint and one ink."""
        colours, ramp = list(self._colours), self.sheet.palette.ramp
        tint, ink = (colours[number] for number in divmod(style, MOST_COLOURS))
        line = ramp(tint, ink, LEVELS)[1:] if style % MOST_COLOURS else [0] * LEVELS
        # The faint line is too pale for its edges to need blending with each tint.
        faint = ramp(theme.PAPER, theme.FAINT, LEVELS)[1:]
        self._indices[style] = ramp(tint, theme.WALL, LEVELS) + faint + line
        self._styles_mixed.add(style)

    def _wall_shapes(self) -> NDArray[np.uint8]:
        walls = _array(self._walls).reshape(self.layout.rows, self.layout.cols)
        return shapes.wall_shapes(walls, framed=self._framed)

    def _draw_walls(self) -> None:
        self._mix(0)
        coloured = self._indices[0][shapes.wall_tiles(self.layout.cell)]
        self._tiles[...] = coloured[self._shapes.reshape(self._tiles.shape[:2])]
        for stamp in self._stamps:
            stamp.press(self.sheet)


def _array(layer: bytearray) -> NDArray[np.uint8]:
    return np.frombuffer(layer, np.uint8)


def _lacks_outer_wall(board: Board) -> bool:
    walls, cols = board.walls, board.cols
    border = walls[:cols] + walls[-cols:] + walls[::cols] + walls[cols - 1 :: cols]
    return border.count(0) > 2
