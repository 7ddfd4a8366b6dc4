"""A four-sided maze as seen from straight above, however the camera was held."""

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.field import Field
from bot.readers.pictures.masks import Mask, Pixels

SIDE = 512
ROUGHNESS = 0.02
"""As a share of the perimeter. Gaps and rounded corners stray less than this from a side."""


def plan_view(field: Field) -> Mask | None:
    """Its walls, stretched to fill a square. None if it has not four sides."""
    hull = cv2.convexHull(masks.points(field.walls & field.inside).astype(np.float32))
    rough = cv2.approxPolyDP(hull, ROUGHNESS * cv2.arcLength(hull, True), True)[:, 0]
    if len(rough) != 4:
        return None
    sides = [_side(hull[:, 0], rough[index - 1], rough[index]) for index in range(4)]
    meetings = np.cross(sides, np.roll(sides, 1, axis=0))
    if not meetings[:, 2].all():
        return None
    corners = (meetings[:, :2] / meetings[:, 2:]).astype(np.float32)
    square = np.array([(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE)], np.float32)
    upright = cv2.getPerspectiveTransform(corners, square)
    return cv2.warpPerspective(field.walls.view(np.uint8), upright, (SIDE, SIDE)) > 0


def _side(hull: Pixels, first: Pixels, last: Pixels) -> Pixels:
    """The hull's edge that runs furthest from `first` to `last`, as a homogeneous line."""
    points = np.column_stack([hull, np.ones(len(hull))])
    following = np.roll(points, -1, axis=0)
    edge = ((following - points)[:, :2] @ (last - first)).argmax()
    line: Pixels = np.cross(points[edge], following[edge])
    return line
