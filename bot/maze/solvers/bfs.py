"""Breadth-first search spreads one move at a time, so it arrives in the fewest moves."""

from collections import deque

from bot.maze.maze import Maze
from bot.maze.problem import Problem, State
from bot.maze.solvers import fast_searches
from bot.maze.solvers.journal import SearchJournal, retrace
from bot.maze.solvers.problems import PuzzleProblem
from bot.maze.trace import Frontier, Step, Trace


def breadth_first_search(problem: Problem[State]) -> Trace:
    journal = SearchJournal(problem, Frontier.QUEUE)
    came_from = {problem.start: problem.start}
    queue = deque([(problem.start, 0)])
    journal.join(problem.start, 0)
    while queue:
        state, depth = queue.popleft()
        journal.note(Step.VISIT, state)
        if problem.is_goal(state):
            return journal.trace(retrace(came_from, state))
        for neighbour, _ in problem.moves(state):
            if neighbour not in came_from:
                came_from[neighbour] = state
                queue.append((neighbour, depth + 1))
                journal.join(neighbour, depth + 1)
    return journal.trace(None)


def breadth_first(maze: Maze) -> Trace:
    if maze.is_puzzle:
        return PuzzleProblem(maze).search(breadth_first_search)
    return fast_searches.breadth_first(maze)
