"""What a picture yields when it does not yield a grid."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.readers.ends import Rule

Point = tuple[int, int]
"""(x, y)."""


@dataclass(frozen=True)
class Drawing:
    """A maze that lies on no square lattice, solved on the pixels of `image`."""

    image: Image.Image
    start: Point
    exit: Point
    rule: Rule
    route: list[Point] | None
    """The corners of a line from start to exit. None if there is surely no way."""
    width: float
    """Of a line that fits the corridors."""
    flood: NDArray[np.int32]
    """When a flood from the start came to each pixel. Negative where it never did."""
    plan: NDArray[np.bool_] | None
    """The walls of a four-sided maze from straight above, by which a known maze is recognised."""


@dataclass(frozen=True)
class Question:
    """Places that could be the ends, to be lettered A, B, C… in this order."""

    image: Image.Image
    spots: list[Point]
