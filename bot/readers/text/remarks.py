"""The text round a grid, with an account of which parts have been read."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from bot.maze.refusal import Refusal
from bot.readers.text.lines import USED, Kind, Line
from bot.readers.text.vocabulary import is_glue

MOST_CHARACTERS = 40_000
DECLARATION = r"[^\n]{0,80}[\w\]>] ?=\s*+(?:[\w.]{1,20}\()?[\s\[{(]*+|\W*+dtype ?= ?[\w.]++\W*+"
"""Code whose value has been read: `int maze[5][5] = {`."""


class Remarks:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = [line for line in lines if line.text.strip(USED + " \t")]
        self.text = "\n".join(line.text for line in self.lines)
        if len(self.text) > MOST_CHARACTERS:
            raise Refusal("too-many-words", most=MOST_CHARACTERS)
        self._starts = [0, *accumulate(len(line.text) + 1 for line in self.lines)]
        self._unread = list(self.text)

    @property
    def unread(self) -> str:
        """Every part is where it is in `text`."""
        return "".join(self._unread)

    def take(self, start: int, end: int) -> None:
        self._unread[start:end] = re.sub(".", USED, self.text[start:end])

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        found = list(re.finditer(pattern, self.unread))
        for match in found:
            self.take(*match.span())
        return found

    def line_at(self, position: int) -> Line:
        return self.lines[bisect_right(self._starts, position) - 1]

    def unread_lines(self) -> Iterator[tuple[int, Line]]:
        """Each with its position."""
        for start, line, text in zip(
            self._starts, self.lines, self.unread.split("\n"), strict=False
        ):
            yield start, line.reading(text)

    def unused(self, sent: list[str]) -> Iterator[tuple[int, str]]:
        for _, line in self.unread_lines():
            if USED in line.text:
                parts = filter(None, map(_leftover, line.text.split(USED)))
                if text := " … ".join(parts):
                    yield line.number, text
            elif line.kind != Kind.BLANK and not re.fullmatch(DECLARATION, line.text):
                yield line.number, sent[line.number - 1].strip()


def _leftover(part: str) -> str:
    if not part or is_glue(part) or re.fullmatch(DECLARATION, part):
        return ""
    return part.lstrip(" \t,;:.。、·)]}").rstrip(" \t,;:。、·([{")
