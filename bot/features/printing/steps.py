"""What every kind of printing needs."""

import re
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol, TypeVar

from sqlalchemy import Connection

from bot.core import reports
from bot.core.context import HEAVY_SQUARES, Context
from bot.core.links import Way, link
from bot.core.locks.lock import is_locked
from bot.core.maze_options import SEEDS, command_for
from bot.core.new_mazes import generated, in_outline_of
from bot.core.presenting import rules_line
from bot.core.progress import Report
from bot.core.replies import File, plain
from bot.features.printing.jobs import Solved
from bot.features.printing.print_options import PrintOptions
from bot.language import Translator
from bot.maze.generators import Recipe
from bot.maze.maze import Maze
from bot.readers.marked_grid import Reading
from bot.storage import allowances, mazes
from bot.storage.mazes import Saved
from rendering.paper.page_layout import Puzzle, Wording

HEAVY = HEAVY_SQUARES + 1
"""Whatever sets type is heavy: a quick job can be cut off with a font half read, and kept so."""
BATCH = 5
"""Mazes in one job, so that other users' heavy jobs get their turns during a book."""


class Printed(NamedTuple):
    files: list[File]
    lines: list[str]
    """Of the caption."""
    mazes: list[Saved]


class HasMaze(Protocol):
    @property
    def maze(self) -> Maze: ...


Order = TypeVar("Order")
Made = TypeVar("Made", bound=HasMaze)


def seed_of(wanted: PrintOptions) -> int:
    return secrets.randbelow(SEEDS) if wanted.maze.seed is None else wanted.maze.seed


async def shape_of(context: Context, wanted: PrintOptions) -> Recipe | None:
    return await in_outline_of(context, wanted.shape, wanted.maze) if wanted.shape else None


async def one_maze(context: Context, wanted: PrintOptions, at_hand: Saved | None) -> Saved:
    if at_hand and not wanted.wants_new:
        return at_hand
    return await generated(context, wanted.maze, await shape_of(context, wanted))


async def in_batches(
    context: Context,
    job: Callable[[Sequence[Order], Sequence[Maze]], list[tuple[Recipe, Made]]],
    orders: Sequence[Order],
    report: Report,
) -> list[tuple[Recipe, Made]]:
    """The job takes some orders, and the mazes made so far."""
    made: list[tuple[Recipe, Made]] = []
    for first in range(0, len(orders), BATCH):
        taken = [each.maze for _, each in made]
        made += await context.work(HEAVY, job, orders[first : first + BATCH], taken)
        report(len(made))
    return made


async def stored(
    context: Context, made: Sequence[tuple[Maze, bool, Recipe | Reading]]
) -> list[Saved]:
    """So that each has a code. The second of each is whether it has a way through."""

    def store(db: Connection) -> list[Saved]:
        # One small maze is free, but a hundred at a time are not.
        allowances.spend(db, context.request.sender.id, allowances.FREE_BYTES * len(made))
        return [mazes.save(db, *each, context.request.sender.id) for each in made]

    return await context.db.run(store)


async def withheld(context: Context, saved: Saved) -> bool:
    """A seed can make a race's maze again, so even a new one may be locked."""
    return await context.db.run(is_locked, saved, time.time())


def labelled(context: Context, saved: Saved, heading: str, *details: str) -> Puzzle:
    """Where nothing is kept, a code would open nothing, so the command stands in for it."""
    services, say = context.services, context.say
    detail = " · ".join(filter(None, [*details, plain(rules_line(say, saved.maze))]))
    address = services.bot_name and link(services.bot_name, Way.SHOW, saved.code)
    code = saved.code if services.keeps_mazes or not saved.recipe else command_for(saved.recipe)
    return Puzzle(saved.maze, (), heading, detail, code, address)


def puzzle(context: Context, saved: Saved, solved: Solved, heading: str) -> Puzzle:
    say, route = context.say, solved.route
    grade = say("grade", grade=solved.grade).capitalize() if solved.grade else ""
    verdict = "" if route else say("paper-no-route")
    if route and saved.maze.rules.is_weighted:
        verdict = reports.length(say, saved.maze, len(route) - 1, solved.cost)
    costs = say("paper-task-costs") if saved.maze.ground else ""
    return replace(labelled(context, saved, heading, grade, costs), route=route, verdict=verdict)


def wording(say: Translator) -> Wording:
    return Wording(*(say(f"paper-{name}") for name in Wording._fields))


def file_name(title: str, usual: str, ending: str) -> str:
    """Without what a file system would take for a folder, or refuse."""
    stem = " ".join(re.sub(r'[\\/:*?"<>|]', " ", title).split()).strip(". ")
    return f"{stem or usual}{ending}"
