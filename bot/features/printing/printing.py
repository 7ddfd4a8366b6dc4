"""Prints what the options ask for. The chat, the page and the terminal all call `print_mazes`."""

from bot.core.context import Context
from bot.core.maze_options import command_for
from bot.core.new_mazes import generated
from bot.core.presenting import size_in_words
from bot.core.replies import File
from bot.features.printing import jobs
from bot.features.printing.books import book
from bot.features.printing.print_options import PrintOptions
from bot.features.printing.printouts import (
    HEAVY,
    Printout,
    file_name,
    is_answer_locked,
    puzzle,
    shape_of,
    wording,
)
from bot.features.printing.worksheets import worksheets
from bot.maze.maze import Route
from bot.storage.mazes import Saved
from rendering.paper import books
from rendering.paper.svg import maze_svg


async def print_mazes(context: Context, wanted: PrintOptions, given: Saved | None) -> Printout:
    """Print the given maze, or new mazes if the options ask for them or no maze is given."""
    if not wanted.title.isascii() or not wanted.title.isprintable():
        await context.work(HEAVY, jobs.check_title, wanted.title)
    if wanted.form == "worksheet":
        return await worksheets(context, wanted, given)
    if wanted.count:
        return await book(context, wanted)
    if given is None or wanted.wants_new:
        given = await generated(context, wanted.maze, await shape_of(context, wanted))
    if wanted.form == "svg":
        return await _as_svg(context, wanted, given)
    return await _as_pdf(context, wanted, given)


async def _as_pdf(context: Context, wanted: PrintOptions, saved: Saved) -> Printout:
    say, layout = context.say, wanted.layout
    solved = await context.work(saved.squares, jobs.solved, saved.maze, layout)
    is_locked = wanted.answers and await is_answer_locked(context, saved)
    answer = wanted.answers and not is_locked
    page = puzzle(context, saved, solved, wanted.title or say("paper-maze"))
    data = await context.work(HEAVY, books.single, page, layout, wording(say), answer=answer)
    size, paper = size_in_words(say, saved.maze), layout.paper
    lines = [say("printed-maze", size=size, paper=paper, answer=int(answer))]
    file = File(file_name(wanted.title, "maze", ".pdf"), data)
    return Printout([file], lines + _notes(context, wanted, saved, is_locked), [saved])


async def _as_svg(context: Context, wanted: PrintOptions, saved: Saved) -> Printout:
    say, maze = context.say, saved.maze
    route = (await context.work(saved.squares, jobs.solved, maze, None)).route
    is_locked = wanted.answers and await is_answer_locked(context, saved)
    routes: dict[str, Route] = {".svg": ()}
    if route and wanted.answers and not is_locked:
        routes["-answer.svg"] = route
    files = [
        File(
            file_name(wanted.title, "maze", ending),
            await context.work(HEAVY, maze_svg, maze, line, wanted.title),
        )
        for ending, line in routes.items()
    ]
    lines = [say("printed-svg", size=size_in_words(say, maze))]
    return Printout(files, lines + _notes(context, wanted, saved, is_locked), [saved])


def _notes(context: Context, wanted: PrintOptions, saved: Saved, is_locked: bool) -> list[str]:
    say = context.say
    if is_locked:
        return [say("printed-locked")]
    notes = [] if saved.solvable else [say("paper-no-route")]
    if wanted.wants_new and saved.recipe:
        notes.append(say("as-code", text=command_for(saved.recipe)))
    return notes
