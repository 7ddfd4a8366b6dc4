"""Breadth-first search: spread one move at a time, so the first arrival is the shortest."""

from bot.maze.grid import Maze, Route
from bot.maze.solvers.journal import retrace
from bot.maze.trace import Step, Trace

UNSEEN = -1


def breadth_first(maze: Maze) -> Trace:
    doors, strides, exit = maze.doors, maze.strides, maze.exit
    came_from = [UNSEEN] * len(doors)
    came_from[maze.start] = maze.start
    # The list is read while it grows: what lies behind the reader is the order of visits.
    queue = [maze.start]
    route = None
    for square in queue:
        if square == exit:
            route = retrace(came_from, exit)
            while queue[-1] != exit:
                queue.pop()
            break
        for stride in strides[doors[square]]:
            if came_from[neighbour := square + stride] < 0:
                came_from[neighbour] = square
                queue.append(neighbour)
    return Trace(queue, bytes([Step.VISIT]) * len(queue), route)


def shortest_route(maze: Maze) -> Route | None:
    return breadth_first(maze).route
