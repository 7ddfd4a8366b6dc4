"""`/maze`, and the button for another like it."""

import re
import secrets
from dataclasses import replace

from bot.commands import options
from bot.commands.context import Context
from bot.commands.presenting import adopt, present
from bot.commands.reading import Source, brought, quoted_source, take
from bot.commands.replies import Reply
from bot.commands.share import open_code
from bot.commands.wishes import Wish, parse_wish
from bot.jobs import making
from bot.maze.difficulty import recipe_for
from bot.maze.generators import MAX_SIDE, MIN_SIDE, Recipe
from bot.storage import mazes
from bot.storage.mazes import CODE, Saved

SEEDS = 10**6
"""Few enough digits to type again."""


async def maze(context: Context) -> list[Reply]:
    if source := brought(context.request) or await _quoted_source(context):
        return [(await take(context, source)).reply]
    if re.fullmatch(CODE, code := options.normalised(context.request.argument)):
        return await open_code(context, code)
    return await _grant(context, parse_wish(context.request.argument))


async def _quoted_source(context: Context) -> Source | None:
    """A bare `/maze` reads the maze it replies to, unless that is one of the bot's own."""
    request, quoted = context.request, context.request.quoted
    if request.argument.strip() or not quoted:
        return None
    return None if quoted.from_bot or quoted.is_post else quoted_source(request)


async def another(context: Context) -> list[Reply]:
    saved = await context.db.run(mazes.load, context.request.subject)
    return await _grant(context, _like(saved) if isinstance(saved, Saved) else Wish())


async def generated(context: Context, wish: Wish) -> Saved:
    """A new maze, stored and not drawn."""
    recipe = await _recipe(context, wish)
    maze, solvable = await context.work(recipe.rows * recipe.cols, making.make_unseen, recipe)
    return await context.db.run(mazes.save, maze, solvable, recipe, context.request.sender.id)


async def _recipe(context: Context, wish: Wish) -> Recipe:
    seed = secrets.randbelow(SEEDS) if wish.seed is None else wish.seed
    recipe = wish.recipe(seed)  # Refuses a bad size or style before any work is done.
    if not wish.grade:
        return recipe
    search = (wish.grade, seed, wish.size, wish.style, wish.routes)
    return await context.work(recipe.rows * recipe.cols, recipe_for, *search)


async def _grant(context: Context, wish: Wish) -> list[Reply]:
    recipe = await _recipe(context, wish)
    portrait = await context.work(recipe.rows * recipe.cols, making.make, recipe)
    saved = await adopt(context, portrait, recipe)
    notes = [context.say("graded", grade=wish.grade)] if wish.grade else []
    return [await present(context, saved, portrait, *notes)]


def _like(saved: Saved) -> Wish:
    rows, cols = (min(max(side, MIN_SIDE), MAX_SIDE) for side in (saved.maze.rows, saved.maze.cols))
    wish, recipe = Wish((rows, cols)), saved.recipe
    if recipe is None:
        return wish
    # Whoever is told that there is no way through wants a maze that has one.
    kept = replace(wish, routes=recipe.routes, walls=recipe.walls) if saved.solvable else wish
    return replace(kept, style=recipe.style)
