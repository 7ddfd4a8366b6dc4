"""Reads what the text says its symbols mean: `1 = open`, `walls are drawn as X`."""

import re
from collections import Counter
from collections.abc import Iterator

from bot.maze.refusal import Refusal
from bot.readers.text import grammar
from bot.readers.text.grammar import Pair, Token, pattern
from bot.readers.text.surrounding_text import Remarks
from bot.readers.text.symbol_meanings import Legend
from bot.readers.text.symbol_mentions import Sentences
from bot.readers.text.text_lines import MARKERS
from bot.readers.text.vocabulary import Part, Role, part_of

BITS = {"0", "1"}
_ANY_WORD = r"[^\W\d_]{3,20}|[一-鿿]{1,6}"
_END_OF_CLAUSE = r"(?= ?(?:[,.。\n]|$| \w))"
ASSIGNED_BIT = rf"(?<![^\s,;])({_ANY_WORD}) ?(?:[=:为是]|is|are) ?([01])s?{_END_OF_CLAUSE}"
"""This matches `land = 1`."""
_BIT_AND_WORD = r"([01]) ?[^\W\d_]{1,12}"
LABELLED_BITS = rf"(?m)^\W{{0,3}}{_BIT_AND_WORD}[\s,;]{{0,3}}{_BIT_AND_WORD}\W{{0,3}}$"
"""This matches the line `1 land 0 water`."""
# What follows a symbol that is being defined: "is land", or ": land"
DEFINITION = "LINK [LINK WEAK_LINK]*+ [^STOP COMMA AND] | WEAK_LINK [UNKNOWN THING]"


def read_legend(remarks: Remarks, counts: Counter[str]) -> Legend:
    """Return the roles that the text gives to the grid's symbols.

    Refuse the text if it explains one of those symbols in words that we do not understand.
    """
    legend: Legend = {}
    doubts: list[Token] = []
    for sentence in Sentences(remarks.unread, counts):
        found, left = grammar.pairs(sentence)
        doubts += _doubts(left)
        # "A path of 0s and 1s" says nothing about either.
        of_zero, of_one = ({p.meaning for p in found if p.thing.text == bit} for bit in "01")
        of_both = of_zero & of_one
        for pair in (pair for pair in found if not _only_leads_to_a_marker(pair, counts)):
            symbol = pair.thing.text
            role = None if pair.meaning in of_both else _role(pair, counts)
            if role is None:
                # We leave `start = 0` to the reader of ends, which will ask about it.
                is_said = pair.meaning.firm and pair.thing.start == pair.start
                if is_said or symbol not in BITS:
                    doubts.append(pair.thing)
            elif symbol in counts:
                if legend.setdefault(symbol, role) != role or _clashes(legend, counts):
                    raise _refusal("legend-contradicts", pair.thing, remarks)
                remarks.take(pair.start, pair.end)
    # One of 0 and 1 settles the other.
    settled = set(legend) | (BITS if BITS & set(legend) else set())
    # A lone S or E is an end, whoever is said to stand there.
    settled |= {letter for letter in "SE" if counts[letter] == 1}
    for doubt in doubts + _defined_bits(remarks):
        if doubt.text in counts and doubt.text not in settled:
            raise _refusal("legend-unclear", doubt, remarks)
    return legend


def _only_leads_to_a_marker(pair: Pair, counts: Counter[str]) -> bool:
    """Tell "go to E", which does not make E floor, from "go on 0"."""
    is_hint = pair.meaning.role == Role.FLOOR and not pair.meaning.firm
    return is_hint and pair.thing.text in ("S", "E", "G") and counts[pair.thing.text] == 1


def _role(pair: Pair, counts: Counter[str]) -> Role | None:
    """Return the role that the pair gives its symbol, or None if that is not certain."""
    thing, role = pair.thing, pair.meaning.role
    if role is None or not role.is_square:
        # `start = 0` is an index, when the grid is full of zeros.
        unsure = thing.text in BITS or not pair.meaning.firm
        return None if thing.negated or (unsure and counts[thing.text] > 1) else role
    return role.opposite if thing.negated else role


def _clashes(legend: Legend, counts: Counter[str]) -> bool:
    """Say whether the legend gives 0 and 1 the same role, or has two symbols for the exit."""
    if set(counts) <= BITS | set(MARKERS) and legend.get("0", Role.WALL) == legend.get("1"):
        return "0" in legend
    return list(legend.values()).count(Role.EXIT) > 1


def _doubts(left: list[Token]) -> Iterator[Token]:
    """Yield the symbols that a sentence says something about which the grammar could not read."""
    parts = grammar.parts_of(left)
    roles = {token.role for token in left if token.part == Part.MEANING}
    roles -= {Role.START, Role.EXIT}
    for found in pattern("THING (?:[AND COMMA]? THING)*+").finditer(parts):
        things = [token for token in left[slice(*found.span())] if token.part == Part.THING]
        defined = pattern(DEFINITION).match(parts[found.end() : found.end() + 8])
        # "A matrix of 0s and 1s" tells nothing, unless both wall and floor are spoken of.
        listed = {thing.text for thing in things} >= BITS and len(roles) < 2
        for thing in things:
            if (defined and not listed) or (roles and not listed and thing.text not in MARKERS):
                yield thing


def _defined_bits(remarks: Remarks) -> list[Token]:
    """Find 0 and 1 defined in unknown words, as in `land = 1, water = 0`. Both must be there."""
    found = [
        Token(Part.THING, *match.span(2), match[2])
        for match in re.finditer(ASSIGNED_BIT, remarks.unread)
        if part_of(match[1]) == Part.UNKNOWN and not re.match(r"(?i)rows?|col", match[1])
    ]
    found += [
        Token(Part.THING, *match.span(bit), match[bit])
        for match in re.finditer(LABELLED_BITS, remarks.unread)
        for bit in (1, 2)
    ]
    return found if {token.text for token in found} == BITS else []


def _refusal(message: str, symbol: Token, remarks: Remarks) -> Refusal:
    return Refusal(message, line=remarks.line_at(symbol.start).number, symbol=symbol.text)
