"""Finds the symbols that a text speaks of, and tells them from amounts and punctuation."""

import re
from collections import Counter
from collections.abc import Iterator

from bot.readers.text import grammar
from bot.readers.text.grammar import Token, pattern
from bot.readers.text.text_lines import MINUS_ONE, any_of
from bot.readers.text.vocabulary import SYMBOL_NAMES, Part

NAME = "|".join(sorted(SYMBOL_NAMES, key=len, reverse=True))
SYMBOL = any_of(
    r"""(?<![A-Za-z])(?P<quoted>'.'|"."|`.`|\$.\$|[「【].[」】])""",  # '#'
    r"(?P<bracketed>\([^a-z\s]\))",  # (#)
    r"(?<![\w)\]])(?P<minus>-1)(?![0-9])",  # -1, but not in n-1
    r"(?<![A-Za-z0-9])(?P<plural>[0-9XO]'?s)(?![A-Za-z])",  # 1s or X's
    # A lone letter or digit, but not in 1.5 or grid[0]
    r"(?<![A-Za-z0-9_])(?<![0-9]\.)(?<![\w\]]\[)(?P<bare>[A-Za-z0-9])(?![A-Za-z0-9_']|\.[0-9])",
    rf"(?<![A-Za-z])(?P<name>(?ai:{NAME}))(?![A-Za-z])",  # dots
    # A mark such as #, but not punctuation, and not the first half of -> or !=
    r"""(?P<mark>[^\w\s,;:=()\[\]{}'"`/&<>、。→\0]|_)(?<!-(?=>))(?<!!(?==))""",
)
MARKUP = r"(?<!\*)\*\*(?!\*)|/\*|\*/|#define"  # The marks of **bold**, /* comments */ and macros

# A digit is not a symbol if one of these stands before it.
NUMBERED = "(?i){} ?#?\\Z".format(
    any_of(
        r"(?:^|\n|[.#] ?)\W{0,4}(?:\w+ )?(?:maze|map|grid|迷宫|地图)",  # Small maze 1
        r"\b(?:example|case|test|sample|problem|task|question|input|row|line|column|level|part"
        r"|day|week|lab|homework|exercise|puzzle|assignment|figure|no\.)",  # Example #1
        r"题|例|图|实验|作业|练习",  # 作业1
    )
)
TALLY = r"{} ?\Z".format(
    any_of(
        r"(?i:\b(?:moves?|steps?|found|number of \w+) ?[=:])",  # steps: 0
        r"(?i:\b(?:ok|valid|safe|go|pass|used?) ?=)",  # ok = 1
        r"\b(?:is|has|can|found)[_A-Z]\w* ?=",  # isOpen = 1
    )
)
COMPARED = r"(?:[<≤≥]=?|(?<![-=])>=?|\w ?[+*]|\b[a-zA-Z] ?-) ?\Z"  # n >= 1, x + 1 or n - 1
HAS = r"(?i)(?:there(?: is|'s| are)|has|have|find|有)(?: only)? ?\Z"  # there is only 1
# It is not a symbol either if a comparison or a unit follows, as in "1 <= n", "1 step" or "1步".
COUNTED = (
    r"(?i) ?(?:[<≤≥*×]|(?:step|move|unit|second|minute|time|point|way)s?\b"
    r"|[个步次秒条种组行列分](?!别))"
)
DEFINES = r"(?i) ?(?:=|means|represents|denotes|stands|表示|代表)"  # After "1" in "1 means wall"
LABEL_AHEAD = r" ?\w+ ?(?:[:=]|is\b|are\b)"  # After the bullet in "- wall: 1"
DISTANCE_UNIT = r" ?(?:cell\b|square\b|格)"  # After "1" in "move 1 cell"
AFTER_WORD = r"[A-Za-z0-9)\]'\"]\Z"  # Before the full stop in "a wall."

# "is where you can", in which "where" does not end the clause
IS_WHERE = "LINK COMMA (?=[WALKER NOT CAN WAY])"
# "Find a path:" before "1 wall, 0 open"
HEADING = "^[^THING MEANING]*+ MEANING WEAK_LINK? (?=THING WEAK_LINK? MEANING (?:[COMMA AND]|$))"
# "from S to T", or "between the mouse M and the cheese C"
FROM_ONE_TO_ANOTHER = (
    "FROM [UNKNOWN WALKER]? (THING) [UNKNOWN WAY START COMMA]{0,3}"
    " [TO AND] TO? [UNKNOWN PRIZE]? (THING)"
)
# "not 0", or "除了 0 以外"
NEGATED_THING = "NOT THING (?: NOT (?![WALL FLOOR WAY CAN]))?"
# "0 and 1, where the former"
TWO_THINGS_THEN_FORMER = "THING [AND COMMA] THING (?=[^THING]{0,12} FORMER)"
LEGEND_PARTS = {*grammar.ROLES, Part.THING, Part.NOT, Part.CAN, Part.LINK, Part.WEAK_LINK}
LEGEND_PARTS |= {Part.AND, Part.COMMA}


class Sentences:
    """Holds the sentences of a text, with a THING for each symbol and a MEANING for each role."""

    def __init__(self, text: str, counts: Counter[str]) -> None:
        self.text = re.sub(MARKUP, lambda mark: " " * len(mark[0]), grammar.without_code(text, " "))
        self.counts = counts
        self.says_zero = bool(re.search(r"(?i)\bzero", text))

    def __iter__(self) -> Iterator[list[Token]]:
        tokens = grammar.scan(self.text, SYMBOL, self._symbol)
        tokens = [token for token in tokens if token.part not in (Part.FILLER, Part.WITH)]
        for sentence in grammar.sentences(tokens):
            sentence = grammar.merged(sentence, IS_WHERE, lambda run: run[0])
            sentence = _with_references(_without_amounts(sentence))
            sentence = grammar.with_meanings(self._with_directions_read(sentence))
            yield grammar.merged(sentence, HEADING, lambda run: run[0]._replace(part=Part.COMMA))

    def _symbol(self, found: re.Match[str]) -> Token | None:
        """Return a THING for a match of `SYMBOL`, or None if it is only part of the wording."""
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
            return _digit_as_symbol(token._replace(firm=False), before, after)
        is_article = found[0] in "AaI" and _next_part(after) not in (Part.LINK, Part.AND, Part.TO)
        if is_article and re.match(" [A-Za-z0-9'\"#]", after) and not _names_end(found[0], after):
            return None
        return token

    def _named(self, token: Token, name: str, before: str, after: str) -> Token | None:
        """Return the symbol that a name such as "dots" stands for, if the grid has it."""
        symbol = next((symbol for symbol in SYMBOL_NAMES[name] if symbol in self.counts), None)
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
        """Say whether a mark such as `.` is being spoken of, and is not punctuation."""
        if not mark.isascii():
            return mark in self.counts
        if re.search(AFTER_WORD, before) or re.match(r"[A-Za-z0-9]", after):
            return False
        if before.endswith(mark) or after.startswith(mark):
            return False
        last, following = _last_part(before), _next_part(after)
        linked = following in (Part.LINK, Part.WEAK_LINK, Part.AND)
        if not before.rpartition("\n")[2].strip():
            # A mark that opens a line is a bullet or a comment, unless the line defines it.
            agrees = following in ((Part.FLOOR, Part.WAY) if mark in "-." else (Part.WALL,))
            is_short = not re.match(LABEL_AHEAD, after)
            return linked or mark not in "#*+-." or (agrees and is_short and mark in self.counts)
        if mark == "-":
            return last in (Part.LINK, Part.WEAK_LINK, Part.COMMA, Part.AND, Part.STOP)
        if mark in ".!?" and not before.endswith((" ", ",", ";", "、", "。")):
            return last in (Part.LINK, Part.WEAK_LINK, Part.AND) or (linked and after[0] != " ")
        return mark in self.counts or linked or last in (Part.LINK, Part.AND)

    def _with_directions_read(self, sentence: list[Token]) -> list[Token]:
        """Read "from S to T" as naming both ends, and "not 0" as one negated thing."""
        kept = list(sentence)
        for found in pattern(FROM_ONE_TO_ANOTHER).finditer(grammar.parts_of(sentence)):
            first, last = found.start(1), found.start(2)
            if self.counts[kept[first].text] == 1 == self.counts[kept[last].text]:
                for at, part in ((first - 1, Part.START), (last - 1, Part.EXIT)):
                    kept[at] = kept[at]._replace(part=part)
        for found in pattern("AND (TO) THING").finditer(grammar.parts_of(kept)):  # "and reach E"
            kept[found.start(1)] = kept[found.start(1)]._replace(part=Part.PRIZE)
        kept = grammar.merged(kept, NEGATED_THING, _negated)
        return [
            token if token.part in LEGEND_PARTS else token._replace(part=Part.UNKNOWN)
            for token in kept
            if token.part not in (Part.TO, Part.FROM)
        ]


def _without_amounts(sentence: list[Token]) -> list[Token]:
    """Mark digits that are amounts, such as both in "return 1 if there is a path, else 0"."""
    kept, parts, counting = list(sentence), grammar.parts_of(sentence), False
    for at, token in enumerate(sentence):
        if token.part != Part.THING or token.firm:
            continue
        near = pattern("AMOUNT [^COMMA THING]{0,3}$").search(parts[max(0, at - 4) : at])
        explained = parts[at + 1 : at + 2] in (Part.LINK, Part.WALL, Part.FLOOR)
        if parts.endswith(Part.AMOUNT, 0, at) or ((near or counting) and not explained):
            kept[at], counting = token._replace(part=Part.NUMBER), True
    return kept


def _with_references(sentence: list[Token]) -> list[Token]:
    """Replace "the former" and "the latter" with the symbols that they refer to."""
    found = pattern(TWO_THINGS_THEN_FORMER).search(grammar.parts_of(sentence))
    if not found:
        return sentence
    texts = {Part.FORMER: sentence[found.start()].text, Part.LATTER: sentence[found.end() - 1].text}
    return sentence[: found.start()] + [
        token._replace(part=Part.THING, text=texts[token.part]) if token.part in texts else token
        for token in sentence[found.end() :]
    ]


def _negated(run: list[Token]) -> Token:
    return next(token for token in run if token.part == Part.THING)._replace(negated=True)


def _digit_as_symbol(token: Token, before: str, after: str) -> Token | None:
    """Return the token, or None if the words around the digit show that it is a number."""
    if re.match(DEFINES, after):
        return token
    if re.search(TALLY, before) or re.search(COMPARED, before) or re.match(COUNTED, after):
        return None
    if _next_part(after) == Part.LINK:
        return token
    if re.search(NUMBERED, before):
        return None
    if _last_part(before) == Part.WAY and re.match(DISTANCE_UNIT, after):
        return None
    if re.search(HAS, before) and re.match(r" ?(?!的)\w", after):
        return None
    item = re.match(r"[.)、](?! ?[0-9])", after) and not before.rpartition("\n")[2].strip()
    if item:
        # The digit numbers an item of a list, unless the item is as short as `0. wall`.
        is_short = re.match(r". ?\w{1,10}(?:\n|$)", after)
        return token._replace(end=token.end + 1) if is_short else None
    return token


def _next_part(after: str) -> Part:
    return grammar.part_of_match(grammar.WORD.search(after))


def _last_part(before: str) -> Part:
    return grammar.part_of_match([None, *grammar.WORD.finditer(before[-12:])][-1])


def _names_end(letter: str, after: str) -> bool:
    """Tell the marker in "A start, B exit" from the article in "a start"."""
    return letter == "A" and bool(re.match(r" \w+ ?(?:[,;\n]|$)", after))


def _opens_clause(before: str, after: str) -> bool:
    opens = _last_part(before) in (Part.STOP, Part.COMMA, Part.AND)
    return opens and _next_part(after) in (Part.LINK, Part.WEAK_LINK)
