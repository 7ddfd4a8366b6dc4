"""What a picture yields. Every place is (x, y) in pixels of the upright picture as it was sent."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.readers.marked_grid import Reading, Rule
from bot.readers.placement import Numbers, Placement


@dataclass(frozen=True)
class Squared:
    """A maze on a square lattice."""

    reading: Reading
    placement: Placement


@dataclass(frozen=True)
class Traced:
    """Any other maze, solved on its pixels."""

    ends: Numbers
    rule: Rule
    route: Numbers | None
    """The corners of a line from start to exit. None if there is surely no way."""
    corridor: float
    """The width of the route's narrower corridors, whose walls a line must not hide."""
    flood: NDArray[np.float32] | None
    """When a flood from the start came to each cell of `placement`. Negative if it never did."""
    placement: Placement
    walls: NDArray[np.bool_]
    """By cell of `placement`."""


@dataclass(frozen=True)
class Question:
    why: str
    """The message that asks for the ends."""
    spots: Numbers
    """Places that could be the ends, to be lettered A, B, C… in this order. Perhaps none."""
