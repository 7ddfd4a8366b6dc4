"""Finds the places in a text: `(2,1)`, `row 2, column 1`, `第2行第1列`, `top left`."""

import re
from collections.abc import Iterator

from bot.readers.text import phrases
from bot.readers.text.phrases import Token
from bot.readers.text.places import End
from bot.readers.text.vocabulary import Part, Role

N = r"[0-9]{1,6}(?![0-9]|\.[0-9])"
SIDE = r"(?:[nmhw]|rows|cols|height|width)\b(?: ?- ?[12])?|len\([\w\[\]]{1,20}\) ?- ?[12]"
ALONG = f"(?:{N}|{SIDE})"
IS, NTH, SPACE = r"[\"']? ?[=:]? ?", "(?:st|nd|rd|th)", r"\s{0,40}+"
ROW = rf"(?:\b(?:row|r|i){IS}{N}|{N}{NTH} row|第? ?{N} ?行|行{IS}{N})"
COLUMN = rf"(?:\b(?:column|col|c|j){IS}{N}|{N}{NTH} col(?:umn)?|第? ?{N} ?列|列{IS}{N})"
JOIN = r"[\s,、的\"']{0,40}+(?:and )?"
NO_MORE = r"(?! ?,? ?[0-9])"
FORMS = {
    "pair": rf"[(\[{{<]{SPACE}{ALONG}(?:{SPACE}[,、]{SPACE}| ){ALONG}{SPACE}[)\]}}>]",
    "worded": ROW + JOIN + COLUMN,
    "turned": COLUMN + JOIN + ROW,
    "axes": rf"\b[xy]{IS}{N}{JOIN}[xy]{IS}{N}",
    "four": rf"(?<![0-9]){N}(?:[ ,]{{1,2}}{N}){{3}}{NO_MORE}",
    "indices": rf"\[{N}\]\[{N}\]",
    "bare": rf"(?<![0-9.-])(?<![0-9][ ,])(?<![0-9], ){N}(?: ?, ?|[ \t]{{1,4}}){N}{NO_MORE}",
    "corner": r"\b(?:top|upper|bottom|lower|north|south)[- ]?(?:left|right|west|east)\b"
    r"|[左右][上下][角方]?",
    "cell": r"(?<![a-z])[a-z][0-9]++",
    "letter": r"(?<![a-z])[a-z](?![a-z])",
    "both": r"\bend ?points\b|\bends\b(?= ?[:=(\[0-9]| are)|起[止终]点",
}
PLACE = "|".join(f"(?P<{name}>(?i:{pattern}))" for name, pattern in FORMS.items())
SIZE_IN_CHINESE = r"(?<![第0-9])(?<!第 )[0-9]+ ?行"


class Coordinates:
    def __init__(self, text: str) -> None:
        self.text = text
        self.places: dict[int, End | None] = {}
        """By where they stand in the text. None if it is not clear which number is the row."""

    def tokens(self) -> Iterator[Token]:
        """`ends` is "start and exit", and four numbers are two places."""
        for token in phrases.scan(self.text, PLACE, self._token):
            if token.part != Part.BOTH_ENDS:
                yield token
            elif numbers := list(re.finditer("[0-9]+", token.text)):
                for row, column in (numbers[:2], numbers[2:]):
                    start, end = token.start + row.start(), token.start + column.end()
                    self.places[start] = End(Role.START, 0, int(row[0]), int(column[0]))
                    yield Token(Part.THING, start, end, firm=False)
            else:
                yield from (token._replace(part=part) for part in (Part.START, Part.AND, Part.EXIT))

    def _token(self, found: re.Match[str]) -> Token:
        token = Token(Part.THING, *found.span(), found[0])
        if found["letter"] or found["cell"]:
            return token._replace(part=Part.LETTER if found["letter"] else Part.NUMBER)
        if found["both"] or found["four"]:
            return token._replace(part=Part.BOTH_ENDS)
        if found["corner"]:
            row = -1 if re.search("(?i)bottom|lower|south|下", found[0]) else 1
            column = -1 if re.search("(?i)right|east|右", found[0]) else 1
            self.places[found.start()] = End(Role.START, 0, row, column, corner=True)
            return token
        numbers = re.findall(f"(?i){ALONG}" if found["pair"] else N, found[0])
        row, column = map(_number, reversed(numbers) if found["turned"] else numbers)
        # Some make x the row, and some the column.
        unclear = found["axes"] and row != column
        self.places[found.start()] = None if unclear else End(Role.START, 0, row, column)
        is_size = found["worded"] and re.search(SIZE_IN_CHINESE, found[0])
        is_argument = re.match(r"[A-Za-z\]]", self.text[max(0, found.start() - 1) : found.start()])
        return token._replace(
            firm=not (found["bare"] or found["indices"] or is_size or is_argument)
        )


def _number(text: str) -> int:
    if text.isdigit():
        return int(text)
    return -1 - int(text[-1]) if text[-1].isdigit() else -1
