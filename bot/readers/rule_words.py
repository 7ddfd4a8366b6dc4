"""Reads and writes rules as people type them, such as `moves=8 order=DLRU`."""

import re
import unicodedata
from dataclasses import asdict
from typing import Any

from bot.maze.refusal import Refusal
from bot.maze.rules import POINTS, Rules
from bot.readers.directions import LETTERS, points_in

Changes = dict[str, Any]
"""These are new values for some fields of `Rules`."""

LONGEST_ECHO = 40
_YES_OR_NO = dict.fromkeys(["yes", "on", "true", "1", "是"], True)
_YES_OR_NO |= dict.fromkeys(["no", "off", "false", "0", "否"], False)
VALUES: dict[str, dict[str, Any]] = {
    "moves": {"4": 4, "8": 8},
    "diagonal": {"1": "1"} | dict.fromkeys(["sqrt2", "sqrt(2)", "√2", "1.41", "1.414"], "sqrt2"),
    "corners": _YES_OR_NO,
    "base": {"0": 0, "1": 1},
    "open": {"0": 0, "1": 1},
    "costs": _YES_OR_NO,
}
NAMES = [*VALUES, "order"]
_SHORT_FOR = {"costs": "costs=yes", "cost": "costs=yes", "diagonals": "moves=8"}
_SHORT_FOR |= {f"{n}{way}": f"moves={n}" for n in (4, 8) for way in ("", "-way", "way")}
_SHORT_FOR |= {f"{n}-based": f"base={n}" for n in (0, 1)}
_RESETS = ("reset", "default", "defaults")
_SETTING = rf"(?:{'|'.join(NAMES)})=[^\s=]+|costs"
RULES_LINE = rf"(?i)\s*+(?:(?:/rules|rules ?:|规则 ?:)\s*+)?((?:(?:{_SETTING})(?:\s++|$))++)"
"""This matches a line that holds only rules, such as `Rules: moves=8 base=0`."""
_NAME_THEN_SPACE = rf"\b({'|'.join(NAMES)}) +(?=[^\s=]+(?:\s|$))(?!costs?\b)"  # moves 8
_LONE_WORDS = "|".join(map(re.escape, [*_SHORT_FOR, *_RESETS]))
_NEXT_RULE = rf"[\s,;]+(?:\w+=|(?:{_LONE_WORDS})\b)"
_ONE_RULE = rf"(?s)order=.*?(?={_NEXT_RULE}|$)|[^\s,;]+"
"""A rule is one word, except that an order such as `order=N, E, S, W` runs to the next rule."""


def read_rules(text: str) -> Changes:
    """Return the rules that the text sets. Refuse unknown rules and values."""
    text = re.sub(r"\s*[=:]\s*", "=", unicodedata.normalize("NFKC", text).lower())
    text = re.sub(_NAME_THEN_SPACE, _with_equals_sign, text)
    changes: Changes = {}
    for word in re.findall(_ONE_RULE, text):
        if word in _RESETS:
            changes = {name: v for name, v in asdict(Rules()).items() if name != "costs"} | changes
            continue
        name, value = _setting(_SHORT_FOR.get(word, word))
        if name in changes and changes[name] not in (value, getattr(Rules(), name)):
            raise Refusal("rule-twice", name=name)
        changes[name] = value
    # These rules mean nothing without diagonal moves, so they turn those on.
    wants_diagonals = changes.get("diagonal") == "sqrt2" or changes.get("corners") is False
    if wants_diagonals or len(changes.get("order", "").split()) == len(POINTS):
        changes.setdefault("moves", 8)
    return changes


def _with_equals_sign(found: re.Match[str]) -> str:
    """Turn `moves 8` into `moves=8`. The word `costs` may also stand alone."""
    following = found.string[found.end() :].split()[0]
    return f"{found[1]}=" if found[1] != "costs" or following in _YES_OR_NO else found[0]


def _setting(word: str) -> tuple[str, Any]:
    name, _, value = word.partition("=")
    name = {"diagonals": "diagonal", "corner": "corners", "cost": "costs"}.get(name, name)
    if name == "order":
        return name, "" if value in _RESETS else _order(value)
    if name not in VALUES:
        raise Refusal("unknown-rule", word=word[:LONGEST_ECHO])
    if value not in VALUES[name]:
        first, second = list(dict.fromkeys(map(_word, VALUES[name].values())))
        raise Refusal("rule-values", name=name, first=first, second=second)
    return name, VALUES[name][value]


def _order(text: str) -> str:
    for diagonals in (False, True):
        points = points_in(text, diagonals=diagonals) or []
        if sorted(points) in (sorted(POINTS), sorted(POINTS[::2])):
            return " ".join(points)
    raise Refusal("order-how")


def in_words(rules: Rules, *, every: bool = False) -> str:
    """Write the rules for `read_rules` to read back. Defaults are left out unless `every`."""
    usual = asdict(Rules())
    shown = {name: _word(value) for name, value in asdict(rules).items()}
    points = (rules.order or "E S W N").split()
    names_diagonals = len(points) == len(POINTS)
    shown["order"] = ",".join(points) if names_diagonals else "".join(LETTERS[p] for p in points)
    if rules.moves == 4:
        del shown["diagonal"], shown["corners"]
    needed = {
        name for name in shown if (every and name in NAMES) or getattr(rules, name) != usual[name]
    }
    if names_diagonals:
        needed.add("moves")  # Alone, an order of eight directions would be read as moves=8.
    words = " ".join(f"{name}={value}" for name, value in shown.items() if name in needed)
    return words.replace("costs=yes", "costs")


def _word(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
