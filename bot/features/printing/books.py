"""Makes a book of new mazes, ordered from the easiest to the hardest."""

from dataclasses import replace
from functools import partial

from bot.core.context import Context
from bot.core.maze_options import OUTLINED_KIND, MazeOptions
from bot.core.progress import progress
from bot.core.replies import File, plain
from bot.features.printing import jobs, printouts
from bot.features.printing.print_options import PrintOptions
from bot.language.phrases import inert
from bot.maze import series
from bot.maze.generators import STYLES, Recipe
from bot.maze.refusal import Refusal
from bot.maze.series import Form
from bot.maze.survey import GRADES
from rendering.paper import books

USUAL_GRADES = GRADES[:3]


async def book(context: Context, wanted: PrintOptions) -> printouts.Printout:
    say, layout, seed = context.say, wanted.layout, printouts.seed_of(wanted)
    aims = _aims(wanted, await printouts.shape_of(context, wanted), seed)
    async with progress(context, "print-progress", len(aims)) as report:
        make_one = partial(jobs.book_maze, layout=layout)
        made = await printouts.make_all(context, make_one, aims, report)
        made.sort(key=_difficulty)
        saved = await printouts.store(context, [(s.maze, bool(s.route), r) for r, s in made])
        puzzles = []
        for number, (one, (_, solved)) in enumerate(zip(saved, made, strict=True), 1):
            puzzle = printouts.puzzle(context, one, solved, str(number))
            if wanted.answers and await printouts.is_answer_locked(context, one):
                puzzle = replace(puzzle, route=(), verdict=say("paper-locked"))
            puzzles.append(puzzle)
        grades = [grade for recipe, solved in made if (grade := recipe.grade or solved.grade)]
        contents = _contents(context, len(made), grades)
        title, command = wanted.title or say("paper-mazes"), wanted.command(seed)
        cover = books.Cover(plain(contents), command) if wanted.cover else None
        write = partial(books.book, puzzles, title, cover, layout, printouts.wording(say))
        data = await context.work(printouts.HEAVY, write, answers=wanted.answers)
    lines = [
        say(
            "printed-book",
            title=inert(title),
            contents=contents,
            paper=layout.paper,
            answers=int(wanted.answers),
        )
    ]
    if wanted.grades and grades != [aim.grade for aim in aims]:
        lines.append(say("printed-other-grades"))
    lines.append(say("as-code", text=command))
    return printouts.Printout(
        [File(printouts.file_name(wanted.title, "mazes", ".pdf"), data)], lines, saved
    )


def _difficulty(made: tuple[Recipe, jobs.Solved]) -> tuple[int, float]:
    """Rank a maze by its score. A puzzle is made to a grade, and that comes first."""
    recipe, solved = made
    return GRADES.index(recipe.grade) if recipe.grade else 0, solved.score


def _contents(context: Context, count: int, grades: list[str]) -> str:
    """Describe the book, as in "12 mazes · easy to hard"."""
    say = context.say
    ends = [say("grade", grade=grade) for grade in dict.fromkeys(grades[:1] + grades[-1:])]
    span = [say("paper-span", first=ends[0], last=ends[1])] if len(ends) == 2 else ends
    return " · ".join([say("paper-count", count=count), *span])


def _aims(wanted: PrintOptions, shape: Recipe | None, seed: int) -> list[series.Aim]:
    """Choose the kind, the size and the difficulty that each maze should have."""
    maze = wanted.maze
    if shape:
        forms = [Form(shape)]
    elif wanted.mixed:
        forms = _mixed(maze)
    else:
        forms = [Form(_recipe(maze))]
    keep_size = bool(shape or maze.sides)
    aims = series.aims(
        forms,
        wanted.count or 1,
        wanted.grades or (() if keep_size else USUAL_GRADES),
        seed,
        room=wanted.layout.room,
        keep_size=keep_size,
        keep_style=bool(maze.style),
    )
    return list(aims)


def _recipe(maze: MazeOptions) -> Recipe:
    """Fill in a book's defaults: one route, and thin walls unless the options imply blocks."""
    has_corridors = "one" in STYLES[maze.style or Recipe.style].routes and not maze.puzzle
    if has_corridors and not (maze.kind or maze.outline or maze.sides):
        maze = replace(maze, kind=OUTLINED_KIND)
    return replace(maze, routes=maze.routes or ("one" if has_corridors else None)).recipe(0)


def _mixed(maze: MazeOptions) -> list[Form]:
    """List the forms of a mixed book. If a kind or an outline is given, only the other varies."""
    forms, refusals = {}, []
    for kind, outline, least_side in series.MIXED:
        try:
            recipe = _recipe(replace(maze, kind=maze.kind or kind, outline=maze.outline or outline))
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            forms[recipe] = Form(recipe, least_side)
    if not forms:
        raise refusals[0]
    return list(forms.values())
