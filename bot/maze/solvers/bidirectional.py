"""Two breadth-first searches, one from each end, that take turns until they touch."""

from dataclasses import dataclass

from bot.maze.maze import Maze
from bot.maze.solvers.journal import Journal, retrace
from bot.maze.trace import Step, Trace


@dataclass
class Wave:
    step: Step
    front: list[int]
    came_from: dict[int, int]


def bidirectional(maze: Maze) -> Trace:
    journal = Journal()
    journal.note(Step.VISIT, maze.start)
    if maze.start == maze.exit:
        return journal.trace([maze.start])
    journal.note(Step.VISIT_FROM_EXIT, maze.exit)
    wave = outward = Wave(Step.VISIT, [maze.start], {maze.start: maze.start})
    other = Wave(Step.VISIT_FROM_EXIT, [maze.exit], {maze.exit: maze.exit})
    while wave.front:
        # A turn spreads a whole layer, so the first touch is on a shortest route.
        layer, wave.front = wave.front, []
        for square in layer:
            for neighbour in maze.neighbours(square):
                if neighbour in other.came_from:
                    way = retrace(wave.came_from, square)
                    way += reversed(retrace(other.came_from, neighbour))
                    return journal.trace(way if wave is outward else way[::-1])
                if neighbour not in wave.came_from:
                    wave.came_from[neighbour] = square
                    wave.front.append(neighbour)
                    journal.note(wave.step, neighbour)
        wave, other = other, wave
    return journal.trace(None)
