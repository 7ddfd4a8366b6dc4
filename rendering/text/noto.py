"""Chooses a font for each character of a user's text.

All the fonts are Noto, under the SIL Open Font License. They are TrueType fonts whose weight can
vary. Always set the weight, because the East Asian files default to their thinnest.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from itertools import groupby
from pathlib import Path

from fontTools.ttLib import TTFont


@dataclass(frozen=True)
class Font:
    package: str
    file: str

    @property
    def path(self) -> Path:
        return Path(str(distribution(self.package).locate_file(f"{self.package}/{self.file}")))

    def has(self, character: str) -> bool:
        return ord(character) in _code_points(self)


def _east_asian(region: str) -> Font:
    folder = f"fonts/ofl/notosans{region.lower()}"
    return Font("justmytype_intl_cjk", f"{folder}/NotoSans{region}[wght].ttf")


ALPHABETS = Font("manimgx_fonts", "NotoSans[wght].ttf")
EMOJI = Font("manimgx_fonts", "NotoEmoji[wght].ttf")
FONTS = (ALPHABETS, EMOJI, *map(_east_asian, ("SC", "TC", "JP", "KR")))
"""The first font that has a character is the one used."""

JOINER = "\u200d"
_AS_EMOJI = re.compile("[\ufe0f\u20e3]")
_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_TONE_OR_TAG = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def clusters(text: str) -> list[str]:
    """Split text into what a reader sees as characters, such as an accented letter or an emoji."""
    found: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if found and _continues(found[-1], character):
            found[-1] += character
        elif unicodedata.category(character) != "Cf":  # These formatting marks are invisible.
            found.append(character)
    return found


def _continues(cluster: str, character: str) -> bool:
    if cluster.isspace():
        return False
    if cluster.endswith(JOINER) and unicodedata.category(character) in ("So", "Sm", "Cn"):
        return True
    return bool(
        character == JOINER
        or unicodedata.category(character).startswith("M")
        or _TONE_OR_TAG.match(character)
        or _FLAG.fullmatch(cluster + character)
    )


def spelling(cluster: str) -> str:
    """Remove the characters that only choose a variant and have no glyph of their own."""
    return _SELECTOR.sub("", cluster).rstrip(JOINER)


def font_for(cluster: str) -> Font | None:
    fonts = (EMOJI, *FONTS) if _AS_EMOJI.search(cluster) else FONTS
    drawn = spelling(cluster)
    return next((font for font in fonts if drawn and all(map(font.has, drawn))), None)


def runs(text: str) -> Iterator[tuple[Font | None, str]]:
    """Split text into runs that one font can set. The font is None where no font has a glyph."""
    for font, run in groupby(clusters(text), font_for):
        yield font, "".join(map(spelling, run))


@cache
def _code_points(font: Font) -> frozenset[int]:
    with TTFont(font.path, lazy=True) as tables:
        return frozenset(tables.getBestCmap())
