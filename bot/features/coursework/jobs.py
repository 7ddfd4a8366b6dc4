"""Worker jobs that mark a student's answer, and write a route or a maze as text."""

from dataclasses import dataclass, replace

from bot.maze import notation
from bot.maze.costs import cost_of, count_moves
from bot.maze.marking import Marked, mark
from bot.maze.maze import Maze
from bot.maze.outcome import Figures, Spelling
from bot.maze.refusal import Refusal
from bot.maze.solvers import SOLVERS, Solver
from bot.maze.solvers.cheapest import cheapest
from bot.readers import files
from bot.readers.answers import Answer, read_answer
from rendering.data import Picture
from rendering.scenes.stills import marked_still


@dataclass(frozen=True)
class Marks:
    answer: Answer
    """How the answer was read. Its moves are left out, since there may be millions."""
    marked: Marked
    picture: Picture
    moves: int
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
    same = [name for name in SOLVERS if is_right and _gives(maze, name, route)]
    how_read = replace(answer, runs=(), places=())
    return Marks(
        how_read, marked, picture, count_moves(maze, route), cost_of(maze, route), best, same
    )


def _gives(maze: Maze, solver: str, route: list[int]) -> bool:
    try:
        return list(SOLVERS[solver](maze).route or ()) == route
    except Refusal:  # The solver cannot handle this puzzle, or the puzzle is too large for it.
        return False


def spelled(maze: Maze, solver: Solver | None, spell: Spelling) -> Figures:
    return Figures.of(maze, solver(maze) if solver else cheapest(maze)[0], solver, spell)


def matrix(maze: Maze, solver: str | None) -> str:
    route = SOLVERS[solver](maze).route if solver else None
    return (notation.matrix if maze.closed is None else notation.neighbour_list)(maze, route or ())
