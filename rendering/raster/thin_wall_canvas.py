"""The canvas for thin walls on any tiling. A map says which cell each pixel belongs to."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from rendering import theme
from rendering.data import Board, Point
from rendering.geometry import Line, geometry_of
from rendering.raster import badges, margins
from rendering.raster.bitmap import Box, Sheet
from rendering.raster.block_tiles import FAINT_KINDS, KINDS, LEVELS, LINE_KINDS
from rendering.raster.canvas import MOST_COLOURS, Canvas, as_array
from rendering.raster.sizing import Layout

FINE = 2
"""Lines are drawn this many times as large, so that a pixel is covered in `LEVELS` parts."""
WALL, WOVEN_WALL, LINE, FAINT_LINE = 0.15, 0.09, 0.3, 0.13
"""Widths, in corridors."""


class Layer:
    """Lines of one width, on a page of their own."""

    def __init__(self, layout: Layout, width: float, first_kind: int) -> None:
        self._image = Image.new("L", (layout.size[0] * FINE, layout.size[1] * FINE))
        self._pen, self._first_kind = ImageDraw.Draw(self._image), first_kind
        self._scale, self._width = layout.cell * FINE, max(3, round(width * layout.cell * FINE))
        self._origin = layout.left * FINE - 0.5, layout.top * FINE - 0.5
        self.is_used = False

    def _placed(self, line: Line) -> Line:
        scale, (left, top) = self._scale, self._origin
        return [(left + x * scale, top + y * scale) for x, y in line]

    def draw(self, lines: Iterable[Line]) -> None:
        corners: set[Point] = set()
        for line in map(self._placed, lines):
            self._pen.line(line, LEVELS, self._width)
            corners.update(line)
        radius = (self._width - 1) / 2
        for x, y in corners:
            self._pen.ellipse((x - radius, y - radius, x + radius, y + radius), LEVELS)
        self.is_used = True

    def clear(self, polygons: Iterable[Line]) -> None:
        for polygon in polygons:
            self._pen.polygon(self._placed(polygon), 0)

    def kinds(self, box: Box) -> NDArray[np.uint8]:
        left, top, right, bottom = (edge * FINE for edge in box)
        levels = np.asarray(self._image.reduce(FINE, (left, top, right, bottom)))
        kinds: NDArray[np.uint8] = levels + (levels > 0) * np.uint8(self._first_kind)
        return kinds


class ShapedCanvas(Canvas):
    def __init__(
        self,
        board: Board,
        layout: Layout,
        sheet: Sheet | None = None,
        shown: Collection[int] | None = None,
    ) -> None:
        """With `shown`, only those cells have their walls drawn."""
        super().__init__(board, layout, sheet)
        self.geometry = geometry = geometry_of(board)
        self._ports = board.tiling.ports
        self._centres = board.tiling.centres * layout.cell + (layout.left, layout.top)
        self._walls = Layer(layout, WOVEN_WALL if board.kind == "weave" else WALL, 0)
        self._faint, self._line = (
            Layer(layout, FAINT_LINE, FAINT_KINDS),
            Layer(layout, LINE, LINE_KINDS),
        )
        self._joins: dict[int, list[int]] = defaultdict(list)
        self._rewalled: list[int] = []
        self._owners = self._map_cells(board, shown)
        if shown is None:
            self._walls.draw(geometry.walls())
        else:
            self._walls.draw(wall for cell in shown for wall in geometry.walls_of(cell))
        self._wall_kinds = self._walls.kinds(Box(0, 0, *layout.size))
        self._kinds = self._wall_kinds.copy()
        self._mix([0])
        page = self._box_round(geometry.cells)
        self.sheet.pixels[page.slices] = self._indices[0].take(self._kinds[page.slices])
        self._stamps = self._end_stamps(board)
        if layout.rulers:
            margins.draw_rulers(self.sheet, layout, [stamp.box for stamp in self._stamps])
        self._painted(Box(*layout.origin, *layout.size))

    def _map_cells(self, board: Board, shown: Collection[int] | None) -> NDArray[np.int32]:
        owners, layout = Image.new("I", self.layout.size, board.count), self.layout
        pen, scale, left, top = (
            ImageDraw.Draw(owners),
            layout.cell,
            layout.left - 0.5,
            layout.top - 0.5,
        )
        for cell in self.geometry.cells:
            is_shown = shown is None or cell in shown
            for floor in self.geometry.floors(cell) if is_shown else [self.geometry.outline(cell)]:
                pen.polygon([(left + x * scale, top + y * scale) for x, y in floor], cell)
        return np.asarray(owners)

    def _end_stamps(self, board: Board) -> list[badges.Stamp]:
        """A cell too small for its letter has a dot, and the letter stands outside its entrance."""
        stamps, layout = [], self.layout
        legible = round(layout.font_size * 1.5)
        for letter, cell, colour in (
            ("E", board.exit, theme.EXIT),
            ("S", board.start, theme.START),
        ):
            centre, outline = self.geometry.centres[cell], self.geometry.outline(cell)
            sides = pairwise([*outline, outline[0]])
            room = min(math.dist(centre, np.add(*side) / 2) for side in sides)
            diameter = round((2 * room - WALL) * layout.cell)
            port = self.geometry.entrances.get(cell)
            is_outside = diameter < legible and port is not None
            diameter = diameter if is_outside else max(diameter, round(0.7 * legible))
            box = Box.around(*self.centre(cell), diameter, diameter)
            stamps.append(badges.badge(self.sheet, box, " " if is_outside else letter, colour))
            if is_outside and port is not None:
                out = np.subtract(self.geometry.door(cell, port), centre)
                x, y = self._centres[cell] + out * (layout.cell + 0.62 * legible / np.hypot(*out))
                box = Box.around(x, y, legible, legible)
                stamps.append(badges.badge(self.sheet, box, letter, colour))
        return stamps

    def centre(self, cell: int) -> Point:
        x, y = self._centres[cell].tolist()
        return x, y

    def lines_along(self, cells: Sequence[int]) -> list[Line]:
        scale, left, top = self.layout.cell, self.layout.left, self.layout.top
        lines = self.geometry.along(cells)
        return [[(left + x * scale, top + y * scale) for x, y in line] for line in lines]

    def line(self, cells: Sequence[int], colour: int) -> None:
        joins = self._joins
        for cell, following in pairwise(cells):
            if following not in joins[cell]:
                joins[cell].append(following)
                joins[following].append(cell)
        for cell in cells:
            self._inks[cell] = colour
        self._relined += cells

    def faint_line(self, cells: Sequence[int]) -> None:
        self._faint.draw(self.geometry.along(cells))
        self._relined += cells

    def erase(self, cells: Iterable[int]) -> None:
        for cell in cells:
            for other in (others := self._joins.pop(cell, [])):
                self._joins[other].remove(cell)
            self._inks[cell] = 0
            self._relined += cell, *others

    def flip(self, flips: Sequence[int]) -> None:
        for flip in flips:
            self._rewalled += self.geometry.flip(*divmod(flip, self._ports))

    def dug_by(self, flips: Sequence[int]) -> list[int]:
        return [flip // self._ports for flip in flips]

    def paint(self) -> None:
        geometry, rewalled, relined = self.geometry, set(self._rewalled), set(self._relined)
        changed = [*rewalled, *relined, *self._retinted]
        self._rewalled, self._relined, self._retinted = [], [], []
        if rewalled:
            # Clearing a cell takes the tips off the walls round it too.
            around = rewalled.union(*map(geometry.beside, rewalled))
            self._walls.clear(map(geometry.outline, rewalled))
            self._walls.draw(wall for cell in around for wall in geometry.walls_of(cell))
            box = self._box_round(list(rewalled))
            self._kinds[box.slices] = self._wall_kinds[box.slices] = self._walls.kinds(box)
        if relined:
            self._line.clear(map(geometry.outline, relined))
            inked = (cell for cell in relined if self._inks[cell])
            self._line.draw(
                line for cell in inked for line in geometry.across(cell, self._joins[cell])
            )
            box = self._box_round(list(relined))
            kinds = np.maximum(self._wall_kinds[box.slices], self._line.kinds(box))
            self._kinds[box.slices] = (
                np.maximum(kinds, self._faint.kinds(box)) if self._faint.is_used else kinds
            )
        if changed:
            self._colour_in(changed)

    def _colour_in(self, changed: list[int]) -> None:
        box = self._box_round(changed)
        self._mix(self._tints[cell] * MOST_COLOURS + self._inks[cell] for cell in changed)
        styles = as_array(self._tints).astype(np.int32) * MOST_COLOURS + as_array(self._inks)
        owners, kinds = self._owners[box.slices], self._kinds[box.slices]
        self.sheet.pixels[box.slices] = self._indices.take((styles * KINDS).take(owners) + kinds)
        self._painted(box)

    def _box_round(self, cells: list[int]) -> Box:
        """It stops short of the rulers."""
        centres, reach = self._centres[cells], 1.15 * self.layout.cell + 2
        left, top = (centres.min(axis=0) - reach).astype(int).tolist()
        right, bottom = (centres.max(axis=0) + reach).astype(int).tolist()
        layout, edge = self.layout, math.ceil(WALL * self.layout.cell / 2) + 1
        return Box(
            max(left, layout.left - edge),
            max(top, layout.top - edge),
            min(right, layout.right + edge),
            min(bottom, layout.bottom + edge),
        )
