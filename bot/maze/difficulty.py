"""Finds a maze of a given grade, by making candidates and surveying them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from bot.maze.generators import STYLES, Recipe, generate
from bot.maze.generators.recipe import size_of
from bot.maze.refusal import Refusal
from bot.maze.survey import GRADES, survey
from bot.maze.tilings import BLOCKS

__all__ = ["GRADES", "recipe_for"]

_USUAL_SIDE = dict(zip(GRADES, (11, 21, 35, 61), strict=True))
_SMALLEST_SIDE, LARGEST_SIDE = 7, 301
_TRIES_AT_A_SIDE = 3
_TRIES_OF_THE_DEFAULT = 12

# Counted in squares, not seconds, so that the same request always gets the same answer.
_BUDGET = 1_000_000
_COST_OF_A_TRY = 4_000

_SEEDS = 10**9
# Large, and coprime to _SEEDS: searches from nearby seeds do not arrive at the same maze.
_SEED_STRIDE = 618_033_989


def recipe_for(grade: str, recipe: Recipe, *, keep_size: bool, keep_style: bool) -> Recipe:
    """The seed is searched, and the size and the style too unless they are kept."""
    if not keep_size and recipe.kind == BLOCKS:
        recipe = replace(recipe, rows=_USUAL_SIDE[grade], cols=_USUAL_SIDE[grade])
    styles = _styles_to_try(recipe, may_change=keep_size and not keep_style)
    budget = 0 if recipe.routes == "none" else _BUDGET  # Only a maze with a route has a grade.
    tries = 0
    while budget > 0:
        recipe = replace(recipe, style=next(styles))
        found = survey(generate(recipe)).grade
        if found == grade:
            return recipe
        tries += 1
        budget -= recipe.rows * recipe.cols + _COST_OF_A_TRY
        recipe = replace(recipe, seed=(recipe.seed + _SEED_STRIDE) % _SEEDS)
        if not keep_size and found is not None and tries % _TRIES_AT_A_SIDE == 0:
            recipe = _resized(recipe, harder=GRADES.index(found) < GRADES.index(grade))
    raise Refusal("grade-out-of-reach", grade=grade)


def _styles_to_try(recipe: Recipe, may_change: bool) -> Iterator[str]:
    """At a fixed size, another style may reach a grade that the default cannot."""
    yield from [recipe.style] * _TRIES_OF_THE_DEFAULT
    corridor_styles = [
        name
        for name, style in STYLES.items()
        if (style.join if recipe.kind != BLOCKS else "one" in style.routes)
    ]
    yield from cycle(corridor_styles if may_change else [recipe.style])


def _resized(recipe: Recipe, harder: bool) -> Recipe:
    change = 2 * max(1, recipe.rows // 10)
    side = recipe.rows + change if harder else recipe.rows - change
    if recipe.kind != BLOCKS:
        rows, cols = size_of(recipe.kind, recipe.outline, min(max(side, 5), 50))
        return replace(recipe, rows=rows, cols=cols)
    side = min(max(side, _SMALLEST_SIDE), LARGEST_SIDE)
    return replace(recipe, rows=side, cols=side)
