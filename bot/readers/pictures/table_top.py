"""Removes the dark table round a card, which would otherwise be read as an outer wall."""

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.masks import Mask, Pixels
from bot.readers.pictures.wall_groups import MUCH_THICKER

NARROWEST_TABLE = 1 / 100
"""The table is at least this share of the picture's side, and much thicker than a wall."""
SURROUNDED = 0.6
"""A table takes up at least this share of the picture's edge."""
SMALLEST_CARD = 0.1
"""A card covers at least this share of the picture."""


def off_the_table(rgb: Pixels) -> Pixels | None:
    """Return the picture with paper in place of the table, or None if it shows no table."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    light = grey > masks.midtone(masks.sample(grey))
    if (card := _card(light)) is None or not (paper := card & light).any():
        return None
    colour = np.median(masks.sample(rgb)[masks.sample(paper)], axis=0)
    return np.where(card[..., None], rgb, colour.astype(np.uint8))


def _card(light: Mask) -> Mask | None:
    reach = int(max(NARROWEST_TABLE * max(light.shape), MUCH_THICKER * masks.thickness(~light))) + 1
    closed = ~masks.grown(~masks.grown(light, reach), reach)
    if masks.border(closed).mean() > 1 - SURROUNDED:
        return None
    labels, boxes = masks.regions(closed)
    largest = labels == boxes[:, 4].argmax()
    if not SMALLEST_CARD < largest.mean() < 1:
        return None
    hull = cv2.convexHull(cv2.findNonZero(largest.view(np.uint8)))
    card = cv2.fillConvexPoly(np.zeros(light.shape, np.uint8), hull, (1,)) > 0
    # Its blurred edge would pass for a line.
    return ~masks.grown(~card, max(card.shape) // 400 + 1)
