"""Recognises a map of costs, whose most costly ground would otherwise be read as wall."""

import numpy as np

from bot.readers.pictures.grid_plan import GridPlan
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.masks import Pixels

SAME_COLOUR = 10
SHADES = 12
"""This many shades are told apart between bare floor and a wall."""
SHADED_SHARE = 0.15


def is_cost_map(grid: GridPlan) -> bool:
    """Say whether much of the floor is in several shades that lead up to the colour of a wall."""
    if grid.thin or not grid.proposal.flat or not grid.walls.any():
        return False
    floor, walls = _colours(grid, grid.floor), _colours(grid, grid.walls)
    bare = floor[abs(floor - np.median(walls, axis=0)).sum(axis=1).argmax()]
    by_contrast = walls[abs(walls - bare).sum(axis=1).argsort()]
    return any(
        _leads_to(by_contrast[len(walls) * tenths // 10] - bare, floor - bare)
        for tenths in (1, 3, 5)
    )


def _leads_to(wall: Pixels, floor: Pixels) -> bool:
    if abs(wall).max() < INKED:  # A thin wall can miss the middle of its square.
        return False
    along = floor @ wall / (wall @ wall)
    on_the_way = abs(floor - np.outer(along, wall)).max(axis=1) < SAME_COLOUR
    shades = np.rint(along[on_the_way & (along > 0.1)] * SHADES)
    return len(shades) > SHADED_SHARE * len(floor) and np.ptp(np.percentile(shades, [5, 95])) > 1


def _colours(grid: GridPlan, squares: Pixels) -> Pixels:
    rgb, places = grid.proposal.rgb, grid.placement.of_squares(np.flatnonzero(squares))
    x, y = np.rint(places).astype(int).clip(0, np.subtract(rgb.shape[1::-1], 1)).T
    colours: Pixels = rgb[y, x].astype(float)
    return colours
