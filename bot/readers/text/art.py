"""Character art: one symbol, or one emoji, a square."""

import re
from statistics import mode

from bot.readers.limits import check_sides
from bot.readers.text.lines import FLOORS, Line
from bot.readers.text.matrix import check_no_empty_cell

TOUCHING = r"[^\s,;\"'\[\]]{2}"


def squares_of(rows: list[Line]) -> list[Line]:
    check_sides(len(rows), 0)
    # Telegram turns two hyphens into a dash as one types.
    rows = [row.reading(row.text.replace("—", "--").rstrip(",;")) for row in rows]
    return _squared_off(_unspaced(without_indent(rows)))


def without_indent(rows: list[Line]) -> list[Line]:
    def indent(row: Line) -> int:
        return len(row.text) - len(row.text.lstrip())

    rest = [row for row in rows[1:] if row.text.strip()] or rows
    common = min(map(indent, rest))
    # Telegram trims a message, and so takes the indent off its first line alone.
    width = max(len(row.text.rstrip()) for row in rest) - common
    if indent(rows[0]) or len(rows[0].text.rstrip()) != width:
        common = min(common, indent(rows[0]))
    return [row.reading(row.text[min(common, indent(row)) :]) for row in rows]


def _unspaced(rows: list[Line]) -> list[Line]:
    """Undoes the tricks that make squares look square: separators, and doubled blocks."""
    text = [row.text.rstrip() for row in rows]
    between = set("".join(line[1::2] for line in text))
    if len(between) == 1 and between <= set(" ,;\t") and not _is_wide_spaced(text):
        return [row.reading(row.text[::2]) for row in rows]
    if "█" in between and all(re.fullmatch("(?:██|[^█]{2})*+[^█]?", line) for line in text):
        check_sides(0, max(map(len, text)) // 2)
        pairs = (zip(line[::2], line[1::2] + " ", strict=False) for line in text)
        return [row.reading("".join(map(max, line))) for row, line in zip(rows, pairs, strict=True)]
    has_floor = any(sign in line for sign in FLOORS + ",;\t" for line in text)
    if has_floor and not any(re.search(TOUCHING, line) for line in text):
        check_no_empty_cell(rows)
        return [row.reading(re.sub(r"[\s,;\"'\[\]]+", "", row.text)) for row in rows]
    return rows


def _is_wide_spaced(text: list[str]) -> bool:
    return any("." in line for line in text) and not any(line[2::4].strip() for line in text)


def _squared_off(rows: list[Line]) -> list[Line]:
    """Where a space is floor, editors strip it from the ends of lines, or leave a stray one."""
    drawn = [row.reading(row.text.rstrip()) for row in rows if row.text.strip()]
    lengths = [len(row.text) for row in drawn]
    if not lengths or not (any(" " in row.text for row in drawn) or _is_padded(rows)):
        return drawn
    check_sides(0, max(lengths))
    width = max(mode(lengths), min(lengths[0], lengths[-1]))
    if max(lengths) in (lengths[0], lengths[-1]) and lengths.count(max(lengths)) > 1:
        width = max(lengths)
    kept = (row for row in rows if row.text.strip() or len(row.text) >= width)
    return [row.reading(row.text.rstrip().ljust(width)) for row in kept]


def _is_padded(rows: list[Line]) -> bool:
    """The only spaces end their rows, and make them even."""
    has_floor = any(floor in row.text for floor in FLOORS for row in rows)
    return not has_floor and len({len(row.text) for row in rows}) == 1
