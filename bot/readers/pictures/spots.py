"""The places that a user may pick by letter."""

import math

import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.ground import Ground
from bot.readers.pictures.masks import Point
from bot.readers.pictures.proposing import evident_ends, marked_cells

USUAL_SPOTS = 12
MOST_OF_A_KIND = 6
ELBOW_ROOM = 0.065
"""As a share of the picture's side. Closer than this, two letters would overlap."""


def offer_spots(ground: Ground) -> list[Point]:
    """Ends, marks and gaps; then the centre, the corners, and a spread over the floor."""
    floor = masks.points(ground.middles)
    floor = floor[:: len(floor) // 50_000 + 1]
    places = ground.placement.in_picture(floor)
    room = ELBOW_ROOM * max(ground.scene.ink.shape)
    spots: dict[Point, tuple[float, float]] = {}

    def offer(cell: Point) -> bool:
        x, y = ground.placement.in_picture(cell)
        if is_clear := all(math.dist((x, y), other) > room for other in spots.values()):
            spots[cell] = x, y
        return is_clear

    ends = evident_ends(ground)
    (left, top), (right, bottom) = floor.min(axis=0), floor.max(axis=0)
    centre = (left + right) / 2, (top + bottom) / 2
    landmarks = (centre, (left, top), (right, top), (left, bottom), (right, bottom))
    for cell in (
        *((ends.start, ends.exit) if ends else ()),
        *list(marked_cells(ground))[:MOST_OF_A_KIND],
        *ground.gaps[:MOST_OF_A_KIND],
        *(masks.nearest(floor, landmark) for landmark in landmarks),
    ):
        offer(cell)
    while len(spots) < USUAL_SPOTS:
        apart = np.min([np.hypot(*(places - spot).T) for spot in spots.values()], axis=0)
        if not offer(masks.nearest(floor, floor[apart.argmax()])):
            break
    return list(spots)
