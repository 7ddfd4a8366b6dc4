"""Depth-first search without recursion. The stack holds the route so far."""

from bot.maze.maze import Maze
from bot.maze.solvers.journal import Journal
from bot.maze.solvers.linked_stack import LinkedStack
from bot.maze.trace import Step, Trace


def depth_first(maze: Maze) -> Trace:
    journal = Journal()
    seen = bytearray(maze.count)
    stack: LinkedStack[int] = LinkedStack()

    def advance(square: int) -> None:
        seen[square] = True
        stack.push(square)
        journal.note(Step.ADVANCE, square)

    advance(maze.start)
    while stack:
        if stack.top == maze.exit:
            return journal.trace(list(stack)[::-1])
        for neighbour in maze.neighbours(stack.top):
            if not seen[neighbour]:
                advance(neighbour)
                break
        else:
            journal.note(Step.RETREAT, stack.pop())
    return journal.trace(None)
