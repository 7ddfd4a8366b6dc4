"""Defines the shapes that a maze can fill, and finds the cells of a tiling that lie inside one."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from bot.maze.tilings import Tiling

Corners = NDArray[np.float64]
Inside = NDArray[np.bool_]


def _round(radius: Callable[[Corners], Corners], corners: int = 180) -> Corners:
    """Return corners clockwise from the top, each at the radius given for its angle."""
    angles = np.arange(corners) * math.tau / corners
    return np.column_stack([np.sin(angles) * radius(angles), -np.cos(angles) * radius(angles)])


def _heart() -> Corners:
    t = np.arange(120) * math.tau / 120
    y = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)
    return np.column_stack([16 * np.sign(np.sin(t)) * abs(np.sin(t)) ** 2.2, -y])


def _moon() -> Corners:
    outer, inner = np.radians(np.arange(45, 316, 5)), np.radians(np.arange(280, 79, -5))
    x, y = np.append(np.cos(outer), 0.58 + 0.72 * np.cos(inner)), np.sin(outer)
    return np.column_stack([x, np.append(y, 0.72 * np.sin(inner))])


def _mirrored(*half: tuple[float, float]) -> Corners:
    return np.array([*half, *((-x, y) for x, y in reversed(half))])


OUTLINES: dict[str, Corners] = {
    "heart": _heart(),
    "star": _round(lambda angles: np.resize([1, 0.5], len(angles)), corners=10),
    "flower": _round(lambda angles: 0.55 + 0.45 * abs(np.cos(2.5 * angles)) ** 0.7),
    "moon": _moon(),
    "house": _mirrored((0, 0), (5, 4.5), (3.8, 4.5), (3.8, 10), (1, 10), (1, 7)),
    "tree": _mirrored((0, 0), (3, 3.5), (1.8, 3.5), (4.6, 8), (1.2, 8), (1.2, 10)),
    "fish": _mirrored((0, 0), (2, 1.5), (3.4, 4), (3, 7), (1, 9.5), (3, 12), (0, 11.2))[:, ::-1],
    "diamond": _mirrored((0, 0), (1, 1), (0, 2)),
    "hexagon": _round(np.ones_like, corners=6)[:, ::-1],
    "pyramid": _round(np.ones_like, corners=3),
}


def aspect_of(outline: str) -> float:
    width, height = np.ptp(OUTLINES[outline], axis=0)
    return float(width / height)


def inside_outline(tiling: Tiling, outline: str) -> Inside:
    """Say for each cell whether its centre lies inside the outline.

    A ray from a point inside crosses the outline an odd number of times.
    """
    corners = OUTLINES[outline]
    corners = (corners - corners.min(axis=0)) / np.ptp(corners, axis=0) * tiling.frame
    # Rounded, so that a centre on the very line falls the same way on every machine.
    (x0, y0), (x1, y1) = corners.round(6).T, np.roll(corners, -1, axis=0).round(6).T
    x, y = tiling.centres.round(6).T[:, :, None]
    beside = ((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)).round(6) * np.sign(y1 - y0)
    crossed = (y0 > y) != (y1 > y)
    on_line = (crossed & (beside == 0)).any(axis=1)
    inside: Inside = on_line | (np.count_nonzero(crossed & (beside < 0), axis=1) % 2 == 1)
    return inside


def inside_picture(tiling: Tiling, mask: Inside) -> Inside:
    x, y = (tiling.centres / tiling.frame * mask.shape[::-1]).astype(int).T
    inside: Inside = np.pad(mask, (0, 1))[y, np.minimum(x, mask.shape[1])]
    return inside
