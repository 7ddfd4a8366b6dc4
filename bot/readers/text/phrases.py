"""A small grammar that pairs things with meanings: `1 is a wall`, `start: (2,1)`.

A sentence becomes a string with one character for each word, which names its `Part`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bot.readers.text.lines import USED
from bot.readers.text.vocabulary import CHINESE, ENGLISH, Part, Role, part_of

LINKS = r"={1,2}>?|-{1,2}>|→"
WORD = re.compile(
    rf"(?P<link>{LINKS})|(?P<differs>!=|≠)|(?P<word>{ENGLISH}|{CHINESE})|(?P<number>[0-9]++)|{USED}++|\S|\n"
)
PUNCTUATION = {
    **dict.fromkeys(":-–—", Part.WEAK_LINK),
    **dict.fromkeys("&/、", Part.AND),
    **dict.fromkeys(",|", Part.COMMA),
    **dict.fromkeys(".;!?。\n" + USED, Part.STOP),
    **dict.fromkeys("()[]{}\"'`_$*「」【】\\", Part.FILLER),
}
WRAPPED = r"(?<=[^\n]{49}[a-z,])\n(?=[a-z])"
"""A line break inside a sentence."""
CODE = (
    r"(?m)^[ \t}]*+(?:(?:if|elif|else|for|while|def|return|assert)\b"
    r"[^\n#/]{0,200}?(?:[(\[]|[=!<>]=)"
    r"|[^\n#/(]{0,200}?(?:(?:\.|= ?)[\w.]{1,40}\(|\w\([^\n#/]{0,200}?\);))[^\n#/]*+"
)
"""A program's statement, up to its comment. Its numbers are no squares and no ends."""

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
MEANING = r"(?:[Nc]{0,3}[WFBEfkbe])(?:L?[Nc]{0,3}[WFBEfkbe]){0,6}"

THINGS = r"(?:(?<![M:])T(?:[&,]?T){1,7}|T)"
MORE_THINGS = r"T(?:[&,]?T(?![L:]*M)){0,7}"
MEANINGS = r"M(?:[&,]M){0,7}"
MORE_MEANINGS = r"M(?:[&,]M(?![L:]*T)){0,7}"
LINKED = rf"({THINGS})(?:\?{{0,2}}|,)L{{1,4}}:?\?{{0,4}}({MORE_MEANINGS})"
LINKED += rf"|({MEANINGS}):?L{{1,4}}:?({MORE_THINGS})"
ADJACENT = rf"({THINGS}):{{0,2}}({MORE_MEANINGS})|({MEANINGS}):{{0,2}}({MORE_THINGS})"


class Token(NamedTuple):
    part: Part
    start: int
    end: int
    text: str = ""
    role: Role | None = None
    """Of a meaning. None if its words contradict each other."""
    firm: bool = True
    """False of a meaning like "path", and of a thing that may be just a number."""
    negated: bool = False


class Pair(NamedTuple):
    thing: Token
    meaning: Token
    start: int
    end: int


def without_code(text: str, filler: str) -> str:
    """One line that looks like code is more likely a sentence with brackets in it."""
    masked, lines = re.subn(CODE, lambda code: filler * len(code[0]), text)
    return masked if lines > 1 else text


def scan(text: str, things: str, thing: Callable[[re.Match[str]], Token | None]) -> list[Token]:
    """`things` is a pattern that is tried before the words."""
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
    """Of `WORD`."""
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


def spelt(tokens: Sequence[Token]) -> str:
    return "".join(token.part for token in tokens)


def sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    for found in re.finditer(r"[^.]+", spelt(tokens)):
        yield tokens[found.start() : found.end()]


def merged(tokens: list[Token], pattern: str, merge: Callable[[list[Token]], Token]) -> list[Token]:
    kept, position = [], 0
    for found in re.finditer(pattern, spelt(tokens)):
        run = tokens[found.start() : found.end()]
        kept += tokens[position : found.start()]
        kept.append(merge(run)._replace(start=run[0].start, end=run[-1].end))
        position = found.end()
    return kept + tokens[position:]


def with_meanings(tokens: list[Token]) -> list[Token]:
    """Makes one token of "cannot be crossed" or "an empty path"."""
    tokens = merged(tokens, "[Nc]c?L(?=[WFfk])", lambda run: run[0])
    return [token for token in merged(tokens, MEANING, _meaning) if token.part != Part.CAN]


def _meaning(run: list[Token]) -> Token:
    firm: set[Role | None] = set()
    weak: set[Role | None] = set()
    for found in re.finditer(r"([Nc]*)([^NcL])", spelt(run)):
        part = Part(found[2])
        role: Role | None = ROLES[part]
        if found[1].count("N") % 2:
            role = ROLES[part].opposite if ROLES[part].is_square else None
        is_firm = part.isupper() or (found[1] and part in (Part.WAY, Part.BLOCK))
        (firm if is_firm else weak).add(role)
    if firm & {Role.START, Role.EXIT}:
        firm.discard(Role.FLOOR)
    roles = firm or weak & {Role.WALL} or weak & {Role.FLOOR} or weak
    agreed = next(iter(roles)) if len(roles) == 1 else None
    return Token(Part.MEANING, 0, 0, role=agreed, firm=bool(firm))


def pairs(sentence: list[Token]) -> tuple[list[Pair], list[Token]]:
    """The pairs, and the sentence with a stop for each token that is in one."""
    found: list[Pair] = []
    left = list(sentence)
    # Links first: in "find a path where 1 is a wall", the 1 does not belong to the path.
    for pattern in (LINKED, ADJACENT):
        spelling = spelt(left)
        for match in re.finditer(pattern, spelling):
            things, meanings = (
                [token for token in left[slice(*match.span(group))] if token.part in "TM"]
                for group in ((1, 2) if match[1] else (4, 3))
            )
            if len(meanings) != len(things):
                meanings = _nearest(left, match)
            if _holds(match, things, meanings, linked=pattern == LINKED):
                first = min(things[0], meanings[0], key=lambda token: token.start)
                last = max(things[-1], meanings[-1], key=lambda token: token.end)
                each = meanings if len(meanings) == len(things) else meanings[:1] * len(things)
                found += [
                    Pair(*two, first.start, last.end) for two in zip(things, each, strict=True)
                ]
                for at in range(*match.span()):
                    if first.start <= left[at].start < last.end:
                        left[at] = left[at]._replace(part=Part.STOP)
    return found, left


def _nearest(sentence: list[Token], match: re.Match[str]) -> list[Token]:
    """The meanings on the things' side of any comma. They must agree."""
    start, end = match.span(2 if match[1] else 3)
    size = len(match[2].partition(",")[0] if match[1] else match[3].rpartition(",")[2])
    run = sentence[start : start + size] if match[1] else sentence[end - size : end]
    meanings = [token for token in run if token.part == Part.MEANING]
    if len({meaning.role for meaning in meanings}) > 1:
        return []
    return [meanings[0]._replace(end=meanings[-1].end)]


def _holds(match: re.Match[str], things: list[Token], meanings: list[Token], linked: bool) -> bool:
    if not meanings or any(meaning.role is None for meaning in meanings):
        return False
    before = re.split("[.,&TM]", match.string[max(0, match.start() - 12) : match.start()])[-1]
    after = re.split("[.,&TM]", match.string[match.end() : match.end() + 12])[0]
    if Part.NOT in before or after.startswith(("N", "LN")):
        return False
    if match[1] and not meanings[0].firm and match[0].endswith("M") and after.startswith("?"):
        return meanings[0].role not in (Role.WALL, Role.FLOOR)  # "Road works" are no road.
    if linked:
        return Part.UNKNOWN not in match[0] or meanings[0].firm
    return all(thing.firm for thing in things) or ":" in match[0] or "?" not in before + after
