"""Describes a solver's steps, and its frontier at each step, for the page to play back."""

import json
from collections.abc import Hashable
from dataclasses import dataclass
from heapq import merge

from bot.maze.maze import Maze
from bot.maze.outcome import Figures
from bot.maze.solvers import Solver
from bot.maze.trace import Frontier, Join, Step, Trace

DECIMALS = 2


@dataclass
class Stay:
    """A cell is in the frontier from step `join.after` to step `until`, so the page can seek."""

    join: Join
    until: int


def steps(maze: Maze, solver: Solver) -> tuple[str, Figures]:
    """Run the solver and return its steps as JSON, which is slow enough to write in a worker."""
    trace = solver(maze)
    stays = _stays(trace)
    joins = [stay.join for stay in stays]
    figures = {"g": [join.g for join in joins]}
    if trace.frontier == Frontier.HEAP:
        figures |= {"h": [join.h for join in joins], "f": [join.rank[0] for join in joins]}
        figures = {
            name: [round(cost / maze.rules.unit, DECIMALS) for cost in costs]
            for name, costs in figures.items()
        }
    described = {
        "squares": list(trace.squares),
        "steps": list(trace.steps),
        "route": list(trace.route or ()),
        "frontier": trace.frontier,
        "stays": {
            "cell": [join.cell for join in joins],
            "from": [join.after for join in joins],
            "until": [stay.until for stay in stays],
            "figures": figures,
        },
    }
    return json.dumps(described, separators=(",", ":")), Figures.of(maze, trace, solver)


def _stays(trace: Trace) -> list[Stay]:
    """List the stays in the frontier. Of two that overlap, the one to be taken sooner is first."""
    stays: list[Stay] = []
    waiting: dict[Hashable, Stay] = {}
    for join in merge(_made_by_steps(trace), trace.joins(), key=lambda join: join.after):
        if earlier := waiting.pop(join.key, None):
            earlier.until = join.after
        if not join.leaves:
            stays.append(waiting.setdefault(join.key, Stay(join, len(trace.steps) + 1)))
    if trace.frontier == Frontier.STACK:
        return stays[::-1]
    return sorted(stays, key=lambda stay: stay.join.rank)


def _made_by_steps(trace: Trace) -> list[Join]:
    """List how the steps change the frontier: an advance pushes a cell, and others remove one."""
    joins, depth = [], 0
    steps = zip(trace.steps, trace.squares, trace.keys, strict=True)
    for made, (step, cell, key) in enumerate(steps, 1):
        pushes = step == Step.ADVANCE and trace.frontier == Frontier.STACK
        joins.append(Join(made, cell, depth, leaves=not pushes, state=key))
        depth += 1 if pushes else -1
    return joins
