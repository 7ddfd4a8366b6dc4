"""`/matrix`: the grid as 0 and 1, in a form that pastes back."""

from bot.commands import keyboards, options
from bot.commands.context import Context
from bot.commands.presenting import headline, show
from bot.commands.replies import MESSAGE_ROOM, File, Reply, plain
from bot.commands.subject import on_maze
from bot.jobs import solving
from bot.storage.mazes import Saved


@on_maze
async def matrix(context: Context, saved: Saved) -> list[Reply]:
    say = context.say
    with_route = options.optional(context.request.argument, ["path"], "/matrix path") is not None
    if with_route and not saved.solvable:
        return [await show(context, saved)]
    # The route of /path, so that the arrows and the triples tell the same story.
    solver = "dfs" if with_route else None
    grid = await context.work(saved.squares, solving.matrix, saved.maze, solver)
    ends = headline(say, saved.maze)
    offer = saved.solvable and not with_route
    buttons = [[keyboards.step(say, saved, "matrix", "path")]] if offer else []
    if len(grid) + len(ends) < MESSAGE_ROOM:
        return [Reply(f"<pre>{grid}</pre>\n{ends}", None, buttons, saved.code)]
    file = File("matrix.txt", f"{grid}\n{plain(ends)}\n".encode())
    return [Reply(ends, file, buttons, saved.code)]
