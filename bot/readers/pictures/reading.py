"""Tries each way of seeing a maze in a picture, the most exact first."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import cv2

from bot.maze.refusal import Refusal
from bot.readers.ends import Reading
from bot.readers.pictures import frames, masks
from bot.readers.pictures.decoding import decode
from bot.readers.pictures.figures import Figure, find_figures
from bot.readers.pictures.freehand import FreehandMaze
from bot.readers.pictures.ground import FINEST_CORRIDOR, survey
from bot.readers.pictures.ink import Ink, even_ink, is_flat, shaded_ink
from bot.readers.pictures.lattice import read_lattice
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.own import read_own
from bot.readers.pictures.paint import Paint, find_paint, tone_of
from bot.readers.pictures.results import Drawing, Question
from bot.readers.pictures.rulings import FEWEST_SQUARES
from bot.readers.pictures.spots import chosen_ends
from bot.readers.pictures.squared import SquaredMaze, with_marks

PHOTO_SIDE = 2048
"""A camera's pixels beyond this add noise and time, but no detail that a printed maze has."""


def read_picture(
    data: bytes, chosen: tuple[int, int] | None = None
) -> Reading | Drawing | Question:
    """`chosen` is the start and the exit, as indices into the spots of `ask_for_ends`."""
    rgb, maze = _find_maze(data)
    ends = maze.ends if chosen is None else chosen_ends(maze.spots(), chosen)
    return maze.answer(rgb, ends) if ends else maze.question(rgb)


def ask_for_ends(data: bytes) -> Question:
    rgb, maze = _find_maze(data)
    return maze.question(rgb)


@dataclass(frozen=True)
class Sight:
    """One guess at which pixels are wall."""

    ink: Ink

    @cached_property
    def figures(self) -> list[Figure]:
        return list(find_figures(self.ink.mask))


def _find_maze(data: bytes) -> tuple[Pixels, SquaredMaze | FreehandMaze]:
    cv2.setNumThreads(1)
    rgb = decode(data)
    if min(rgb.shape[:2]) < FEWEST_SQUARES:
        raise Refusal("no-maze-in-picture")
    if own := read_own(rgb):
        return rgb, own
    flat = is_flat(tone_of(masks.sample(rgb)))
    if not flat:
        rgb = _shrunk(rgb)
    tone = tone_of(rgb)
    paint = find_paint(rgb, tone)
    inks = [
        (even_ink if flat else shaded_ink)(shade, paint.covered) for shade in (tone, 255 - tone)
    ]
    sights = [Sight(ink) for ink in inks if ink]
    if squared := _squared_maze(sights, paint):
        squared.check_size()
        return rgb, squared
    return rgb, _freehand_maze(sights, paint, crisp=flat)


def _shrunk(rgb: Pixels) -> Pixels:
    height, width = rgb.shape[:2]
    scale = PHOTO_SIDE / max(height, width)
    if scale >= 1:
        return rgb
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)


def _squared_maze(sights: list[Sight], paint: Paint) -> SquaredMaze | None:
    """With wall and floor swapped a maze is much like a maze, but one with a ragged outer wall."""
    found = []
    for sight in sights:
        for lattice in filter(None, map(read_lattice, _frames(sight))):
            maze = with_marks(lattice, paint.marks)
            if maze.is_plausible():
                if maze.walled and len(maze.gaps) <= 2:
                    return maze
                found.append(maze)
    return min(
        found, key=lambda maze: (not maze.walled, maze.walled * len(maze.gaps)), default=None
    )


def _frames(sight: Sight) -> Iterator[frames.Frame]:
    ink = sight.ink
    for figure in sight.figures:
        if frame := frames.walled_frame(ink, figure):
            yield frame
        if frame := frames.sunken_frame(ink, figure):
            yield frame
    # With no outer wall, a grid may end at its last blocks or at the edge of the picture.
    whole = slice(0, ink.mask.shape[0]), slice(0, ink.mask.shape[1])
    if (drawn := masks.bounds(ink.mask)) != whole:
        yield frames.upright_frame(ink, drawn)
    yield frames.upright_frame(ink, whole)


def _freehand_maze(sights: list[Sight], paint: Paint, *, crisp: bool) -> FreehandMaze:
    grounds = (survey(sight.ink, figure) for sight in sights for figure in sight.figures)
    ground = next((ground for ground in grounds if ground.is_maze()), None)
    if ground is None:
        raise Refusal("no-maze-in-picture")
    if ground.corridor < FINEST_CORRIDOR:
        raise Refusal("picture-unclear")
    return FreehandMaze(ground, paint, crisp)
