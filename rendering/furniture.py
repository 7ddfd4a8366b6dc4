"""What stands around and over the grid: the lettered ends, the rulers, the outline, a footer."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rendering import lettering, shapes, theme
from rendering.data import Board
from rendering.layout import LETTERED_CELL, Layout
from rendering.sheet import Box, Sheet
from rendering.theme import Colour

RULER_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500)


@dataclass(frozen=True)
class Stamp:
    box: Box
    pixels: NDArray[np.uint8]
    mask: NDArray[np.bool_]

    def press(self, sheet: Sheet) -> None:
        np.copyto(sheet.pixels[self.box.slices], self.pixels, where=self.mask)


def end_stamps(sheet: Sheet, layout: Layout, board: Board) -> list[Stamp]:
    """The ends. None of them hides a wall, so the picture still shows the matrix."""
    stamps: list[Stamp] = []
    for letter, square, colour in (("E", board.exit, theme.EXIT), ("S", board.start, theme.START)):
        x, y = layout.centre(square)
        if layout.tiny_ends:
            place = _nearest_margin(layout, x, y, [stamp.box for stamp in stamps])
            stamps.append(badge(sheet, place, letter, colour))
            if not _on_border(board, square):
                stamps.insert(0, ring(sheet, layout, board, square, colour))  # Under both ends.
        if layout.cell >= LETTERED_CELL:
            diameter = layout.cell - 2 * (layout.cell // 20)
            stamps.append(badge(sheet, Box.around(x, y, diameter, diameter), letter, colour))
        else:
            solid = np.full((layout.cell, layout.cell), sheet.palette.index(colour), np.uint8)
            stamps.append(Stamp(Box.around(x, y, *solid.shape), solid, np.ones(solid.shape, bool)))
    return stamps


def _on_border(board: Board, square: int) -> bool:
    row, column = divmod(square, board.cols)
    return row in (0, board.rows - 1) or column in (0, board.cols - 1)


def _nearest_margin(layout: Layout, x: float, y: float, taken: list[Box]) -> Box:
    diameter = round(layout.font_size * 1.6)
    out = layout.margin / 2
    places = [(layout.left - out, y), (layout.right + out, y)]
    places += [(x, layout.top - out), (x, layout.bottom + out)]
    places.sort(key=lambda place: abs(place[0] - x) + abs(place[1] - y))
    boxes = [Box.around(*place, diameter, diameter) for place in places]
    return min(boxes, key=lambda box: any(map(box.meets, taken)))


def badge(sheet: Sheet, box: Box, letter: str, colour: Colour) -> Stamp:
    diameter = box.right - box.left
    rim = max(1, diameter / 18)
    fill = shapes.disc(diameter, diameter / 2 - rim) / shapes.LEVELS
    ink = lettering.coverage(
        letter, round(diameter * (0.62 if len(letter) == 1 else 0.5)), bold=True
    )
    fill[Box.around(diameter / 2, diameter / 2, *ink.shape[::-1]).slices] *= 1 - ink / 255
    ramp = np.array(sheet.palette.ramp(theme.WHITE, colour, 6), np.uint8)
    return Stamp(box, ramp[np.rint(fill * 6).astype(int)], shapes.disc(diameter, diameter / 2) > 1)


def ring(sheet: Sheet, layout: Layout, board: Board, square: int, colour: Colour) -> Stamp:
    """Circles a tiny end, passing under the walls."""
    diameter = round(layout.font_size * 1.9)
    box = Box.around(*layout.centre(square), diameter, diameter)
    band = shapes.disc(diameter, diameter / 2) > shapes.disc(diameter, diameter * 0.4) + 1
    walls = np.frombuffer(board.walls, np.uint8).reshape(board.rows, board.cols)
    rows = np.clip((np.arange(box.top, box.bottom) - layout.top) // layout.cell, 0, board.rows - 1)
    cols = np.clip((np.arange(box.left, box.right) - layout.left) // layout.cell, 0, board.cols - 1)
    solid = np.full(band.shape, sheet.palette.index(colour), np.uint8)
    return Stamp(box, solid, band & (walls[np.ix_(rows, cols)] == 0))


def draw_rulers(sheet: Sheet, layout: Layout, avoiding: list[Box]) -> None:
    size = layout.font_size

    def label(number: int, x: float, y: float) -> None:
        box = Box.around(x, y, round(_width(number, size)), size)
        if not any(box.meets(other) for other in avoiding):
            sheet.write(str(number), x, y, size, theme.RULER)

    for column in _labelled(layout.cols, _width(layout.cols, size) + size * 0.6, layout.cell):
        label(column, layout.centre(column - 1)[0], layout.top - size * 0.95)
    for row in _labelled(layout.rows, _width(layout.rows, size) + size * 0.6, layout.cell):
        x = layout.left - size * 0.55 - _width(row, size) / 2
        label(row, x, layout.centre((row - 1) * layout.cols)[1])


def _width(number: int, size: int) -> float:
    return len(str(number)) * lettering.DIGIT_WIDTH * size


def _labelled(count: int, room_needed: float, cell: int) -> list[int]:
    step = next((step for step in RULER_STEPS if step * cell >= room_needed), RULER_STEPS[-1])
    numbers = [number for number in range(step, count + 1, step) if number > 1]
    crowded = numbers and (numbers[0] - 1) * cell < room_needed * 0.8
    return numbers if crowded else [1, *numbers]


def draw_outline(sheet: Sheet, layout: Layout) -> None:
    """Shows where a maze with no outer wall stops."""
    line = max(2, layout.font_size // 7)
    outer = Box(layout.left - line, layout.top - line, layout.right + line, layout.bottom + line)
    sheet.fill(outer, theme.FAINT)


class Footer:
    """One line of changing text under a maze."""

    def __init__(self, sheet: Sheet, layout: Layout) -> None:
        self._sheet, self._layout, self._size = sheet, layout, round(layout.font_size * 1.4)
        self._written: Box | None = None

    def show(self, text: str) -> None:
        if self._written:
            self._sheet.fill(self._written, theme.PAPER)
        if text:
            self._written = self._sheet.write(text, *self._layout.footer_middle, self._size)
