"""Reads a maze from text as people paste or save it."""

import re
import unicodedata

from bot.maze.refusal import Refusal
from bot.readers import art, line_art, literals, matrix
from bot.readers.ends import Plan, Reading
from bot.readers.limits import MOST_SQUARES_A_SIDE, check_sides
from bot.readers.named_ends import NamedEnds
from bot.readers.rows import Legend, Row

INVISIBLE = "[\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a]"
WIDE = "[\uff00-\uffef\u3000\u2000-\u200a\u202f\xa0…]+"
FENCE = r"```(?:[A-Za-z+#]{1,12}(?=\n))?"
MOST_LINES = 4 * MOST_SQUARES_A_SIDE


def looks_like_maze(text: str) -> bool:
    """A quick guess, which tells a paste from a command's options and from talk."""
    text = _tidy(text)
    lines = text.splitlines()
    if re.fullmatch(r"\s*[01](?:[ ,;\t]+[01]){2,}\s*", text) or literals.is_nested(text):
        return True
    if literals.rows_on_one_line(text) or literals.string_rows(text, _is_any_row):
        return True
    rows = sum(_is_any_row(line) or line_art.is_post_line(line) for line in lines)
    return rows >= 2 or bool(rows and NamedEnds.find(text).exit) or text.startswith("type octile")


def read_text(text: str) -> Reading:
    text = _tidy(text)
    if text.count("\n") > MOST_LINES:
        check_sides(text.count("\n"), 0)
    named = NamedEnds.find(text)
    return named.apply(_plan(named.rest))


def _tidy(text: str) -> str:
    text = re.sub(WIDE, lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = re.sub(INVISIBLE, "", text)
    return art.with_usual_walls(re.sub(FENCE, "", "\n".join(text.splitlines())))


def _is_any_row(line: str) -> bool:
    return matrix.is_row(line) or art.is_row(line)


def _plan(text: str) -> Plan:
    lines = [Row(number, line) for number, line in enumerate(text.split("\n"), 1)]
    legend = matrix.legend_in(text)
    if header := re.match(art.MOVING_AI_HEADER, text):
        return art.read_moving_ai(lines, header)
    if sum(line_art.is_post_line(row.symbols) for row in lines) >= 2 and re.search("[-—|]", text):
        return line_art.read_line_art(lines)
    if rows := literals.nested_rows(text):
        return _plan_of_literal(rows, [literals.unquoted(row) for row in rows], legend)
    if rows := literals.string_rows(text, _is_any_row) or literals.rows_on_one_line(text):
        check_sides(len(rows), 0)
        return _plan_of_literal(rows, rows, legend)
    matrix_rows = sum(matrix.is_row(row.symbols) for row in lines)
    art_rows = sum(art.is_row(row.symbols) for row in lines)
    if art_rows > max(1, matrix_rows) and (art.has_walls(text) or re.search("[SA]", text)):
        return art.read_art(lines)
    if not matrix_rows:
        raise Refusal("no-maze-in-text")
    return matrix.read_matrix(lines, legend)


def _plan_of_literal(written: list[Row], strings: list[Row], legend: Legend) -> Plan:
    if any(art.has_walls(row.symbols) for row in strings):
        return art.plan_of_art(strings)
    return matrix.plan_of_matrix(written, legend)
