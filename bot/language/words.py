"""Turns what people type, in any language, into the bot's own words.

The phrases are in the catalogues. For example, `word-mixed = mix | varied` makes "mix" and "varied"
mean `mixed`. A message's prefix decides where its phrases are understood. The names that the bot
prints, in the `name-` messages, can be typed too.
"""

import re
from functools import cache

from bot.language import LANGUAGES, Translator, messages_starting

OPTIONS = ("name-", "word-")
POLITE = (*OPTIONS, "polite-")
CHATTY = (*POLITE, "filler-")
MAKING = (*CHATTY, "wanted-")
ASKING = (*MAKING, "wish-")
"""If a phrase is listed under two prefixes, the later prefix decides its meaning."""

_BECOMES = {"polite-": "", "filler-": "", "wish-": "/{}"}


def in_our_words(text: str, prefixes: tuple[str, ...] = OPTIONS) -> str:
    """Replace known phrases in lower-case text. A phrase of `wish-daily-on` becomes `/daily=on`."""
    meanings, pattern = _table(prefixes)
    return pattern.sub(lambda found: f" {meanings[found[0]]} ", " ".join(text.split())).strip()


def phrases_for(prefix: str) -> dict[str, str]:
    """Map each phrase in the messages with this prefix to the rest of its message's name."""
    return {
        " ".join(phrase.split()): message.removeprefix(prefix)
        for message in messages_starting(prefix)
        for language in LANGUAGES
        for phrase in Translator(language)(message).lower().split("|")
    }


@cache
def option_words() -> frozenset[str]:
    return frozenset(_table(OPTIONS)[0].values())


@cache
def _table(prefixes: tuple[str, ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    meanings = {
        phrase: _BECOMES.get(prefix, "{}").format(name.replace("-", "="))
        for prefix in prefixes
        for phrase, name in phrases_for(prefix).items()
    }
    longest_first = sorted(meanings, key=len, reverse=True)
    return meanings, re.compile("|".join(_pattern(it, meanings[it]) for it in longest_first))


def _pattern(phrase: str, meaning: str) -> str:
    """Return a regular expression that finds the phrase, but not inside a longer word."""
    if not phrase.isascii():
        return re.escape(phrase)  # Chinese has no spaces, so its phrases are found anywhere.
    not_before = not_after = "a-z/_-"
    if not meaning[:1].isalpha():
        not_before = "=" + not_before  # A setting's value is never a command or a filler.
    if not meaning:
        not_after = "0-9" + not_after  # The "a" of "a4" is not a filler.
    return rf"(?<![{not_before}]){re.escape(phrase)}(?![{not_after}])"
