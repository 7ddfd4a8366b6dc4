"""`goals=all` asks for every goal and then the exit, if there is one. `goals=any` asks for one."""

from collections.abc import Sequence

from bot.maze.maze import Maze
from bot.maze.puzzles.twist import Situation, State, Twist


class AllGoals(Twist):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.errands = maze.marks.goals
        self._bits = {cell: 1 << number for number, cell in enumerate(self.errands)}

    def begin(self, state: State) -> State:
        bit = self._bits.get(state.cell)
        return state._replace(goals=state.goals | bit) if bit else state

    def enter(self, state: State, port: int, entered: int) -> State:
        return self.begin(state)

    def errands_left(self, state: State) -> int:
        return (1 << len(self.errands)) - 1 - state.goals

    def describe(self, state: State, passed: Sequence[int], situation: Situation) -> None:
        situation.eaten.update(cell for cell, bit in self._bits.items() if state.goals & bit)


class AnyGoal(Twist):
    def ends(self, ends: frozenset[int] | None) -> frozenset[int]:
        return frozenset(self.maze.marks.goals)
