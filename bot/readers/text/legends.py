"""Reads what the text says its symbols mean: `1 = open`, `walls are drawn as X`."""

import re
from collections import Counter
from collections.abc import Iterator

from bot.maze.refusal import Refusal
from bot.readers.text import phrases
from bot.readers.text.lines import MARKERS
from bot.readers.text.mentions import Sentences
from bot.readers.text.phrases import Pair, Token
from bot.readers.text.remarks import Remarks
from bot.readers.text.symbols import Legend
from bot.readers.text.vocabulary import Part, Role, part_of

BITS = {"0", "1"}
ASSIGNED_BIT = (
    r"(?<![^\s,;])([^\W\d_]{3,20}|[一-鿿]{1,6}) ?(?:[=:为是]|is|are) ?([01])s?"
    r"(?= ?(?:[,.。\n]|$| \w))"
)
LABELLED_BITS = r"(?m)^\W{0,3}([01]) ?[^\W\d_]{1,12}[\s,;]{0,3}([01]) ?[^\W\d_]{1,12}\W{0,3}$"


def read_legend(remarks: Remarks, counts: Counter[str]) -> Legend:
    """Refuses if a symbol of the grid is explained in words that are not understood."""
    legend: Legend = {}
    doubts: list[Token] = []
    for sentence in Sentences(remarks.unread, counts):
        found, left = phrases.pairs(sentence)
        doubts += _doubts(left)
        # "A path of 0s and 1s" says nothing about either.
        of_zero, of_one = ({p.meaning for p in found if p.thing.text == bit} for bit in "01")
        of_both = of_zero & of_one
        for pair in found:
            symbol = pair.thing.text
            role = None if pair.meaning in of_both else _role(pair, counts)
            if role is None:
                # `start = 0` is for the reader of ends to doubt.
                is_said = pair.meaning.firm and pair.thing.start == pair.start
                doubts += [pair.thing] if is_said or symbol not in BITS else []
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


def _role(pair: Pair, counts: Counter[str]) -> Role | None:
    thing, role = pair.thing, pair.meaning.role
    if role is None or not role.is_square:
        # `start = 0` is an index, when the grid is full of noughts.
        unsure = thing.text in BITS or not pair.meaning.firm
        return None if thing.negated or (unsure and counts[thing.text] > 1) else role
    return role.opposite if thing.negated else role


def _clashes(legend: Legend, counts: Counter[str]) -> bool:
    if set(counts) <= BITS | set(MARKERS) and legend.get("0", Role.WALL) == legend.get("1"):
        return "0" in legend
    return list(legend.values()).count(Role.EXIT) > 1


def _doubts(left: list[Token]) -> Iterator[Token]:
    """The symbols that the sentence says something about, though not in a way that was paired."""
    spelling = phrases.spelt(left)
    roles = {token.role for token in left if token.part == Part.MEANING}
    roles -= {Role.START, Role.EXIT}
    for found in re.finditer(r"T(?:[&,]?T)*+", spelling):
        things = [token for token in left[slice(*found.span())] if token.part == Part.THING]
        defined = re.match(r"L[L:]*+[^.,&]|:[?T]", spelling[found.end() : found.end() + 8])
        # "A matrix of 0s and 1s" tells nothing, unless both wall and floor are spoken of.
        listed = {thing.text for thing in things} >= BITS and len(roles) < 2
        for thing in things:
            if (defined and not listed) or (roles and not listed and thing.text not in MARKERS):
                yield thing


def _defined_bits(remarks: Remarks) -> list[Token]:
    """`land = 1, water = 0` and `1 land 0 water` are legends, where `count = 0` alone is not."""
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
