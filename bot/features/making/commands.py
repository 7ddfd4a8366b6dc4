"""`/maze`."""

import re

from bot.core import options
from bot.core.brought_mazes import Source, brought, quoted_source, take
from bot.core.context import Context
from bot.core.maze_options import parse_maze_options
from bot.core.new_mazes import new_maze
from bot.core.replies import Reply
from bot.core.subject import open_code
from bot.maze.refusal import Refusal
from bot.storage.mazes import CODE


async def maze(context: Context) -> list[Reply]:
    if source := brought(context.request) or await _quoted_source(context):
        return [(await take(context, source)).reply]
    if re.fullmatch(CODE, code := options.normalised(context.request.argument)):
        return await open_code(context, code)
    if "fog" in options.words(context.request.argument):
        raise Refusal("fog-is-for-play")
    return [await new_maze(context, parse_maze_options(context.request.argument))]


async def _quoted_source(context: Context) -> Source | None:
    """A bare `/maze` reads the maze it replies to, unless that is one of the bot's own."""
    request, quoted = context.request, context.request.quoted
    if request.argument.strip() or not quoted:
        return None
    return None if quoted.from_bot or quoted.is_post else quoted_source(request)
