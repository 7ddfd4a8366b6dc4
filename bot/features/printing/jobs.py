"""Worker jobs that make mazes for paper, check that they fit, and solve them."""

import time
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from bot.maze import notation, series, step_table
from bot.maze.difficulty import MazeRequest, find
from bot.maze.generators import Recipe
from bot.maze.maze import Maze, Route
from bot.maze.outcome import Figures
from bot.maze.refusal import Refusal
from bot.maze.solvers import Solver
from bot.maze.solvers.cheapest import cheapest, shortest_route, solver_for
from bot.maze.survey import survey
from bot.readers.rule_words import Changes
from rendering.paper import ruled_grid, worksheets
from rendering.paper.linework import figure_of
from rendering.paper.page_layout import Layout
from rendering.text import noto

SVG_SIDE = 301
MOST_STEPS, MOST_TABLE_CHARACTERS = 300, 40_000
TRIES_FOR_ANOTHER = 30


class HasMaze(Protocol):
    @property
    def maze(self) -> Maze: ...


Order = TypeVar("Order")
Made = TypeVar("Made", bound=HasMaze)
MakeOne = Callable[[Order, Container[Maze]], tuple[Recipe, Made]]
"""This makes the maze for one order. It must differ from all the mazes that are given."""


def make_some(
    make_one: MakeOne[Order, Made], orders: Sequence[Order], earlier: set[Maze], seconds: float
) -> list[tuple[Recipe, Made]]:
    """Make mazes for the first orders, and stop once `seconds` of processor time have been used.

    Each maze depends only on its order and the mazes before it, so a later job can carry on from
    any point and get the same result.
    """
    made, seen, stop_at = [], set(earlier), time.process_time() + seconds
    for order in orders:
        recipe, result = make_one(order, seen)
        made.append((recipe, result))
        seen.add(result.maze)
        if time.process_time() >= stop_at:
            break
    return made


@dataclass(frozen=True)
class Solved:
    maze: Maze
    route: Route
    """This is empty if the maze has no route."""
    figures: Figures
    score: float
    grade: str | None


def check_title(title: str) -> None:
    """Refuse a title with a character that none of our fonts can draw."""
    if lacking := next((one for one in noto.clusters(title) if not noto.font_for(one)), None):
        shown = lacking if lacking.isprintable() else "�"
        raise Refusal("shape-no-glyph", character=shown, code=f"U+{ord(lacking[0]):04X}")


def solved(maze: Maze, layout: Layout | None) -> Solved:
    """Check that the maze fits, then solve and grade it. An SVG has no layout."""
    if layout:
        figure, needed = figure_of(maze), layout.narrowest(maze)
        if (corridor := layout.corridor(figure)) < needed:
            tool = "crayon" if layout.crayon else "number" if maze.ground else "pencil"
            share = layout.least_corridor(figure) / needed
            raise _too_fine(maze, share, corridor, needed, tool, layout.per)
    elif max(maze.rows, maze.cols) > SVG_SIDE:
        raise Refusal("too-large-for-svg", rows=maze.rows, cols=maze.cols, most=SVG_SIDE)
    trace, surveyed = cheapest(maze)[0], survey(maze)
    figures = Figures.of(maze, trace)
    return Solved(maze, trace.route or (), figures, surveyed.score or 0, surveyed.grade)


def _too_fine(
    maze: Maze, share: float, corridor: float, needed: float, tool: str, per: int = 1
) -> Refusal:
    """Build a refusal that suggests a size. `share` is the fraction of each side that would fit."""
    # Rounding well down leaves room for the outer wall.
    rows, cols = (max(3, int((side + 1) * share) - 1) for side in (maze.rows, maze.cols))
    return Refusal(
        "too-fine",
        corridor=notation.amount(int(corridor * 10) / 10, 1),
        needed=notation.amount(needed, 1),
        tool=tool,
        per=per,
        kind=maze.kind,
        rows=rows,
        cols=cols,
    )


def book_maze(aim: series.Aim, seen: Container[Maze], layout: Layout) -> tuple[Recipe, Solved]:
    """Make and solve one new maze for a book."""

    def room_to_grow(maze: Maze) -> float:
        return layout.corridor(figure_of(maze)) / layout.narrowest(maze)

    recipe, maze = series.nearest(aim, room_to_grow, seen)
    return recipe, solved(maze, layout)


@dataclass(frozen=True)
class Exercise:
    """What each worksheet asks the student to do."""

    solver: Solver | None
    """None stands for the solver that finds the cheapest route in this maze."""
    steps: bool
    paper: str


@dataclass(frozen=True)
class Worked:
    """A maze and everything that its answer key shows."""

    maze: Maze
    solver: Solver
    route: Route
    is_solvable: bool
    figures: Figures
    table: step_table.Table | None


def worked(maze: Maze, exercise: Exercise) -> Worked:
    """Check that the maze and its steps fit on a worksheet, and work out the answer."""
    cell = worksheets.cell_on(exercise.paper, ruled_grid.ruled_figure(maze))
    if cell < (needed := ruled_grid.smallest_cell(maze)):
        raise _too_fine(maze, cell / needed, cell, needed, "number")
    solver = exercise.solver or Solver(solver_for(maze))
    trace = solver(maze)
    if exercise.steps and len(trace.steps) > MOST_STEPS:
        raise Refusal("too-many-steps-to-print", steps=len(trace.steps))
    table = step_table.table(maze, solver) if exercise.steps else None
    if table and sum(len(waiting) for _, _, waiting in table.rows) > MOST_TABLE_CHARACTERS:
        raise Refusal("too-many-steps-to-print", steps=len(trace.steps))
    figures = Figures.of(maze, trace, solver)
    return Worked(
        maze, solver, trace.route or (), bool(trace.route or shortest_route(maze)), figures, table
    )


def worksheet_maze(
    maze_request: MazeRequest, seen: Container[Maze], rules: Changes, exercise: Exercise
) -> tuple[Recipe, Worked]:
    """Make one new maze for a worksheet, and work out its answer."""
    first = maze_request.recipe
    for seed in range(first.seed, first.seed + TRIES_FOR_ANOTHER):
        recipe, maze = find(replace(maze_request, recipe=replace(first, seed=seed)))
        maze = maze.under(replace(maze.rules, **rules))
        if maze not in seen:
            return recipe, worked(maze, exercise)
    raise Refusal("too-few-mazes")
