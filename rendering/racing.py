"""Players' trails racing each other, side by side in the corridors."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rendering import layout, markers, theme
from rendering.canvas import Canvas
from rendering.data import Board, Picture
from rendering.film import QUICKEST_DELAY, Film
from rendering.layout import Layout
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
    canvas = Canvas(board, layout.for_film(board))
    sheet, place = canvas.sheet, canvas.layout
    film, track = Film(sheet, QUICKEST_DELAY), sheet.pixels.copy()
    lanes = [Lane(place, index, len(runners)) for index in range(len(runners))]
    inks = [sheet.palette.index(theme.line_colour(index)) for index in range(len(runners))]
    paces, reached = _finishing_frames(runners), [0] * len(runners)
    diameter = max(place.cell * 9 // 10, round(place.font_size * 1.3))
    for frame in range(1, FRAMES + 1):
        for index, runner in reversed(list(enumerate(runners))):
            now = min(len(runner.trail) - 1, (len(runner.trail) - 1) * frame // paces[index])
            for move in pairwise(runner.trail[reached[index] : now + 1]):
                track[lanes[index].between(*move).slices] = inks[index]
            reached[index] = now
        sheet.pixels[...] = track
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

    def __init__(self, place: Layout, index: int, runners: int) -> None:
        room = max(2, place.cell * 4 // 5)
        lanes = max(1, min(runners, room // THINNEST_LANE))
        self._place, self._width = place, max(2, min(room // lanes, place.cell * 2 // 5))
        self._shift = (index % lanes - (lanes - 1) / 2) * self._width

    def at(self, square: int) -> tuple[float, float]:
        x, y = self._place.centre(square)
        return x + self._shift, y - self._shift

    def between(self, square: int, following: int) -> Box:
        one, other = (
            Box.around(*self.at(s), self._width, self._width) for s in (square, following)
        )
        return one.joined(other)
