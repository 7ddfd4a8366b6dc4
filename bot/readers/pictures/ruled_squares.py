"""Reads shaded squares with a line ruled round every square, as in a textbook or a spreadsheet."""

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.cutouts import Cutout
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.lattice import Lattice
from bot.readers.pictures.masks import Pixels
from bot.readers.placement import Placement, shift

FEWEST_TILES = 7
SMALLEST_TILE = 6
"""A tile is at least this many pixels wide."""
ALIKE = 0.2
TILED = 0.8
"""At least this share of the floor must lie in tiles."""


def read_tiles(cutout: Cutout) -> Lattice | None:
    # The lines are often paler than the shading.
    return next(filter(None, (_read(cutout, level) for level in (INKED, INKED // 4))), None)


def _read(cutout: Cutout, level: int) -> Lattice | None:
    ink = cutout.ink
    floor = ink < level
    boxes = _tiles(masks.regions(floor)[1])
    if len(boxes) < FEWEST_TILES:
        return None
    (left, top), (right, bottom) = boxes[:, :2].min(0), (boxes[:, :2] + boxes[:, 2:4]).max(0)
    if boxes[:, 4].sum() < TILED * floor[top:bottom, left:right].sum():
        return None
    # The shaded squares round the edge hold no tile, so the ink says how far the grid goes.
    _, blots = masks.regions(~floor, diagonal=True)
    whole = blots[blots[:, 2:4].prod(axis=1).argmax()]
    across, down = (_middles(boxes[:, a], boxes[:, a + 2], whole[a], whole[a + 2]) for a in (0, 1))
    if across is None or down is None:
        return None
    core = (max(1, int(np.median(boxes[:, 2:4]) * 0.7)),) * 2
    squares = np.ix_(down.astype(int), across.astype(int))
    shares = cv2.blur((ink >= INKED).astype(np.float32), core)[squares]
    walls = shares > 0.6
    lettered = tuple((int(x), int(y)) for x, y in masks.points(~walls & (shares > 0.02)))
    x, y = (axis[0] - (axis[1] - axis[0]) / 2 for axis in (across, down))
    placement = Placement(across - x, down - y, cutout.to_picture @ shift(x, y))
    return Lattice(walls, placement, lettered=lettered)


def _tiles(boxes: Pixels) -> Pixels:
    """Return the pieces of floor that are boxes of the commonest size."""
    sides = boxes[:, 2:4]
    plain: Pixels = boxes[
        (sides.min(axis=1) >= SMALLEST_TILE) & (boxes[:, 4] > 0.7 * sides.prod(axis=1))
    ]
    if not len(plain):
        return plain
    tiles: Pixels = plain[(abs(plain[:, 2:4] / np.median(plain[:, 2:4], 0) - 1) <= ALIKE).all(1)]
    return tiles


def _middles(firsts: Pixels, lengths: Pixels, start: int, extent: int) -> Pixels | None:
    """Return the middle of each column, or None unless only a line separates the tiles."""
    middles, tile = np.sort(firsts + lengths / 2), np.median(lengths)
    groups = np.split(middles, np.flatnonzero(np.diff(middles) > tile / 2) + 1)
    known = np.array([group.mean() for group in groups])
    if len(known) < 3 or max(map(np.ptp, groups)) > tile / 2:
        return None
    if (pitch := np.percentile(np.diff(known), 40)) > 1.4 * tile:
        return None
    numbers = np.append(0, np.rint(np.diff(known) / pitch).cumsum())
    before = max(0, int((known[0] - start) / pitch - 0.25))
    after = max(0, int((start + extent - known[-1]) / pitch - 0.25))
    every = np.arange(-before, numbers[-1] + after + 1)
    beyond = every - every.clip(0, numbers[-1])
    columns: Pixels = np.interp(every, numbers, known) + beyond * pitch
    return columns
