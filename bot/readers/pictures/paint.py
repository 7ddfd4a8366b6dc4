"""Splits a picture into one grey tone, which holds the walls, and the coloured marks on it."""

from dataclasses import dataclass

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.masks import Mask, Pixels

LUMA = np.array([0.299, 0.587, 0.114])
VIVID = 32
"""The least strangeness of paint. Its blurred edge is only tinged."""
TINGED = 10
WASHED_OUT = 2.5
"""A thin wall's true colour may be this many times as strong as its usual pixel's."""
LARGEST_MARK = 0.3
"""As a share of the picture's side."""
MOST_MARKS = 60
FAINT_MARK = 0.08
"""The area, beside the second largest mark's, below which a mark is only a stain."""


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    radius: float
    warmth: float
    """Highest for red, lowest for green."""


@dataclass(frozen=True)
class Paint:
    marks: list[Mark]
    covered: Mask
    """Where the marks lie. They count as floor."""
    unexplained: bool
    """Some paint is no mark. It may be a wall, or a route that someone drew."""
    vivid: Mask
    """All of it, marks or not."""


def tone_of(rgb: Pixels) -> Pixels:
    """Brightness, unless the picture's colours differ mostly in hue."""
    colours = masks.sample(rgb).reshape(-1, 3).astype(float)
    colours -= colours.mean(axis=0)
    axis = np.linalg.eigh(colours.T @ colours)[1][:, -1]
    axis = axis / abs(axis).sum() * (1 if axis @ LUMA >= 0 else -1)
    if (colours @ LUMA).std() >= 0.5 * (colours @ axis).std():
        return cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    return cv2.transform(rgb, np.array([[*axis, -255 * axis[axis < 0].sum()]]))


def find_paint(rgb: Pixels, tone: Pixels) -> Paint:
    strangeness = _strangeness(rgb, tone)
    covered = np.zeros(tone.shape, bool)
    vivid = strangeness > VIVID
    if not vivid.any():
        return Paint([], covered, False, covered)
    labels, boxes = masks.regions(vivid, diagonal=True)
    sides, areas = boxes[:, 2:4].max(axis=1), boxes[:, 4]
    small = sides <= LARGEST_MARK * max(tone.shape)
    least = max(1, FAINT_MARK * np.sort(np.pad(areas[small], (0, 1)))[-2])
    found = np.flatnonzero(small & (areas >= least))
    if len(found) > MOST_MARKS:
        return Paint([], covered, True, vivid)
    marks = []
    for label in found:
        x, y, width, height, _ = (int(value) for value in boxes[label])
        window = np.s_[max(0, y - 3) : y + height + 3, max(0, x - 3) : x + width + 3]
        blob = labels[window] == label
        covered[window] |= _with_fringe(blob, strangeness[window], tone[window])
        red, green, blue = np.median(rgb[window][blob], axis=0)
        middle = x + (width - 1) / 2, y + (height - 1) / 2
        marks.append(Mark(*middle, max(width, height) / 2, red - green - blue / 2))
    return Paint(marks, covered, not small.all(), vivid)


def _strangeness(rgb: Pixels, tone: Pixels) -> Pixels:
    """How far each pixel's hue is from grey, and from any blend of the two main colours.

    Brightness is left out, because JPEG keeps it sharp while it smears colour.
    """
    colours = cv2.cvtColor(masks.sample(rgb), cv2.COLOR_RGB2YCrCb)[..., 1:] - 128.0
    tones = masks.sample(tone)
    light = tones > cv2.threshold(tones, 0, 255, cv2.THRESH_OTSU)[0]
    if light.all() or not light.any():
        return np.zeros_like(tone)
    common, rare = sorted((light, ~light), key=np.count_nonzero, reverse=True)
    first, second = (complex(*np.median(colours[part], axis=0)) for part in (common, rare))
    red, blue = np.ogrid[-128:128, -128:128]
    hues, span = red + 1j * blue, second - first or 1
    blend = first + span * ((hues - first) / span).real.clip(0, WASHED_OUT)
    table = np.minimum(abs(hues - blend), abs(hues)).astype(np.uint8)
    strangeness = np.empty_like(tone)
    for strip in masks.strips(len(rgb)):
        _, reds, blues = cv2.split(cv2.cvtColor(rgb[strip], cv2.COLOR_RGB2YCrCb))
        strangeness[strip] = table.take(reds.astype(np.uint16) * 256 + blues)
    return strangeness


def _with_fringe(blob: Mask, strangeness: Pixels, tone: Pixels) -> Mask:
    """Adds any letter inside a mark and the blur around it, but no wall that it touches."""
    contours, _ = cv2.findContours(blob.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    filled = cv2.drawContours(np.zeros(blob.shape, np.uint8), contours, -1, (1,), cv2.FILLED)
    solid = filled.view(bool) if 2 * blob.sum() > filled.sum() else blob
    fringe = masks.grown(blob, 2) & (strangeness > TINGED)
    covered: Mask = solid | fringe & (tone >= np.median(tone[blob]) - TINGED)
    return covered
