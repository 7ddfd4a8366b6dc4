"""Depth-first search as recursion: a square leads out if it is the exit or a neighbour does."""

from bot.maze import recursion
from bot.maze.grid import Direction, Maze
from bot.maze.solvers.journal import Journal
from bot.maze.trace import Step, Trace

ORDER = (Direction.NORTH, Direction.WEST, Direction.SOUTH, Direction.EAST)


def recursive(maze: Maze) -> Trace:
    journal = Journal()
    seen = bytearray(len(maze.walls))
    route: list[int] = []

    def leads_out(square: int) -> recursion.Call[bool]:
        seen[square] = True
        route.append(square)
        journal.note(Step.ADVANCE, square)
        if square == maze.exit:
            return True
        for direction in ORDER:
            neighbour = maze.move(square, direction)
            if neighbour is not None and not seen[neighbour] and (yield leads_out(neighbour)):
                return True
        journal.note(Step.RETREAT, route.pop())
        return False

    return journal.trace(route if recursion.run(leads_out(maze.start)) else None)
