"""Turns a maze into the problem that a search solves."""

from bot.maze.costs import move_costs
from bot.maze.maze import Maze
from bot.maze.solvers.estimates import USUAL, Estimate


class PlainProblem:
    """A plain maze is the problem whose states are its cells."""

    def __init__(self, maze: Maze, estimate: Estimate = USUAL) -> None:
        self.start = maze.start
        self._maze = maze
        self._cost = move_costs(maze)
        self._estimate = estimate.towards_exit(maze)

    def is_goal(self, state: int) -> bool:
        return state == self._maze.exit

    def moves(self, state: int) -> list[tuple[int, int]]:
        return [(cell, self._cost(state, cell)) for cell in self._maze.neighbours(state)]

    def estimate(self, state: int) -> float:
        return self._estimate(state)

    def cell(self, state: int) -> int:
        return state

    def route(self, states: list[int]) -> list[int]:
        return states
