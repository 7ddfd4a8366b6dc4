"""Finds the places in a text: `(2,1)`, `row 2, column 1`, `第2行第1列`, `top left`."""

import re
from collections.abc import Iterator

from bot.readers.text import grammar
from bot.readers.text.end_counting import End
from bot.readers.text.grammar import Token
from bot.readers.text.text_lines import any_of
from bot.readers.text.vocabulary import Part, Role

N = r"[0-9]{1,6}(?![0-9]|\.[0-9])"  # A whole number
SIDE = any_of(
    r"(?:[nmhw]|rows|cols|height|width)\b(?: ?- ?[12])?",  # n, or rows - 1
    r"len\([\w\[\]]{1,20}\) ?- ?[12]",  # len(maze) - 1
)
COORDINATE = any_of(N, SIDE)
IS = r"[\"']? ?[=:]? ?"  # What joins "row" to its number
NTH = "(?:st|nd|rd|th)"
SPACE = r"\s{0,40}+"
ROW = rf"(?:\b(?:row|r|i){IS}{N}|{N}{NTH} row|第? ?{N} ?行|行{IS}{N})"  # row 2, 2nd row or 第2行
COLUMN = rf"(?:\b(?:column|col|c|j){IS}{N}|{N}{NTH} col(?:umn)?|第? ?{N} ?列|列{IS}{N})"
JOIN = r"[\s,、的\"']{0,40}+(?:and )?"  # What stands between the row and the column
NO_NUMBER_BEFORE = r"(?<![0-9.-])(?<![0-9][ ,])(?<![0-9], )"
NO_NUMBER_AFTER = r"(?! ?,? ?[0-9])"
OPENING, CLOSING = rf"[(\[{{<]{SPACE}", rf"{SPACE}[)\]}}>]"
FORMS = {
    "pair": rf"{OPENING}{COORDINATE}(?:{SPACE}[,、]{SPACE}| ){COORDINATE}{CLOSING}",  # (2, n-1)
    "worded": ROW + JOIN + COLUMN,  # row 2, column 1
    "turned": COLUMN + JOIN + ROW,  # column 1, row 2
    "axes": rf"\b[xy]{IS}{N}{JOIN}[xy]{IS}{N}",  # x=1, y=2
    "four": rf"(?<![0-9]){N}(?:[ ,]{{1,2}}{N}){{3}}{NO_NUMBER_AFTER}",  # 1 1 5 5
    "indices": rf"\[{N}\]\[{N}\]",  # [2][1]
    "bare": rf"{NO_NUMBER_BEFORE}{N}(?: ?, ?|[ \t]{{1,4}}){N}{NO_NUMBER_AFTER}",  # 2,1
    "corner": r"\b(?:top|upper|bottom|lower|north|south)[- ]?(?:left|right|west|east)\b"
    r"|[左右][上下][角方]?",  # top left
    "cell": r"(?<![a-z])[a-z][0-9]++",  # B2
    "letter": r"(?<![a-z])[a-z](?![a-z])",  # S
    "both": r"\bend ?points\b|\bends\b(?= ?[:=(\[0-9]| are)|起[止终]点",  # ends:
}
PLACE = "|".join(f"(?P<{name}>(?i:{pattern}))" for name, pattern in FORMS.items())
SIZE_IN_CHINESE = r"(?<![第0-9])(?<!第 )[0-9]+ ?行"  # 5行 is "five rows", but 第5行 is "row five".


class Coordinates:
    def __init__(self, text: str) -> None:
        self.text = text
        self.places: dict[int, End] = {}
        """This gives the place at each position of the text."""

    def tokens(self) -> Iterator[Token]:
        """Yield the tokens. "Ends" becomes "start and exit", and four numbers become two places."""
        for token in grammar.scan(self.text, PLACE, self._token):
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
        numbers = re.findall(f"(?i){COORDINATE}" if found["pair"] else N, found[0])
        is_turned = found["turned"] or (found["axes"] and found[0][0] in "yY")
        row, column = map(_number, reversed(numbers) if is_turned else numbers)
        names_row = bool(found["worded"] or found["turned"] or found["indices"])
        place = End(Role.START, 0, row, column, names_row=names_row, names_x=bool(found["axes"]))
        self.places[found.start()] = place
        is_size = found["worded"] and re.search(SIZE_IN_CHINESE, found[0])
        is_argument = re.match(r"[A-Za-z\]]", self.text[max(0, found.start() - 1) : found.start()])
        return token._replace(
            firm=not (found["bare"] or found["indices"] or is_size or is_argument)
        )


def _number(text: str) -> int:
    """Read one coordinate. As `End` expects, the side `n` becomes -1, and `n-1` becomes -2."""
    if text.isdigit():
        return int(text)
    return -1 - int(text[-1]) if text[-1].isdigit() else -1
