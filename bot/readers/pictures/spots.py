"""The ends of a maze in a picture: those that it shows, and those that a user may pick."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.maze.refusal import Refusal
from bot.readers.ends import Rule
from bot.readers.pictures import masks
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.results import Point

MOST_SPOTS = 20
USUAL_SPOTS = 12
MOST_OF_A_KIND = 6
ELBOW_ROOM = 0.09
"""As a share of the maze's side. Closer than this, two letters would overlap."""
MOST_CANDIDATES = 50_000


@dataclass(frozen=True)
class Ends:
    start: Point
    exit: Point
    rule: Rule


def evident_ends(marks: Sequence[Point], gaps: Sequence[Point], corridor: float) -> Ends | None:
    """Marks come coolest first, and gaps in reading order."""
    if len(marks) == 2 and marks[0] != marks[1]:
        return Ends(marks[0], marks[1], Rule.COLOURED_MARKS)
    if len(marks) == 1:
        others = [gap for gap in gaps if math.dist(gap, marks[0]) > 2 * corridor]
        if len(others) == 1:
            return Ends(marks[0], others[0], Rule.COLOURED_MARKS)
    return Ends(gaps[0], gaps[1], Rule.GAPS) if len(gaps) == 2 else None


def offer_spots(
    floor: Pixels, ends: Ends | None, marks: Sequence[Point], gaps: Sequence[Point]
) -> list[Point]:
    """Ends, marks and gaps; then, among the `floor` points, the centre, corners and a spread."""
    known = [ends.start, ends.exit] if ends else []
    spots = list(dict.fromkeys([*known, *marks[:MOST_OF_A_KIND], *gaps[:MOST_OF_A_KIND]]))
    floor = floor[:: len(floor) // MOST_CANDIDATES + 1]
    (left, top), (right, bottom) = floor.min(axis=0), floor.max(axis=0)
    room = ELBOW_ROOM * max(right - left, bottom - top)
    centre = (left + right) / 2, (top + bottom) / 2
    for target in (centre, (left, top), (right, top), (left, bottom), (right, bottom)):
        spot = masks.nearest(floor, target)
        if all(math.dist(spot, other) > room for other in spots):
            spots.append(spot)
    while len(spots) < USUAL_SPOTS:
        apart = np.min([np.hypot(*(floor - spot).T) for spot in spots], axis=0)
        if apart.max() <= room:
            break
        spots.append(masks.nearest(floor, floor[apart.argmax()]))
    return spots[:MOST_SPOTS]


def chosen_ends(spots: Sequence[Point], chosen: tuple[int, int]) -> Ends:
    if not all(0 <= index < len(spots) for index in chosen):
        raise Refusal("no-such-spot", last=chr(ord("A") + len(spots) - 1))
    return Ends(spots[chosen[0]], spots[chosen[1]], Rule.CHOSEN)
