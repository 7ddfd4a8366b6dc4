"""Sets words in heavy type, as a silhouette."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

from bot.maze.refusal import Refusal
from bot.readers.silhouettes.glyphs import Glyph, glyph
from bot.readers.silhouettes.silhouette import CELL, Silhouette
from bot.readers.silhouettes.word_wrap import Piece, arranged
from rendering.text import noto

MOST_LETTERS = 24
MOST_WIDE = 6
"""A text may have this many Chinese characters and emoji."""
MOST_CODE_POINTS = 200
SCALES = 1, 0.92, 0.84
"""Smaller type is tried before a word is cut."""
ROOMY = 1.4, 1.2
FEW_CELLS = 3_000
"""Larger type is used as long as it needs no more cells than this."""
BESIDE_WIDE = 1.15
"""Letters next to an emoji are enlarged by this factor, or they would look lost."""


def of_text(text: str) -> Silhouette:
    if len(text) > MOST_CODE_POINTS:
        raise _too_long()
    clusters = noto.clusters(" ".join(text.split()))
    words = [list(word) for blank, word in groupby(clusters, str.isspace) if not blank]
    characters = [cluster for word in words for cluster in word]
    if not characters:
        raise Refusal("shape-how")
    wide = sum(map(_is_wide, characters))
    if (len(characters) - wide) * MOST_WIDE > (MOST_WIDE - wide) * MOST_LETTERS:
        raise _too_long()
    tries = [(scale, False) for scale in ROOMY]
    tries += [(scale, cut_words) for cut_words in (False, True) for scale in SCALES]
    for scale, cut_words in tries:
        shape = arranged(list(_pieces(words, scale, mixed=wide > 0)), cut_words=cut_words)
        if shape and (scale <= 1 or shape.mask.size <= FEW_CELLS * CELL**2):
            return shape
    raise _too_long()


def _pieces(words: list[list[str]], scale: float, *, mixed: bool) -> Iterator[Piece]:
    for word in words:
        for at, cluster in enumerate(word):
            size = scale * BESIDE_WIDE if mixed and not _is_wide(cluster) else scale
            may_lead = at == 0 or _parts(word[at - 1], cluster)
            yield Piece(_glyph(cluster, size), spaced=at == 0, may_lead=may_lead)


def _parts(before: str, after: str) -> bool:
    """Say whether a line may end between two characters that have no space between them."""
    if unicodedata.category(after[0]).startswith("P"):
        return False
    return before == "-" or _is_wide(before) or _is_wide(after)


def _glyph(cluster: str, scale: float) -> Glyph:
    if drawn := glyph(noto.spelling(cluster), _font(cluster), scale):
        return drawn
    raise _no_glyph(cluster)


def _is_wide(cluster: str) -> bool:
    return _font(cluster) in (noto.EMOJI, *noto.EAST_ASIAN)


def _font(cluster: str) -> noto.Font:
    if (font := noto.font_for(cluster)) in noto.FONTS and font:
        return font
    raise _no_glyph(cluster)


def _no_glyph(cluster: str) -> Refusal:
    codes = " ".join(f"U+{ord(character):04X}" for character in cluster)
    # Telegram takes no control characters.
    shown = "".join("�" if unicodedata.category(c) in ("Cc", "Cs") else c for c in cluster)
    return Refusal("shape-no-glyph", character=shown, code=codes)


def _too_long() -> Refusal:
    return Refusal("shape-too-long", letters=MOST_LETTERS, wide=MOST_WIDE)
