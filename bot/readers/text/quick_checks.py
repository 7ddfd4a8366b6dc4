"""Quick checks decide what to do with a text before a worker reads it in full."""

import re

from bot.maze.refusal import Refusal
from bot.readers.text import cost_grids
from bot.readers.text.forms import line_art, literals, strange_rows
from bot.readers.text.grid import Form
from bot.readers.text.grid_finder import find_grid
from bot.readers.text.named_ends import read_ends
from bot.readers.text.surrounding_text import Remarks
from bot.readers.text.text_lines import ARROWS, MARKERS, Kind, Line, as_sent, tidied
from bot.readers.text.vocabulary import Role, explains

MOST_CHARACTERS = 6000
"""The checks run on the event loop, so they read only a little more than one Telegram message."""
LAST_WORDS = 200
ONE_ROW_OF_BITS = r"\s*+[01](?:[ ,;\t]++[01]){2,}+\s*+"  # 0 1 0


def looks_like_maze(text: str) -> bool:
    """Tell a pasted maze from a command's options and from conversation."""
    text = text[:MOST_CHARACTERS]
    lines = [line for line in tidied(as_sent(text)) if line.kind != Kind.BLANK]
    rows = [line for line in lines if _is_row(line)]
    if len(rows) > 1 or "type octile" in text or _is_of_costs(lines):
        return True
    if rows and (re.fullmatch(ONE_ROW_OF_BITS, text) or names_exit(text)):
        return True
    if rows and any(len(line.numbers) == 2 for line in lines if line is not rows[0]):
        return True
    odd = [len(line.cells) for line in lines if line.kind in (Kind.OTHER, Kind.DIGITS, Kind.ART)]
    is_block = any(len(set(odd[at : at + 2])) == 1 and odd[at] > 2 for at in range(len(odd) - 1))
    if is_block and explains(text):
        return True
    if strange_rows.find(lines):
        return True
    try:
        grid = find_grid(lines)
    except Refusal as refusal:
        return refusal.message not in ("no-maze-in-text", "not-a-row")
    has_rows = len(grid.rows) > 1 and any(map(_is_row, grid.rows))
    return has_rows or grid.form in (Form.SQUARES, Form.CELLS) or bool(literals.find(lines))


def _is_of_costs(lines: list[Line]) -> bool:
    """Say whether this is a grid of costs, and too long to be the numbers of `/ends`."""
    return sum(len(line.cells) for line in lines) > 5 and cost_grids.is_likely(lines)


def _is_row(line: Line) -> bool:
    if line.kind == Kind.DIGITS:
        return 2 * sum(cell in "01" + ARROWS + MARKERS for cell in line.cells) >= len(line.cells)
    return line.kind == Kind.ART or line_art.is_post_line(line)


def names_exit(text: str) -> bool:
    """Say whether the last words of the text name an exit, as those of `/matrix` do."""
    named = read_ends(Remarks(tidied(as_sent(text[-LAST_WORDS:]))), {})
    return any(end.role == Role.EXIT for end in named.ends)


def drawn_rows(text: str) -> list[Line]:
    """Return the rows of character art or line art as written, and none for any other text."""
    try:
        grid = find_grid(tidied(as_sent(text[:MOST_CHARACTERS])))
    except Refusal:
        return []
    return grid.rows if grid.form in (Form.ART, Form.LINE_ART) else []
