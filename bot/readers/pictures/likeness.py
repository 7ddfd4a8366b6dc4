"""Tells a maze from text, tables, screenshots and photos of other things."""

import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.ground import LEVEL_RIDGE, Ground
from bot.readers.pictures.masks import Mask

# In corridors:
LONG_WALL = 5
SHORTEST_MAZE = 10
LENGTH_FOR_A_GAP = 80
HALL = 3

# The least share that a maze has of each:
WALLED_RIM = 0.75
OPEN_FLOOR = 0.3
JOINED_CORRIDORS = 0.45
EVEN_CORRIDORS = 0.6
EVEN_WALLS = 0.8
LONG_WALLS = 0.6
INNER_WALLS = 0.25
ROOTED_WALLS = 0.25
CLEAN_FLOOR = 0.65

MOST_GAPS = 10


def is_maze(ground: Ground) -> bool:
    return ground.corridor > 0 and all(sign(ground) for sign in SIGNS)


def is_boxed(ground: Ground) -> bool:
    """Its outer wall is closed, and hardly any other wall grows from it."""
    pieces, _ = masks.regions(ground.walls, diagonal=True)
    outer = np.isin(pieces[_inner_edge(ground)], pieces[ground.rim & ground.walls])
    return not ground.gaps and bool(outer.mean() < ROOTED_WALLS)


def _inner_edge(ground: Ground) -> Mask:
    edge = ground.walls & masks.grown(ground.floor, 1)
    inner: Mask = edge & (masks.clearance(ground.inside) > 0.8 * ground.corridor + 1)
    return inner


def _is_walled(ground: Ground) -> bool:
    return bool(np.mean(ground.clearance[ground.rim] <= 0.4 * ground.corridor) >= WALLED_RIM)


def _has_clean_floor(ground: Ground) -> bool:
    roomy = ground.floor.sum() >= OPEN_FLOOR * ground.inside.sum()
    return bool(roomy and ground.cleanness >= CLEAN_FLOOR)


def _has_even_corridors(ground: Ground) -> bool:
    widths = 2 * ground.clearance[ground.ridge] / ground.corridor
    even = abs(widths[widths < HALL] - 1) <= 0.45 + 1 / ground.corridor
    return bool(even.size and even.mean() >= EVEN_CORRIDORS)


def _has_even_walls(ground: Ground) -> bool:
    """Blotches, which can be as winding as any maze, swell and shrink."""
    depth = masks.clearance(ground.walls & ground.inside)
    depths = depth[(depth > 0) & (depth > masks.brightest(depth, 1) - LEVEL_RIDGE)]
    usual = np.median(depths)
    # Shrinking leaves the same line one pixel broad here and two there.
    leeway = max(0.25 * usual + 0.6, 1 if ground.step > 1 else 0)
    return bool(np.mean(abs(depths - usual) <= leeway) >= EVEN_WALLS)


def _has_joined_corridors(ground: Ground) -> bool:
    """A table's cells are not. A maze with no way through is still only two regions."""
    labels, _ = masks.regions(ground.floor)
    lengths = np.sort(np.bincount(labels[ground.ridge]))[::-1]
    long_enough = lengths[0] >= SHORTEST_MAZE * ground.corridor
    return bool(long_enough and lengths[:2].sum() >= JOINED_CORRIDORS * lengths.sum())


def _has_long_inner_walls(ground: Ground) -> bool:
    """A box has none, and what text puts in one is short."""
    edge = ground.walls & masks.grown(ground.floor, 1)
    inner = _inner_edge(ground)
    pieces, boxes = masks.regions(ground.walls, diagonal=True)
    long = boxes[:, 2:4].max(axis=1) >= min(LONG_WALL * ground.corridor, boxes[:, 2:4].max() / 3)
    return bool(inner.sum() > INNER_WALLS * edge.sum() and long[pieces[inner]].mean() >= LONG_WALLS)


def _has_few_gaps(ground: Ground) -> bool:
    """Two will always do. A maze with more must have corridors to match."""
    length = ground.ridge.sum() / ground.corridor
    return len(ground.gaps) <= min(MOST_GAPS, 2 + int(length / LENGTH_FOR_A_GAP))


SIGNS = (
    _is_walled,
    _has_clean_floor,
    _has_even_corridors,
    _has_even_walls,
    _has_joined_corridors,
    _has_long_inner_walls,
    _has_few_gaps,
)
