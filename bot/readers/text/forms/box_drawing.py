"""Reads a maze drawn with box-drawing characters, such as `┌───┬───┐`."""

import re
import unicodedata
from collections.abc import Iterable
from math import gcd

from bot.maze.refusal import Refusal
from bot.readers.limits import check_sides
from bot.readers.text.grid import Form, Grid
from bot.readers.text.row_squares import without_indent
from bot.readers.text.text_lines import Line

_WORDS = {"U": "UP|VERTICAL", "D": "DOWN|VERTICAL", "L": "LEFT|HORIZONTAL", "R": "RIGHT|HORIZONTAL"}
ARMS = {
    box: {arm for arm, words in _WORDS.items() if re.search(words, unicodedata.name(box))}
    for box in map(chr, range(0x2500, 0x2580))
    if "DIAGONAL" not in unicodedata.name(box)
}
"""Each character's Unicode name tells the ways in which it has a line from its centre."""
BOX = re.compile(f"[{''.join(ARMS)}]")


def find(lines: list[Line]) -> Grid | None:
    drawn = [
        at for at, line in enumerate(lines) if not line.text.isascii() and BOX.search(line.text)
    ]
    if len(drawn) < 2:
        return None
    inside = without_indent(lines[drawn[0] : drawn[-1] + 1])
    rest = lines[: drawn[0]] + lines[drawn[-1] + 1 :]
    if _is_a_table(inside):
        rows = [line.with_text(BOX.sub(" ", line.text)) for line in inside]
        return Grid(Form.MATRIX, [row for row in rows if row.text.strip()], rest)
    width = max(len(line.text.rstrip()) for line in inside)
    check_sides(len(inside) // 2, width // 4)
    text = [line.text.ljust(width) for line in inside]
    across, down = _pitch(map("".join, zip(*text, strict=True)), "LR"), _pitch(text, "UD")
    if across >= 4 and across % 2 == 0 and down % (across // 2) == 0:
        down = min(down, across // 2)  # A row of corners can be empty, but cells are not tall.
    if not across or not down:
        return None
    if any(box not in ARMS and box != " " for line in text[::down] for box in line[::across]):
        # Something stands where only a corner could be, so each character is a whole square.
        return Grid(Form.ART, [line.with_text(BOX.sub("#", line.text)) for line in inside], rest)
    for above, line in zip(text, inside[1:], strict=False):
        if re.match(r"[└╚┗╰]\S*[┘╝┛╯] *$", above) and len(above.rstrip()) == width:
            raise Refusal("several-mazes", line=line.number)
    check_sides(2 * (len(text) // down), 2 * (width // across))
    squares = [
        inside[min(top, len(text) - 1)].with_text(
            "".join(
                _square(text, top, bottom, left, right) for left, right in _bands(width, across)
            )
        )
        for top, bottom in _bands(len(text), down)
    ]
    return Grid(Form.CELLS, squares, rest)


def _is_a_table(lines: list[Line]) -> bool:
    """Say whether the lines only frame the digits of a matrix."""
    return sum(character in "01" for line in lines for character in line.text) > len(lines)


def _has(box: str, arms: str) -> bool:
    return not ARMS.get(box, set()).isdisjoint(arms)


def _pitch(lines: Iterable[str], straight: str) -> int:
    """Return the distance between the lines that have corners, and not just walls passing by."""
    corners = {box for box, arms in ARMS.items() if arms != set(straight)}
    return gcd(*(at for at, line in enumerate(lines) if not corners.isdisjoint(line)))


def _bands(length: int, pitch: int) -> list[tuple[int, int]]:
    """Split a side into the corners and the stretches between them, which may be empty."""
    corners = range(0, length, pitch)
    return [band for at in corners for band in ((at, at + 1), (at + 1, at + pitch))][:-1]


def _square(text: list[str], top: int, bottom: int, left: int, right: int) -> str:
    """Return `#` if a line runs through this part of the drawing, or else any marker in it."""
    inside = "".join(line[left:right] for line in text[top:bottom])
    if marker := BOX.sub("", inside).strip():
        return marker[0]
    if top == bottom and right - left == 1:  # No line of text lies between these two corners.
        return "#" if _has(text[top - 1][left], "D") and _has(text[top][left], "U") else " "
    if left == right and bottom - top == 1:
        return "#" if _has(text[top][left - 1], "R") and _has(text[top][left], "L") else " "
    return "#" if inside.strip() else " "
