"""One maze and its answer."""

from bot.core.context import Context
from bot.core.maze_options import command_for
from bot.core.presenting import size_in_words
from bot.core.replies import File
from bot.features.printing import jobs
from bot.features.printing.print_options import PrintOptions
from bot.features.printing.steps import HEAVY, Printed, file_name, puzzle, withheld, wording
from bot.storage.mazes import Saved
from rendering.paper import books
from rendering.paper.svg import maze_svg


async def as_pdf(context: Context, wanted: PrintOptions, saved: Saved) -> Printed:
    say, layout = context.say, wanted.layout
    solved = await context.work(saved.squares, jobs.solved, saved.maze, layout)
    is_locked = wanted.answers and await withheld(context, saved)
    answer = wanted.answers and not is_locked
    page = puzzle(context, saved, solved, wanted.title or say("paper-maze"))
    data = await context.work(HEAVY, books.single, page, layout, wording(say), answer=answer)
    size, paper = size_in_words(say, saved.maze), layout.paper
    lines = [say("printed-maze", size=size, paper=paper, answer=int(answer))]
    file = File(file_name(wanted.title, "maze", ".pdf"), data)
    return Printed([file], lines + _notes(context, wanted, saved, is_locked), [saved])


async def as_svg(context: Context, wanted: PrintOptions, saved: Saved) -> Printed:
    say, maze = context.say, saved.maze
    route = (await context.work(saved.squares, jobs.solved, maze, None)).route
    is_locked = wanted.answers and await withheld(context, saved)
    routes = (
        {".svg": (), "-answer.svg": route}
        if route and wanted.answers and not is_locked
        else {".svg": ()}
    )
    files = [
        File(
            file_name(wanted.title, "maze", ending),
            await context.work(HEAVY, maze_svg, maze, line, wanted.title),
        )
        for ending, line in routes.items()
    ]
    lines = [say("printed-svg", size=size_in_words(say, maze))]
    return Printed(files, lines + _notes(context, wanted, saved, is_locked), [saved])


def _notes(context: Context, wanted: PrintOptions, saved: Saved, is_locked: bool) -> list[str]:
    say = context.say
    if is_locked:
        return [say("printed-locked")]
    notes = [] if saved.solvable else [say("paper-no-route")]
    if wanted.wants_new and saved.recipe:
        notes.append(say("as-code", text=command_for(saved.recipe)))
    return notes
