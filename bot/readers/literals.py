"""Finds the rows of a maze in a Python, NumPy, JSON, C, Java or MATLAB literal."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator

from bot.maze.refusal import Refusal
from bot.readers.limits import check_sides
from bot.readers.rows import Row

COMMENT = r"""("[^"\n]*+"|'[^'\n]*+')|//[^\n]*|/\*[^*]*+\*/|#[^\n]*"""
NESTED = r"""[\[{(]\s*+[\[{(]\s*+(?:[0-9'"]|[Tt]rue|[Ff]alse)"""
QUOTED = r""""([^"\n]*+)"|'([^'\n]*+)'"""
MATLAB = r"\[?((?:[01](?:[ ,]++[01])++ *+;\s*+)++[01](?:[ ,]++[01])++);?\]?;?\s*\Z"
RUN_ON = r"\s*+[01]{2,}+(?:[ ,;]++[01]{2,}+){2,}+[\s;]*+"
"""At least three rows, since `101 101` is a size."""

Span = tuple[int, int]


def is_nested(text: str) -> bool:
    return bool(re.search(NESTED, _bare(text)))


def nested_rows(text: str) -> list[Row]:
    """The inner lists of the largest list of lists, as written. A program may hold several."""
    if not re.search(r"[\[{(]", text):
        return []
    code = _bare(text)
    largest = max(_lists_of_lists(code), key=lambda spans: spans[-1][1] - spans[0][0], default=[])
    check_sides(len(largest), 0)
    line_at = _line_finder(code)
    return [Row(line_at(first), code[first:last]) for first, last in largest]


def string_rows(text: str, is_row: Callable[[str], bool]) -> list[Row]:
    """From a list of strings, one a row."""
    line_at = _line_finder(text)
    strings = re.finditer(QUOTED, text)
    rows = [Row(line_at(found.start()), found[0][1:-1]) for found in strings if len(found[0]) > 3]
    found = [index for index, row in enumerate(rows) if is_row(row.symbols)]
    return rows[found[0] : found[-1] + 1] if len(found) > 1 else []


def rows_on_one_line(text: str) -> list[Row]:
    """As MATLAB writes them, or as `0010 1010 0000`."""
    if re.fullmatch(RUN_ON, text):
        return [Row(1, word) for word in re.findall("[01]+", text)]
    found = re.match(MATLAB, text.rpartition("=")[2].strip())
    return [Row(1, row) for row in found[1].split(";")] if found else []


def unquoted(row: Row) -> Row:
    """`'#', ' ', '#'` is `# #`."""
    return Row(row.line, "".join(one or other for one, other in re.findall(QUOTED, row.symbols)))


def _bare(code: str) -> str:
    """Without comments and the words that build a list, but with every line where it was."""
    code = re.sub(COMMENT, lambda found: found[1] or "\n" * found[0].count("\n"), code)
    return re.sub(r"new \w+ ?(?:\[\])+|vec!", "", code)


def _lists_of_lists(code: str) -> Iterator[list[Span]]:
    position, nested, brackets = 0, re.compile(NESTED), re.compile(r"[\[\]{}()]")
    while opening := nested.search(code, position):
        depth, spans, first = 0, [], 0
        for bracket in brackets.finditer(code, opening.start()):
            depth += 1 if bracket[0] in "[{(" else -1
            if depth == 2 and bracket[0] in "[{(":
                first = bracket.end()
            elif depth == 1 and first:
                spans.append((first, bracket.start()))
            elif depth == 0:
                break
        else:
            raise Refusal("unclosed-bracket", line=code.count("\n", 0, opening.start()) + 1)
        position = bracket.end()
        yield spans


def _line_finder(text: str) -> Callable[[int], int]:
    breaks = [found.start() for found in re.finditer("\n", text)]
    return lambda position: bisect_right(breaks, position) + 1
