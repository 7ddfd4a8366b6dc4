"""Checks a route against the picture as it was sent."""

import math
from itertools import pairwise

import numpy as np
from scipy.ndimage import median_filter

from bot.readers.pictures import masks
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.pixel_plan import PixelPlan

MOST_INK = 0.5
"""Floor may have this share of a wall's contrast, as creases and squared paper do."""
FAINT = 16
SHORTEST = 0.5
"""A route spans this share of the maze's side, and its region has this share of the corridors."""
STRAIGHT = 1.15
"""A route is straight unless it is this many times as long as the distance between its ends."""
MOST_ALONG_THE_RIM = 6
"""A route may run along the outside for this many corridors."""
OUTSKIRTS = 0.15
"""The outskirts reach this share of the way from the rim to the middle."""


def is_sound(plan: PixelPlan, route: Pixels) -> bool:
    cells = _every_point(route)
    is_outside = _goes_round(plan, cells) or _follows_outer_wall(plan, cells)
    return not is_outside and not _crosses_ink(plan, route)


def gaps_are_real(plan: PixelPlan, route: Pixels) -> bool:
    """Check that the gaps which we took for the ends are real openings.

    A false gap has faint ink in it, or leads only past the maze.
    """
    cells = _every_point(route)
    gaps = [way for way in (cells, cells[::-1]) if tuple(way[0]) in plan.gaps]
    is_long = len(cells) * plan.placement.pitch > SHORTEST * plan.side
    labels, _ = plan.regions
    is_main = np.mean(labels[plan.ridge] == labels[*cells[0, ::-1]]) > SHORTEST
    return not gaps or (
        is_long
        and _winds(plan, cells)
        and is_main
        and plan.is_tidy
        and all(_is_open(plan, way) for way in gaps)
    )


def _winds(plan: PixelPlan, cells: Pixels) -> bool:
    """Say whether the route winds through corridors. A way past a maze is straight or in the
    open."""
    in_corridors = np.percentile(plan.room[*cells.T[::-1]], 75) <= plan.corridor
    return bool(in_corridors and len(cells) > STRAIGHT * math.dist(cells[0], cells[-1]))


def _is_open(plan: PixelPlan, way: Pixels) -> bool:
    reach = round(2.5 * plan.corridor)
    x, y = way[0]
    left, top = max(0, x - reach), max(0, y - reach)
    window = np.s_[top : y + reach, left : x + reach]
    faint = max(FAINT, 1.5 * np.percentile(plan.ink[plan.ridge], 95))
    labels, _ = masks.regions(plan.ink[window] <= faint)
    x, y = (way[round(plan.corridor) : reach - 1] - (left, top)).T
    outside = masks.clearance(~plan.inside)[window] > 0.6 * plan.corridor
    return bool(np.intersect1d(labels[y, x], labels[outside]).any())


def _goes_round(plan: PixelPlan, cells: Pixels) -> bool:
    """Say whether the route runs on for long with no wall between itself and the outside."""
    x, y = cells.T
    exposed = masks.clearance(plan.inside)[y, x] < plan.room[y, x] + 1
    return bool(exposed.sum() > MOST_ALONG_THE_RIM * plan.corridor)


def _follows_outer_wall(plan: PixelPlan, cells: Pixels) -> bool:
    """Say whether the route runs inside the outer wall, because wall and floor are swapped."""
    if plan.gaps or not (plan.proposal.light_walls and plan.is_blocky):
        return False
    labels, _ = plan.regions
    reach = round(plan.corridor) + 1
    depth = masks.clearance(masks.filled(masks.grown(labels == labels[*cells[0, ::-1]], reach)))
    return bool(np.percentile(depth[*cells.T[::-1]], 90) < OUTSKIRTS * depth.max())


def _crosses_ink(plan: PixelPlan, route: Pixels) -> bool:
    """Say whether the colour under the route jumps, as it would at a wall of any colour."""
    proposal = plan.proposal
    places = _every_point(plan.placement.in_picture(route))
    x, y = places.clip(0, np.subtract(proposal.ink.shape[::-1], 1)).T
    colours = proposal.rgb[y, x].astype(float)
    walls = masks.sample(proposal.rgb)[masks.sample(proposal.ink) >= INKED].astype(float)
    bare = ~masks.grown(proposal.lifted, 2)[y, x]
    if not bare.any() or not walls.size:
        return False
    colours = colours[bare]
    floor = median_filter(colours, (int(min(3 * plan.breadth, 150)) | 15, 1), mode="mirror")
    contrast = np.percentile(abs(np.median(colours, axis=0) - walls).max(axis=1), 80)
    return bool(abs(floor - colours).max() > MOST_INK * contrast)


def _every_point(corners: Pixels) -> Pixels:
    legs = (np.linspace(a, b, int(abs(b - a).max()) + 1, False) for a, b in pairwise(corners))
    points: Pixels = np.rint(np.vstack([*legs, corners[-1:]])).astype(int)
    return points
