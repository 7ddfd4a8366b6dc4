"""Draws one character as a heavy shape that is a whole number of cells wide and high."""

from dataclasses import dataclass
from functools import lru_cache

from bot.readers.pictures import masks
from bot.readers.pictures.masks import Mask
from bot.readers.silhouettes import silhouette
from bot.readers.silhouettes.silhouette import CELL, resized
from rendering.text import outlines
from rendering.text.noto import ALPHABETS, EMOJI, Font

EM = 300
"""Characters are first drawn at a font size of this many pixels."""
ORIGIN = EM // 2, 2 * EM
MIDLINE = ORIGIN[1] - 0.36 * EM
"""Characters of different sizes line up on this line, half way up a capital."""

LETTER_CELLS = 23, 19
"""An em is this many cells high and wide. Tall letters suit a phone, and get thicker bars."""
IDEOGRAPH_CELLS = 36, 36
EMOJI_CELLS = 34, 34
HATCHED = frozenset("⚫⬛◼◾▪🖤❤🧡💛💚💙💜🤎🩷🩵🩶🔴🟠🟡🟢🔵🟣🟤🟥🟧🟨🟩🟦🟪🟫🔶🔷🔸🔹🔺🔻")
"""The font shows the colour of these emoji by stripes or dots, which are not their shape."""


@dataclass(frozen=True, eq=False)
class Glyph:
    mask: Mask
    top: int
    """How many cells below the midline the glyph begins."""

    @property
    def bottom(self) -> int:
        return self.top + len(self.mask) // CELL

    @property
    def columns(self) -> int:
        return int(self.mask.shape[1]) // CELL


@lru_cache(maxsize=128)
def glyph(spelling: str, font: Font, scale: float) -> Glyph | None:
    """Return the character's shape, or None if it is blank."""
    if font == EMOJI:
        ink = _ink(spelling, font, 500)
        shape = masks.filled(ink) if spelling in HATCHED else silhouette.solid(ink, 0.09 * EM)
        return _on_cells(shape, EMOJI_CELLS, scale)
    if font == ALPHABETS:
        return _on_cells(_ink(spelling, font, 700, stroke=0.011 * EM), LETTER_CELLS, scale)
    return _ideograph(spelling, font, scale)


def _ideograph(spelling: str, font: Font, scale: float) -> Glyph | None:
    """Draw an ideograph in the heaviest weight at which its strokes stay apart."""
    for weight in (700, 600, 500):
        ink = _ink(spelling, font, weight)
        gap = 1.6 * EM / (IDEOGRAPH_CELLS[0] * scale)
        clogged = ~ink & ~silhouette.opened(~ink, gap)
        if clogged.sum() < 0.02 * ink.sum():
            break
    return _on_cells(ink, IDEOGRAPH_CELLS, scale)


def _on_cells(ink: Mask, cells: tuple[int, int], scale: float) -> Glyph | None:
    if not ink.any():
        return None
    down, across = (count * scale / EM for count in cells)
    rows, columns = masks.bounds(ink)
    top, bottom = (round((edge - MIDLINE) * down) for edge in (rows.start, rows.stop))
    width = round((columns.stop - columns.start) * across)
    return Glyph(resized(ink[rows, columns], max(2, bottom - top), max(2, width)), top)


def _ink(spelling: str, font: Font, weight: int, stroke: float = 0) -> Mask:
    rings = outlines.outlines(f"{spelling}\ufe0f" if font == EMOJI else spelling, weight)
    ink = outlines.filled([ring * EM + ORIGIN for ring in rings], 3 * EM, 3 * EM)
    return silhouette.swollen(ink, stroke) if stroke else ink
