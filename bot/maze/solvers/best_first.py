"""Searches that always visit the most promising square next. They differ in what promises."""

from heapq import heappop, heappush

from bot.maze.maze import Maze
from bot.maze.solvers.journal import Journal, retrace
from bot.maze.trace import Step, Trace


def a_star(maze: Maze) -> Trace:
    return _best_first(maze, weight_of_moves_made=1)


def greedy(maze: Maze) -> Trace:
    return _best_first(maze, weight_of_moves_made=0)


def _best_first(maze: Maze, weight_of_moves_made: int) -> Trace:
    journal = Journal()
    estimate = maze.tiling.estimate(maze.exit)
    came_from: dict[int, int] = {}
    # Ties go to the square nearer the exit, which takes A* straight across open floor.
    frontier = [(0, 0, 0, maze.start, maze.start)]
    while frontier:
        _, _, moves, square, previous = heappop(frontier)
        if square in came_from:
            continue
        came_from[square] = previous
        journal.note(Step.VISIT, square)
        if square == maze.exit:
            return journal.trace(retrace(came_from, square))
        for neighbour in maze.neighbours(square):
            if neighbour not in came_from:
                to_go = estimate(neighbour)
                cost = weight_of_moves_made * (moves + 1) + to_go
                heappush(frontier, (cost, to_go, moves + 1, neighbour, square))
    return journal.trace(None)
