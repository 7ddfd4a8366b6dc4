"""Routes that people type: `RRDDL`, `r3 d2`, arrows, or 上下左右."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, repeat

from bot.games.walking import MOST_MOVES, Walk
from bot.maze.compass import Compass
from bot.maze.maze import Maze

SPELLINGS = {
    Compass.EAST: "right r → ➡ 👉 右",
    Compass.SOUTH: "down d ↓ ⬇ 👇 下",
    Compass.WEST: "left l ← ⬅ 👈 左",
    Compass.NORTH: "up u ↑ ⬆ 👆 上",
    Compass.SOUTHEAST: "↘",
    Compass.SOUTHWEST: "↙",
    Compass.NORTHWEST: "↖",
    Compass.NORTHEAST: "↗",
}
DIRECTIONS = {word: way for way, words in SPELLINGS.items() for word in words.split()}
WORD = "|".join(sorted(DIRECTIONS, key=len, reverse=True))

TypedRoute = list[tuple[Compass, int]]


@dataclass(frozen=True)
class Verdict:
    moves: str
    """The walk, as far as it went."""
    arrived: bool
    position: tuple[int, int]
    by_forks: bool
    letters_followed: int
    blocked: Compass | None
    """The way in which it hit a wall, if it did."""


def parse_route(text: str) -> TypedRoute | None:
    """Each direction and how many times. None for any other text."""
    text = re.sub(r"[\s,;.、。>\ufe0f-]", "", unicodedata.normalize("NFKC", text).lower())
    count = r"(?P<count>[0-9]{0,4})"
    word = f"(?P<word>{WORD})"
    token = f"{count}[x×*]?{word}" if text[:1].isdigit() else f"{word}[x×*]?{count}"
    tokens = list(re.finditer(token, text))
    if not text or sum(len(found[0]) for found in tokens) != len(text):
        return None
    return [(DIRECTIONS[found["word"]], int(found["count"] or 1)) for found in tokens]


def judge(maze: Maze, typed: TypedRoute) -> Verdict:
    """Reads it as a letter a square and as a letter a fork, and keeps what gets further."""
    readings = (_follow(maze, typed, go) for go in (Walk.step, Walk.run))
    return max(readings, key=lambda verdict: (verdict.arrived, verdict.letters_followed))


def _follow(maze: Maze, typed: TypedRoute, go: Callable[[Walk, int], bool]) -> Verdict:
    walk, followed, blocked = Walk(maze), 0, None
    for direction in chain.from_iterable(repeat(*run) for run in typed):
        if walk.arrived or walk.length > MOST_MOVES:
            break
        if not go(walk, walk.facing(direction)):
            blocked = direction
            break
        followed += 1
    return Verdict(
        walk.moves, walk.arrived, maze.position(walk.here), go is Walk.run, followed, blocked
    )
