"""`/print`: a maze, a book or worksheets as a PDF, or a maze as SVG."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core import brought_mazes
from bot.core.context import Context
from bot.core.presenting import make_current
from bot.core.replies import Button, Keyboard, Reply
from bot.core.request import Request
from bot.core.subject import on_maze
from bot.features.printing import jobs
from bot.features.printing.books import book
from bot.features.printing.print_options import (
    READY_BOOKS,
    PrintOptions,
    parse_print_options,
    split_off_texts,
)
from bot.features.printing.single import as_pdf, as_svg
from bot.features.printing.steps import HEAVY, Printed, one_maze
from bot.features.printing.worksheets import worksheets
from bot.maze.refusal import Refusal
from bot.storage import mazes
from bot.storage.mazes import Saved

__all__ = ["ON_A_BUTTON", "Printed", "print_", "printed"]

ON_A_BUTTON = "|".join(["", *READY_BOOKS])


async def printed(context: Context, wanted: PrintOptions, at_hand: Saved | None) -> Printed:
    """The chat, the page and the terminal all come here."""
    if not wanted.title.isascii() or not wanted.title.isprintable():
        await context.work(HEAVY, jobs.check_title, wanted.title)
    if wanted.form == "worksheet":
        return await worksheets(context, wanted, at_hand)
    if wanted.count:
        return await book(context, wanted)
    saved = await one_maze(context, wanted, at_hand)
    return await (as_svg if wanted.form == "svg" else as_pdf)(context, wanted, saved)


async def print_(context: Context) -> list[Reply]:
    request = context.request
    texts, argument = split_off_texts(request.argument)
    if set("\n[{") & set(argument.strip()) and brought_mazes.brought(
        replace(request, argument=argument)
    ):
        typed, paste = _split_off_paste(argument)
        return await _on_a_maze(context, replace(request, argument=paste), texts, typed)
    wanted = parse_print_options(argument, texts)
    is_like_this = wanted.form == "worksheet" and not wanted.describes_mazes
    if wanted.wants_new and not is_like_this and not request.attachment:
        return await _replies(context, wanted, None)
    if wanted.code and not await context.db.run(mazes.exists, wanted.code):
        raise Refusal("unknown-code")
    asked = replace(request, argument="", subject=wanted.code or request.subject)
    replies = await _on_a_maze(context, asked, texts, argument)
    if replies[0].text != context.say("no-maze-yet"):
        return replies
    if wanted.form == "pdf":
        return [Reply(context.say("print-what"), buttons=_ready_books(context))]
    return await _replies(context, wanted, None) if is_like_this else replies


def _split_off_paste(argument: str) -> tuple[str, str]:
    """The first line if it is options, and the maze."""
    first, newline, rest = argument.partition("\n")
    with suppress(Refusal):
        if any(map(str.isalpha, first)) and parse_print_options(first):
            return first, newline + rest
    return "", argument


async def _on_a_maze(
    context: Context, asked: Request, texts: dict[str, str], typed: str
) -> list[Reply]:
    return list(
        await on_maze(partial(_of_this_maze, texts, typed))(replace(context, request=asked))
    )


async def _of_this_maze(
    texts: dict[str, str], typed: str, context: Context, saved: Saved
) -> list[Reply]:
    wanted = parse_print_options(f"{typed} {context.request.argument}", texts)
    if wanted.describes_mazes or (wanted.wants_new and wanted.form != "worksheet"):
        raise Refusal("new-or-this-maze")
    first, *rest = await _replies(context, wanted, saved)
    if not texts and not wanted.words:
        text = f"{first.text}\n\n{context.say('print-more')}"
        first = replace(first, text=text, buttons=_ready_books(context))
    return [first, *rest]


async def _replies(context: Context, wanted: PrintOptions, at_hand: Saved | None) -> list[Reply]:
    files, lines, (first, *others) = await printed(context, wanted, at_hand)
    code = None if others else first.code
    if code and at_hand is None:
        await context.db.run(make_current, context.request, code)
    captions = ["\n".join(lines), context.say("paper-answer")]
    return [Reply(text, file, maze=code) for text, file in zip(captions, files, strict=False)]


def _ready_books(context: Context) -> Keyboard:
    return [
        [Button(context.say(f"button-print-{name}"), "print", "", name)] for name in READY_BOOKS
    ]
