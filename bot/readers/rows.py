"""Rows of symbols become a plan. Every kind of text ends up here."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mode
from typing import NamedTuple

from bot.maze.refusal import Refusal
from bot.readers.ends import Plan
from bot.readers.limits import check_sides

SAMPLE = 400
"""Enough of a line to tell what kind it is."""
MARGIN = 2000
WORD = r"[^\W\d_]{2}|[一-鿿]"


class Row(NamedTuple):
    line: int
    """Counted from 1 in the text as it was sent."""
    symbols: str


@dataclass(frozen=True)
class Legend:
    wall: str
    floor: str
    start: str = "SsAa"
    goal: str = "EeGgBb"

    @property
    def symbols(self) -> str:
        return self.wall + self.floor + self.start + self.goal


def is_mostly(symbols: str, squares: str, allowed: str) -> bool:
    """True of a row with a slip in it too, which must be reported and not taken for a title."""
    count = sum(map(symbols.count, squares))
    if count and not symbols.strip(allowed + squares):
        return True
    share = 0.75 if re.search(WORD, symbols) else 0.5
    return count > 0 and count >= share * len(symbols)


def margins(text: str) -> str:
    """Words stand above or below a grid, so a huge text need not be searched throughout."""
    return f"{text[:MARGIN]}\n{text[-MARGIN:]}" if len(text) > 2 * MARGIN else text


def span(lines: list[Row], is_row: Callable[[str], bool]) -> slice:
    """From the first row to the last. What lies outside is a title or a remark."""
    found = [index for index, row in enumerate(lines) if is_row(row.symbols)]
    if not found:
        raise Refusal("no-maze-in-text")
    return slice(found[0], found[-1] + 1)


def plan_of(rows: list[Row], legend: Legend) -> Plan:
    if not any(row.symbols for row in rows):
        raise Refusal("no-maze-in-text")
    check_sides(len(rows), max(len(row.symbols) for row in rows))
    _check_symbols(rows, legend)
    cols = _common_width(rows)
    symbols = "".join(row.symbols for row in rows)
    bits = {ord(symbol): int(symbol in legend.wall) for symbol in legend.symbols}
    walls = symbols.translate(bits).encode("ascii")
    return Plan(len(rows), cols, walls, _where(symbols, legend.start), _where(symbols, legend.goal))


def _check_symbols(rows: list[Row], legend: Legend) -> None:
    stranger = re.compile(f"[^{re.escape(legend.symbols)}]")
    for number, row in enumerate(rows, 1):
        if found := stranger.search(row.symbols):
            symbol = found[0] if found[0].isprintable() else f"U+{ord(found[0]):04X}"
            place = {"line": row.line, "row": number, "column": found.start() + 1}
            raise Refusal("unknown-symbol", symbol=symbol, **place)


def _common_width(rows: list[Row]) -> int:
    usual = mode(len(row.symbols) for row in rows)
    for number, row in enumerate(rows, 1):
        if (length := len(row.symbols)) != usual:
            place = {"line": row.line, "row": number, "column": min(length, usual) + 1}
            raise Refusal("uneven-row", length=length, usual=usual, **place)
    return usual


def _where(symbols: str, wanted: str) -> list[int]:
    marks = re.finditer(f"[{re.escape(wanted)}]", symbols) if wanted else ()
    return [mark.start() for mark in marks]
