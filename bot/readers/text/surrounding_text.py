"""Holds the text around a grid, and keeps track of which parts have been read."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from bot.maze.refusal import Refusal
from bot.readers.text.text_lines import USED, Kind, Line, any_of
from bot.readers.text.vocabulary import is_glue

MOST_CHARACTERS = 40_000
DECLARATION = any_of(
    r"[^\n]{0,80}[\w\]>] ?=\s*+(?:[\w.]{1,20}\()?[\s\[{(]*+",  # int maze[5][5] = {
    r"\W*+dtype ?= ?[\w.]++\W*+",  # , dtype=np.uint8)
)
"""This is the code around a value that has been read, so it is not reported as unused."""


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
        """Return the text with all that was read blanked out, so that positions stay the same."""
        return "".join(self._unread)

    def take(self, start: int, end: int) -> None:
        """Mark this stretch of the text as read."""
        self._unread[start:end] = re.sub(".", USED, self.text[start:end])

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        """Mark every unread match of the pattern as read, and return the matches."""
        found = list(re.finditer(pattern, self.unread))
        for match in found:
            self.take(*match.span())
        return found

    def line_at(self, position: int) -> Line:
        return self.lines[bisect_right(self._starts, position) - 1]

    def unread_lines(self) -> Iterator[tuple[int, Line]]:
        """Yield the position and the unread text of each line."""
        for start, line, text in zip(
            self._starts, self.lines, self.unread.split("\n"), strict=False
        ):
            yield start, line.with_text(text)

    def unused(self, sent: list[str]) -> Iterator[tuple[int, str]]:
        """Yield the number and text of each line, or part of one, that nothing has read."""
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
