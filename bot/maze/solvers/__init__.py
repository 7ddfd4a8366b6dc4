"""The table of solvers. A solver takes a maze and returns a trace.

A new solver is one function and one row. Whatever other code must know about it is in the row.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bot.maze.maze import Maze
from bot.maze.solvers.best_first import a_star, dijkstra, greedy
from bot.maze.solvers.bfs import breadth_first
from bot.maze.solvers.bidirectional import bidirectional
from bot.maze.solvers.deadend import fill_dead_ends
from bot.maze.solvers.dfs import depth_first
from bot.maze.solvers.estimates import USUAL, Estimate
from bot.maze.solvers.floodfill import flood_fill
from bot.maze.solvers.recursive import recursive
from bot.maze.solvers.tremaux import tremaux
from bot.maze.solvers.wall import follow_wall
from bot.maze.trace import Trace


@dataclass(frozen=True)
class Method:
    """One row of the table. Call it with a maze to run the solver."""

    search: Callable[..., Trace]
    counts: str
    """The message `counts-NAME` explains what "visited" means for this solver."""
    numbers: Literal["order", "distance", "f"] = "order"
    """This is what the numbers on its numbered grid mean."""
    ranks_by: Literal["g", "f", "h"] | None = None
    """A solver with a heap takes the cell for which this is lowest."""
    minimises: Literal["moves", "cost"] | None = None
    """No other route has less of this than the solver's route."""
    order: Literal["forwards", "backwards"] | None = "forwards"
    """This is how it goes through the usual order of directions. A wall follower has none."""
    spelled_as: str | None = None
    """Its textbook exercise prints the route in this form."""

    @property
    def takes_estimate(self) -> bool:
        return self.ranks_by in ("f", "h")

    @property
    def ignores_costs(self) -> bool:
        return self.minimises != "cost"

    def __call__(self, maze: Maze, estimate: Estimate = USUAL) -> Trace:
        return self.search(maze, estimate) if self.takes_estimate else self.search(maze)


SOLVERS = {
    "dfs": Method(depth_first, "walked", spelled_as="triples"),
    "recursive": Method(recursive, "walked", order="backwards", spelled_as="words"),
    "bfs": Method(breadth_first, "taken", "distance", minimises="moves"),
    "dijkstra": Method(dijkstra, "taken", "distance", ranks_by="g", minimises="cost"),
    "astar": Method(a_star, "taken", "f", ranks_by="f", minimises="cost"),
    "bidirectional": Method(bidirectional, "bidirectional", "distance", minimises="moves"),
    "greedy": Method(greedy, "taken", ranks_by="h"),
    "wall": Method(follow_wall, "walked", order=None),
    "tremaux": Method(tremaux, "walked"),
    "deadend": Method(fill_dead_ends, "deadend", minimises="moves"),
    "floodfill": Method(flood_fill, "floodfill", "distance", minimises="moves"),
}


@dataclass(frozen=True)
class Solver:
    """A solver of the table, with the options that the user gave it."""

    name: str
    estimate: Estimate = USUAL

    @property
    def method(self) -> Method:
        return SOLVERS[self.name]

    def __call__(self, maze: Maze) -> Trace:
        return self.method(maze, self.estimate)
