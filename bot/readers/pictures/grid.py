"""A maze that was read square by square."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

import numpy as np

from bot.readers.marked_grid import MarkedGrid, outer_gaps
from bot.readers.pictures import frames, masks
from bot.readers.pictures.figures import find_figures
from bot.readers.pictures.ground import Ground
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.lattice import Lattice, read_lattice
from bot.readers.pictures.masks import Mask, Point
from bot.readers.pictures.scene import Scene
from bot.readers.pictures.tiles import read_tiles
from bot.readers.placement import shift

WALLED = 0.7
"""The share of its border that makes a maze a walled one."""
MOST_GAPS = 8
MOST_LETTERS = 2
FEWEST_OPEN_SQUARES = 7


@dataclass(frozen=True, eq=False)
class Grid(Ground):
    thin: bool
    lettered: tuple[Point, ...]

    corridor = 1.0

    @cached_property
    def plan(self) -> MarkedGrid:
        rows, cols = self.walls.shape
        return MarkedGrid(rows, cols, self.walls.tobytes())

    @cached_property
    def gaps(self) -> list[Point]:
        return [(gap % self.plan.cols, gap // self.plan.cols) for gap in outer_gaps(self.plan)]

    @property
    def halls(self) -> Mask:
        return self.floor

    @cached_property
    def middles(self) -> Mask:
        labels, boxes = self.regions
        roomy: Mask = (boxes[:, 4] >= boxes[:, 4].max() / 10)[labels]
        return roomy

    @cached_property
    def walled(self) -> bool:
        return masks.border(self.walls).mean() >= WALLED and len(self.gaps) <= MOST_GAPS

    def is_maze(self) -> bool:
        """Tables, chessboards, crosswords, QR codes and noise lie on lattices too."""
        walls, areas = self.walls, np.sort(self.regions[1][:, 4])[::-1]
        # Bare sides are a margin, round which a route would sneak.
        bare_sides = sum(not side.any() for side in (walls[0], walls[-1], *walls.T[[0, -1]]))
        if walls.all() or bare_sides > 1 or len(self.lettered) > MOST_LETTERS or self._is_qr_code():
            return False
        if (self.thin and not self.walled) or areas[:3].sum() < areas.sum() / 4:
            return False
        if (
            sum(self.holds(*mark.middle) for mark in self.scene.marks if mark.solid) >= 2
            and len(self.scene.marks) < 9
        ):
            return True
        if areas[0] < FEWEST_OPEN_SQUARES or not walls[1:-1, 1:-1].any():
            return False
        if self.walled:
            return bool(areas[:3].sum() >= areas.sum() / 2) and self._bends()
        has_ends = self.lettered or self.scene.marks or not (walls[0, 0] or walls[-1, -1])
        return bool(has_ends and areas[0] >= areas.sum() / 2)

    def is_moated(self) -> bool:
        if not self.floor[1:-1, 1:-1].any():
            return False
        walls = self.walls[masks.bounds(np.pad(self.floor[1:-1, 1:-1], 1))]
        ring = np.concatenate([walls[0], walls[:, -1], walls[-1, ::-1], walls[::-1, 0]])
        spurs = np.count_nonzero(ring & ~np.roll(ring, 1))
        if not self.walled or spurs > 2 or ring.mean() > 0.12:
            return False
        if len(self.gaps) == 2:
            return self.scene.light_walls and (spurs == 0 or len(ring) > 80)
        is_walled_within = walls.any() and masks.border(walls[masks.bounds(walls)]).mean() > WALLED
        if not spurs and (is_walled_within or self.scene.marks):
            return True
        if not masks.border(self.scene.ink >= INKED).all():
            return not spurs
        # A small maze may well have so few spurs. It is dark, and its outer wall is slim.
        return self.scene.light_walls or bool(self.walls[1].all())

    def _is_qr_code(self) -> bool:
        walls = self.walls[masks.bounds(self.walls)]
        eye = np.maximum.outer(abs(np.arange(7) - 3), abs(np.arange(7) - 3)) != 2
        corners = (walls[:7, :7], walls[:7, -7:], walls[-7:, :7], walls[-7:, -7:])
        return min(walls.shape) > 14 and sum(np.array_equal(c, eye) for c in corners) >= 2

    def _bends(self) -> bool:
        """Whether the largest region is anything but a plain box, such as a table's cell."""
        labels, boxes = self.regions
        walled_off = labels[masks.window_of(boxes[boxes[:, 4].argmax()])] == 0
        walled_off[1::2, 1::2] &= not walled_off[1::2, 1::2].all()  # Bare posts are no walls.
        return bool(walled_off.any())


def _tiles(scene: Scene) -> Lattice | None:
    ink = scene.even_ink
    upright = (frames.walled_frame(ink, figure) for figure in islice(find_figures(ink >= INKED), 1))
    tries = chain([frames.Frame(ink, shift(0, 0))], filter(None, upright))
    return next(filter(None, map(read_tiles, tries)), None)


def find_grids(scene: Scene) -> Iterator[Grid]:
    """The likeliest first."""

    def grid(lattice: Lattice) -> Grid:
        walls, placement = lattice.walls, lattice.placement
        return Grid(scene, walls, np.ones_like(walls), placement, lattice.thin, lattice.lettered)

    def framed(frame: frames.Frame | None) -> Iterator[Grid]:
        # A wall that was cut into fits only a finer lattice. One that is thin by design fits as is.
        both = (frames.mended(frame, scene.ink), frame) if frame else ()
        lattices = filter(None, map(read_lattice, filter(None, both)))
        yield from map(grid, sorted(lattices, key=lambda lattice: lattice.walls.size)[:1])

    if (tiles := _tiles(scene)) and tiles.walls.any():
        yield grid(tiles)
        return  # Any other reading would take the ruled lines for walls.
    yield from framed(frames.outlined_frame(scene.even_ink))
    for figure in find_figures(scene.ink >= INKED):
        found = framed(frames.walled_frame(scene.ink, figure))
        yield from (each for each in found if figure.may_have(len(each.gaps)))
    for frame in frames.loose_frames(scene.ink):
        yield from framed(frame)
