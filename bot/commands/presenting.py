"""Shows a maze, and makes a new one the chat's current maze."""

from sqlalchemy import Connection

from bot.commands import keyboards
from bot.commands.context import Context
from bot.commands.replies import Reply
from bot.commands.wishes import spelled
from bot.jobs import making
from bot.jobs.making import Portrait
from bot.language import Voice
from bot.maze.generators import Recipe
from bot.maze.grid import Maze
from bot.storage import mazes
from bot.storage.mazes import Saved


async def adopt(context: Context, portrait: Portrait, recipe: Recipe | None = None) -> Saved:
    request, chat = context.request, context.request.chat

    def store(db: Connection) -> Saved:
        saved = mazes.save(db, portrait.maze, portrait.solvable, recipe)
        mazes.make_current(db, chat.id, chat.topic, saved.code)
        if request.message and not request.tapped:
            mazes.link_message(db, chat.id, request.message, saved.code)
        return saved

    return await context.db.run(store)


async def show(context: Context, saved: Saved) -> Reply:
    portrait = await context.work(saved.squares, making.portray, saved.maze)
    return present(context.say, saved, portrait)


def present(say: Voice, saved: Saved, portrait: Portrait, *notes: str) -> Reply:
    lines = [headline(say, saved.maze), *notes]
    if not saved.solvable:
        lines.insert(0, say("no-route", squares=portrait.reachable))
    if saved.recipe:
        lines.append(f"<code>/maze {spelled(saved.recipe)}</code>")
    return Reply("\n".join(lines), portrait.picture, keyboards.next_steps(say, saved), saved.code)


def headline(say: Voice, maze: Maze) -> str:
    """The size and the ends, in words that the text reader takes as naming the ends."""
    start, exit = ("({},{})".format(*maze.position(end)) for end in (maze.start, maze.exit))
    return f"<b>{maze.rows} × {maze.cols}</b> · {say('ends', start=start, exit=exit)}"
