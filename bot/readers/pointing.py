"""Parses the ways in which a user says where the ends of a picture's maze are."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from bot.maze.refusal import Refusal

SQUARES, PARTS = 8, 5
"""The grid over a picture has 8 squares along its longer side, and a square has 5 by 5 parts."""
PIXEL = r"x([0-9]{1,6})y([0-9]{1,6})"
"""A button names its spot as `x120y45`, because a later reader may letter other spots."""
LETTERED = r"([a-z])(?:([1-8])(?:[ .](2[0-5]|1[0-9]|[1-9]))?)?"
"""This matches a spot such as `b`, a square such as `c4`, or a part of one such as `c4.13`."""
POINTER = f"(?:{PIXEL}|{LETTERED})"


class Place(NamedTuple):
    """Holds a place, in pixels of the upright picture."""

    x: float
    y: float
    leeway: float = 0
    """It may be off by this many pixels. A gap or a mark this near is what the user meant."""


class Area(NamedTuple):
    """Holds a square on the picture, measured in shares of the picture's longer side."""

    left: float
    top: float
    side: float

    def middle(self, pixels: float) -> Place:
        half = self.side / 2
        return Place((self.left + half) * pixels, (self.top + half) * pixels, 1.2 * half * pixels)


Pointer = int | Place | Area
"""A number is one of the lettered spots, counted from 0."""
Chosen = tuple[Pointer, Pointer]


def parse_pointers(words: str) -> list[Pointer]:
    """Return the places that the words point at, of which there may be two at most."""
    words = " ".join(re.sub(r"\bto\b|[,>→-]", " ", words).split())
    if not re.fullmatch(f"(?:{POINTER} ?){{0,2}}", words):
        raise Refusal("ends-are-letters")
    return [_pointer(*found) for found in re.findall(POINTER, words)]


def spelled(place: Place) -> str:
    return f"x{place.x:.0f}y{place.y:.0f}"


def _pointer(x: str, y: str, letter: str, number: str, part: str) -> Pointer:
    if x:
        return Place(int(x), int(y))
    column = ascii_lowercase.index(letter)
    if not number:
        return column
    left, top, side = column / SQUARES, (int(number) - 1) / SQUARES, 1 / SQUARES
    if not part:
        return Area(left, top, side)
    down, across = divmod(int(part) - 1, PARTS)
    return Area(left + across * side / PARTS, top + down * side / PARTS, side / PARTS)


def is_whole_square(pointer: Pointer) -> bool:
    return isinstance(pointer, Area) and pointer.side == 1 / SQUARES
