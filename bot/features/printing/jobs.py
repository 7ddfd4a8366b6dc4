"""Jobs that get mazes ready for paper: they make them, see that they fit, and solve them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.maze import notation, series, step_table
from bot.maze.costs import cost_of
from bot.maze.difficulty import MazeRequest, find
from bot.maze.generators import Recipe
from bot.maze.maze import Maze, Route
from bot.maze.outcome import Figures
from bot.maze.refusal import Refusal
from bot.maze.solvers import Solver
from bot.maze.solvers.cheapest import shortest_route, solver_for
from bot.maze.survey import survey
from bot.readers.rule_words import Changes
from rendering.paper import ruled_grid, worksheets
from rendering.paper.linework import figure_of
from rendering.paper.page_layout import Layout
from rendering.text import noto

SVG_SIDE = 301
MOST_STEPS, MOST_TABLE_CHARACTERS = 300, 40_000
TRIES_FOR_ANOTHER = 30


@dataclass(frozen=True)
class Solved:
    maze: Maze
    route: Route
    """Empty if it has none."""
    cost: float
    score: float
    grade: str | None


def check_title(title: str) -> None:
    if lacking := next((one for one in noto.clusters(title) if not noto.font_for(one)), None):
        shown = lacking if lacking.isprintable() else "�"
        raise Refusal("shape-no-glyph", character=shown, code=f"U+{ord(lacking[0]):04X}")


def solved(maze: Maze, layout: Layout | None) -> Solved:
    """With no layout it is for an SVG, which grows with the maze."""
    if layout:
        figure, needed = figure_of(maze), layout.narrowest(maze)
        if (corridor := layout.corridor(figure)) < needed:
            tool = "crayon" if layout.crayon else "number" if maze.ground else "pencil"
            share = layout.least_corridor(figure) / needed
            raise _too_fine(maze, share, corridor, needed, tool, layout.per)
    elif max(maze.rows, maze.cols) > SVG_SIDE:
        raise Refusal("too-large-for-svg", most=SVG_SIDE)
    route, surveyed = shortest_route(maze) or (), survey(maze)
    return Solved(maze, route, cost_of(maze, route), surveyed.score or 0, surveyed.grade)


def _too_fine(
    maze: Maze, share: float, corridor: float, needed: float, tool: str, per: int = 1
) -> Refusal:
    """`share` is how much of each side would fit. It is rounded well down, to allow for the rim."""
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


def puzzles(
    aims: Sequence[series.Aim], taken: Sequence[Maze], layout: Layout
) -> list[tuple[Recipe, Solved]]:
    """None is like another, or like one that is taken."""

    def spare(maze: Maze) -> float:
        return layout.corridor(figure_of(maze)) / layout.narrowest(maze)

    made, seen = [], set(taken)
    for aim in aims:
        recipe, maze = series.nearest(aim, spare, seen)
        seen.add(maze)
        made.append((recipe, solved(maze, layout)))
    return made


@dataclass(frozen=True)
class Exercise:
    """What each worksheet asks."""

    solver: Solver | None
    """None for the one that finds a best route."""
    steps: bool
    paper: str


@dataclass(frozen=True)
class Worked:
    maze: Maze
    solver: Solver
    route: Route
    is_solvable: bool
    figures: Figures
    table: step_table.Table | None


def worked(maze: Maze, exercise: Exercise) -> Worked:
    cell = worksheets.cell_on(exercise.paper, ruled_grid.ruled_figure(maze))
    if cell < (needed := ruled_grid.smallest_cell(maze)):
        raise _too_fine(maze, cell / needed, cell, needed, "number")
    solver = exercise.solver or Solver(solver_for(maze))
    trace = solver(maze)
    if exercise.steps and len(trace.steps) > MOST_STEPS:
        raise Refusal("too-many-steps-to-print")
    table = step_table.table(maze, solver) if exercise.steps else None
    if table and sum(len(waiting) for _, _, waiting in table.rows) > MOST_TABLE_CHARACTERS:
        raise Refusal("too-many-steps-to-print")
    figures = Figures.of(maze, trace, solver)
    return Worked(
        maze, solver, trace.route or (), bool(trace.route or shortest_route(maze)), figures, table
    )


def exercises(
    maze_requests: Sequence[MazeRequest], taken: Sequence[Maze], rules: Changes, exercise: Exercise
) -> list[tuple[Recipe, Worked]]:
    made, seen = [], set(taken)
    for maze_request in maze_requests:
        recipe, maze = _another(maze_request, rules, seen)
        seen.add(maze)
        made.append((recipe, worked(maze, exercise)))
    return made


def _another(maze_request: MazeRequest, rules: Changes, seen: set[Maze]) -> tuple[Recipe, Maze]:
    first = maze_request.recipe
    for seed in range(first.seed, first.seed + TRIES_FOR_ANOTHER):
        recipe, maze = find(replace(maze_request, recipe=replace(first, seed=seed)))
        maze = maze.under(replace(maze.rules, **rules))
        if maze not in seen:
            return recipe, maze
    raise Refusal("too-few-mazes")
