"""Shows a maze, and makes a new one the chat's current maze."""

import time

from sqlalchemy import Connection

from bot.commands import keyboards
from bot.commands.context import Context
from bot.commands.replies import Reply
from bot.commands.request import Request
from bot.commands.wishes import spelled
from bot.games.lock import is_locked
from bot.jobs import making
from bot.jobs.making import Portrait
from bot.language import Voice
from bot.maze.cells import size_in_cells
from bot.maze.generators import Recipe
from bot.maze.grid import Maze
from bot.readers.ends import Reading
from bot.storage import mazes, people
from bot.storage.mazes import Saved


async def adopt(context: Context, portrait: Portrait, origin: Recipe | Reading) -> Saved:
    def store(db: Connection) -> Saved:
        saved = mazes.save(db, portrait.maze, portrait.solvable, origin, context.request.sender.id)
        make_current(db, context.request, saved.code)
        return saved

    return await context.db.run(store)


def make_current(db: Connection, request: Request, code: str) -> None:
    mazes.make_current(db, request.chat.id, request.chat.topic, code)
    if not request.internal:
        people.note_maze(db, request.sender.id, code)
    if request.message and not request.tapped:
        mazes.link_message(db, request.chat.id, request.message, code)


async def show(context: Context, saved: Saved) -> Reply:
    portrait = await context.work(saved.squares, making.portray, saved.maze)
    return await present(context, saved, portrait)


async def present(context: Context, saved: Saved, portrait: Portrait, *notes: str) -> Reply:
    say = context.say
    lines = [understood(say, saved), *notes]
    if not saved.solvable:
        lines.insert(0, say("no-route", squares=portrait.reachable))
    if await context.db.run(is_locked, saved.maze, time.time()):
        lines.append(say("locked"))
    elif saved.recipe:
        lines.append(f"<code>/maze {spelled(saved.recipe)}</code>")
    buttons = [*await keyboards.next_steps(context, saved)]
    if saved.rule:
        buttons.append([keyboards.step(say, saved, "swap")])
    return Reply("\n".join(lines), portrait.picture, buttons, saved.code, is_portrait=True)


def understood(say: Voice, saved: Saved) -> str:
    lines = [headline(say, saved.maze), saved.rule and say(f"ends-{saved.rule}")]
    return "\n".join(filter(None, [*lines, in_cells(say, saved.maze) if saved.thin else ""]))


def in_cells(say: Voice, maze: Maze, moves: int | None = None) -> str:
    rows, cols = size_in_cells(maze)
    if moves is None:
        return say("size-in-cells", rows=rows, cols=cols)
    return say("route-in-cells", rows=rows, cols=cols, moves=moves)


def headline(say: Voice, maze: Maze) -> str:
    """The size and the ends, in words that the text reader takes as naming the ends."""
    start, exit = ("({},{})".format(*maze.position(end)) for end in (maze.start, maze.exit))
    return f"<b>{maze.rows} × {maze.cols}</b> · {say('ends', start=start, exit=exit)}"
