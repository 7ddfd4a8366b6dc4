"""Recognises a screenshot of a maze that was typed, such as a 0/1 matrix or walls of `#`.

A route could slip between its characters, so the user is asked to paste the text instead.
"""

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.masks import Pixels

FEWEST_CHARACTERS = 24
MOST_INK = 0.3
"""Characters cover less than this share of a picture."""
MOST_LOOKED_AT = 300
THUMBNAIL = 8, 8
ALIKE = 0.8
"""Two characters are the same if their thumbnails correlate this well."""
COMMON_SHARE = 0.7
"""In a typed maze, unlike prose, the three commonest characters make up this share of them all."""


def looks_typed(ink: Pixels) -> bool:
    """Say whether most of the ink is in small shapes, of which a few are repeated many times."""
    inked = ink >= INKED
    if inked.mean() > MOST_INK:
        return False
    _, boxes = masks.regions(inked, diagonal=True)
    sides = boxes[:, 2:4].max(axis=1)
    characters = boxes[(sides >= 5) & (sides <= max(ink.shape) / 8)]
    if len(characters) < FEWEST_CHARACTERS or characters[:, 4].sum() < boxes[:, 4].sum() / 2:
        return False
    characters = characters[:: len(characters) // MOST_LOOKED_AT + 1]
    shapes = np.array([_thumbnail(ink, box) for box in characters])
    alike = shapes @ shapes.T >= ALIKE
    for _ in range(3):
        others = ~alike[alike.sum(axis=1).argmax()]
        alike = alike[np.ix_(others, others)]
        if len(alike) <= (1 - COMMON_SHARE) * len(characters):
            return True
    return False


def _thumbnail(ink: Pixels, box: Pixels) -> Pixels:
    """Return the character at a standard size, as a vector with mean 0 and length 1."""
    padded = np.pad(ink[masks.window_of(box)], 1).astype(np.float32)
    small = cv2.resize(padded, THUMBNAIL, interpolation=cv2.INTER_AREA).ravel()
    small -= small.mean()
    thumbnail: Pixels = small / np.linalg.norm(small)
    return thumbnail
