"""Measures and breaks text, and makes small fonts of just the characters that it uses."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from rendering.paper.elements import REGULAR, Text
from rendering.text import emoji, noto
from rendering.text.noto import EMOJI, Font

CAPITAL = 0.714
"""A capital or a digit is this tall, as a share of the font size."""


class Face(NamedTuple):
    font: Font
    weight: int

    @property
    def name(self) -> str:
        return f"{PurePosixPath(self.font.file).name.partition('[')[0]}-{self.weight}"


class Glyph(NamedTuple):
    text: str
    drawn: str
    """This is one character of the font. It differs from `text` if that is a joined emoji."""


class Piece(NamedTuple):
    """Holds a run of text that is set in one face."""

    face: Face
    glyphs: list[Glyph]


def pieces(text: str, weight: int) -> Iterator[Piece]:
    # Tables hold a great deal of ASCII, which needs no looking up.
    for font, run in [(noto.ALPHABETS, text)] if text.isascii() else noto.runs(text):
        if font == EMOJI:
            glyphs = [Glyph(one, emoji.single(one)) for one in noto.clusters(run)]
        else:
            glyphs = [Glyph(one, one if font else "?") for one in run]
        yield Piece(Face(font or noto.ALPHABETS, weight), glyphs)


def advance(piece: Piece) -> float:
    """Return the width of a piece at a font size of 1."""
    return sum(_shape(piece.face, glyph.drawn).width for glyph in piece.glyphs)


@lru_cache(maxsize=4096)
def width(text: str, weight: int = REGULAR) -> float:
    """Return the width of the text at a font size of 1."""
    return sum(map(advance, pieces(text, weight)))


def fitted(text: Text, room: float) -> Text:
    """Shrink the text if it is wider than `room`."""
    wide = width(text.text, text.weight) * text.size
    return replace(text, size=text.size * room / wide) if wide > room else text


def wrapped(text: str, room: float, weight: int = REGULAR) -> list[str]:
    """Break text into lines at spaces, or inside a word that is too long for any line.

    `room` is the width of a line at a font size of 1.
    """
    lines, used = [""], 0.0
    for word in re.findall(r"\S+ *", text):
        for part in noto.clusters(word) if width(word.rstrip(), weight) > room else [word]:
            if used and used + width(part.rstrip(), weight) > room:
                lines.append("")
                used = 0
            lines[-1] += part
            used += width(part, weight)
    return [line.rstrip() for line in lines]


def small_font(face: Face, characters: Mapping[int, str]) -> bytes:
    """Build a TrueType font of one weight that has just these characters, at these code points."""
    source = _tables(face.font)
    em, names = source["head"].unitsPerEm, {point: f"u{point:04X}" for point in characters}
    glyphs = {".notdef": _shape(face, " ")}
    glyphs |= {names[point]: _shape(face, character) for point, character in characters.items()}
    builder = FontBuilder(em)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: glyph.outline for name, glyph in glyphs.items()})
    builder.setupHorizontalMetrics(
        {name: (round(glyph.width * em), glyph.outline.xMin) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=em, descent=-em // 4)
    notice = source["name"].getDebugName(0)
    builder.setupNameTable(
        {"copyright": notice, "familyName": face.name, "styleName": "Regular", "psName": face.name}
    )
    builder.setupOS2(usWeightClass=face.weight, fsType=0, usWinAscent=em, usWinDescent=em // 4)
    builder.setupPost()
    # The same text then gives the same bytes.
    builder.updateHead(created=source["head"].created, modified=source["head"].created)
    builder.font.recalcTimestamp = False
    builder.save(file := BytesIO())
    return file.getvalue()


class _Shape(NamedTuple):
    outline: Any
    width: float


@lru_cache(maxsize=4096)
def _shape(face: Face, character: str) -> _Shape:
    tables, glyphs = _tables(face.font), _glyph_set(face)
    glyph = glyphs[tables.getBestCmap()[ord(character)]]
    glyph.draw(recording := DecomposingRecordingPen(glyphs))
    recording.replay(pen := TTGlyphPen(None))
    return _Shape(pen.glyph(), round(glyph.width) / tables["head"].unitsPerEm)


@cache
def _glyph_set(face: Face) -> Any:
    return _tables(face.font).getGlyphSet(location={"wght": face.weight})


@cache
def _tables(font: Font) -> Any:
    return TTFont(BytesIO(emoji.joined_font()[0]) if font == EMOJI else font.path, lazy=True)
