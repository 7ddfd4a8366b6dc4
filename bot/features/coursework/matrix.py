"""`/matrix`: the grid as 0 and 1, in a form that pastes back."""

import time

from bot.core import keyboards, options
from bot.core.context import Context
from bot.core.locks.lock import check_unlocked
from bot.core.presenting import headline, show
from bot.core.replies import MESSAGE_ROOM, File, Reply, plain
from bot.core.subject import on_maze
from bot.features.coursework import jobs as coursework
from bot.maze.cells import in_blocks
from bot.maze.tilings import BLOCKS
from bot.storage.mazes import Saved


@on_maze
async def matrix(context: Context, saved: Saved) -> list[Reply]:
    say = context.say
    with_route = options.optional(context.request.argument, ["path"], "/matrix path") is not None
    if with_route and not saved.solvable:
        return [await show(context, saved)]
    if with_route:
        await context.db.run(check_unlocked, saved, time.time())
    # The route of /path, so that the arrows and the triples tell the same story.
    solver = "dfs" if with_route else None
    maze = in_blocks(saved.maze) or saved.maze
    grid = await context.work(saved.squares, coursework.matrix, maze, solver)
    ends = headline(say, maze)
    note = "" if maze.kind == BLOCKS else say("matrix-of-neighbours")
    offer = saved.solvable and not with_route
    buttons = [[keyboards.step(say, saved, "matrix", "path")]] if offer else []
    # Monospace text cannot go under a spoiler cover, so a group gets the route in a file.
    spoils = with_route and not context.request.chat.private
    words = f"{ends}\n{note}".strip()
    if len(grid) + len(words) < MESSAGE_ROOM and not spoils:
        return [Reply(f"<pre>{grid}</pre>\n{words}", None, buttons, saved.code)]
    file = File("matrix.txt", f"{grid}\n{plain(ends)}\n".encode())
    return [Reply(words, file, buttons, saved.code)]
