"""From the options of `/maze` to a stored maze, for every feature that needs a new one."""

import secrets
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.maze_options import MazeOptions
from bot.chat.presenting import adopt, present
from bot.chat.replies import Reply
from bot.jobs import making
from bot.maze.difficulty import recipe_for
from bot.maze.generators import Recipe
from bot.storage import mazes
from bot.storage.mazes import Saved

SEEDS = 10**6
"""Few enough digits to type again."""


async def new_maze(context: Context, wanted: MazeOptions, like: Recipe | None = None) -> Reply:
    """Makes it the chat's current maze, and shows it."""
    recipe = await recipe_of(context, wanted, like)
    drawn = await context.work(recipe.rows * recipe.cols, making.make, recipe)
    saved = await adopt(context, drawn, recipe)
    notes = [context.say("graded", grade=wanted.grade)] if wanted.grade else []
    return await present(context, saved, drawn, *notes)


async def generated(context: Context, wanted: MazeOptions) -> Saved:
    """A new maze, stored and not drawn."""
    recipe = await recipe_of(context, wanted)
    maze, solvable = await context.work(recipe.rows * recipe.cols, making.make_unseen, recipe)
    return await context.db.run(mazes.save, maze, solvable, recipe, context.request.sender.id)


async def recipe_of(context: Context, wanted: MazeOptions, like: Recipe | None = None) -> Recipe:
    """`like` is the recipe but for its seed, if that is known already."""
    seed = secrets.randbelow(SEEDS) if wanted.seed is None else wanted.seed
    # This refuses a bad size or style before any work is done.
    recipe = replace(like, seed=seed) if like else wanted.recipe(seed)
    if not wanted.grade:
        return recipe
    kept = {"keep_size": bool(wanted.sides or like), "keep_style": bool(wanted.style)}
    return await context.work(recipe.rows * recipe.cols, recipe_for, wanted.grade, recipe, **kept)
