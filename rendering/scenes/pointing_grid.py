"""Draws a grid over the user's own picture, so that the user can point at a place on it."""

import math

from PIL import Image, ImageDraw

from rendering import theme
from rendering.data import Overlay
from rendering.scenes.overlays import Backdrop

LABEL_SHARE = 0.05
CLOSE_UP = 900
AROUND = 0.3
"""A close-up shows this much around its square, as a share of the square's side."""


def squares_over(image: Image.Image, count: int, letters: str) -> Overlay:
    """Draw the grid, with letters for its columns and numbers for its rows in the margin."""
    page = Backdrop(image, LABEL_SHARE, margin=1.3 * LABEL_SHARE)
    side, out = max(image.size) / count, -0.65 * LABEL_SHARE * max(image.size)
    _draw_grid(page, 0, 0, side, *image.size)
    for column in range(math.ceil(image.width / side)):
        x = (column * side + min(image.width, (column + 1) * side)) / 2
        page.badge((x, out), letters[column], theme.START)
    for row in range(math.ceil(image.height / side)):
        y = (row * side + min(image.height, (row + 1) * side)) / 2
        page.badge((out, y), str(row + 1), theme.START)
    return page.jpeg()


def parts_over(image: Image.Image, left: float, top: float, side: float, count: int) -> Overlay:
    """Draw one square close up, in parts. Their numbers stand in the corners, out of the way."""
    seen = side * (1 + 2 * AROUND)
    view = (seen / CLOSE_UP, 0, left - AROUND * side, 0, seen / CLOSE_UP, top - AROUND * side)
    close = image.transform(
        (CLOSE_UP, CLOSE_UP), Image.Transform.AFFINE, view, Image.Resampling.BICUBIC, 1, theme.PAPER
    )
    page = Backdrop(close, LABEL_SHARE)
    first, part = CLOSE_UP * AROUND * side / seen, CLOSE_UP * side / seen / count
    _draw_grid(page, first, first, part, CLOSE_UP - first, CLOSE_UP - first)
    for number in range(count * count):
        row, column = divmod(number, count)
        corner = first + (column + 0.2) * part, first + (row + 0.2) * part
        page.badge(corner, str(number + 1), theme.START)
    return page.jpeg()


def _draw_grid(
    page: Backdrop, left: float, top: float, step: float, right: float, bottom: float
) -> None:
    xs = [min(right, left + step * n) for n in range(round((right - left) / step + 0.49) + 1)]
    ys = [min(bottom, top + step * n) for n in range(round((bottom - top) / step + 0.49) + 1)]
    lines = [((x, top), (x, bottom)) for x in xs] + [((left, y), (right, y)) for y in ys]
    pen = ImageDraw.Draw(page.image)
    for colour, width in ((theme.WHITE, 5), (theme.START, 3)):
        for line in lines:
            pen.line([*map(page.place, line)], colour, width)
