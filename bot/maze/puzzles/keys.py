"""Stepping on a key picks it up for good, and opens the locked doors that have its letter.

If nothing else says where a route ends, the task is to collect every key.
"""

from collections import defaultdict
from collections.abc import Sequence

from bot.maze.maze import Maze
from bot.maze.puzzles.twist import Situation, State, Twist


class Keys(Twist):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        marks, rules = maze.marks, maze.rules
        self._bits = {cell: 1 << number for number, (cell, _) in enumerate(marks.keys)}
        bits_of_letter: defaultdict[str, int] = defaultdict(int)
        for cell, letter in marks.keys:
            bits_of_letter[letter] |= self._bits[cell]
        self._opened_by = {cell: bits_of_letter[letter] for cell, letter in marks.locked_doors}
        self.depends_on_state = bool(marks.locked_doors)
        if not (marks.has_exit or rules.goals or rules.exit):
            self.errands = list(self._bits)

    def begin(self, state: State) -> State:
        bit = self._bits.get(state.cell)
        return state._replace(keys=state.keys | bit) if bit else state

    def blocks(self, state: State, cell: int) -> bool:
        return cell in self._opened_by and not state.keys & self._opened_by[cell]

    def enter(self, state: State, port: int, entered: int) -> State:
        return self.begin(state)

    def errands_left(self, state: State) -> int:
        return ((1 << len(self.errands)) - 1) & ~state.keys

    def describe(self, state: State, passed: Sequence[int], situation: Situation) -> None:
        for cell, letter in self.maze.marks.keys:
            if state.keys & self._bits[cell]:
                situation.held.add(letter)
                situation.eaten.add(cell)
        situation.opened.update(cell for cell in self._opened_by if not self.blocks(state, cell))
