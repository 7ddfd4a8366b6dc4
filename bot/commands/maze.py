"""`/maze`, and the button for another like it."""

import re
from dataclasses import replace

from bot.chat import options
from bot.chat.context import Context
from bot.chat.making import recipe_of
from bot.chat.maze_options import MazeOptions, parse_maze_options
from bot.chat.presenting import adopt, present
from bot.chat.reading import Source, brought, quoted_source, take
from bot.chat.replies import Reply
from bot.commands.share import open_code
from bot.jobs import making
from bot.maze.generators import MAX_SIDE, MIN_SIDE
from bot.storage import mazes
from bot.storage.mazes import CODE, Saved


async def maze(context: Context) -> list[Reply]:
    if source := brought(context.request) or await _quoted_source(context):
        return [(await take(context, source)).reply]
    if re.fullmatch(CODE, code := options.normalised(context.request.argument)):
        return await open_code(context, code)
    return await _grant(context, parse_maze_options(context.request.argument))


async def _quoted_source(context: Context) -> Source | None:
    """A bare `/maze` reads the maze it replies to, unless that is one of the bot's own."""
    request, quoted = context.request, context.request.quoted
    if request.argument.strip() or not quoted:
        return None
    return None if quoted.from_bot or quoted.is_post else quoted_source(request)


async def another(context: Context) -> list[Reply]:
    saved = await context.db.run(mazes.load, context.request.subject)
    return await _grant(context, _like(saved) if isinstance(saved, Saved) else MazeOptions())


async def _grant(context: Context, wanted: MazeOptions) -> list[Reply]:
    recipe = await recipe_of(context, wanted)
    drawn = await context.work(recipe.rows * recipe.cols, making.make, recipe)
    saved = await adopt(context, drawn, recipe)
    notes = [context.say("graded", grade=wanted.grade)] if wanted.grade else []
    return [await present(context, saved, drawn, *notes)]


def _like(saved: Saved) -> MazeOptions:
    rows, cols = (min(max(side, MIN_SIDE), MAX_SIDE) for side in (saved.maze.rows, saved.maze.cols))
    wanted, recipe = MazeOptions((rows, cols)), saved.recipe
    if recipe is None:
        return wanted
    # Whoever is told that there is no way through wants a maze that has one.
    kept = replace(wanted, routes=recipe.routes, walls=recipe.walls) if saved.solvable else wanted
    return replace(kept, style=recipe.style)
