"""Tells our own pictures by their colours, and finds one in a screenshot of a chat."""

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.masks import Mask, Pixels

# The colours of rendering.theme. The tests that read our pictures back keep the two in step.
PAPER = (250, 249, 244)
WALL = (33, 41, 62)
START = (0, 114, 178)
EXIT = (213, 94, 0)

SAME_PAPER = 3
SAME_COLOUR = 14
BARE_MARGIN = 0.7
PALE = 225
FRINGE = 2
"""In pixels. So far in from its edge, a page is blurred with what lies round it."""


def has_our_colours(rgb: Pixels) -> bool:
    colours = masks.sample(rgb)
    wall, start = (_like(colours, colour, SAME_COLOUR).mean() for colour in (WALL, START))
    return bool(_like(colours, PAPER, SAME_PAPER).mean() > 0.02 and (wall > 0.002 or start > 0))


def page_window(rgb: Pixels) -> tuple[slice, slice]:
    """The largest page with a margin of our paper all round, or else the whole picture."""
    whole = slice(0, rgb.shape[0]), slice(0, rgb.shape[1])
    paper = _like(rgb, PAPER, SAME_PAPER)
    if masks.border(paper).mean() >= BARE_MARGIN:
        return whole
    _, boxes = masks.regions(paper, diagonal=True)
    x, y, width, height, _ = boxes[(boxes[:, 2] * boxes[:, 3]).argmax()].tolist()
    if min(width, height) <= 2 * FRINGE:
        return whole
    page = slice(y + FRINGE, y + height - FRINGE), slice(x + FRINGE, x + width - FRINGE)
    # JPEG stains the margin with its neighbour's hue, but leaves it pale.
    is_margin = (masks.border(rgb[page]) > PALE).mean() >= BARE_MARGIN
    return page if is_margin else whole


def _like(rgb: Pixels, colour: tuple[int, int, int], leeway: int) -> Mask:
    return cv2.inRange(rgb, np.subtract(colour, leeway), np.add(colour, leeway)) > 0
