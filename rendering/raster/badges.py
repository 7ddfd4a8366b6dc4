"""The lettered ends, and other badges."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rendering import theme
from rendering.data import Board
from rendering.raster import block_tiles
from rendering.raster.bitmap import Box, Sheet
from rendering.raster.sizing import LETTERED_CELL, Layout
from rendering.text import lettering
from rendering.theme import Colour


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
        if layout.tiny_ends and _on_border(board, square):
            place = _nearest_margin(layout, x, y, [stamp.box for stamp in stamps])
            stamps.append(badge(sheet, place, letter, colour))
        elif layout.tiny_ends:
            # A disc out there would look like a way in, so bare letters mark its row and column.
            stamps.insert(0, ring(sheet, layout, board, square, colour))  # Under both ends.
            out = layout.margin / 2
            for at in ((layout.left - out, y), (x, layout.top - out)):
                stamps.append(_bare_letter(sheet, letter, *at, layout.font_size, colour))
        if layout.cell >= LETTERED_CELL:
            diameter = layout.cell - 2 * (layout.cell // 20)
            stamps.append(badge(sheet, Box.around(x, y, diameter, diameter), letter, colour))
        else:
            solid = np.full((layout.cell, layout.cell), sheet.palette.index(colour), np.uint8)
            stamps.append(Stamp(Box.around(x, y, *solid.shape), solid, np.ones(solid.shape, bool)))
    return stamps


def _bare_letter(sheet: Sheet, letter: str, x: float, y: float, size: int, colour: Colour) -> Stamp:
    ink = lettering.coverage(letter, round(size * 1.2), bold=True).astype(int)
    ramp = np.array(sheet.palette.ramp(theme.PAPER, colour, 6), np.uint8)
    return Stamp(Box.around(x, y, *ink.shape[::-1]), ramp[(ink * 6 + 127) // 255], ink > 0)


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
    fill = block_tiles.disc(diameter, diameter / 2 - rim) / block_tiles.LEVELS
    ink = lettering.coverage(
        letter, round(diameter * (0.62 if len(letter) == 1 else 0.5)), bold=True
    )
    fill[Box.around(diameter / 2, diameter / 2, *ink.shape[::-1]).slices] *= 1 - ink / 255
    ramp = np.array(sheet.palette.ramp(theme.WHITE, colour, 6), np.uint8)
    return Stamp(
        box, ramp[np.rint(fill * 6).astype(int)], block_tiles.disc(diameter, diameter / 2) > 1
    )


def ring(sheet: Sheet, layout: Layout, board: Board, square: int, colour: Colour) -> Stamp:
    """Circles a tiny end, passing under the walls."""
    diameter = round(layout.font_size * 1.9)
    box = Box.around(*layout.centre(square), diameter, diameter)
    band = block_tiles.disc(diameter, diameter / 2) > block_tiles.disc(diameter, diameter * 0.4) + 1
    walls = np.frombuffer(board.solid, np.uint8).reshape(board.rows, board.cols)
    rows = np.clip((np.arange(box.top, box.bottom) - layout.top) // layout.cell, 0, board.rows - 1)
    cols = np.clip((np.arange(box.left, box.right) - layout.left) // layout.cell, 0, board.cols - 1)
    solid = np.full(band.shape, sheet.palette.index(colour), np.uint8)
    return Stamp(box, solid, band & (walls[np.ix_(rows, cols)] == 0))
