"""Runs the small network that marks wall, floor, outside and ends. `training/` makes it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from scipy.special import expit, softmax

from bot.readers.pictures.masks import Pixels

WEIGHTS = Path(__file__).with_name("network.onnx")
STRIDE = 16
"""The sides of the network's input must be multiples of this."""
BORDER = 8
"""This many blank pixels surround the input, to show the network where the picture stops."""


class Marking(NamedTuple):
    """Holds four chances for each pixel. The first three add up to 1."""

    wall: Pixels
    floor: Pixels
    outside: Pixels
    end: Pixels


def mark(rgb: Pixels, side: int) -> Marking:
    """Return what the network sees in the picture, once its longer side is `side` pixels."""
    scale = side / max(rgb.shape[:2])
    size = [max(1, round(length * scale)) for length in rgb.shape[1::-1]]
    picture = as_input(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA))
    # The network errs differently on a copy that is upside down and has its colours swapped.
    scores = (_scores(picture) + _scores(picture[::-1, ::-1, ::-1])[:, ::-1, ::-1]) / 2
    wall, floor, outside = softmax(scores[:3], axis=0)
    return Marking(wall, floor, outside, expit(scores[3]))


def as_input(rgb: Pixels) -> Pixels:
    """Return the picture with a standard brightness and contrast, and with a blank border."""
    centred = rgb.astype(np.float32) - rgb[::4, ::4].mean(axis=(0, 1), dtype=np.float32)
    centred /= centred[::4, ::4].std() + 10
    return np.pad(centred, ((BORDER, BORDER), (BORDER, BORDER), (0, 0)))


def _scores(picture: Pixels) -> Pixels:
    """Return the network's four scores for each pixel inside the border."""
    height, width, _ = picture.shape
    padded = np.pad(picture, ((0, -height % STRIDE), (0, -width % STRIDE), (0, 0)))
    network = _network()
    network.setInput(cv2.dnn.blobFromImage(padded))
    return network.forward()[0, :, BORDER : height - BORDER, BORDER : width - BORDER].copy()


@cache
def _network() -> cv2.dnn.Net:
    # Python reads the file, because OpenCV cannot open every path on Windows.
    return cv2.dnn.readNetFromONNX(np.fromfile(WEIGHTS, np.uint8))
