"""From the options of `/maze` to a stored maze, for every feature that needs a new one."""

import secrets

from bot.chat.context import Context
from bot.chat.maze_options import MazeOptions
from bot.jobs import making
from bot.maze.difficulty import recipe_for
from bot.maze.generators import Recipe
from bot.storage import mazes
from bot.storage.mazes import Saved

SEEDS = 10**6
"""Few enough digits to type again."""


async def generated(context: Context, wanted: MazeOptions) -> Saved:
    """A new maze, stored and not drawn."""
    recipe = await recipe_of(context, wanted)
    maze, solvable = await context.work(recipe.rows * recipe.cols, making.make_unseen, recipe)
    return await context.db.run(mazes.save, maze, solvable, recipe, context.request.sender.id)


async def recipe_of(context: Context, wanted: MazeOptions) -> Recipe:
    seed = secrets.randbelow(SEEDS) if wanted.seed is None else wanted.seed
    recipe = wanted.recipe(seed)  # Refuses a bad size or style before any work is done.
    if not wanted.grade:
        return recipe
    search = (wanted.grade, seed, wanted.size, wanted.style, wanted.routes)
    return await context.work(recipe.rows * recipe.cols, recipe_for, *search)
