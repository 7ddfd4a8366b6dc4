"""`/share`, and opening what was shared."""

import html

from bot.core import options
from bot.core.context import Context
from bot.core.links import Way, link, page_link
from bot.core.replies import Button, Reply
from bot.core.subject import on_maze, open_code
from bot.maze.refusal import Refusal
from bot.readers.limits import fits_board
from bot.storage import mazes
from bot.storage.mazes import Saved, SavedPicture


async def _share(context: Context, saved: Saved | SavedPicture) -> list[Reply]:
    say, bot_name = context.say, context.services.bot_name
    options.none(context.request.argument, "/share")
    if isinstance(saved, SavedPicture) and saved.only_in is not None:
        if context.request.sender.id != saved.owner:
            raise Refusal("picture-not-yours")
        await context.db.run(mazes.let_picture_leave_its_chat, saved.code)
    text = say("shared-code", code=saved.code)
    if not bot_name:
        return [Reply(text, maze=saved.code)]
    friend, group = (link(bot_name, Way.SHOW, saved.code, how) for how in ("start", "startgroup"))
    lines = [text, "", say("shared-link"), friend, say("shared-group-link"), group]
    buttons = [Button(say("button-add-to-group"), url=group)]
    if isinstance(saved, Saved):
        page = page_link(context, saved.code)
        if page and fits_board(saved.maze.rows, saved.maze.cols):
            lines += [say("shared-page"), html.escape(page)]
        if context.services.inline_mode:
            buttons.insert(0, Button(say("button-send"), inline_query=saved.code))
    return [Reply("\n".join(lines), buttons=[buttons], maze=saved.code)]


share = on_maze(_share, _share)


async def open_(context: Context) -> list[Reply]:
    return await open_code(context, context.request.subject)
