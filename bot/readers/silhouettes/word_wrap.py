"""Wraps glyphs onto centred lines, in a block that suits a phone."""

from dataclasses import dataclass

import numpy as np

from bot.readers.silhouettes.glyphs import Glyph
from bot.readers.silhouettes.silhouette import CELL, LONGEST_SIDE, Silhouette, fits

LETTER_GAP, WORD_GAP, LINE_GAP = 2, 7, 3
SHORTEST_LINE = 17
"""A line counts as at least this many cells high, even if it is a row of dashes."""
WIDE, WIDEST = 2.5, 4.2
"""These are ratios of width to height. Past the first, lines wrap. Past the second, words are
cut."""


@dataclass(frozen=True)
class Piece:
    glyph: Glyph
    spaced: bool
    """Whether it begins a word."""
    may_lead: bool
    """Whether it may begin a line."""

    @property
    def gap(self) -> int:
        return WORD_GAP if self.spaced else LETTER_GAP


Line = list[Piece]


def arranged(pieces: list[Piece], *, cut_words: bool) -> Silhouette | None:
    """Return the pieces in their best arrangement, or None if they do not fit."""
    blocks = [_wrapped(pieces, width, cut_words) for width in range(1, LONGEST_SIDE + 1)]
    blocks = [lines for lines in blocks if _suits(*_size(lines))]
    return _drawn(min(blocks, key=_awkwardness)) if blocks else None


def _suits(rows: int, columns: int) -> bool:
    return fits(rows, columns) and columns <= WIDEST * max(rows, SHORTEST_LINE)


def _wrapped(pieces: list[Piece], width: int, cut_words: bool) -> list[Line]:
    units: list[Line] = []
    for piece in pieces:
        if piece.may_lead or cut_words:
            units.append([])
        units[-1].append(piece)
    lines = [units[0]]
    for unit in units[1:]:
        if _width(lines[-1] + unit) <= width:
            lines[-1] += unit
        else:
            lines.append(unit)
    return lines


def _awkwardness(lines: list[Line]) -> tuple[float, ...]:
    rows, columns = _size(lines)
    cuts = sum(not line[0].may_lead for line in lines)
    return max(WIDE, columns / max(rows, SHORTEST_LINE)), cuts, len(lines), columns


def _width(line: Line) -> int:
    return sum(piece.gap + piece.glyph.columns for piece in line) - line[0].gap


def _top(line: Line) -> int:
    return min(piece.glyph.top for piece in line)


def _height(line: Line) -> int:
    return max(piece.glyph.bottom for piece in line) - _top(line)


def _size(lines: list[Line]) -> tuple[int, int]:
    return sum(_height(line) + LINE_GAP for line in lines) - LINE_GAP, max(map(_width, lines))


def _drawn(lines: list[Line]) -> Silhouette:
    rows, columns = _size(lines)
    mask, row = np.zeros((rows * CELL, columns * CELL), bool), 0
    for line in lines:
        column = (columns - _width(line)) // 2 - line[0].gap
        for piece in line:
            glyph, column = piece.glyph, column + piece.gap
            y, x = (row + glyph.top - _top(line)) * CELL, column * CELL
            mask[y : y + len(glyph.mask), x : x + glyph.columns * CELL] = glyph.mask
            column += glyph.columns
        row += _height(line) + LINE_GAP
    return Silhouette(mask, rows)
