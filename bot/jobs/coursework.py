"""Jobs for what students work out by hand: numbered grids, tables of steps, and marking."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.jobs.notation import amount, place
from bot.jobs.solving import Figures
from bot.maze.costs import cost_of
from bot.maze.frontier import moments
from bot.maze.marking import Marked, mark
from bot.maze.maze import Maze
from bot.maze.solvers import SOLVERS, Solver
from bot.maze.solvers.cheapest import cheapest
from bot.maze.trace import Frontier, Join, Step, Trace
from bot.readers import files
from bot.readers.answers import Answer, read_answer
from rendering.data import Picture
from rendering.scenes.stills import marked_still, numbered_still

NUMBERS = {"astar": "f"} | dict.fromkeys(
    ["bfs", "dijkstra", "floodfill", "bidirectional"], "distance"
)
"""What each solver's numbers are. For the rest, the order of visits."""
TABLE_BYTES = 2_000_000


def numbered(maze: Maze, solver: Solver, what: str) -> tuple[Picture, Figures]:
    trace = solver(maze)
    if what == "order":
        numbers = {cell: str(turn) for turn, cell in enumerate(dict.fromkeys(trace.squares), 1)}
    else:
        unit, visited = _unit(maze, trace), set(trace.squares)
        joins = (join for join in trace.joins() if join.cell in visited and not join.leaves)
        numbers = {j.cell: amount((j.g + j.h * (what == "f")) / unit, 1) for j in joins}
    return numbered_still(maze, numbers, trace.route or ()), Figures.of(maze, trace, solver)


def _unit(maze: Maze, trace: Trace) -> int:
    """Only a search with a heap knows of costs."""
    return maze.rules.unit if trace.frontier == Frontier.HEAP else 1


@dataclass(frozen=True)
class Table:
    frontier: Frontier
    rows: list[tuple[str, str, str]]
    """The step, the cell taken, and what waits after it."""
    is_whole: bool
    figures: Figures


def table(maze: Maze, solver: Solver) -> Table:
    trace, rows, room = solver(maze), [], TABLE_BYTES
    for row in _rows(maze, trace, weight_of_g=solver.name != "greedy"):
        if (room := room - sum(map(len, row))) < 0:
            break
        rows.append(row)
    return Table(trace.frontier, rows, room >= 0, Figures.of(maze, trace, solver))


def _rows(maze: Maze, trace: Trace, weight_of_g: int) -> Iterator[tuple[str, str, str]]:
    def entry(join: Join) -> str:
        priority = amount((weight_of_g * join.g + join.h) / maze.rules.unit, 2)
        return place(maze, join.cell) + (f":{priority}" if trace.frontier == Frontier.HEAP else "")

    for number, moment in enumerate(moments(trace), 1):
        sign = {Step.RETREAT: "-", Step.FILL: "#"}.get(moment.step, "")
        taken = entry(moment.taken) if moment.taken else place(maze, moment.cell)
        yield str(number), sign + taken, " ".join(map(entry, moment.waiting))


@dataclass(frozen=True)
class Marks:
    answer: Answer
    marked: Marked
    picture: Picture
    cost: float
    best: Figures | None
    solvers: list[str]
    """Those that give this very route."""


def check(maze: Maze, sent: str | bytes) -> Marks:
    answer = read_answer(sent if isinstance(sent, str) else files.text_of(sent), maze)
    marked = mark(maze, answer.moves, *answer.places[:1])
    route, is_right = marked.route, marked.fault is None
    picture = marked_still(maze, route, is_right=is_right)
    best = Figures.of(maze, cheapest(maze)[0]) if is_right else None
    same = [name for name in SOLVERS if is_right and list(SOLVERS[name](maze).route or ()) == route]
    return Marks(answer, marked, picture, cost_of(maze, route), best, same)
