"""The floor inside a maze of any shape, and the gaps that lead out of it."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.figures import Figure
from bot.readers.pictures.ink import INKED, Ink
from bot.readers.pictures.masks import Mask, Pixels
from bot.readers.pictures.results import Point

WORKING_CORRIDOR = 9
"""In pixels. Corridors twice as broad or more are searched at a smaller scale."""
SLIVER = 3
LEVEL_RIDGE = 0.42
"""Clearance rises faster than this along the spurs that run into corners."""
FAINTLY_INKED = 0.6 * INKED

# In corridors:
WIDEST_GAP = 4
SPECK = 0.3
POCKET_AREA = 8


@dataclass(frozen=True)
class Ground:
    origin: Pixels
    step: int
    """Pixel (x, y) here stands for a square of this side at `origin + step * (x, y)`."""
    walls: Mask
    faint: Mask
    """The walls, with whatever else might be one."""
    inside: Mask

    def in_picture(self, places: Pixels) -> Pixels:
        return self.origin + (places + 0.5) * self.step - 0.5

    def from_picture(self, x: float, y: float) -> Pixels:
        place: Pixels = (np.array([x, y]) - self.origin + 0.5) / self.step - 0.5
        return place

    @cached_property
    def floor(self) -> Mask:
        return self.inside & ~self.walls

    @cached_property
    def clearance(self) -> Pixels:
        return masks.clearance(~self.walls)

    @cached_property
    def ridge(self) -> Mask:
        """The middle lines of the corridors."""
        return self.floor & (self.clearance > masks.brightest(self.clearance, 1) - LEVEL_RIDGE)

    @cached_property
    def corridor(self) -> float:
        return 2 * float(np.median(self.clearance[self.ridge])) - 0.5 if self.ridge.any() else 0

    @cached_property
    def cleanness(self) -> float:
        """The share of the corridors' length on which nothing is drawn, however faintly."""
        return float(np.mean(~self.faint[self.ridge]))

    @cached_property
    def rim(self) -> Mask:
        return self.inside & masks.stepped(~self.inside)

    @cached_property
    def halls(self) -> Mask:
        """The floor without its pockets, such as the notches in a jagged outer wall."""
        labels, boxes = masks.regions(self.floor)
        areas = boxes[:, 4]
        least = min(max(POCKET_AREA * self.corridor**2, areas.max() / 200), areas.max())
        halls: Mask = (areas >= max(1, least))[labels]
        return halls

    @cached_property
    def gaps(self) -> list[Point]:
        """The middle of each, in reading order."""
        mouths = self.rim & self.halls
        # One mouth may be split by a speck or by the tip of a wall.
        labels, boxes = masks.regions(masks.grown(mouths, round(self.corridor / 4)), diagonal=True)
        places, owners = masks.points(mouths), labels[mouths]
        gaps = []
        for label in range(1, len(boxes)):
            mouth = places[owners == label]
            room = self.clearance[mouth[:, 1], mouth[:, 0]]
            if room.max() > self.corridor / 4:
                gaps.append(masks.nearest(mouth[room >= 0.9 * room.max()], mouth.mean(axis=0)))
        return sorted(gaps, key=lambda gap: gap[::-1])


def survey(ink: Ink, figure: Figure) -> Ground:
    ground = _survey(ink, figure)
    # In a maze of few walls, the first guess at a corridor may span several.
    if ground.step > 1 and 0 < ground.corridor < WORKING_CORRIDOR / 2:
        return _survey(ink, replace(figure, corridor=ground.corridor * ground.step))
    return ground


def _survey(ink: Ink, figure: Figure) -> Ground:
    step = max(1, int(figure.corridor / WORKING_CORRIDOR))
    corridor = figure.corridor / step
    radius = max(3, WIDEST_GAP / 2 * corridor)
    margin = int(radius) + 3

    def cut(mask: Mask) -> Mask:
        return np.pad(masks.pooled(np.ascontiguousarray(mask), step), margin)

    strength = ink.strength[figure.window]
    walls, faint = (
        _without_specks(cut(strength >= level), corridor) for level in (INKED, FAINTLY_INKED)
    )
    origin = np.array([figure.window[1].start, figure.window[0].start]) - margin * step
    return Ground(origin, step, walls, faint, _inside(cut(figure.walls), radius))


def _without_specks(walls: Mask, corridor: float) -> Mask:
    labels, boxes = masks.regions(walls, diagonal=True)
    kept: Mask = (boxes[:, 2:4].max(axis=1) > SPECK * corridor)[labels]
    return kept


def _inside(walls: Mask, radius: float) -> Mask:
    """What a ball too large for the gaps cannot touch as it rolls round the outside."""
    labels, _ = masks.regions(masks.clearance(~walls) > radius)
    outside = masks.clearance(labels != labels[0, 0]) <= radius
    # No sliver of floor may be left to run along the outer wall.
    for _ in range(SLIVER):
        outside = masks.stepped(outside) & ~walls
    inside: Mask = ~outside
    return inside
