"""Depth-first search without recursion. The stack holds the route so far."""

from collections.abc import Iterator

from bot.maze.grid import Maze
from bot.maze.solvers.journal import Journal
from bot.maze.solvers.linked_stack import LinkedStack
from bot.maze.trace import Step, Trace


def depth_first(maze: Maze) -> Trace:
    journal = Journal()
    seen = bytearray(len(maze.walls))
    stack: LinkedStack[tuple[int, Iterator[int]]] = LinkedStack()

    def enter(square: int) -> tuple[int, Iterator[int]]:
        seen[square] = True
        journal.note(Step.ADVANCE, square)
        return square, iter(maze.neighbours(square))

    square, untried = enter(maze.start)
    while square != maze.exit:
        for neighbour in untried:
            if not seen[neighbour]:
                stack.push((square, untried))
                square, untried = enter(neighbour)
                break
        else:
            journal.note(Step.RETREAT, square)
            if not stack:
                return journal.trace(None)
            square, untried = stack.pop()
    return journal.trace([square, *(below for below, _ in stack)][::-1])
