"""Tells wall from floor, pixel by pixel. Either may be the darker, and the light may be uneven."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.masks import Mask, Pixels

INKED = 128
LEAST_CONTRAST = 20
SAME_TONE = 4
FLAT_SHARE = 0.45
"""Of a drawn picture, as against a photo, at least this much lies at its two commonest tones."""
LIGHTING_SIDE = 400
THICKEST_WALL = 1 / 9
"""As a share of the picture's side. Anything broader is taken for a shadow…"""
DEEPEST_SHADOW = 0.22
"""…unless it has less than this share of the paper's light."""


@dataclass(frozen=True)
class Ink:
    strength: Pixels
    """0 on bare floor, `INKED` at the edge of a wall, and up to 255 within."""

    @cached_property
    def mask(self) -> Mask:
        return self.strength >= INKED

    @cached_property
    def fills_margin(self) -> bool:
        return bool(masks.border(self.mask).all())

    def without_hairlines(self) -> "Ink":
        return Ink(cv2.medianBlur(self.strength, 5))

    def without(self, erased: Mask) -> "Ink":
        return Ink(self.strength * ~erased)

    def amplified(self, gain: float) -> "Ink":
        return Ink(cv2.convertScaleAbs(self.strength, alpha=gain))


def is_flat(tone: Pixels) -> bool:
    counts = np.bincount(masks.sample(tone).ravel(), minlength=256)
    near = np.convolve(counts, np.ones(SAME_TONE + 1), "same")
    first = int(near.argmax())
    second = near[abs(np.arange(256) - first) > LEAST_CONTRAST].max()
    return bool(near[first] + second >= FLAT_SHARE * counts.sum())


def even_ink(tone: Pixels, covered: Mask) -> Ink | None:
    """Dark walls, by one threshold for the whole picture."""
    tones = masks.sample(tone)[~masks.sample(covered)]
    dark, light = _two_tones(tones)
    if light - dark < LEAST_CONTRAST:
        return None
    ramp = (light - np.arange(256)) / (light - dark) * 255
    strength = cv2.LUT(tone, ramp.clip(0, 255).astype(np.uint8))
    strength[covered] = 0
    return Ink(strength)


def shaded_ink(tone: Pixels, covered: Mask) -> Ink | None:
    """Dark walls, judged against the paper and the other walls nearby."""
    if max(tone.shape) > 2 * LIGHTING_SIDE:
        tone = cv2.GaussianBlur(tone, (3, 3), 0.7)
    paper = _paper(tone)
    light = float(np.percentile(masks.sample(paper), 90))
    # Dividing by the little light of a dark table would turn its noise into walls.
    depth = cv2.divide(cv2.subtract(paper, tone), np.maximum(paper, int(light / 2) + 1), scale=255)
    depth[covered] = 0
    bare, inked = _two_tones(masks.sample(depth))
    if inked - bare < LEAST_CONTRAST:
        return None
    depth = cv2.subtract(depth, np.full_like(depth, bare))
    # Far or badly focused walls are paler, but stray marks on bare paper must not count.
    reach = max(tone.shape) // 40 + 2
    nearby = cv2.blur(masks.brightest(depth, reach), (2 * reach + 1, 2 * reach + 1))
    full = np.maximum(nearby * np.float32(0.85), np.float32(0.7 * (inked - bare)))
    strength = (depth / full * 255).clip(0, 255).astype(np.uint8)
    strength[(paper < DEEPEST_SHADOW * light) & ~covered] = 255
    return Ink(strength)


def _two_tones(tones: Pixels) -> tuple[float, float]:
    if not tones.size or tones.min() == tones.max():
        return 0, 0
    light = tones > cv2.threshold(tones, 0, 255, cv2.THRESH_OTSU)[0]
    return float(np.median(tones[~light])), float(np.median(tones[light]))


def _paper(tone: Pixels) -> Pixels:
    """How bright the picture would be with nothing drawn on it."""
    step = max(1, min(max(tone.shape) // LIGHTING_SIDE, *tone.shape))
    small = cv2.blur(masks.brightest(cv2.blur(tone, (3, 3)), step // 2)[::step, ::step], (3, 3))
    kernel = np.ones((int(max(small.shape) * THICKEST_WALL) | 1,) * 2, np.uint8)
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, kernel)
    # Blurring spread the paper's light over its edge, where the table would pass for a line.
    paper = cv2.erode(paper, np.ones((7, 7), np.uint8))
    return cv2.resize(paper, tone.shape[::-1], interpolation=cv2.INTER_LINEAR)
