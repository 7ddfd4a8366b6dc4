"""A small grammar pairs things with meanings, as in `1 is a wall` or `start: (2,1)`.

Each word becomes a token, which knows the `Part` that it plays. "1 is a wall" is THING LINK WALL.
The grammar's rules are regular expressions over the names of those parts: see `pattern`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle
from typing import NamedTuple

from bot.readers.text.text_lines import USED, any_of
from bot.readers.text.vocabulary import CHINESE, ENGLISH, RUSSIAN, Part, Role, part_of

WORD = re.compile(
    any_of(
        r"(?P<link>={1,2}>?|-{1,2}>|→)",  # =, => or ->
        r"(?P<differs>!=|≠)",
        rf"(?P<word>{ENGLISH}|{RUSSIAN}|{CHINESE})",
        r"(?P<number>[0-9]++)",
        rf"{USED}++",
        r"\S|\n",  # Any other character, or the end of a line.
    )
)
PUNCTUATION = {
    **dict.fromkeys(":-–—", Part.WEAK_LINK),
    **dict.fromkeys("&/、", Part.AND),
    **dict.fromkeys(",|", Part.COMMA),
    **dict.fromkeys(".;!?。\n" + USED, Part.STOP),
    **dict.fromkeys("()[]{}\"'`_$*「」【】\\", Part.FILLER),
}
WRAPPED = r"(?<=[^\n]{49}[a-z,])\n(?=[a-z])"
"""This matches a line break inside a sentence: a long line stops, and the next is in lower case."""
_SOME_CODE = r"[^\n#/]{0,200}?"
_CONTROL = rf"(?:if|elif|else|for|while|def|return|assert)\b{_SOME_CODE}(?:[(\[]|[=!<>]=)"
_CALL = r"[^\n#/(]{0,200}?" + any_of(
    r"(?:\.|= ?)[\w.]{1,40}\(",  # queue.append( or path = bfs(
    rf"\w\({_SOME_CODE}\);",  # solve(maze);
)
CODE = rf"(?m)^[ \t}}]*+(?:{_CONTROL}|{_CALL})[^\n#/]*+"
"""This matches a statement, such as `if x == 1:`, up to its comment.

Its numbers are not squares or ends.
"""

ROLES = {
    Part.WALL: Role.WALL,
    Part.BLOCK: Role.WALL,
    Part.FLOOR: Role.FLOOR,
    Part.WAY: Role.FLOOR,
    Part.START: Role.START,
    Part.WALKER: Role.START,
    Part.EXIT: Role.EXIT,
    Part.PRIZE: Role.EXIT,
}
FIRM = {Part.WALL, Part.FLOOR, Part.START, Part.EXIT}
"""These words state a role. The other words in `ROLES` only hint at one."""

# "wall", or "cannot walk"
ROLE_WORD = "[NOT CAN]{0,3} [WALL FLOOR START EXIT WAY BLOCK WALKER PRIZE]"
# "open path", or "the way is blocked"
ROLE_PHRASE = f"{ROLE_WORD} (?: LINK? {ROLE_WORD}){{0,6}}"
# "0", or "0 and 1", but no list straight after a meaning, which owns the first thing
THINGS = "(?: (?<![MEANING WEAK_LINK]) THING (?:[AND COMMA]? THING){1,7} | THING)"
# "wall", or "wall and floor"
MEANINGS = "MEANING (?:[AND COMMA] MEANING){0,7}"
# A list that comes second stops before the next pair: in "wall: 1, 0 is open", before the 0.
LATER_THINGS = "THING (?:[AND COMMA]? THING (?![LINK WEAK_LINK]* MEANING)){0,7}"
LATER_MEANINGS = "MEANING (?:[AND COMMA] MEANING (?![LINK WEAK_LINK]* THING)){0,7}"
# "is", or "usually means a big"
LOOSE_LINK = "(?: UNKNOWN{0,2} | COMMA) LINK{1,4} WEAK_LINK? UNKNOWN{0,4}"

# In these two rules, groups 1 and 2 match if the things come first, and 3 and 4 if they come last.
LINKED = any_of(
    f"({THINGS}) {LOOSE_LINK} ({LATER_MEANINGS})",  # "1 is a wall"
    f"({MEANINGS}) WEAK_LINK? LINK{{1,4}} WEAK_LINK? ({LATER_THINGS})",  # "walls are 1"
)
ADJACENT = any_of(
    f"({THINGS}) WEAK_LINK{{0,2}} ({LATER_MEANINGS})",  # "1: wall"
    f"({MEANINGS}) WEAK_LINK{{0,2}} ({LATER_THINGS})",  # "start (2,1)"
)


class Token(NamedTuple):
    """Holds a word, a symbol or a phrase, with its position in the text."""

    part: Part
    start: int
    end: int
    text: str = ""
    role: Role | None = None
    """This is the role that a meaning gives.

    It is None if the meaning's words contradict each other.
    """
    firm: bool = True
    """This is false for a mere hint, such as "path", and for a thing that may be just a number."""
    negated: bool = False


class Pair(NamedTuple):
    """Holds a thing and its meaning, with the stretch of text that joins them."""

    thing: Token
    meaning: Token
    start: int
    end: int


@cache
def pattern(rule: str) -> re.Pattern[str]:
    """Compile a rule such as `THING LINK? [WALL FLOOR]`, to be matched against `parts_of(tokens)`.

    A rule is a regular expression in which the name of a `Part` matches one token of that part.
    """
    return re.compile(re.sub("[A-Z_]{2,}", lambda name: Part[name[0]], rule).replace(" ", ""))


def without_code(text: str, filler: str) -> str:
    """Overwrite a program's statements with `filler`.

    If only one line looks like code, it is kept: it is more likely a sentence with brackets.
    """
    masked, lines = re.subn(CODE, lambda code: filler * len(code[0]), text)
    return masked if lines > 1 else text


def scan(text: str, things: str, thing: Callable[[re.Match[str]], Token | None]) -> list[Token]:
    """Split the text into tokens. `thing` is offered each match of the pattern `things` first."""
    tokens = []
    text = re.sub(WRAPPED, " ", text)
    for found in re.finditer(f"(?P<thing>{things})|{WORD.pattern}", text):
        if found["thing"] and (token := thing(found)):
            tokens.append(token)
        else:
            words = WORD.finditer(text, *found.span()) if found["thing"] else [found]
            tokens += [Token(part_of_match(word), *word.span(), word[0]) for word in words]
    return tokens


def part_of_match(found: re.Match[str] | None) -> Part:
    """Return the part of a match of `WORD`. No match counts as the end of the sentence."""
    if found is None:
        return Part.STOP
    if found["word"]:
        return part_of(found[0])
    if found["differs"]:
        return Part.NOT
    if found["link"] or found["number"]:
        return Part.LINK if found["link"] else Part.NUMBER
    around = found.string[max(0, found.start() - 1) : found.end() + 1]
    if re.fullmatch(r"[A-Za-z][-.][A-Za-z]", around):
        return Part.FILLER
    return PUNCTUATION.get(found[0][0], Part.UNKNOWN)


def parts_of(tokens: Sequence[Token]) -> str:
    """Return the tokens' parts as a string, in which a `pattern` can search."""
    return "".join(token.part for token in tokens)


def sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    for found in pattern("[^STOP]+").finditer(parts_of(tokens)):
        yield tokens[found.start() : found.end()]


def merged(tokens: list[Token], rule: str, merge: Callable[[list[Token]], Token]) -> list[Token]:
    """Replace each run of tokens that matches the rule with the one token that `merge` makes."""
    kept, position = [], 0
    for found in pattern(rule).finditer(parts_of(tokens)):
        run = tokens[found.start() : found.end()]
        kept += tokens[position : found.start()]
        kept.append(merge(run)._replace(start=run[0].start, end=run[-1].end))
        position = found.end()
    return kept + tokens[position:]


def with_meanings(tokens: list[Token]) -> list[Token]:
    """Turn each phrase such as "cannot be crossed" or "an empty path" into one MEANING token."""
    cannot_be = "[NOT CAN] CAN? LINK (?=[WALL FLOOR WAY BLOCK])"
    tokens = merged(tokens, cannot_be, lambda run: run[0])
    return [token for token in merged(tokens, ROLE_PHRASE, _meaning) if token.part != Part.CAN]


def _meaning(run: list[Token]) -> Token:
    """Work out the one role that a phrase gives. Firm words overrule hints."""
    firm: set[Role | None] = set()
    hints: set[Role | None] = set()
    for modifiers, word in pattern("([NOT CAN]*) ([^NOT CAN LINK])").findall(parts_of(run)):
        part = Part(word)
        role: Role | None = ROLES[part]
        if modifiers.count(Part.NOT) % 2:
            role = ROLES[part].opposite if ROLES[part].is_square else None
        # "Walk" is a hint, but "can walk" and "cannot walk" are statements.
        is_firm = part in FIRM or (modifiers and part in (Part.WAY, Part.BLOCK))
        (firm if is_firm else hints).add(role)
    if firm & {Role.START, Role.EXIT}:
        firm.discard(Role.FLOOR)
    roles = firm or hints & {Role.WALL} or hints & {Role.FLOOR} or hints
    agreed = next(iter(roles)) if len(roles) == 1 else None
    return Token(Part.MEANING, 0, 0, role=agreed, firm=bool(firm))


def pairs(sentence: list[Token]) -> tuple[list[Pair], list[Token]]:
    """Return the pairs, and the sentence with a STOP in place of each token that they used."""
    found: list[Pair] = []
    left = list(sentence)
    # Links go first: in "find a path where 1 is a wall", the 1 does not belong to the path.
    for rule in (LINKED, ADJACENT):
        for match in pattern(rule).finditer(parts_of(left)):
            matched = left[match.start() : match.end()]
            things = [token for token in matched if token.part == Part.THING]
            meanings = [token for token in matched if token.part == Part.MEANING]
            if len(meanings) != len(things):
                meanings = _shared_meaning(left, match)
            if not _is_statement(match, things, meanings, linked=rule == LINKED):
                continue
            start = min(things[0].start, meanings[0].start)
            end = max(things[-1].end, meanings[-1].end)
            for thing, meaning in zip(things, cycle(meanings)):
                found.append(Pair(thing, meaning, start, end))
            for at in range(*match.span()):
                if start <= left[at].start < end:
                    left[at] = left[at]._replace(part=Part.STOP)
    return found, left


def _shared_meaning(sentence: list[Token], match: re.Match[str]) -> list[Token]:
    """Join the meanings on the things' side of any comma into one. Return none if they differ."""
    if match[1]:
        start, size = match.start(2), len(match[2].partition(Part.COMMA)[0])
        run = sentence[start : start + size]
    else:
        end, size = match.end(3), len(match[3].rpartition(Part.COMMA)[2])
        run = sentence[end - size : end]
    meanings = [token for token in run if token.part == Part.MEANING]
    if len({meaning.role for meaning in meanings}) > 1:
        return []
    return [meanings[0]._replace(end=meanings[-1].end)]


def _is_statement(
    match: re.Match[str], things: list[Token], meanings: list[Token], *, linked: bool
) -> bool:
    """Say whether the match can be trusted, given the other words of its clause."""
    if not meanings or any(meaning.role is None for meaning in meanings):
        return False
    clause_end = pattern("[STOP COMMA AND THING MEANING]")
    before = clause_end.split(match.string[max(0, match.start() - 12) : match.start()])[-1]
    after = clause_end.split(match.string[match.end() : match.end() + 12])[0]
    if Part.NOT in before or pattern("LINK? NOT").match(after):
        return False
    if match[1] and not meanings[0].firm and after.startswith(Part.UNKNOWN):
        return meanings[0].role not in (Role.WALL, Role.FLOOR)  # "Road works" are not a road.
    if linked:
        return Part.UNKNOWN not in match[0] or meanings[0].firm
    has_colon, is_alone = Part.WEAK_LINK in match[0], Part.UNKNOWN not in before + after
    return all(thing.firm for thing in things) or has_colon or is_alone
