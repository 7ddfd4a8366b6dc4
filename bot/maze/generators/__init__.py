"""Makes mazes. A recipe gives the same maze on every machine, every time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft
from bot.maze.generators.recipe import MAX_SIDE, MIN_SIDE, Recipe
from bot.maze.generators.styles import STYLES, Style
from bot.maze.grid import Maze

__all__ = ["MAX_SIDE", "MIN_SIDE", "STYLES", "Carving", "Recipe", "Style", "carve", "generate"]


@dataclass(frozen=True)
class Carving:
    """Toggling the squares of `flips`, in order, turns `blank` into the walls of `maze`."""

    maze: Maze
    blank: bytes
    flips: Sequence[int]


def generate(recipe: Recipe) -> Maze:
    return _follow(recipe).maze()


def carve(recipe: Recipe) -> Carving:
    """The maze that `generate` makes, with the order in which it was made."""
    draft = _follow(recipe)
    return Carving(draft.maze(), draft.blank, draft.flips())


def _follow(recipe: Recipe) -> Draft:
    style, dice = STYLES[recipe.style], Dice(recipe.seed)
    draft = style.draw(recipe.rows, recipe.cols, dice)
    if style.routes:
        style.routes[recipe.routes or "many"](draft, dice)
    if style.strew:
        style.strew(draft, dice, recipe.walls)
    return draft
