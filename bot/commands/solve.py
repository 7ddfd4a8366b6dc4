"""`/path`, `/shortest` and `/solve`: one solver on one maze."""

from collections.abc import Callable
from functools import partial

from bot.chat import keyboards, options
from bot.chat.context import Context
from bot.chat.numbers import counted
from bot.chat.presenting import in_cells
from bot.chat.reading import ANY_FILE
from bot.chat.replies import Button, Reply, with_listing
from bot.chat.subject import on_solvable_maze
from bot.commands import pictures
from bot.jobs import notation, reading, solving
from bot.jobs.solving import Solution
from bot.language import Translator
from bot.maze.maze import Maze, Route
from bot.maze.refusal import Refusal
from bot.maze.solvers import SOLVERS
from bot.readers.ends import Reading, Rule
from bot.storage import originals
from bot.storage.mazes import Saved
from rendering.data import Picture
from rendering.layout import ANIMATED_SQUARES, can_animate


@on_solvable_maze
async def path(context: Context, saved: Saved) -> list[Reply]:
    options.none(context.request.argument, "/path")
    return await _animate(context, saved, "dfs", done="path")


@partial(on_solvable_maze, on_picture=pictures.shortest)
async def shortest(context: Context, saved: Saved) -> list[Reply]:
    say = context.say
    look = options.optional(context.request.argument, ["gif", "clean"], "/shortest gif")
    animate = look == "gif"
    solution, ties = await context.work(saved.squares, solving.shortest, saved.maze, animate)
    text = say("shortest", moves=solution.moves or 0, visited=solution.visited)
    text += "\n" + say("ties", count=counted(say, ties), few=min(ties.routes, 2))
    first = [keyboards.step(say, saved, "shortest", "gif")] if can_animate(saved.maze) else []
    if animate:
        text += why_still(say, solution.picture)
        first = keyboards.as_file(say, solution.picture, "shortest", saved.code, "gif")
    if saved.thin:
        text += "\n" + in_cells(say, saved.maze, solution.cell_moves)
    if overlay := None if look else await _on_original(context, saved):
        first.append(keyboards.step(say, saved, "shortest", "clean"))
    buttons = await keyboards.next_steps(context, saved, *first, done="shortest")
    return [Reply(text, overlay or solution.picture, buttons, saved.code, "shortest")]


async def _on_original(context: Context, saved: Saved) -> Picture | None:
    """On the user's own picture, a misreading shows."""
    original = await context.db.run(originals.load, saved.code, context.request.chat.id)
    if original is None:
        return None
    found = Reading(saved.maze, Rule.CHOSEN, thin=saved.thin)
    try:
        async with context.fetched(original.file) as data:
            return await context.work(ANY_FILE, reading.solve_over, data, found, original.placement)
    except Refusal:
        return None  # The picture is gone, but its grid is not.


@on_solvable_maze
async def solve(context: Context, saved: Saved) -> list[Reply]:
    if solver := options.optional(context.request.argument, SOLVERS, "/solve astar"):
        return await _animate(context, saved, solver)
    choices = [Button(context.say(f"name-{name}"), "solve", saved.code, name) for name in SOLVERS]
    choices.append(keyboards.step(context.say, saved, "compare"))
    return [Reply(context.say("choose-solver"), None, keyboards.in_rows(choices, 2), saved.code)]


def why_still(say: Translator, picture: Picture, most: int = ANIMATED_SQUARES) -> str:
    return "" if picture.format == "gif" else "\n" + say("too-large-to-animate", most=most)


async def _animate(context: Context, saved: Saved, solver: str, done: str = "") -> list[Reply]:
    say, spell = context.say, _notation(context.say, solver)
    solution = await context.work(saved.squares, solving.solve, saved.maze, solver, True, spell)
    text = _figures(say, solver, solution) + why_still(say, solution.picture)
    if saved.thin and solution.moves:
        text += "\n" + in_cells(say, saved.maze, solution.cell_moves)
    as_file = keyboards.as_file(say, solution.picture, "solve", saved.code, solver)
    buttons = await keyboards.next_steps(context, saved, *as_file, done=done)
    reply = Reply(text, solution.picture, buttons, saved.code, done or solver)
    if not solution.route_text:
        return [reply]
    return with_listing(
        reply,
        say(f"route-of-{solver}" if notation.has_triples(saved.maze) else "route-in-arrows"),
        solution.route_text,
        "route.txt",
        covered=not context.request.chat.private,
    )


def _notation(say: Translator, solver: str) -> Callable[[Maze, Route], str] | None:
    if solver == "recursive":
        return partial(notation.in_words, words=say("direction-words").split())
    return notation.triples if solver == "dfs" else None


def _figures(say: Translator, solver: str, solution: Solution) -> str:
    name = say(f"name-{solver}")
    if solution.moves is None:
        return say("gave-up", solver=name, visited=solution.visited)
    return say("solved", solver=name, moves=solution.moves, visited=solution.visited)
