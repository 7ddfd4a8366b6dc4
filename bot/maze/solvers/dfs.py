"""This depth-first search uses no recursion. The stack holds the route so far."""

from bot.maze.maze import Maze
from bot.maze.problem import Problem, State
from bot.maze.solvers import fast_searches
from bot.maze.solvers.journal import SearchJournal
from bot.maze.solvers.linked_stack import LinkedStack
from bot.maze.solvers.problems import PuzzleProblem
from bot.maze.trace import Frontier, Step, Trace


def depth_first_search(problem: Problem[State]) -> Trace:
    journal = SearchJournal(problem, Frontier.STACK)
    seen: set[State] = set()
    stack: LinkedStack[State] = LinkedStack()

    def advance(state: State) -> None:
        seen.add(state)
        stack.push(state)
        journal.note(Step.ADVANCE, state)

    advance(problem.start)
    while stack:
        if problem.is_goal(stack.top):
            return journal.trace(list(stack)[::-1])
        for neighbour, _ in problem.moves(stack.top):
            if neighbour not in seen:
                advance(neighbour)
                break
        else:
            journal.note(Step.RETREAT, stack.pop())
    return journal.trace(None)


def depth_first(maze: Maze) -> Trace:
    if maze.is_puzzle:
        return PuzzleProblem(maze).search(depth_first_search)
    return fast_searches.depth_first(maze)
