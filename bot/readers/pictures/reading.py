"""Tries each way of seeing a maze in a picture, the most exact first."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from bot.maze.refusal import Refusal
from bot.readers import limits
from bot.readers.ends import Reading
from bot.readers.pictures import frames, masks
from bot.readers.pictures.decoding import WORKING_PIXELS, decode
from bot.readers.pictures.display import LARGEST_SIDE
from bot.readers.pictures.figures import find_figures
from bot.readers.pictures.freehand import FreehandMaze, best_of
from bot.readers.pictures.ground import Ground, survey
from bot.readers.pictures.ink import Ink, even_ink, is_flat, shaded_ink
from bot.readers.pictures.lattice import SOLID_BORDER, read_lattice
from bot.readers.pictures.likeness import is_boxed, is_maze
from bot.readers.pictures.masks import Mask, Pixels
from bot.readers.pictures.negatives import is_distinct, truer_twin
from bot.readers.pictures.our_page import has_our_colours
from bot.readers.pictures.own import SMALL_SQUARE, read_own
from bot.readers.pictures.paint import Paint, find_paint, tone_of
from bot.readers.pictures.results import Drawing, Question
from bot.readers.pictures.rulings import FEWEST_SQUARES
from bot.readers.pictures.spots import chosen_ends
from bot.readers.pictures.squared import SquaredMaze, with_marks

PHOTO_SIDE = 2048
"""A camera's pixels beyond this add noise and time, but no detail that a printed maze has."""
GRAIN = 1.8
"""Gaps of fewer pixels than this are texture, not corridors."""
MOSTLY = 0.65
"""Walls are first taken to be dark, unless more of the picture than this is."""
CONVINCING_SQUARES = 150
"""A smaller maze may be only one island of wall in a larger one, so the search goes on."""
ISLAND = 0.5
"""With less than this share of a whole maze's area, a reading is of such an island."""
CRISP_GAINS = (1.9, 1.4, 1.0)
GAINS = (3.4, 2.5, *CRISP_GAINS, 0.8)
"""The keenest first: missing a pale wall is worse than seeing one that is not there."""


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
class Scene:
    rgb: Pixels
    flat: bool
    paint: Paint
    inks: list[Ink]
    """Dark walls and light ones, the likelier first."""

    @classmethod
    def of(cls, rgb: Pixels, *, flat: bool) -> Self:
        tone = tone_of(rgb)
        paint = find_paint(rgb, tone)
        find_ink = even_ink if flat else shaded_ink
        inks = filter(None, (find_ink(shade, paint.covered) for shade in (tone, 255 - tone)))
        return cls(rgb, flat, paint, sorted(inks, key=lambda ink: ink.mask.mean() > MOSTLY))


def _find_maze(data: bytes) -> tuple[Pixels, SquaredMaze | FreehandMaze]:
    cv2.setNumThreads(1)
    rgb = decode(data, needs_every_pixel=has_our_colours)
    if min(rgb.shape[:2]) < FEWEST_SQUARES:
        raise Refusal("no-maze-in-picture")
    if own := read_own(rgb):
        own.check_size()
        return rgb, own
    if rgb.size // 3 > WORKING_PIXELS:
        rgb = _shrunk(rgb, max(rgb.shape) // 2)
    found = _foreign_maze(rgb)
    # Ours lie on a lattice. If none is found, it is the blur that would be solved.
    if has_our_colours(rgb) and (not found or _is_cramped(found[1])):
        raise Refusal("picture-unclear")
    if not found:
        raise Refusal("no-maze-in-picture")
    return found


def _is_cramped(maze: SquaredMaze | FreehandMaze) -> bool:
    return isinstance(maze, FreehandMaze) and maze.ground.corridor * maze.ground.step < SMALL_SQUARE


def _foreign_maze(rgb: Pixels) -> tuple[Pixels, SquaredMaze | FreehandMaze] | None:
    flat = is_flat(tone_of(masks.sample(rgb)))
    scene = Scene.of(rgb if flat else _shrunk(rgb, PHOTO_SIDE), flat=flat)
    if scene.inks:
        _check_grain(scene.inks[0].mask)
    if squared := _squared_maze(scene):
        squared.check_size()
        return scene.rgb, _second_opinion(scene, squared) or squared
    if max(scene.rgb.shape) > LARGEST_SIDE:
        scene = Scene.of(_shrunk(rgb, LARGEST_SIDE), flat=flat)
    maze = _freehand_maze(scene) or _spreadsheet_maze(scene)
    return (scene.rgb, maze) if maze else None


def _second_opinion(scene: Scene, squared: SquaredMaze) -> SquaredMaze | FreehandMaze | None:
    """A lattice without clear ends may have been misread, and so may a photo with no route."""
    if squared.is_joined() or (squared.ends and scene.flat):
        return None
    with suppress(Refusal):
        # A route that someone drew passes for a wall.
        if scene.paint.unexplained:
            inks = [ink.without(scene.paint.vivid) for ink in scene.inks]
            if (bare := _squared_maze(replace(scene, inks=inks))) and not any(bare.flaws()):
                return bare
        # An outer wall that wavers in a photo leaves the lattice, and passes for a gap.
        if not scene.flat and (maze := _freehand_maze(scene)) and maze.is_sound():
            return maze
    return None


def _shrunk(rgb: Pixels, side: int) -> Pixels:
    height, width = rgb.shape[:2]
    scale = side / max(height, width)
    if scale >= 1:
        return rgb
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)


def _check_grain(ink: Mask) -> None:
    """Refuses early what has more specks of one pixel than the largest maze has squares."""
    edges = np.count_nonzero(ink[:, 1:] != ink[:, :-1])
    if edges > limits.MOST_SQUARES_A_SIDE**2 and max(map(masks.breadth, (ink, ~ink))) < GRAIN:
        drawn = ink[masks.bounds(ink)]
        if masks.border(drawn).mean() >= SOLID_BORDER:
            limits.check_sides(*drawn.shape)
        raise Refusal("no-maze-in-picture")


def _squared_maze(scene: Scene) -> SquaredMaze | None:
    distinct, found = [], []
    for ink in scene.inks:
        for maze in filter(SquaredMaze.is_plausible, _lattices(ink, scene.paint)):
            if is_distinct(maze, ink):
                distinct.append(maze)
            if not _is_surround(maze, ink):
                if not any(maze.flaws()) and maze.lattice.walls.size >= CONVINCING_SQUARES:
                    return maze
                found.append(maze)
    wholes = [maze for maze in distinct if maze.is_whole()]
    least = ISLAND * max((maze.lattice.area() for maze in wholes), default=0)
    # With nothing inside it that is a maze, a surround with spurs is the maze's own wall.
    found = [maze for maze in found if maze.lattice.area() >= least] or wholes
    best = min(found, key=lambda maze: (not maze.joins_marks(), maze.flaws()), default=None)
    return best and truer_twin(best, distinct, scene.rgb)


def _spreadsheet_maze(scene: Scene) -> SquaredMaze | None:
    """Filled squares with a line round every square. A last resort, as lines may be walls."""
    if not scene.flat:
        return None
    maze = _squared_maze(replace(scene, inks=[ink.without_hairlines() for ink in scene.inks]))
    return maze if maze and maze.walled and maze.ends else None


def _is_surround(maze: SquaredMaze, ink: Ink) -> bool:
    """Its outer wall is only the picture's margin, or a box round something else."""
    if maze.joins_marks() and maze.has_slim_wall():
        return False
    return maze.is_moated() and (ink.fills_margin or not (maze.ends or maze.spurs))


def _lattices(ink: Ink, paint: Paint) -> Iterator[SquaredMaze]:
    for figure in find_figures(ink.mask):
        frame = frames.walled_frame(ink, figure)
        if frame and (maze := _framed_maze(frame, ink, paint)) and figure.may_have(len(maze.gaps)):
            yield maze
    yield from filter(None, (_framed_maze(frame, ink, paint) for frame in frames.loose_frames(ink)))


def _framed_maze(frame: frames.Frame, ink: Ink, paint: Paint) -> SquaredMaze | None:
    # A wall that was cut into fits only a finer lattice. One that is thin by design fits as it is.
    lattices = (read_lattice(each) for each in (frames.mended(frame, ink), frame) if each)
    lattice = min(filter(None, lattices), key=lambda found: found.walls.size, default=None)
    maze = with_marks(lattice, paint.marks) if lattice else None
    if maze and maze.is_qr_code():
        raise Refusal("no-maze-in-picture")
    return maze


def _freehand_maze(scene: Scene) -> FreehandMaze | None:
    found = []
    for maze in filter(None, (_best_reading(scene, ink) for ink in scene.inks)):
        if maze.is_legible():
            found.append(maze)
            if not any(maze.signs_of_negative()):
                break
        elif maze.ends and not found:
            raise Refusal("picture-unclear")
    return min(found, key=FreehandMaze.signs_of_negative, default=None)


def _best_reading(scene: Scene, ink: Ink) -> FreehandMaze | None:
    found = []
    for ground in _grounds(ink, CRISP_GAINS if scene.flat else GAINS):
        maze = FreehandMaze(ground, scene.paint, scene.flat)
        if maze.ends or not is_boxed(ground):
            found.append(maze)
        if not any(maze.flaws()):
            break
    return best_of(found)


def _grounds(ink: Ink, gains: tuple[float, ...]) -> Iterator[Ground]:
    for gain in gains:
        seen = ink.amplified(gain)
        for figure in find_figures(seen.mask):
            if figure.corridor < GRAIN:
                break
            ground = survey(seen, figure)
            if is_maze(ground) and figure.may_have(len(ground.gaps)):
                yield ground
                break
