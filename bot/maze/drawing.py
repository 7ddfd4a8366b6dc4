"""Packs the drawing that lies beneath a maze's walls, such as an emoji, into a short text.

A drawing is a list of rings, which are closed polygons measured in corridors. A point is inked if
it lies inside an odd number of them.
"""

import base64
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Ring = NDArray[np.float64]
_STEPS = 64
"""A corridor is divided into this many steps."""


def pack_drawing(rings: Sequence[Ring]) -> str:
    """Pack the number of rings, the length of each, and the steps from corner to corner."""
    corners = np.rint(np.concatenate(rings) * _STEPS)
    steps = np.diff(corners, axis=0, prepend=0).ravel()
    numbers = np.array([len(rings), *map(len, rings), *steps], "<i2")
    return base64.b64encode(zlib.compress(numbers.tobytes())).decode()


def unpack_drawing(packed: str) -> list[Ring]:
    numbers = np.frombuffer(zlib.decompress(base64.b64decode(packed)), "<i2")
    lengths, steps = np.split(numbers[1:], [numbers[0]])
    return np.split(steps.reshape(-1, 2).cumsum(axis=0) / _STEPS, lengths.cumsum()[:-1])
