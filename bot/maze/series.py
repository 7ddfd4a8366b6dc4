"""Makes a series of mazes that rise in difficulty. Each gets a size and a score to aim at."""

import math
import random
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from bot.maze.difficulty import FILLED, graded_puzzle, is_dull
from bot.maze.generators import STYLES, Recipe, generate
from bot.maze.generators.effort import Effort, OutOfEffort
from bot.maze.generators.recipe import size_of
from bot.maze.maze import Maze
from bot.maze.refusal import Refusal
from bot.maze.survey import GRADES, THRESHOLDS, survey
from bot.maze.tilings import TILINGS

SEEDS = 10**6
_SCORES = (3, *THRESHOLDS, 200)
_SIDES = (5, 9, 14.5, 23, 34)
"""Each grade begins at one of these sides. A side is the square root of the number of cells."""
_FEWEST_ROWS = 4
_NEAR_ENOUGH = 0.1
_TRIES_AT_A_SIZE, _MOST_TRIES = 6, 60
_FOR_THE_SCORE, _FOR_THE_GRADE = 3_000, 18_000
"""These budgets for one maze count cells, not time, so a seed always gives the same series."""
_COST_OF_A_ROUTE = 30

MIXED = (
    ("thin", None, 0),
    ("round", None, 0),
    ("thin", "heart", 7.5),
    ("hex", "hexagon", 0),
    ("weave", None, 7.5),
    ("triangle", "pyramid", 0),
    ("hex", "star", 11),
    ("thin", "house", 7),
    ("hex", "flower", 10),
    ("thin", "fish", 9),
    ("triangle", "hexagon", 6),
    ("thin", "tree", 9),
    ("hex", "heart", 8),
    ("thin", "moon", 12),
    ("thin", "diamond", 6),
    ("hex", None, 0),
)
"""Each row has a kind, an outline, and the smallest side at which it can be recognised."""


class Form(NamedTuple):
    recipe: Recipe
    least_side: float = 0


@dataclass(frozen=True)
class Aim:
    recipe: Recipe
    grade: str | None
    score: float
    side: float | None
    """This is None if the recipe's size must be kept."""
    aspect: float
    keep_style: bool


class _Candidate(NamedTuple):
    """Candidates sort by these fields, and the best one comes first."""

    is_off_grade: bool
    is_dull: bool
    miss: float
    number: int
    recipe: Recipe
    maze: Maze


def aims(
    forms: Sequence[Form],
    count: int,
    grades: Sequence[str],
    seed: int,
    *,
    room: tuple[float, float],
    keep_size: bool,
    keep_style: bool,
) -> Iterator[Aim]:
    """Yield an aim for each maze of the series, taking the forms in turn.

    `grades` go from easy to hard, and may be empty if the size is kept. `room` is about how many
    corridors fit across and down the page.
    """
    aspect, widest = room[0] / room[1], min(room) * math.sqrt(FILLED)
    waiting, chance = list(forms), random.Random(seed)
    first = GRADES.index(grades[0]) if grades else 0
    for number in range(count):
        level = first + len(grades) * (number + 0.5) / count
        score, side = (
            math.exp(np.interp(level, range(len(steps)), np.log(steps)))
            for steps in (_SCORES, _SIDES)
        )
        form = next(
            (f for f in waiting if keep_size or f.least_side <= min(side, widest)), waiting[0]
        )
        waiting.append(waiting.pop(waiting.index(form)))
        recipe = replace(form.recipe, seed=int(chance.random() * SEEDS))
        grade = GRADES[int(level)] if grades else None
        if recipe.puzzle:
            recipe = graded_puzzle(recipe, grade, keep_size=keep_size)
        is_sized = keep_size or recipe.puzzle
        yield Aim(recipe, grade, score, None if is_sized else side, aspect, keep_style)


def nearest(
    aim: Aim, spare: Callable[[Maze], float], taken: Container[Maze]
) -> tuple[Recipe, Maze]:
    """Return the maze closest to the aim's score, preferring the right grade and no dull maze.

    `spare` returns how many times larger a maze could be and still fit.
    """
    found: list[_Candidate] = []
    side, most, spent, chance = aim.side, math.inf, 0, random.Random(aim.recipe.seed)
    budget = _FOR_THE_GRADE if side else _FOR_THE_GRADE / 3  # Less can be done at a fixed size.
    effort = Effort()
    for tries in range(1, _MOST_TRIES + 1):
        recipe = _sized(aim, side) if side else _restyled(aim, tries)
        recipe = replace(recipe, seed=int(chance.random() * SEEDS))
        try:
            maze = generate(recipe, effort)
        except OutOfEffort:
            break
        if (room := spare(maze)) < 1:
            if not side or recipe.rows <= _sized(aim, 0).rows:
                return recipe, maze
            side = most = side * min(room, 0.95)
            continue
        if maze in taken:
            continue
        is_off_grade, off = _distance(aim, maze)
        found.append(_Candidate(is_off_grade, is_dull(recipe, maze), abs(off), tries, recipe, maze))
        best, ends_a_round = min(found), tries % _TRIES_AT_A_SIZE == 0
        spent += _cost(recipe, maze)
        will_do = ends_a_round or best.miss < _NEAR_ENOUGH or spent >= _FOR_THE_SCORE
        if spent >= budget or (will_do and not best.is_off_grade and not best.is_dull):
            break
        if side and ends_a_round:
            side = min(most, side * (1.15 if off < 0 else 0.87))
    if not found:
        raise Refusal("too-few-mazes")
    return min(found).recipe, min(found).maze


def _distance(aim: Aim, maze: Maze) -> tuple[bool, float]:
    """Return whether the grade is wrong, and the logarithm of the score over the wanted score."""
    if aim.grade is None or maze.is_puzzle or (surveyed := survey(maze)).score is None:
        return False, 0
    return surveyed.grade != aim.grade, math.log((surveyed.score + 1) / (aim.score + 1))


def _cost(recipe: Recipe, maze: Maze) -> int:
    routes = recipe.promised_routes
    return maze.count + (_COST_OF_A_ROUTE * int(routes) if routes.isdecimal() else 0)


def _sized(aim: Aim, side: float) -> Recipe:
    recipe = aim.recipe
    if recipe.is_blocks:
        down, across = (side * aim.aspect**power for power in (-0.5, 0.5))
        rows, cols = (2 * max(_FEWEST_ROWS, round(cells)) + 1 for cells in (down, across))
    elif recipe.kind == "round":
        rows = cols = max(_FEWEST_ROWS, round(0.6 * side + 0.4))
    else:
        tiling = TILINGS[recipe.kind]
        share = FILLED if recipe.outline else aim.aspect
        rows = max(_FEWEST_ROWS, round(side / math.sqrt(share * tiling.cell_shape)))
        if recipe.outline in ("hexagon", "diamond") and recipe.kind != "triangle":
            rows |= 1  # These outlines are symmetrical only with an odd number of rows.
        cols = size_of(recipe.kind, recipe.outline, rows)[1]
        cols = cols if recipe.outline else max(_FEWEST_ROWS, tiling.cols_for(rows, aim.aspect))
    return replace(recipe, rows=rows, cols=cols)


def _restyled(aim: Aim, tries: int) -> Recipe:
    """Return the recipe for this try. At a fixed size, another style may reach the grade."""
    if aim.grade and not aim.keep_style and tries > _TRIES_AT_A_SIZE:
        styles = [name for name, style in STYLES.items() if style.join]
        with suppress(Refusal):
            return replace(aim.recipe, style=styles[tries % len(styles)])
    return aim.recipe
