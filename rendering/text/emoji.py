"""Finds the single glyph for an emoji that is made of several characters.

Pillow joins them only where libraqm is installed, so the font's ligatures are looked up here.
"""

import re
from functools import cache
from io import BytesIO

from fontTools.ttLib import TTFont

from rendering.text.noto import EMOJI, JOINER

PRIVATE_USE = 0xF0000
_TONE = re.compile("(?<=.)[\U0001f3fb-\U0001f3ff]")


def single(sequence: str) -> str:
    """Return the character of `joined_font` for an emoji, or for its first part if it has none."""
    _, ligatures = joined_font()
    sequence = _TONE.sub("", sequence)
    first = sequence.partition(JOINER)[0]
    return ligatures.get(sequence) or ligatures.get(first) or first[0]


@cache
def joined_font() -> tuple[bytes, dict[str, str]]:
    """Give each ligature of the emoji font a private character.

    Return the new font, and a map from each sequence of characters to its private character.
    """
    file, private = BytesIO(), {}
    with TTFont(EMOJI.path, recalcBBoxes=False) as font:
        glyphs = font.getBestCmap()
        characters = {glyph: chr(point) for point, glyph in glyphs.items()}
        joins = font["GSUB"].table.LookupList.Lookup[0].SubTable[0]
        for first, ligatures in joins.ligatures.items():
            for ligature in ligatures:
                point = PRIVATE_USE + font.getGlyphID(ligature.LigGlyph)
                parts = (characters.get(part, "?") for part in (first, *ligature.Component))
                private["".join(parts)] = chr(point)
                glyphs[point] = ligature.LigGlyph
        del font["GSUB"]  # It is slow to write, and has done its work.
        font.save(file)
    return file.getvalue(), private
