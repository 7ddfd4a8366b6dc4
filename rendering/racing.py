"""Players' trails racing each other, side by side in the corridors."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from rendering import layout, markers, theme
from rendering.canvas import Canvas
from rendering.canvases import canvas_for
from rendering.data import Board, Picture, Point
from rendering.film import QUICKEST_DELAY, Film
from rendering.shaped_canvas import ShapedCanvas
from rendering.sheet import Box

FRAMES = 140
THINNEST_LANE = 3
WINNERS_SHARE = 0.45
"""The winner takes at least this much of the film, however long the last one took."""


class Runner(NamedTuple):
    trail: Sequence[int]
    seconds: float


def race_film(board: Board, runners: Sequence[Runner]) -> Picture:
    """The head of each trail carries its place in `runners`, counted from 1."""
    canvas = canvas_for(board, layout.for_film(board))
    sheet, place = canvas.sheet, canvas.layout
    film = Film(sheet, QUICKEST_DELAY)
    lanes = [Lane(canvas, index, len(runners)) for index in range(len(runners))]
    track = Image.fromarray(sheet.pixels.copy())
    pen = ImageDraw.Draw(track)
    inks = [sheet.palette.index(theme.line_colour(index)) for index in range(len(runners))]
    paces, reached = _finishing_frames(runners), [0] * len(runners)
    diameter = max(place.cell * 9 // 10, round(place.font_size * 1.3))
    for frame in range(1, FRAMES + 1):
        for index, runner in reversed(list(enumerate(runners))):
            now = min(len(runner.trail) - 1, (len(runner.trail) - 1) * frame // paces[index])
            lanes[index].draw(pen, runner.trail[reached[index] : now + 1], inks[index])
            reached[index] = now
        sheet.pixels[...] = np.asarray(track)
        for index, runner in reversed(list(enumerate(runners))):
            head = Box.around(*lanes[index].at(runner.trail[reached[index]]), diameter, diameter)
            markers.badge(sheet, head, str(index + 1), theme.line_colour(index)).press(sheet)
        sheet.touch(Box(0, 0, sheet.width, sheet.height))
        film.shoot()
    return film.finish()


def _finishing_frames(runners: Sequence[Runner]) -> list[int]:
    times = [runner.seconds for runner in runners]
    slowest = max(*times, 1e-3)
    first = min(times) / slowest
    lift = max(0, (WINNERS_SHARE - first) / (1 - first)) if first < 1 else 0
    return [max(1, round(FRAMES * (lift + (1 - lift) * time / slowest))) for time in times]


class Lane:
    """A trail's own strip of every corridor. Past what fits, strips are shared."""

    def __init__(self, canvas: Canvas, index: int, runners: int) -> None:
        cell = canvas.layout.cell
        room = max(2, int(cell * (0.5 if isinstance(canvas, ShapedCanvas) else 0.8)))
        lanes = max(1, min(runners, room // THINNEST_LANE))
        self._canvas, self._width = canvas, max(2, min(room // lanes, room // 2))
        self._shift = (index % lanes - (lanes - 1) / 2) * self._width

    def at(self, cell: int) -> Point:
        x, y = self._canvas.centre(cell)
        return x + self._shift, y - self._shift

    def draw(self, pen: ImageDraw.ImageDraw, cells: Sequence[int], ink: int) -> None:
        for line in self._canvas.lines_along(cells):
            shifted = [(x + self._shift, y - self._shift) for x, y in line]
            pen.line(shifted, ink, self._width)
            for corner in shifted:
                pen.circle(corner, (self._width - 1) / 2, ink)
