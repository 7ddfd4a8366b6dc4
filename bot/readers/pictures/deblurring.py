"""Recovers the tones of squares so small that each has bled into its neighbours."""

import cv2
import numpy as np

from bot.readers.pictures.masks import Mask, Pixels

MOST_FITTED = 20_000


def square_tones(tone: Pixels, known: Mask, level: float) -> Pixels:
    """The blur is learnt from the `known` squares, nearly all of which were drawn at `level`."""
    means = cv2.resize(tone.astype(np.float32), known.shape[::-1], interpolation=cv2.INTER_AREA)
    leaks = _leaks(means)
    fitted = np.flatnonzero(known)
    fitted = fitted[:: len(fitted) // MOST_FITTED + 1]
    evidence = leaks.reshape(-1, leaks.shape[-1])[fitted]
    shares = np.linalg.lstsq(evidence, means.ravel()[fitted] - level)[0]
    tones: Pixels = means - leaks @ shares
    return tones


def _leaks(means: Pixels) -> Pixels:
    """Each way in which a square may take tone from those around it."""
    padded = np.pad(means, 1, constant_values=means.max())  # Paper lies all round.
    north, south = padded[:-2, 1:-1], padded[2:, 1:-1]
    west, east = padded[1:-1, :-2], padded[1:-1, 2:]
    around = cv2.blur(padded, (3, 3))[1:-1, 1:-1]
    blurs = [north + south - 2 * means, west + east - 2 * means, around - means]
    # The lattice may be out by part of a pixel, and by more at one end than at the other.
    down, across = (np.linspace(-1, 1, count, dtype=np.float32) for count in means.shape)
    shifts = [south - north, (south - north) * down[:, None], east - west, (east - west) * across]
    return np.dstack(blurs + shifts)
