"""A solver's steps, with what it holds in memory at each, for the page to play back."""

from bot.maze.maze import Maze
from bot.maze.solvers import SOLVERS
from bot.maze.trace import Step, Trace

MEMORY = {"bfs": "queue", "deadend": "queue"} | dict.fromkeys(
    ["astar", "greedy", "bidirectional"], "frontier"
)
"""The other solvers are walkers, whose trail is their stack."""


def steps(maze: Maze, solver: str) -> tuple[Trace, list[list[int]]]:
    """The trace, and for each step the squares that start to wait for a visit."""
    trace = SOLVERS[solver](maze)
    known: set[int] = set()
    joining = []
    for square, step in zip(trace.squares, trace.steps, strict=True):
        spreads = step in (Step.VISIT, Step.VISIT_FROM_EXIT) and (
            square != maze.exit or step != Step.VISIT
        )
        new = [near for near in maze.neighbours(square) if near not in known] if spreads else []
        known.update([square, *new])
        joining.append(new)
    return trace, joining
