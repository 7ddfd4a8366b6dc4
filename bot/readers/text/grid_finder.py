"""Decides which form a text has, and separates its grid from the other lines."""

import re
from dataclasses import replace
from itertools import takewhile

from bot.maze.refusal import Refusal
from bot.readers.text import line_art, literals, plain_rows
from bot.readers.text.text_lines import PAIR, SAMPLE, Form, Grid, Kind, Line
from bot.readers.text.vocabulary import explains

MOVING_AI_HEADER = r"\s*+type \w++\s++height ([0-9]{1,9})\s++width ([0-9]{1,9})\s++map\b"
_SAMPLE = r"(?:(?:sample|expected|example) |样例|期望)?"
_OUTPUT = r"(?:output|answer|solution|输出|答案)(?:样例|示例)?"
_COPY_BUTTON = r"(?:copy|复制)?"
ANSWER = rf"(?i)\W*+{_SAMPLE}{_OUTPUT}[\s#0-9]*+{_COPY_BUTTON}(?::|\W*+$)"  # Sample Output #1:
EXPLANATION = r"(?i)\W*+(?:explanation|(?:样例)?解释)"
QUESTION = r"(?i)\b(?:input|example)\b|输入|示例"  # The heading of the next sample


def find_grid(lines: list[Line]) -> Grid:
    lines, answers = _without_answers(lines)
    grid = _moving_ai(lines) or line_art.find(lines) or literals.find(lines)
    grid = grid or plain_rows.find(lines)
    if grid is None:
        raise Refusal("no-maze-in-text")
    return replace(grid, aside=grid.aside + answers)


def _without_answers(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Set aside a sample's expected output, since it often looks like ends or rows."""
    kept, answers = [], []
    rows, answering, explaining = 0, False, False
    for line in lines:
        words = line.text if line.kind == Kind.WORDS else ""
        heading = rows > 1 and bool(re.match(ANSWER, words))
        answering = heading or (answering and not re.search(QUESTION, words))
        explaining = answering and (explaining or bool(re.match(EXPLANATION, words)))
        if "[[" in line.text:
            rows += 2  # A whole grid can stand on this one line.
        elif line.kind in (Kind.DIGITS, Kind.ART):
            rows += 1
        is_answer = answering and not words and line.kind != Kind.BLANK
        if (
            (heading and not explains(words[:SAMPLE]))
            or is_answer
            or (explaining and re.search(PAIR, words))
        ):
            answers.append(line)
        else:
            kept.append(line)
    return kept, answers


def _moving_ai(lines: list[Line]) -> Grid | None:
    """Find a map of the MovingAI benchmarks, which begins with `type octile`."""
    filled = [line.with_text(line.text.strip()) for line in lines if line.text.strip()]
    top = next((at for at, line in enumerate(filled) if line.text.startswith("type ")), 0)
    header = re.fullmatch(MOVING_AI_HEADER, "\n".join(line.text for line in filled[top : top + 4]))
    # A map has no digits, and the ends that a scenario adds have some.
    rows = list(takewhile(lambda line: not re.search("[0-9]", line.text), filled[top + 4 :]))
    if not header or not rows:
        return None
    size = filled[top + 1].with_text(f"{header[1]} {header[2]}")
    return Grid(Form.MOVING_AI, rows, [*filled[:top], size, *filled[top + 4 + len(rows) :]])
