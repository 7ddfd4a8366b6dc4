"""Finds the symbols that a text speaks of, and tells them from amounts and punctuation."""

import re
from collections import Counter
from collections.abc import Iterator

from bot.readers.text import phrases
from bot.readers.text.lines import MINUS_ONE
from bot.readers.text.phrases import Token
from bot.readers.text.vocabulary import NAMES, Part

NAME = "|".join(sorted(NAMES, key=len, reverse=True))
SYMBOL = rf"""(?x:
    (?<![A-Za-z]) (?P<quoted> '.' | "." | `.` | \$.\$ | [「【].[」】] )
  | (?P<bracketed> \([^a-z\s]\) )
  | (?<![\w)\]]) (?P<minus>-1) (?![0-9])
  | (?<![A-Za-z0-9]) (?P<plural> [0-9XO]'?s ) (?![A-Za-z])
  | (?<![A-Za-z0-9_]) (?<![0-9]\.) (?<![\w\]]\[) (?P<bare>[A-Za-z0-9]) (?![A-Za-z0-9_']|\.[0-9])
  | (?<![A-Za-z]) (?P<name>(?ai:{NAME})) (?![A-Za-z])
  | (?P<mark>[^\w\s,;:=()\[\]{{}}'"`/&<>、。→\0]|_) (?<!-(?=>)) (?<!!(?==))
)"""
MARKUP = r"(?<!\*)\*\*(?!\*)|/\*|\*/|#define"

# What stands before or after a digit that is no symbol.
NUMBERED = (
    r"(?i)(?:(?:^|\n|[.#] ?)\W{0,4}(?:\w+ )?(?:maze|map|grid|迷宫|地图)|\b(?:example|case|test"
    r"|sample|problem|task|question|input|row|line|column|level|part|day|week|lab|homework"
    r"|exercise|puzzle|assignment|figure|no\.)|题|例|图|实验|作业|练习) ?#?\Z"
)
TALLY = (
    r"(?:(?i:\b(?:moves?|steps?|found|number of \w+) ?[=:]|\b(?:ok|valid|safe|go|pass|used?) ?=)"
    r"|\b(?:is|has|can|found)[_A-Z]\w* ?=) ?\Z"
)
COMPARED = r"(?:[<≤≥]=?|(?<![-=])>=?|\w ?[+*]|\b[a-zA-Z] ?-) ?\Z"
HAS = r"(?i)(?:there(?: is|'s| are)|has|have|find|有)(?: only)? ?\Z"
COUNTED = (
    r"(?i) ?(?:[<≤≥*×]|(?:step|move|unit|second|minute|time|point|way)s?\b"
    r"|[个步次秒条种组行列分](?!别))"
)
DEFINES = r"(?i) ?(?:=|means|represents|denotes|stands|表示|代表)"


class Sentences:
    """Each has a thing for every symbol, and a meaning for every word that could explain one."""

    def __init__(self, text: str, counts: Counter[str]) -> None:
        self.text = re.sub(MARKUP, lambda mark: " " * len(mark[0]), phrases.without_code(text, " "))
        self.counts = counts
        self.says_zero = bool(re.search(r"(?i)\bzero", text))

    def __iter__(self) -> Iterator[list[Token]]:
        tokens = phrases.scan(self.text, SYMBOL, self._symbol)
        tokens = [token for token in tokens if token.part not in (Part.FILLER, Part.WITH)]
        for sentence in phrases.sentences(tokens):
            # "1 is where you can walk" is one clause.
            sentence = phrases.merged(sentence, "L,(?=[bNcf])", lambda run: run[0])
            sentence = _with_references(_without_amounts(sentence))
            sentence = phrases.with_meanings(self._with_ways(sentence))
            # In "Find a path: 1 wall, 0 open", the first meaning is part of a heading.
            yield phrases.merged(sentence, r"^[^TM]*+M:?(?=T:?M(?:[,&]|$))", _heading)

    def _symbol(self, found: re.Match[str]) -> Token | None:
        before = self.text[max(0, found.start() - 24) : found.start()]
        after = self.text[found.end() : found.end() + 24]
        token = Token(Part.THING, *found.span(), found[0])
        if name := found["name"]:
            return self._named(token, name.lower(), before, after)
        if found["minus"]:
            return token._replace(text=MINUS_ONE, firm=False) if MINUS_ONE in self.counts else None
        if found["mark"]:
            return token if self._stands_alone(found[0], before, after) else None
        if not found["bare"]:
            return token._replace(text=found[0][0 if found["plural"] else 1])
        if found[0].isdigit():
            return _digit(token._replace(firm=False), before, after)
        is_article = found[0] in "AaI" and _next_part(after) not in (Part.LINK, Part.AND, Part.TO)
        if is_article and re.match(" [A-Za-z0-9'\"#]", after) and not _names_end(found[0], after):
            return None
        return token

    def _named(self, token: Token, name: str, before: str, after: str) -> Token | None:
        symbol = next((symbol for symbol in NAMES[name] if symbol in self.counts), None)
        is_defined = not before.rpartition("\n")[2].strip() and _next_part(after) == Part.LINK
        if name == "one" and not (self.says_zero or is_defined):
            return None
        is_value = re.search(r"[=:(\[,] ?\Z", before) and _next_part(after) != Part.LINK
        if name in ("true", "false") and is_value:
            return None
        # "Space" is more often a meaning than a symbol.
        if symbol is None or (symbol == " " and not _opens_clause(before, after)):
            return None
        return token._replace(text=symbol, firm=name not in ("one", "zero"))

    def _stands_alone(self, mark: str, before: str, after: str) -> bool:
        if not mark.isascii():
            return mark in self.counts
        if re.search(r"[A-Za-z0-9)\]'\"]\Z", before) or re.match(r"[A-Za-z0-9]", after):
            return False
        if before.endswith(mark) or after.startswith(mark):
            return False
        last, following = _last_part(before), _next_part(after)
        linked = following in (Part.LINK, Part.WEAK_LINK, Part.AND)
        if not before.rpartition("\n")[2].strip():
            # A bullet, a heading or a comment, unless it is being defined.
            agrees = following in ((Part.FLOOR, Part.WAY) if mark in "-." else (Part.WALL,))
            is_short = not re.match(r" ?\w+ ?(?:[:=]|is\b|are\b)", after)
            return linked or mark not in "#*+-." or (agrees and is_short and mark in self.counts)
        if mark == "-":
            return last in (Part.LINK, Part.WEAK_LINK, Part.COMMA, Part.AND, Part.STOP)
        if mark in ".!?" and not before.endswith((" ", ",", ";", "、", "。")):
            return last in (Part.LINK, Part.WEAK_LINK, Part.AND) or (linked and after[0] != " ")
        return mark in self.counts or linked or last in (Part.LINK, Part.AND)

    def _with_ways(self, sentence: list[Token]) -> list[Token]:
        """`from S to T` names both ends, and `not 0` is one thing."""
        kept = list(sentence)
        for found in re.finditer(r"<[?b]?T[?fB,]{0,3}[>&]>?[?e]?T", phrases.spelt(sentence)):
            first, last = found.start() + found[0].index("T"), found.end() - 1
            if self.counts[kept[first].text] == 1 == self.counts[kept[last].text]:
                for at, part in ((first - 1, Part.START), (last - 1, Part.EXIT)):
                    kept[at] = kept[at]._replace(part=part)
        for found in re.finditer("&(>)T", phrases.spelt(kept)):
            kept[found.start(1)] = kept[found.start(1)]._replace(part=Part.PRIZE)
        kept = phrases.merged(kept, "NT(?:N(?![WFfc]))?", _negated)
        return [
            token if token.part in "WFBEfkbeNcL:&,T" else token._replace(part=Part.UNKNOWN)
            for token in kept
            if token.part not in (Part.TO, Part.FROM)
        ]


def _without_amounts(sentence: list[Token]) -> list[Token]:
    """In "return 1 if there is a path, else 0", neither digit is a square."""
    kept, spelling, counting = list(sentence), phrases.spelt(sentence), False
    for at, token in enumerate(sentence):
        if token.part != Part.THING or token.firm:
            continue
        near = re.search("Q[^,T]{0,3}$", spelling[max(0, at - 4) : at])
        explained = spelling[at + 1 : at + 2] in ("L", "W", "F")
        if spelling.endswith("Q", 0, at) or ((near or counting) and not explained):
            kept[at], counting = token._replace(part=Part.NUMBER), True
    return kept


def _with_references(sentence: list[Token]) -> list[Token]:
    """Puts the symbols for "the former" and "the latter"."""
    found = re.search("T[&,]T(?=[^T]{0,12}1)", phrases.spelt(sentence))
    if not found:
        return sentence
    texts = {Part.FORMER: sentence[found.start()].text, Part.LATTER: sentence[found.end() - 1].text}
    return sentence[: found.start()] + [
        token._replace(part=Part.THING, text=texts[token.part]) if token.part in texts else token
        for token in sentence[found.end() :]
    ]


def _heading(run: list[Token]) -> Token:
    return run[0]._replace(part=Part.COMMA)


def _negated(run: list[Token]) -> Token:
    return next(token for token in run if token.part == Part.THING)._replace(negated=True)


def _digit(token: Token, before: str, after: str) -> Token | None:
    if re.match(DEFINES, after):
        return token
    if re.search(TALLY, before) or re.search(COMPARED, before) or re.match(COUNTED, after):
        return None
    if _next_part(after) == Part.LINK:
        return token
    if re.search(NUMBERED, before):
        return None
    if _last_part(before) == Part.WAY and re.match(r" ?(?:cell\b|square\b|格)", after):
        return None
    if re.search(HAS, before) and re.match(r" ?(?!的)\w", after):
        return None
    item = re.match(r"[.)、](?! ?[0-9])", after) and not before.rpartition("\n")[2].strip()
    if item:
        # An item of a list, unless it is as short as `0. wall`.
        is_short = re.match(r". ?\w{1,10}(?:\n|$)", after)
        return token._replace(end=token.end + 1) if is_short else None
    return token


def _next_part(after: str) -> Part:
    return phrases.part_of_match(phrases.WORD.search(after))


def _last_part(before: str) -> Part:
    return phrases.part_of_match([None, *phrases.WORD.finditer(before[-12:])][-1])


def _names_end(letter: str, after: str) -> bool:
    """`A start, B exit`, as against "a start"."""
    return letter == "A" and bool(re.match(r" \w+ ?(?:[,;\n]|$)", after))


def _opens_clause(before: str, after: str) -> bool:
    opens = _last_part(before) in (Part.STOP, Part.COMMA, Part.AND)
    return opens and _next_part(after) in (Part.LINK, Part.WEAK_LINK)
