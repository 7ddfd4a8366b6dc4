"""Reads the maze that a request brings, and makes it the chat's current maze."""

import re
from dataclasses import dataclass
from string import ascii_uppercase

from sqlalchemy import Connection

from bot.commands import keyboards
from bot.commands.context import HEAVY_SQUARES, Context
from bot.commands.presenting import adopt, make_current, present
from bot.commands.replies import Button, Reply
from bot.commands.request import Attachment, Request
from bot.jobs import reading
from bot.jobs.reading import Chosen, Drawn, Gridded, Lettered, View
from bot.language import Voice
from bot.maze.refusal import Refusal
from bot.readers.limits import check_bytes
from bot.readers.text import looks_like_maze
from bot.storage import mazes
from bot.storage.mazes import Saved, SavedPicture

Source = str | Attachment

ANY_FILE = HEAVY_SQUARES + 1
"""A small file can hold a huge maze, so reading one always counts as heavy work."""


@dataclass(frozen=True)
class Taken:
    reply: Reply
    saved: Saved | SavedPicture | None
    """None if the reply is a question that must be answered first."""


def brought(request: Request) -> Source | None:
    return request.attachment or (request.argument if looks_like_maze(request.argument) else None)


def quoted_source(request: Request) -> Source | None:
    quoted = request.quoted
    return (quoted.attachment or quoted.text or None) if quoted else None


def options_before_paste(argument: str) -> str:
    words = re.match(r"[A-Za-z* ]*(?=\n|\[\[|\{\s*\{)", argument)
    return words[0] if words else ""


async def take(context: Context, source: Source, chosen: Chosen = None) -> Taken:
    if isinstance(source, str):
        found = await context.work(len(source), reading.read, source)
    else:
        check_bytes(source.size)
        found = await _look_at(context, source.file, chosen, "ends")
    if isinstance(found, Gridded):
        if isinstance(source, str) and context.request.maybe_cut:
            return Taken(await _ask_if_whole(context, found), None)
        return await take_grid(context, found)
    assert isinstance(source, Attachment)

    def store(db: Connection) -> SavedPicture:
        saved = mazes.save_picture(db, source.file, chosen, context.request.sender.id)
        make_current(db, context.request, saved.code)
        return saved

    saved = await context.db.run(store)
    reply = present_picture(context.say, saved, found, context.say("drawing"))
    return Taken(reply, saved if isinstance(found, Drawn) else None)


async def take_grid(context: Context, found: Gridded) -> Taken:
    saved = await adopt(context, found.portrait, rule=found.rule)
    return Taken(await present(context, saved, found.portrait), saved)


async def look_again(context: Context, saved: SavedPicture, view: View) -> Drawn | Lettered:
    found = await _look_at(context, saved.file, saved.chosen, view)
    if isinstance(found, Gridded):
        raise Refusal("file-gone")  # It is no longer the picture that was read.
    return found


async def _look_at(
    context: Context, file: str, chosen: Chosen, view: View
) -> Gridded | Drawn | Lettered:
    async with context.fetched(file) as data:
        return await context.work(ANY_FILE, reading.read, data, chosen, view)


def present_picture(
    say: Voice, saved: SavedPicture, found: Drawn | Lettered, text: str = ""
) -> Reply:
    if isinstance(found, Lettered):
        spots = [Button(s, "ends", saved.code, s.lower()) for s in ascii_uppercase[: found.spots]]
        return Reply(say("which-ends"), found.picture, keyboards.in_rows(spots, 5), saved.code)
    lines = [text if found.solvable else say("drawing-no-route"), say(f"ends-{found.rule}")]
    solvers = [keyboards.step(say, saved, "shortest", option) for option in ("", "gif")]
    others = [keyboards.step(say, saved, command) for command in ("ends", "share")]
    others += keyboards.as_file(say, found.picture, "shortest", saved.code, "gif")
    buttons = [solvers, others] if found.solvable else [others]
    return Reply("\n".join(lines), found.picture, buttons, saved.code)


async def _ask_if_whole(context: Context, found: Gridded) -> Reply:
    say, maze = context.say, found.portrait.maze
    saved = await context.db.run(mazes.save, maze, found.portrait.solvable, None, found.rule)
    text = say("maybe-cut", rows=maze.rows, cols=maze.cols)
    return Reply(text, buttons=[[keyboards.step(say, saved, "open")]])
