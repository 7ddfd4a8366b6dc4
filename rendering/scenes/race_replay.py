"""Replays a race, with the players' trails side by side in the corridors."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from rendering import theme
from rendering.data import Board, Picture, Point
from rendering.raster import badges, canvas_for, sizing
from rendering.raster.bitmap import Box
from rendering.raster.gif import QUICKEST_DELAY, Film

FRAMES = 140
THINNEST_LANE = 4
WINNERS_SHARE = 0.45
"""The winner takes at least this much of the film, however long the last one took."""


class Runner(NamedTuple):
    trail: Sequence[int]
    seconds: float


def lanes_in(board: Board) -> int:
    """Return how many trails can run side by side and still be told apart."""
    return max(2, _room_for_lanes(board) // THINNEST_LANE)


def race_film(board: Board, runners: Sequence[Runner]) -> Picture:
    """Animate the race. Each trail is led by a badge with its place in `runners`, from 1."""
    canvas = canvas_for(board, sizing.for_film(board))
    sheet, place = canvas.sheet, canvas.layout
    film = Film(sheet, QUICKEST_DELAY)
    gap = max(THINNEST_LANE, _room_for_lanes(board) // max(2, len(runners)))
    lanes = [
        Lane(
            canvas.lines_along(runner.trail) or [[canvas.centre(runner.trail[0])]],
            (index - (len(runners) - 1) / 2) * gap,
        )
        for index, runner in enumerate(runners)
    ]
    track = Image.fromarray(sheet.pixels.copy())
    pen, width = ImageDraw.Draw(track), (gap * 4 // 5 - 1) | 1  # An even width would wobble.
    colours = [theme.line_colour(index) for index in range(len(runners))]
    paces = _finishing_frames(runners)
    diameter = max(place.cell * 9 // 10, round(place.font_size * 1.3))
    for frame in range(1, FRAMES + 1):
        for lane, pace, colour in reversed(list(zip(lanes, paces, colours, strict=True))):
            for line in lane.advance(frame / pace):
                ink, corners = sheet.palette.index(colour), [(round(x), round(y)) for x, y in line]
                pen.line(corners, ink, width)
                for corner in corners:
                    pen.circle(corner, width // 2, ink)
        sheet.pixels[...] = np.asarray(track)
        canvas.raise_marks()
        for index, lane in reversed(list(enumerate(lanes))):
            badges.badge(sheet, lane.head, diameter, str(index + 1), colours[index]).press(sheet)
        sheet.touch(Box(0, 0, sheet.width, sheet.height))
        film.shoot()
    return film.finish()


def _room_for_lanes(board: Board) -> int:
    """Return how many pixels of a corridor's width the trails can use."""
    return int(sizing.for_film(board).cell * sizing.proportions_of(board).lanes)


def _finishing_frames(runners: Sequence[Runner]) -> list[int]:
    times = [runner.seconds for runner in runners]
    slowest = max(*times, 1e-3)
    first = min(times) / slowest
    lift = max(0, (WINNERS_SHARE - first) / (1 - first)) if first < 1 else 0
    return [max(1, round(FRAMES * (lift + (1 - lift) * time / slowest))) for time in times]


class Lane:
    """Follows one trail, `shift` pixels to the side of the middle of the corridors."""

    def __init__(self, lines: Sequence[Sequence[Point]], shift: float) -> None:
        self._lines = [_beside(np.array(line, float), shift) for line in lines]
        self._lengths = [np.hypot(*np.diff(line, axis=0).T).cumsum() for line in self._lines]
        self._total = sum(float(lengths[-1]) for lengths in self._lengths if len(lengths))
        self._run = 0.0
        self.head: Point = (float(self._lines[0][0, 0]), float(self._lines[0][0, 1]))

    def advance(self, share: float) -> list[list[Point]]:
        """Move the head on to that share of the way, and return the lines that it ran along."""
        first, last, stretches = self._run, min(share, 1) * self._total, []
        self._run = last
        for line, lengths in zip(self._lines, self._lengths, strict=True):
            marks = np.concatenate([[0], lengths])
            if (low := max(first, 0)) < (high := min(last, marks[-1])):
                at = [low, *marks[(low < marks) & (marks < high)], high]
                xs, ys = (np.interp(at, marks, axis).tolist() for axis in line.T)
                stretches.append(list(zip(xs, ys, strict=True)))
                self.head = stretches[-1][-1]
            first, last = first - marks[-1], last - marks[-1]
        return stretches


def _beside(line: NDArray[np.float64], shift: float) -> NDArray[np.float64]:
    """Return the parallel line at a distance of `shift`, with mitred corners."""
    line = line[[True, *(np.hypot(*np.diff(line, axis=0).T) > 1e-6)]]
    if len(line) < 2:
        return line
    steps = np.diff(line, axis=0)
    normals = steps[:, ::-1] * (1, -1) / np.hypot(*steps.T)[:, None]
    before, after = np.vstack([normals[:1], normals]), np.vstack([normals, normals[-1:]])
    mitres = (before + after) / np.maximum(1 + (before * after).sum(axis=1), 0.5)[:, None]
    return np.asarray(line + shift * mitres)
