"""Judges, on its own floor plan, whether a route looks like a way through a maze."""

import math

import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.checking import every_point
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.pixel_plan import PixelPlan

FAINT = 16
SHORTEST = 0.5
"""A route spans this share of the maze's side, and its region has this share of the corridors."""
STRAIGHT = 1.15
"""A route is straight unless it is this many times as long as the distance between its ends."""
MOST_ALONG_THE_RIM = 6
"""A route may run along the outside for this many corridors."""
OUTSKIRTS = 0.15
"""The outskirts reach this share of the way from the rim to the middle."""


def stays_inside(plan: PixelPlan, route: Pixels) -> bool:
    """Say whether the route keeps off both the outside and the outer wall."""
    cells = every_point(route)
    return not (_goes_round(plan, cells) or _follows_outer_wall(plan, cells))


def gaps_are_real(plan: PixelPlan, route: Pixels) -> bool:
    """Check that the gaps which we took for the ends are real openings.

    A false gap has faint ink in it, or leads only past the maze.
    """
    cells = every_point(route)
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


def looks_like_a_solution(plan: PixelPlan, route: Pixels) -> bool:
    """Say whether a route between guessed ends is long and winding enough to show to the user."""
    cells = every_point(route)
    is_long = len(cells) * plan.placement.pitch > SHORTEST * plan.side
    return is_long and len(cells) > STRAIGHT * math.dist(cells[0], cells[-1])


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
    may_be_swapped = not plan.proposal.by_rules or (plan.proposal.light_walls and not plan.gaps)
    if not (may_be_swapped and plan.is_blocky):
        return False
    labels, _ = plan.regions
    reach = round(plan.corridor) + 1
    depth = masks.clearance(masks.filled(masks.grown(labels == labels[*cells[0, ::-1]], reach)))
    return bool(np.percentile(depth[*cells.T[::-1]], 90) < OUTSKIRTS * depth.max())
