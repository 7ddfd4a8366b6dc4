"""The three results that reading a user's maze can have."""

from dataclasses import dataclass
from typing import Literal

from bot.core.jobs.making import MazePicture
from bot.readers.comparing import Comparison
from bot.readers.marked_grid import Reading, Rule
from bot.readers.placement import Placement
from bot.readers.pointing import Place
from rendering.data import Overlay

View = Literal["ends", "route", "flood"]


@dataclass(frozen=True)
class Gridded:
    drawn: MazePicture
    reading: Reading
    placement: Placement | None = None
    overlay: Overlay | None = None
    """A grid from a picture has its place on that picture, and the picture with its ends marked."""
    comparison: Comparison | None = None
    """A grid from a text has all its readings here. The first of them is `reading`."""


@dataclass(frozen=True)
class Drawn:
    """A maze that is solved on its pixels."""

    picture: Overlay
    rule: Rule
    ends: tuple[Place, Place]
    route: list[list[int]] | None


@dataclass(frozen=True)
class Lettered:
    """A picture whose ends the user has to give."""

    picture: Overlay
    spots: list[Place]
    why: str


Found = Gridded | Drawn | Lettered
