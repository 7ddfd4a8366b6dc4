"""A picture made ready to read: its ink, with coloured marks and drawn routes lifted off."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.ink import INKED, even_ink, is_flat, shaded_ink, tone_of
from bot.readers.pictures.lifting import are_buried, lift_paint
from bot.readers.pictures.masks import Mask, Pixels
from bot.readers.pictures.paint import Patch, find_paint

PHOTO_SIDE = 2048
"""A camera's pixels beyond this add noise and time, but no detail that a printed maze has."""
MOSTLY = 0.65
"""Walls are first taken to be dark, unless more of the picture than this is."""


@dataclass(frozen=True, eq=False)
class Scene:
    """One way of seeing a picture: with dark walls, or with light ones."""

    rgb: Pixels
    flat: bool
    """Drawn by a program, so that nothing on it is a shadow or a smudge."""
    light_walls: bool
    ink: Pixels
    even_ink: Pixels
    """With no allowance for shadows, which a shaded square can pass for."""
    marks: list[Patch]
    lifted: Mask
    """Where paint was taken for floor."""
    painted_walls: bool


def working_size(rgb: Pixels) -> Pixels:
    return rgb if is_flat(rgb) else masks.shrunk(rgb, PHOTO_SIDE)


def scenes_of(rgb: Pixels) -> Iterator[Scene]:
    """The likelier first."""
    flat, tone = is_flat(rgb), tone_of(rgb)
    paint = find_paint(rgb, tone)
    later = []
    for light_walls in (False, True):
        scene = _scene(rgb, tone, paint, flat=flat, light_walls=light_walls)
        if scene and np.mean(masks.sample(scene.ink) >= INKED) > MOSTLY:
            later.append(scene)
        elif scene:
            yield scene
    yield from later


def as_photo(scene: Scene) -> Scene | None:
    """A screenshot of a photo is mostly flat, but its maze is not."""
    tone = tone_of(scene.rgb)
    return _scene(scene.rgb, tone, find_paint(scene.rgb, tone), flat=False, light_walls=False)


def _scene(
    rgb: Pixels, tone: Pixels, paint: list[Patch], *, flat: bool, light_walls: bool
) -> Scene | None:
    tone = 255 - tone if light_walls else tone
    even = even_ink(tone)
    ink = even if flat else shaded_ink(tone)
    if even is None or ink is None or are_buried(ink, paint):
        return None
    marks, lifted, painted = lift_paint(ink, tone, paint)
    even[lifted] = ink[lifted]
    return Scene(rgb, flat, light_walls, ink, even, marks, lifted, painted)
