"""Ways to correct how a maze was read: `/ends`, and swapping wall and floor."""

import re
from functools import partial

from bot.chat import options
from bot.chat.context import Context
from bot.chat.reading import take_grid
from bot.chat.replies import Reply
from bot.chat.subject import on_maze
from bot.commands import pictures
from bot.jobs import making, reading
from bot.jobs.findings import Gridded
from bot.maze.grid import Maze
from bot.maze.refusal import Refusal
from bot.readers.ends import MarkedGrid, Reading, Rule
from bot.storage import mazes, originals
from bot.storage.mazes import Saved


@partial(on_maze, on_picture=pictures.ends)
async def ends(context: Context, saved: Saved) -> list[Reply]:
    request = context.request
    original = await context.db.run(originals.load, saved.code, request.chat.id)
    if original and not re.match(r"[\s(\[]*[-0-9]", options.normalised(request.argument)):
        picture = await context.db.run(mazes.save_picture, original.file, None, request.sender.id)
        return await pictures.ends(context, picture)
    moved = with_ends(saved.maze, request.argument)
    drawn = await context.work(saved.squares, making.draw_maze, moved)
    found = Gridded(drawn, Reading(moved, Rule.CHOSEN, thin=saved.thin))
    return [(await take_grid(context, found, original)).reply]


@partial(on_maze, on_picture=pictures.point)
async def point(context: Context, saved: Saved) -> list[Reply]:
    raise Refusal("stale-button")  # No button points at a maze that already has a grid.


@on_maze
async def swap(context: Context, saved: Saved) -> list[Reply]:
    as_read = Reading(saved.maze, saved.rule or Rule.GAPS)
    found = await context.work(saved.squares, reading.swap, as_read)
    original = await context.db.run(originals.load, saved.code, context.request.chat.id)
    return [(await take_grid(context, found, original)).reply]


def with_ends(maze: Maze, argument: str) -> Maze:
    words = re.sub(r"\bto\b|->|[(),;→\[\]]", " ", options.normalised(argument)).split()
    if len(words) != 4 or not all(re.fullmatch("-?[0-9]{1,9}", word) for word in words):
        as_now = (*maze.position(maze.start), *maze.position(maze.exit))
        raise Refusal("ends-how", example="/ends {} {} {} {}".format(*as_now))
    plan, numbers = MarkedGrid(maze.rows, maze.cols, maze.walls), list(map(int, words))
    return plan.maze(plan.square(*numbers[:2]), plan.square(*numbers[2:]))
