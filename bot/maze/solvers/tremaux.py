"""Trémaux's rule: chalk each passage as you walk it, and never walk one a third time."""

from bot.maze.maze import Maze
from bot.maze.solvers.journal import Journal
from bot.maze.trace import Step, Trace


def tremaux(maze: Maze) -> Trace:
    journal = Journal()
    chalked = bytearray(maze.count)  # For each square, a bit for each marked passage.
    trail = [maze.start]  # Joined by the passages that have exactly one mark.
    journal.note(Step.ADVANCE, maze.start)

    def passage(square: int, neighbour: int) -> int:
        return 1 << maze.tiling.port(square, neighbour)

    while trail and (square := trail[-1]) != maze.exit:
        unmarked = [n for n in maze.neighbours(square) if not chalked[square] & passage(square, n)]
        if not unmarked:
            journal.note(Step.RETREAT, trail.pop())
            continue
        # The rule leaves the choice free; a person on foot keeps straight on.
        ahead = maze.move(square, maze.direction(trail[-2], square)) if len(trail) > 1 else None
        neighbour = ahead if ahead is not None and ahead in unmarked else unmarked[0]
        been_there = chalked[neighbour]
        chalked[square] |= passage(square, neighbour)
        chalked[neighbour] |= passage(neighbour, square)
        # A new passage into a known place is walked back at once, and so is spent.
        if not been_there:
            trail.append(neighbour)
            journal.note(Step.ADVANCE, neighbour)
    return journal.trace(trail or None)
