"""Small tools for arrays of pixels."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Rows first. OpenCV does not say what type of element it returns."""
Mask = NDArray[np.bool_]

SAMPLED_LINES = 400
STRIP_ROWS = 256


def grown(mask: Mask, reach: int) -> Mask:
    return brightest(mask.view(np.uint8), reach).view(bool)


def stepped(mask: Mask) -> Mask:
    """Grown by one step that is not diagonal, and so slips through no thin wall."""
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    return cv2.dilate(mask.view(np.uint8), cross).view(bool)


def brightest(pixels: Pixels, reach: int) -> Pixels:
    """The highest value within a square that reaches so far each way."""
    return cv2.dilate(pixels, np.ones((2 * reach + 1, 2 * reach + 1), np.uint8))


def clearance(mask: Mask) -> Pixels:
    """How far each pixel of the mask is from the nearest one outside it."""
    return cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_5)


def regions(mask: Mask, *, diagonal: bool = False) -> tuple[Pixels, Pixels]:
    """A label for each pixel, 0 off the mask, and each label's (x, y, width, height, area)."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(
        np.ascontiguousarray(mask).view(np.uint8), connectivity=8 if diagonal else 4
    )
    boxes[0] = 0
    return labels, boxes


def bounds(mask: Mask) -> tuple[slice, slice]:
    x, y, width, height = cv2.boundingRect(np.ascontiguousarray(mask).view(np.uint8))
    return slice(y, y + height), slice(x, x + width)


def border(mask: Mask) -> Mask:
    return np.concatenate([mask[0], mask[-1], mask[1:-1, 0], mask[1:-1, -1]])


def transposed(pixels: Pixels) -> Pixels:
    """Of bytes. A copy, since NumPy is slow to walk down the columns of a large picture."""
    return cv2.transpose(pixels.view(np.uint8)).view(pixels.dtype)


def pooled(mask: Mask, step: int) -> Mask:
    """Shrinks by a whole factor. However thin a line is, it stays unbroken."""
    if step == 1:
        return mask
    kernel = np.ones((step, step), np.uint8)
    spread = cv2.dilate(mask.view(np.uint8), kernel, anchor=(0, 0))
    return np.ascontiguousarray(spread[::step, ::step]).view(bool)


def sample(pixels: Pixels) -> Pixels:
    """Enough pixels for statistics. The step is odd, lest it land on walls alone."""
    step = max(pixels.shape[:2]) // SAMPLED_LINES | 1
    return np.ascontiguousarray(pixels[::step, ::step])


def strips(height: int) -> list[slice]:
    """Work done a strip at a time needs no full-size copies."""
    return [slice(top, min(height, top + STRIP_ROWS)) for top in range(0, height, STRIP_ROWS)]


def breadth(mask: Mask) -> float:
    """The length of the mask's short runs along rows: those that cross a wall or a corridor."""
    lines = mask[:: len(mask) // SAMPLED_LINES | 1]
    rows, columns = np.nonzero(lines[:, 1:] != lines[:, :-1])
    whole = (rows[1:] == rows[:-1]) & lines[rows[1:], columns[1:]]
    runs = np.diff(columns)[whole]
    if not runs.size:
        return float(mask.shape[1])
    short = np.percentile(runs, 25, method="lower")
    return float(runs[abs(runs - short) <= max(1, short / 4)].mean())


def outer_breadth(mask: Mask) -> float:
    """The length of the short runs with which its rows begin."""
    runs = mask.argmin(axis=1)
    return float(np.percentile(runs[runs > 0], 25, method="lower")) if runs.any() else 1


def points(mask: Mask) -> Pixels:
    """The (x, y) of each pixel, in reading order."""
    return np.argwhere(mask)[:, ::-1]


def nearest(places: Pixels, target: Pixels | tuple[float, float]) -> tuple[int, int]:
    x, y = places[((places - np.asarray(target)) ** 2).sum(axis=1).argmin()]
    return int(x), int(y)
