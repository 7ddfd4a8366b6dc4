"""Finds the maze that a command acts on."""

from collections.abc import Awaitable, Callable, Sequence
from functools import wraps

from sqlalchemy import Connection

from bot.commands import keyboards
from bot.commands.context import Context, Handler
from bot.commands.presenting import show
from bot.commands.replies import Reply
from bot.commands.request import Request
from bot.storage import mazes
from bot.storage.mazes import Saved

MazeHandler = Callable[[Context, Saved], Awaitable[Sequence[Reply]]]


def on_maze(handler: MazeHandler) -> Handler:
    """The maze under the button, else the one replied to, else the chat's current one."""

    @wraps(handler)
    async def run(context: Context) -> Sequence[Reply]:
        saved = await context.db.run(_find, context.request)
        if saved is None:
            return [Reply(context.say("no-maze-yet"), buttons=[[keyboards.new_maze(context.say)]])]
        return await handler(context, saved)

    return run


def on_solvable_maze(handler: MazeHandler) -> Handler:
    @wraps(handler)
    async def run(context: Context, saved: Saved) -> Sequence[Reply]:
        return await handler(context, saved) if saved.solvable else [await show(context, saved)]

    return on_maze(run)


def _find(db: Connection, request: Request) -> Saved | None:
    chat, code = request.chat, request.subject or None
    if code is None and request.replying_to:
        code = mazes.code_in_message(db, chat.id, request.replying_to)
    code = code or mazes.current_code(db, chat.id, chat.topic)
    return mazes.load(db, code) if code else None
