"""A shape, and the grid of cells on which it can be made out."""

from dataclasses import dataclass

import cv2
import numpy as np

from bot.readers.pictures.masks import Mask

CELL = 9
"""Pixels to a cell's side. It is odd, so that a cell has a middle pixel."""
LONGEST_SIDE = 110
MOST_CELLS = 9_000


@dataclass(frozen=True, eq=False)
class Silhouette:
    mask: Mask
    """True inside the shape. It is cropped tight, and is a whole number of cells each way."""
    rows: int
    """How many rows of square cells it takes to be legible."""


def fits(rows: int, columns: int) -> bool:
    return max(rows, columns) <= LONGEST_SIDE and rows * columns <= MOST_CELLS


def resized(mask: Mask, rows: int, columns: int) -> Mask:
    """To so many cells."""
    size = columns * CELL, rows * CELL
    how = cv2.INTER_AREA if size[1] < len(mask) else cv2.INTER_LINEAR
    return cv2.resize(mask.astype(np.uint8) * 255, size, interpolation=how) > 127
