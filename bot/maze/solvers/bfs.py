"""Breadth-first search: spread one move at a time, so the first arrival is the shortest."""

from collections import deque

from bot.maze.maze import Maze, Route
from bot.maze.solvers.journal import retrace
from bot.maze.trace import Step, Trace

UNSEEN = -1


def breadth_first(maze: Maze) -> Trace:
    doors, strides, exit = maze.doors, maze.strides, maze.exit
    came_from = [UNSEEN] * maze.count
    came_from[maze.start] = maze.start
    queue = deque([maze.start])
    visits, route = [], None
    while queue:
        cell = queue.popleft()
        visits.append(cell)
        if cell == exit:
            route = retrace(came_from, exit)
            break
        for stride in strides[doors[cell]]:
            if came_from[neighbour := cell + stride] < 0:
                came_from[neighbour] = cell
                queue.append(neighbour)
    return Trace(visits, bytes([Step.VISIT]) * len(visits), route)


def shortest_route(maze: Maze) -> Route | None:
    return breadth_first(maze).route
