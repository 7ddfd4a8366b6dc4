"""Makes the colours and textures that walls, floors and backgrounds are painted with."""

import colorsys
from functools import cache
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
Colour = tuple[int, ...]
SIDE = 384
"""Every page is drawn this many pixels wide and high, and is made smaller afterwards."""


def blank() -> Pixels:
    return np.zeros((SIDE, SIDE), np.uint8)


def brush(width: int, *, is_angular: bool = False) -> Pixels:
    shape = cv2.MORPH_RECT if is_angular or width < 4 else cv2.MORPH_ELLIPSE
    return cv2.getStructuringElement(shape, (width, width))


def _colour(dice: Random, saturation: tuple[float, float], value: tuple[float, float]) -> Colour:
    shares = colorsys.hsv_to_rgb(dice.random(), dice.uniform(*saturation), dice.uniform(*value))
    return tuple(round(255 * share) for share in shares)


def pale(dice: Random) -> Colour:
    return dice.choice([(255, 255, 255), _colour(dice, (0, 0.2), (0.8, 1))])


def dark(dice: Random) -> Colour:
    return dice.choice([(0, 0, 0), _colour(dice, (0, 0.8), (0, 0.35))])


def vivid(dice: Random) -> Colour:
    return _colour(dice, (0.55, 1), (0.6, 1))


def any_colour(dice: Random) -> Colour:
    return _colour(dice, (0, 1), (0.15, 1))


def unlike(dice: Random, *others: Colour) -> Colour:
    """Return a colour that is easy to tell from each of the others."""
    while True:
        colour = dice.choice([any_colour, vivid, vivid, pale, dark])(dice)
        if all(np.abs(np.subtract(colour, other)).max() > 70 for other in others):
            return colour


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """Return the colour that lies this share of the way from one to the other."""
    return tuple(round(a + share * (b - a)) for a, b in zip(one, other, strict=True))


def plain(colour: Colour) -> Pixels:
    return cv2.merge([np.full((SIDE, SIDE), channel, np.uint8) for channel in colour])


def paint(page: Pixels, mask: Pixels, surface: Pixels) -> None:
    cv2.copyTo(surface, mask, page)


def noise(dice: Random, grain: float, stretch: float = 1) -> Pixels:
    """Return smooth noise from about -1 to 1, whose blotches are `grain` pixels across."""
    rows, cols = int(SIDE / grain) + 2, int(SIDE / grain / stretch) + 2
    top, left = dice.randrange(SIDE - 2), dice.randrange(SIDE - 2)
    seeds = _white_noise()[top : top + rows, left : left + cols]
    return cv2.resize(seeds, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)


@cache
def _white_noise() -> Pixels:
    return np.random.default_rng(0).uniform(-1, 1, (2 * SIDE, 2 * SIDE)).astype(np.float32)


def textured(dice: Random, colour: Colour, strength: float) -> Pixels:
    """Return a surface such as grass, carpet, wood, brick or cloth, of about this colour."""
    pattern = dice.choice([_blotches, _blotches, _speckles, _wood, _bricks, _checks])(dice)
    other = dice.choice([(0, 0, 0), (255, 255, 255), any_colour(dice)])
    shares = np.linspace(0, strength, 256)[:, None]
    palette = (colour + shares * np.subtract(other, colour)).astype(np.uint8)
    levels = (255 * pattern.clip(0, 1)).astype(np.uint8)
    return cv2.applyColorMap(levels, palette[:, None])


def _blotches(dice: Random) -> Pixels:
    return 0.4 + 0.4 * noise(dice, dice.uniform(6, 60)) + 0.3 * noise(dice, dice.uniform(1.5, 6))


def _speckles(dice: Random) -> Pixels:
    return dice.uniform(-0.6, 0.5) + noise(dice, dice.uniform(1.2, 6))


def _wood(dice: Random) -> Pixels:
    return 0.4 + 0.6 * noise(dice, dice.uniform(1.5, 6), stretch=dice.uniform(4, 30))


def _bricks(dice: Random) -> Pixels:
    height, mortar = dice.randint(4, 14), dice.randint(1, 2)
    y, x = np.ogrid[:SIDE, :SIDE]
    joints = (y % height < mortar) | ((x + y // height * height) % (2 * height) < mortar)
    return joints + 0.2 * noise(dice, height)


def _checks(dice: Random) -> Pixels:
    stripes = np.arange(SIDE) // dice.randint(3, 30) % 2
    return 0.6 * (stripes[:, None] ^ stripes)


def rainbow(dice: Random) -> Pixels:
    hues = (90 + 80 * noise(dice, dice.uniform(25, 150))).clip(0, 179).astype(np.uint8)
    saturation, value = (np.full_like(hues, dice.randint(150, 240)) for _ in range(2))
    return cv2.cvtColor(cv2.merge([hues, saturation, value]), cv2.COLOR_HSV2RGB)


def tiled(tile: Pixels) -> Pixels:
    """Repeat the tile from the top left corner until it covers the page."""
    repeats = SIDE // tile.shape[0] + 1, SIDE // tile.shape[1] + 1, 1
    return np.ascontiguousarray(np.tile(tile, repeats)[:SIDE, :SIDE])


def rule(page: Pixels, steps: tuple[int, int], colour: Colour, thickness: int = 1) -> None:
    """Draw the lines of squared paper, these distances apart across and down."""
    for offset in range(thickness):
        page[:, offset :: steps[0]] = page[offset :: steps[1]] = colour
