"""The fonts for users' text, and which of them has a character.

All are Noto, under the SIL Open Font License: TrueType outlines with one axis, weight. Always set
the weight, as the East Asian files default to their thinnest.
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
"""In order of preference."""

JOINER = "\u200d"
_AS_EMOJI = re.compile("[\ufe0f\u20e3]")
_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_TONE_OR_TAG = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def clusters(text: str) -> list[str]:
    """What a reader takes for one character: a letter with its accents, or a whole emoji."""
    found: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if found and _continues(found[-1], character):
            found[-1] += character
        elif unicodedata.category(character) != "Cf":  # Unseen, like marks of direction.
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
    """Without what only chooses a variant, and has no glyph."""
    return _SELECTOR.sub("", cluster).rstrip(JOINER)


def font_for(cluster: str) -> Font | None:
    fonts = (EMOJI, *FONTS) if _AS_EMOJI.search(cluster) else FONTS
    drawn = spelling(cluster)
    return next((font for font in fonts if drawn and all(map(font.has, drawn))), None)


def runs(text: str) -> Iterator[tuple[Font | None, str]]:
    """Stretches of text that one font can set. The font is None where there is no glyph."""
    for font, run in groupby(clusters(text), font_for):
        yield font, "".join(map(spelling, run))


@cache
def _code_points(font: Font) -> frozenset[int]:
    with TTFont(font.path, lazy=True) as tables:
        return frozenset(tables.getBestCmap())
