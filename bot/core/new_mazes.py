"""Turns the options of `/maze` into a stored maze, for every feature that needs a new one."""

from dataclasses import replace

from bot.core.brought_mazes import ANY_FILE
from bot.core.context import Context
from bot.core.jobs import making
from bot.core.maze_options import OUTLINED_KIND, SEEDS, MazeOptions
from bot.core.presenting import adopt, present
from bot.core.replies import Reply
from bot.maze.generators import Recipe
from bot.maze.refusal import Refusal
from bot.maze.rules import Rules
from bot.storage import mazes
from bot.storage.mazes import Saved

EXAMPLE = '/shape "Mia 7" hex seed=3'


async def new_maze(
    context: Context, wanted: MazeOptions, like: Recipe | None = None, rules: Rules | None = None
) -> Reply:
    """Generate a maze, make it the chat's current maze, and return the reply that shows it."""
    maze_request = wanted.maze_request(like)
    recipe, drawn = await context.work(maze_request.squares, making.make, maze_request, rules)
    saved = await adopt(context, drawn, recipe)
    notes = [context.say("graded", grade=wanted.grade)] if wanted.grade else []
    return await present(context, saved, drawn, *notes)


async def generated(
    context: Context, wanted: MazeOptions, like: Recipe | None = None, seeds: int = SEEDS
) -> Saved:
    """Generate and store a maze, without drawing it."""
    maze_request = wanted.maze_request(like, seeds)
    recipe, maze, solvable = await context.work(
        maze_request.squares, making.make_unseen, maze_request
    )
    return await context.db.run(mazes.save, maze, solvable, recipe, context.request.sender.id)


async def in_outline_of(context: Context, source: str | bytes, wanted: MazeOptions) -> Recipe:
    """Return a recipe for a maze in the outline of some words or of a picture."""
    if not source:
        raise Refusal("shape-how")
    if wanted.outline or len(wanted.sides) > 1:
        raise Refusal("shape-options", example=EXAMPLE)
    # Any outline will do, to refuse a kind or a style that cannot fill one before the work begins.
    kind = wanted.kind or OUTLINED_KIND
    trial = replace(wanted, sides=(), outline="diamond", kind=kind).recipe(0)
    rows = wanted.sides[0] if wanted.sides else None
    return await context.work(ANY_FILE, making.outlined, source, replace(trial, outline=None), rows)
