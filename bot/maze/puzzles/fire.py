"""Fire spreads one cell for each move. Walls stop it, and it takes no diagonals or portals.

One cannot enter a cell that burns already, or that catches fire on that move.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from bot.maze.marks import NO_MARKS
from bot.maze.maze import Maze
from bot.maze.puzzles.twist import Situation, State, Twist
from bot.maze.rules import Rules


class Fire(Twist):
    depends_on_state = True

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        plain = replace(maze, marks=NO_MARKS).under(Rules())
        self._catches_at = dict.fromkeys(maze.marks.fire, 0)
        queue = list(self._catches_at)
        for cell in queue:
            for neighbour in plain.neighbours(cell):
                if neighbour not in self._catches_at:
                    self._catches_at[neighbour] = self._catches_at[cell] + 1
                    queue.append(neighbour)
        self._last_spread = self._catches_at[queue[-1]]

    def enter(self, state: State, port: int, entered: int) -> State | None:
        time = min(state.time + 1, self._last_spread)
        if any(self._catches_at.get(cell, inf) <= time for cell in (entered, state.cell)):
            return None
        return state._replace(time=time)

    def describe(self, state: State, passed: Sequence[int], situation: Situation) -> None:
        situation.burning.update(cell for cell, at in self._catches_at.items() if at <= state.time)
