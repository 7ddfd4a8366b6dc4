"""Two breadth-first searches, one from each end, take turns until they touch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.maze.maze import Maze
from bot.maze.solvers.journal import Journal, retrace
from bot.maze.trace import Frontier, Join, Step, Trace


@dataclass
class Wave:
    step: Step
    front: list[int]
    came_from: dict[int, int]


def bidirectional(maze: Maze) -> Trace:
    journal = Journal()
    outward = Wave(Step.VISIT, [maze.start], {maze.start: maze.start})
    inward = Wave(Step.VISIT_FROM_EXIT, [maze.exit], {maze.exit: maze.exit})

    def search(wave: Wave, other: Wave) -> list[int] | None:
        if maze.start == maze.exit:
            journal.note(Step.VISIT, maze.start)
            return [maze.start]
        while wave.front:
            # A turn spreads a whole layer, so the first touch is on a shortest route.
            layer, wave.front = wave.front, []
            for cell in layer:
                journal.note(wave.step, cell)
                for neighbour in maze.neighbours(cell):
                    if neighbour in other.came_from:
                        way = retrace(wave.came_from, cell)
                        way += reversed(retrace(other.came_from, neighbour))
                        return way if wave is outward else way[::-1]
                    if neighbour not in wave.came_from:
                        wave.came_from[neighbour] = cell
                        wave.front.append(neighbour)
            wave, other = other, wave
        return None

    trace = journal.trace(search(outward, inward))
    joins = partial(_joins, trace.squares, outward, inward)
    return replace(trace, frontier=Frontier.QUEUE, joins=joins)


def _joins(visits: Sequence[int], outward: Wave, inward: Wave) -> list[Join]:
    """Work out the frontier. Each cell joined it at the visit of the cell that it came from."""
    turns = {cell: turn for turn, cell in enumerate(visits, 1)}
    joins, moves = [], dict[int, int]()
    for wave in (outward, inward):
        for cell, parent in wave.came_from.items():
            moves[cell] = 0 if cell == parent else moves[parent] + 1
            after = 0 if cell == parent else turns[parent]
            joins.append(Join(after, cell, moves[cell], from_exit=wave is inward))
    return sorted(joins, key=lambda join: join.after)
