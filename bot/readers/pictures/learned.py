"""Proposes the walls and ends that the network sees.

The network is small, and its lines are rough: it may close a gap or lose a piece of the outer wall.
So it mostly serves to say where the maze is, and what colour its walls and floor have in each part
of the picture. The picture's own pixels then draw the walls.
"""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.masks import Mask, Pixels
from bot.readers.pictures.network import Marking, mark
from bot.readers.pictures.paint import NO_HUE, Patch
from bot.readers.pictures.proposals import Proposal
from bot.readers.pointing import Place

LARGEST_PICTURE = 4096
"""Only a clean drawing is read with a longer side than this, and it would take too long here."""
WORKING_SIDE = 1280
GLANCE = 320
"""The whole picture is seen at this many pixels, to find where the maze is."""
SIDES = (176, 256, 368, 528)
"""The maze is then seen at each of these sizes, since its corridors may be of any width."""
MOST_MARKINGS = 3
LEAST_SURENESS = 0.7
LEAST_MAZE = 0.02
"""A maze covers at least this share of the picture."""
MARGIN = 0.08
"""This share of the maze's side is kept round it, so that the network can see where it stops."""
RIM = 0.025
"""The outer wall may lie this share of the maze's side beyond what the network calls the maze."""
LEAST_CONTRAST = 20
"""Wall and floor are taken to be at least this far apart in RGB, so that noise makes no walls."""
SURE_FLOOR, SURE_WALL = 0.2, 0.8
"""These chances of a wall become no ink and full ink."""
UNBROKEN = 0.8
"""At least this share of the walls must be in long pieces."""
LIKELY_END, SURE_END = 0.3, 0.55
"""A spot with the first chance of being an end is a reason to ask. With the second, it is one."""


def propose_by_network(rgb: Pixels, ends: Sequence[Place]) -> Iterator[Proposal]:
    """Yield a proposal for each size at which the network is surest. The ends play no part."""
    if max(rgb.shape) > LARGEST_PICTURE or (window := _window_round_maze(rgb)) is None:
        return
    part = masks.shrunk(rgb[window], WORKING_SIDE)
    markings = sorted((mark(part, side) for side in SIDES), key=_sureness, reverse=True)
    markings = [each for each in markings[:MOST_MARKINGS] if _sureness(each) >= LEAST_SURENESS]
    if not markings:
        return

    def in_picture(shares: Pixels) -> Pixels:
        """Turn shares from 0 to 1 over the window into bytes over the whole picture."""
        whole, levels = np.zeros(rgb.shape[:2], np.uint8), 255 * shares.clip(0, 1)
        whole[window] = cv2.resize(levels.astype(np.uint8), whole[window].shape[::-1])
        return whole

    # A crossing of walls may pass for a mark at one size, but seldom at all of them.
    spots = [cv2.resize(each.end * _maze_in(each), part.shape[1::-1]) for each in markings]
    marks = list(_marks(rgb, in_picture(np.sum(spots, axis=0) / MOST_MARKINGS)))
    for marking in markings:
        walls = _walls_by_colour(part, marking)
        if _are_unbroken(walls > 0.5):
            ink = in_picture((walls - SURE_FLOOR) / (SURE_WALL - SURE_FLOOR))
            yield Proposal.from_ink(rgb, _without_marks(ink, marks), marks)


def _window_round_maze(rgb: Pixels) -> tuple[slice, slice] | None:
    maze = _maze_in(mark(rgb, GLANCE))
    if maze.mean() < LEAST_MAZE:
        return None
    box = np.multiply(cv2.boundingRect(maze.view(np.uint8)), max(rgb.shape[:2]) / GLANCE)
    return masks.widened(masks.window_of(box), int(MARGIN * box[2:].max()) + 1)


def _maze_in(marking: Marking) -> Mask:
    """Return the largest region that is not outside, with its holes filled."""
    labels, boxes = masks.regions(marking.outside < 0.5)
    return masks.filled((labels > 0) & (labels == boxes[:, cv2.CC_STAT_AREA].argmax()))


def _sureness(marking: Marking) -> float:
    """Return the mean chance that the network gives to its own choice of wall or floor."""
    maze = _maze_in(marking)
    return float(np.maximum(marking.wall, marking.floor)[maze].mean()) if maze.any() else 0


def _walls_by_colour(rgb: Pixels, marking: Marking) -> Pixels:
    """Return how much each pixel looks like the walls near it (1) and not like the floor (0)."""
    small = cv2.resize(rgb, marking.wall.shape[::-1], interpolation=cv2.INTER_AREA)
    wall, floor = (_local_colour(small, chance**4) for chance in (marking.wall, marking.floor))
    contrast = np.maximum(np.linalg.norm(wall - floor, axis=2, keepdims=True), LEAST_CONTRAST)

    def enlarged(pixels: Pixels) -> Pixels:
        return cv2.resize(pixels.astype(np.float32), rgb.shape[1::-1])

    away = rgb - enlarged(floor)
    likeness = _dot(away, enlarged((wall - floor) / contrast**2))
    # What the network calls a wall stays one in any colour but the floor's.
    strangeness = np.sqrt(_dot(away, away)) / enlarged(contrast)
    seen = np.minimum(enlarged(marking.wall), strangeness)
    is_unmarked = masks.clearance(marking.end < LIKELY_END / 2) > 2
    walls: Pixels = np.maximum(seen, likeness * enlarged(is_unmarked)) * enlarged(_ground(marking))
    return walls


def _ground(marking: Marking) -> Mask:
    """Return the convex hull of the maze, with a little to spare."""
    hull = cv2.convexHull(masks.points(_maze_in(marking)).astype(np.int32))
    beyond = cv2.fillConvexPoly(np.ones(marking.wall.shape, np.uint8), hull, (0,)) > 0
    ground: Mask = masks.clearance(beyond) <= RIM * max(beyond.shape)
    return ground


def _local_colour(rgb: Pixels, weights: Pixels) -> Pixels:
    """Return the weighted mean of the colours round each pixel."""
    box = (max(weights.shape) // 5 | 1,) * 2
    weights = weights + 1e-6
    return cv2.blur(rgb * weights[..., None], box) / cv2.blur(weights, box)[..., None]


def _dot(colours: Pixels, others: Pixels) -> Pixels:
    return cv2.transform(colours * others, np.ones((1, 3)))


def _are_unbroken(walls: Mask) -> bool:
    """Say whether the walls are mostly long. A route would slip between glyphs or dots."""
    _, boxes = masks.regions(walls, diagonal=True)
    areas, is_long = boxes[:, cv2.CC_STAT_AREA], boxes[:, 2:4].max(axis=1) > max(walls.shape) / 10
    return bool(areas[is_long].sum() > UNBROKEN * areas.sum())


def _marks(rgb: Pixels, spots: Pixels) -> Iterator[Patch]:
    """Yield a mark for each likely end, given each pixel's chance from 0 to 255."""
    labels, boxes = masks.regions(spots > 255 * LIKELY_END / 2)
    for label in np.unique(labels[spots > 255 * LIKELY_END]):
        window = masks.window_of(boxes[label])
        mask = labels[window] == label
        red, green, blue = np.median(rgb[window][mask], axis=0)
        warmth = red - green / 2 - blue / 2
        is_sure = bool(spots[window][mask].max() > 255 * SURE_END)
        yield Patch(window, mask, NO_HUE, warmth, 255, long=False, solid=is_sure, stout=is_sure)


def _without_marks(ink: Pixels, marks: list[Patch]) -> Pixels:
    """Erase the islands of ink that lie wholly on a mark, such as a ring drawn round an end."""
    for each in marks:
        around = ink[masks.widened(each.window, round(each.radius))]
        labels, _ = masks.regions(around >= INKED, diagonal=True)
        walls = np.isin(labels, masks.border(labels)) & (labels > 0)
        around[~masks.grown(walls, 1)] = 0
    return ink
