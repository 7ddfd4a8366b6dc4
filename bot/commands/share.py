"""`/share`, and opening what was shared."""

import html

from bot.chat import options
from bot.chat.context import Context
from bot.chat.links import Way, link, page_link
from bot.chat.presenting import make_current, show
from bot.chat.reading import look_again, present_picture
from bot.chat.replies import Button, Reply
from bot.chat.subject import on_maze
from bot.games.play import fits_board
from bot.maze.refusal import Refusal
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


async def open_code(context: Context, code: str) -> list[Reply]:
    saved = await context.db.run(mazes.load, code)
    if saved is None:
        raise Refusal("unknown-code")
    if isinstance(saved, Saved):
        reply = await show(context, saved)
    else:
        found = await look_again(context, saved, "ends")
        reply = await present_picture(context, saved, found)
    await context.db.run(make_current, context.request, code)
    return [reply]
