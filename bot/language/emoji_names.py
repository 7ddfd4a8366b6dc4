"""Finds the emoji for an animal or a thing, by the names in Unicode's CLDR."""

from functools import cache

import regex

from bot.language.phrasebook import folded, pieces
from bot.language.words import pairs_in, phrases_in

SHORTEST_STEM = 3
_PICTURE = regex.compile(r"[\u2600-\u26ff\U0001f300-\U0001f5ff\U0001f680-\U0001faff]\ufe0f?")
"""These blocks hold the animals and the things. Smileys, flags and most signs lie elsewhere."""


def emoji_named(name: str, language: str) -> str:
    """Return the emoji with this name, or "". The first call for a language reads its files."""
    return _names(language).get(_key(name, language), "")


@cache
def _names(language: str) -> dict[str, str]:
    import emoji  # It is slow to load, and most messages never need it.

    emoji.config.load_language(language)
    names = {
        data[language].strip(":").replace("_", " ").lower(): picture
        for picture, data in emoji.EMOJI_DATA.items()
        if _PICTURE.fullmatch(picture) and language in data
    }
    part = "|".join(map(regex.escape, phrases_in("emoji-parts", language)))
    without_part = {regex.sub(part, "", name): picture for name, picture in names.items()}
    every = [*without_part.items(), *names.items(), *pairs_in("emoji-names", language).items()]
    return {_key(name, language): picture for name, picture in every if name.strip()}


def _key(name: str, language: str) -> str:
    """Return the name without its endings and spaces, so that "Foxes" finds the fox."""
    words = [piece for piece in pieces(folded(name)) if piece.isalnum()]
    return "".join(_ending(language).sub("", word) for word in words)


@cache
def _ending(language: str) -> regex.Pattern[str]:
    endings = "|".join(map(folded, phrases_in("emoji-endings", language)))
    return regex.compile(rf"(?<=.{{{SHORTEST_STEM}}})(?:{endings})$")
