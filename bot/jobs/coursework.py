"""Jobs for what students work out by hand: numbered grids, tables of steps, and marking."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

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
"""What the numbers on each solver's grid mean. Other solvers show the order of visits."""
TABLE_BYTES = 2_000_000


def numbered(maze: Maze, solver: Solver, what: str) -> tuple[Picture, Figures]:
    trace = solver(maze)
    if what == "order":
        numbers = {cell: str(turn) for turn, cell in enumerate(dict.fromkeys(trace.squares), 1)}
    else:
        unit, visited = _unit(maze, trace), set(trace.squares)
        joins = (join for join in trace.joins() if join.cell in visited and not join.leaves)
        numbers = {j.cell: amount((j.g + j.h if what == "f" else j.g) / unit, 1) for j in joins}
    return numbered_still(maze, numbers, trace.route or ()), Figures.of(maze, trace, solver)


def _unit(maze: Maze, trace: Trace) -> int:
    """Return what one move costs in this trace. Only a search with a heap uses costs."""
    return maze.rules.unit if trace.frontier == Frontier.HEAP else 1


@dataclass(frozen=True)
class Table:
    frontier: Frontier
    rows: list[tuple[str, str, str]]
    """Each row holds the step's number, the cell taken, and the frontier after it."""
    is_whole: bool
    figures: Figures


def table(maze: Maze, solver: Solver) -> Table:
    trace, rows, room = solver(maze), [], TABLE_BYTES
    for row in _rows(maze, trace, counts_cost=solver.name != "greedy"):
        if (room := room - sum(map(len, row))) < 0:
            break
        rows.append(row)
    return Table(trace.frontier, rows, room >= 0, Figures.of(maze, trace, solver))


def _rows(maze: Maze, trace: Trace, *, counts_cost: bool) -> Iterator[tuple[str, str, str]]:
    def entry(join: Join) -> str:
        priority = amount((join.g + join.h if counts_cost else join.h) / maze.rules.unit, 2)
        return place(maze, join.cell) + (f":{priority}" if trace.frontier == Frontier.HEAP else "")

    for number, moment in enumerate(moments(trace), 1):
        sign = {Step.RETREAT: "-", Step.FILL: "#"}.get(moment.step, "")
        taken = entry(moment.taken) if moment.taken else place(maze, moment.cell)
        yield str(number), sign + taken, " ".join(map(entry, moment.waiting))


@dataclass(frozen=True)
class Marks:
    answer: Answer
    """How the answer was read. Its moves are left out, since there may be millions."""
    marked: Marked
    picture: Picture
    cost: float
    best: Figures | None
    solvers: list[str]
    """The names of the solvers that give exactly this route."""


def check(maze: Maze, sent: str | bytes) -> Marks:
    answer = read_answer(sent if isinstance(sent, str) else files.text_of(sent), maze)
    marked = mark(maze, answer.moves, *answer.places[:1])
    route, is_right = marked.route, marked.fault is None
    picture = marked_still(maze, route, is_right=is_right)
    best = Figures.of(maze, cheapest(maze)[0]) if is_right else None
    same = [name for name in SOLVERS if is_right and list(SOLVERS[name](maze).route or ()) == route]
    how_read = replace(answer, runs=(), places=())
    return Marks(how_read, marked, picture, cost_of(maze, route), best, same)
