"""Draws smooth lines with round ends, for the canvas of thin walls."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from rendering.data import Point
from rendering.geometry import Line, PackedLines
from rendering.raster.bitmap import Box
from rendering.raster.sizing import Layout

ZOOM = 2
"""Pillow's lines are jagged, so each pixel is drawn as 2 × 2 parts, which are then counted."""


class StrokeLayer:
    """Holds lines of one width. The lines and the width are measured in corridors.

    Each quarter of a pixel that a line covers adds `weight` to the pixel's coverage.
    """

    def __init__(self, layout: Layout, width: float, weight: int) -> None:
        self._layout, self._weight = layout, weight
        self._width = max(3, round(width * layout.cell * ZOOM))
        across, down = (side * ZOOM for side in layout.size)
        self._parts = np.zeros((down, across), np.uint8)
        self._pen = pen_for(self._parts, "L")
        tip = Image.new("L", (self._width, self._width))
        ImageDraw.Draw(tip).ellipse((0, 0, self._width - 1, self._width - 1), 1)
        rows, columns = np.nonzero(np.asarray(tip))
        self._tip, self._strides = rows * across + columns, np.array([1, across])

    def draw(self, lines: PackedLines) -> None:
        points = in_pixels(lines.points, self._layout, ZOOM)
        for line in for_pillow(points, lines):
            self._pen.line(line, self._weight, self._width)
        # A disc on every point rounds the corners and the ends. There are thousands of them,
        # so they are all stamped at once.
        corners = (points - (self._width - 1) / 2).astype(np.intp) @ self._strides
        self._parts.ravel()[corners[:, None] + self._tip] = self._weight

    def clear(self, polygon: Line) -> None:
        self._polygon(polygon, 0)

    def fill(self, polygon: Line) -> None:
        self._polygon(polygon, self._weight)

    def _polygon(self, polygon: Line, weight: int) -> None:
        scale, (left, top) = self._layout.cell * ZOOM, _origin(self._layout, ZOOM)
        self._pen.polygon([(left + x * scale, top + y * scale) for x, y in polygon], weight)

    def coverage(self, box: Box) -> NDArray[np.uint8]:
        """Return the sum of the four parts of each pixel in the box."""
        parts = self._parts[ZOOM * box.top : ZOOM * box.bottom, ZOOM * box.left : ZOOM * box.right]
        rows = parts[::2] + parts[1::2]
        return rows[:, ::2] + rows[:, 1::2]


def pen_for(pixels: NDArray[np.uint8], mode: str) -> ImageDraw.ImageDraw:
    """Return a pen that draws straight into the array, so that no pixels need to be copied."""
    height, width = pixels.shape[:2]
    image = Image.frombuffer(mode, (width, height), pixels)
    image.readonly = False
    return ImageDraw.Draw(image)


def _origin(layout: Layout, zoom: int) -> Point:
    return layout.left * zoom - 0.5, layout.top * zoom - 0.5


def in_pixels(points: NDArray[np.float64], layout: Layout, zoom: int = 1) -> NDArray[np.float64]:
    """Convert points from corridors to Pillow's coordinates on the page."""
    return np.asarray(points * (layout.cell * zoom) + _origin(layout, zoom))


def for_pillow(points: NDArray[np.float64], lines: PackedLines) -> list[list[float]]:
    """Divide the points among the lines that they came from, as lists of x, y, x, y…"""
    numbers: list[float] = points.ravel().tolist()
    return [numbers[2 * first : 2 * last] for first, last in lines.spans()]
