"""Words beside a grid that name its ends, such as the last line of `/matrix`."""

import re
from dataclasses import dataclass, replace
from typing import Self

from bot.readers.ends import Plan, Reading, Rule, choose_ends
from bot.readers.rows import margins

PLACE = r"(\"? ?[=:]? ?)[(\[{]? ?([0-9]{1,6}) ?[, ] ?([0-9]{1,6})(?! ?,? ?[0-9]) ?[)\]}]?"
START = r"(?i)(?:\b(?:start|entrance|entry)|起点|入口)" + PLACE
EXIT = r"(?i)(?:\b(?:exit|end|goal|finish)|终点|出口)" + PLACE
SIZE = r"\b([0-9]{1,4}) × ([0-9]{1,4}) ·"


@dataclass(frozen=True)
class NamedEnds:
    start: re.Match[str] | None
    exit: re.Match[str] | None
    size: re.Match[str] | None
    rest: str
    """The text without those words."""

    @classmethod
    def find(cls, text: str) -> Self:
        found = [re.search(pattern, margins(text)) for pattern in (START, EXIT, SIZE)]
        for words in filter(None, found):
            text = text.replace(words[0], "")
        return cls(found[0], found[1], found[2], text)

    def apply(self, plan: Plan) -> Reading:
        if self.size:
            plan.check_size(int(self.size[1]), int(self.size[2]))
        named = [place for place in (self.start, self.exit) if place]
        # People count from 1, but `start = (1, 1)` and `"start": [1, 1]` are indices in a program.
        shift = any(re.search('["=]', place[1]) or "0" in place.groups() for place in named)

        def squares(place: re.Match[str] | None, marked: list[int]) -> list[int]:
            return [plan.square(int(place[2]) + shift, int(place[3]) + shift)] if place else marked

        starts, goals = squares(self.start, plan.starts), squares(self.exit, plan.goals)
        reading = choose_ends(replace(plan, starts=starts, goals=goals))
        if not named or reading.rule == Rule.ONE_MARKER:
            return reading
        return replace(reading, rule=Rule.NAMED_FROM_ZERO if shift else Rule.NAMED)
