"""Character art: one symbol, or one emoji, a square."""

import re
from collections import Counter
from dataclasses import replace
from statistics import mode

from bot.readers.ends import Plan
from bot.readers.rows import SAMPLE, Legend, Row, is_mostly, plan_of, span

SQUARES = "⬛⬜◼◻◾◽■□🟥🟧🟨🟩🟦🟪🟫🧱"
PALE_SQUARES, DARK_SQUARES = "⬜◻◽□", "⬛◼◾■🧱"
LEGEND = Legend(
    wall="#%█▓▇",
    floor=" ._·░",
    start="SsAa🟢🔵🐭🐁🚶🏃",
    goal="EeGgBb🔴🟠🏁🚩🧀🎯🚪",
)
# Capsules and ghosts are no obstacle to a route.
PAC_MAN = Legend(wall="%", floor=" oG1234", start="P", goal=".")
MOVING_AI = Legend(wall="@OTW", floor=".GS", start="", goal="")
CROSSED_ROW = r"(?m)^[ ._SEGAB]*+[X*][ ._SEGABX*]*+$"
MOVING_AI_HEADER = r"\s*type \w+\s+height ([0-9]{1,9})\s+width ([0-9]{1,9})\s+map\b"


def is_row(line: str) -> bool:
    symbols = re.sub(r"[\s,;]", "", line.lstrip()[:SAMPLE])
    return is_mostly(symbols, LEGEND.wall + LEGEND.floor + SQUARES, LEGEND.symbols + "P")


def has_walls(text: str) -> bool:
    return any(wall in text for wall in LEGEND.wall + SQUARES)


def with_usual_walls(text: str) -> str:
    """X or * is the wall if nothing else is. Beside another wall it may be a mark or a route."""
    rows = [] if has_walls(text) else re.findall(CROSSED_ROW, text)
    crosses = set("".join(rows)) & set("X*")
    if len(rows) < 3 or len(crosses) > 1:
        return text
    return re.sub(CROSSED_ROW, lambda row: re.sub("[X*]", "#", row[0]), text)


def read_art(lines: list[Row]) -> Plan:
    found = span(lines, is_row)
    return plan_of_art(_squared_off(_unspaced(lines[found])))


def plan_of_art(rows: list[Row]) -> Plan:
    return plan_of(rows, _legend(rows))


def read_moving_ai(lines: list[Row], header: re.Match[str]) -> Plan:
    body = lines[len(header[0].splitlines()) :]
    plan = plan_of([Row(line, text.strip()) for line, text in body if text.strip()], MOVING_AI)
    plan.check_size(int(header[1]), int(header[2]))
    return plan


def without_indent(rows: list[Row]) -> list[Row]:
    def indent(row: Row) -> int:
        return len(row.symbols) - len(row.symbols.lstrip())

    rest = [row for row in rows[1:] if row.symbols.strip()] or rows
    common = min(map(indent, rest))
    # Telegram trims a message, and so takes the indent off its first line alone.
    width = max(len(row.symbols.rstrip()) for row in rest) - common
    if indent(rows[0]) or len(rows[0].symbols.rstrip()) > width:
        common = min(common, indent(rows[0]))
    return [Row(row.line, row.symbols[min(common, indent(row)) :]) for row in rows]


def _unspaced(rows: list[Row]) -> list[Row]:
    """Undoes the tricks that make squares look square: separators, and doubled blocks."""
    rows = without_indent(rows)
    text = [row.symbols.rstrip() for row in rows]
    between = set("".join(line[1::2] for line in text))
    if len(between) == 1 and between <= set(" ,;\t"):
        return [Row(row.line, row.symbols[::2]) for row in rows]
    if "█" in between and all(re.fullmatch("(?:██|[^█]{2})*+[^█]?", line) for line in text):
        pairs = (zip(line[::2], line[1::2] + " ", strict=False) for line in text)
        halved = ("".join(max(pair) for pair in line) for line in pairs)
        return [Row(row.line, line) for row, line in zip(rows, halved, strict=True)]
    return rows


def _squared_off(rows: list[Row]) -> list[Row]:
    """Where a space is floor, editors strip it from the ends of lines, or leave a stray one."""
    drawn = [Row(line, text.rstrip()) for line, text in rows if text.strip()]
    if not any(" " in row.symbols for row in drawn):
        return drawn
    lengths = [len(row.symbols) for row in drawn]
    width = max(mode(lengths), min(lengths[0], lengths[-1]))
    if max(lengths) in (lengths[0], lengths[-1]) and lengths.count(max(lengths)) > 1:
        width = max(lengths)
    kept = (row for row in rows if row.symbols.strip() or len(row.symbols) >= width)
    return [Row(line, text.rstrip().ljust(width)) for line, text in kept]


def _legend(rows: list[Row]) -> Legend:
    text = "".join(row.symbols for row in rows)
    if "P" in text and "%" in text:
        return PAC_MAN
    counts = Counter({square: text.count(square) for square in SQUARES if square in text})
    if not counts:
        return replace(LEGEND, start=LEGEND.start + "P")
    wall, floor = _wall_and_floor(rows, counts)
    start, goal = ("".join(set(marks) - {wall, floor}) for marks in ("🟩🟦", "🟥🟧"))
    return Legend(
        LEGEND.wall + wall, LEGEND.floor + floor, LEGEND.start + start, LEGEND.goal + goal
    )


def _wall_and_floor(rows: list[Row], counts: Counter[str]) -> tuple[str, str]:
    """Of the two commonest emoji squares, the wall is the darker, else the one round the edge."""
    edge = rows[0].symbols + rows[-1].symbols
    edge += "".join(row.symbols[:1] + row.symbols[-1:] for row in rows)
    # A colour that appears once marks an end.
    common = [
        s for s, times in counts.most_common(2) if times > 1 or s in PALE_SQUARES + DARK_SQUARES
    ]
    common.sort(key=lambda square: (square in PALE_SQUARES, -edge.count(square)))
    if not common or common[0] in PALE_SQUARES:
        return "", "".join(common)
    return common[0], "".join(common[1:])
