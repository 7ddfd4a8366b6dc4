"""Mazes drawn as `+--+` or `o---o`. A side of n cells becomes 2n + 1 squares."""

import re
from itertools import groupby, pairwise
from math import gcd

from bot.maze.refusal import Refusal
from bot.readers.art import without_indent
from bot.readers.ends import Plan
from bot.readers.rows import SAMPLE, Legend, Row, plan_of, span

LEGEND = Legend(wall="#", floor=" ")
POSTS = "[+o]"


def is_post_line(line: str) -> bool:
    line = line.strip()[:SAMPLE]
    stray = len(re.sub(r"[-—+o|\s]", "", line))
    posts = re.findall(r"[+o](?=[-— SEGAB]+[+o])", line)
    return bool(posts) and stray <= max(1, len(line) // 8)


def read_line_art(lines: list[Row]) -> Plan:
    # Telegram turns two hyphens into a dash as one types.
    drawn = [Row(line, text.replace("—", "--")) for line, text in lines[span(lines, is_post_line)]]
    drawn = without_indent(drawn)
    bands = [
        (posts, list(rows)) for posts, rows in groupby(drawn, lambda r: is_post_line(r.symbols))
    ]
    post_lines = [row for posts, rows in bands if posts for row in rows]
    columns = [found.start() for found in re.finditer(POSTS, post_lines[0].symbols)]
    pitch = _pitch(post_lines)
    width = max(columns[-1], max(len(row.symbols.rstrip()) - 1 for row in post_lines))
    rows: list[Row] = []
    for posts, band in bands:
        squares = [_squares(row, pitch, width, len(rows) + 1) for row in band]
        if posts:
            # Between two lines of posts there was a row with no walls, which a paste drops.
            rows += [
                row for one in squares for row in (one, Row(one.line, " " * len(one.symbols)))
            ][:-1]
        else:
            rows.append(
                Row(
                    band[0].line, "".join(map(max, zip(*(r.symbols for r in squares), strict=True)))
                )
            )
    return plan_of(rows, LEGEND)


def _pitch(post_lines: list[Row]) -> int:
    """The commonest distance between posts, so that one crooked line is the one reported."""
    places = ([found.start() for found in re.finditer(POSTS, row.symbols)] for row in post_lines)
    pitches = [gcd(*(b - a for a, b in pairwise(posts))) for posts in places]
    return max(2, max(sorted(set(pitches)), key=pitches.count))


def _squares(row: Row, pitch: int, width: int, number: int) -> Row:
    """One symbol for each post or side wall, and one for what lies between two of them."""
    text = row.symbols.rstrip().ljust(width + 1)
    squares = []
    for column in range(0, len(text), pitch):
        squares.append("#" if text[column] in "+o|-" else text[column])
        between = text[column + 1 : column + pitch]
        crooked = re.search("[+o|]", between)
        if crooked or column > width:
            place = column + (crooked.end() if crooked else 0) + 1
            raise Refusal("crooked-line", line=row.line, row=number, column=place)
        if between:
            squares.append(
                (between.replace("-", "").strip() or ("#" if "-" in between else " "))[0]
            )
    return Row(row.line, "".join(squares))
