"""Reads a maze from text as people paste or save it."""

import re
import unicodedata
from dataclasses import replace

from charset_normalizer import from_bytes

from bot.maze.refusal import Refusal
from bot.readers import matrix
from bot.readers.ends import Plan, Reading, Rule, choose_ends
from bot.readers.limits import MOST_SQUARES_A_SIDE, check_sides
from bot.readers.rows import Row

ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp1252"]
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a"
MOST_LINES = 4 * MOST_SQUARES_A_SIDE

PLACE = r"(\"?\s{0,3}[=:]?\s{0,3})[(\[{]?\s{0,3}([0-9]{1,6})\s{0,3}[, ]\s{0,3}([0-9]{1,6})[)\]} ]?"
NAMED_START = r"(?i)(?:\b(?:start|entrance|entry)|起点|入口)" + PLACE
NAMED_EXIT = r"(?i)(?:\b(?:exit|end|goal|finish)|终点|出口)" + PLACE


def decode(data: bytes) -> str:
    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=10).best()
    if text is None:
        raise Refusal("no-maze-in-text")
    return str(text)


def looks_like_maze(text: str) -> bool:
    """A quick guess, which tells a paste from a command's options and from talk."""
    text = _tidy(text)
    if re.fullmatch(r"\s*[01](?:[ ,;\t]+[01]){2,}\s*", text):
        return True
    return sum(map(matrix.is_row, text.splitlines())) >= 2 or bool(re.search(NAMED_EXIT, text))


def read_text(text: str) -> Reading:
    text = _tidy(text)
    start, exit = re.search(NAMED_START, text), re.search(NAMED_EXIT, text)
    lines = text.splitlines()
    if len(lines) > MOST_LINES:
        check_sides(len(lines), 0)
    plan = matrix.read_matrix(
        [Row(number, _without_ends(line)) for number, line in enumerate(lines, 1)]
    )
    if not start and not exit:
        return choose_ends(plan)
    return _with_named_ends(plan, start, exit)


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(dict.fromkeys(map(ord, INVISIBLE)))
    return re.sub(r"```(?:[A-Za-z+#]{1,12}(?=\r?\n))?", "", text)


def _without_ends(line: str) -> str:
    return "" if re.search(NAMED_START, line) or re.search(NAMED_EXIT, line) else line


def _with_named_ends(
    plan: Plan, start: re.Match[str] | None, exit: re.Match[str] | None
) -> Reading:
    named = [place for place in (start, exit) if place]
    # People count from 1, but `start = (1, 1)` and `"start": [1, 1]` are indices in a program.
    in_code = any(re.search('["=]', place[1]) for place in named)
    shift = int(in_code or any(0 in (int(place[2]), int(place[3])) for place in named))

    def square(place: re.Match[str]) -> list[int]:
        return [plan.square(int(place[2]) + shift, int(place[3]) + shift)]

    starts, goals = square(start) if start else plan.starts, square(exit) if exit else plan.goals
    reading = choose_ends(replace(plan, starts=starts, goals=goals))
    if reading.rule == Rule.ONE_MARKER:
        return reading
    return replace(reading, rule=Rule.NAMED_FROM_ZERO if shift else Rule.NAMED)
