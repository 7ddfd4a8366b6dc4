"""The user's picture at a size fit to send back."""

import cv2
import numpy as np
from PIL import Image

from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.results import Point

PHOTO_SIDE = 1280
LARGEST_SIDE = 2560
SMALLEST_SIDE = 720
FINEST_CORRIDOR = 7
"""In pixels. A route needs floor on both sides of it."""


class Display:
    def __init__(self, rgb: Pixels, corridor: float | None = None) -> None:
        height, width = rgb.shape[:2]
        side = max(width, height)
        scale = min(max(side, SMALLEST_SIDE), PHOTO_SIDE) / side
        if corridor:
            scale = min(max(scale, min(1, FINEST_CORRIDOR / corridor)), LARGEST_SIDE / side)
        self.scale = scale
        self.size = max(1, round(width * scale)), max(1, round(height * scale))
        enlarging = cv2.INTER_NEAREST_EXACT if scale > 3 else cv2.INTER_CUBIC
        filtering = cv2.INTER_AREA if scale <= 1 else enlarging
        self.image = Image.fromarray(cv2.resize(rgb, self.size, interpolation=filtering))

    def show(self, places: Pixels) -> list[Point]:
        shown = np.rint((places + 0.5) * self.scale - 0.5).clip(0, np.subtract(self.size, 1))
        return [(int(x), int(y)) for x, y in shown]
