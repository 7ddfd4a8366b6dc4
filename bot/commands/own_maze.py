"""A maze that the user brings, and ways to correct how it was read."""

import re
from functools import partial

from bot.commands import drawings, keyboards, options
from bot.commands.context import Context
from bot.commands.presenting import adopt, make_current, present, show
from bot.commands.reading import brought, take, take_grid
from bot.commands.replies import Reply
from bot.commands.subject import on_maze
from bot.jobs import making, reading
from bot.maze.grid import Maze
from bot.maze.refusal import Refusal
from bot.readers.ends import Plan, Reading, Rule
from bot.storage.mazes import Saved


async def message(context: Context) -> list[Reply]:
    """A private message that is no command."""
    if source := brought(context.request):
        return [(await take(context, source)).reply]
    return [Reply(context.say("not-understood"), buttons=[[keyboards.new_maze(context.say)]])]


@partial(on_maze, on_picture=drawings.ends)
async def ends(context: Context, saved: Saved) -> list[Reply]:
    moved = with_ends(saved.maze, context.request.argument)
    portrait = await context.work(saved.squares, making.portray, moved)
    return [present(context.say, await adopt(context, portrait, rule=Rule.CHOSEN), portrait)]


@on_maze
async def swap(context: Context, saved: Saved) -> list[Reply]:
    as_read = Reading(saved.maze, saved.rule or Rule.GAPS)
    found = await context.work(saved.squares, reading.swap, as_read)
    return [(await take_grid(context, found)).reply]


@on_maze
async def open_(context: Context, saved: Saved) -> list[Reply]:
    await context.db.run(make_current, context.request, saved.code)
    return [await show(context, saved)]


def with_ends(maze: Maze, argument: str) -> Maze:
    words = re.sub(r"\bto\b|->|[(),;→\[\]]", " ", options.normalised(argument)).split()
    if len(words) != 4 or not all(re.fullmatch("-?[0-9]{1,9}", word) for word in words):
        as_now = (*maze.position(maze.start), *maze.position(maze.exit))
        raise Refusal("ends-how", example="/ends {} {} {} {}".format(*as_now))
    plan, numbers = Plan(maze.rows, maze.cols, maze.walls), list(map(int, words))
    return plan.maze(plan.square(*numbers[:2]), plan.square(*numbers[2:]))
