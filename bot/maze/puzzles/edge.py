"""With `exit=edge`, every open square on the border is an exit."""

import numpy as np

from bot.maze.maze import OPEN
from bot.maze.puzzles.twist import Twist


class EdgeExits(Twist):
    def ends(self, ends: frozenset[int] | None) -> frozenset[int]:
        is_exit = self.maze.matrix == OPEN
        is_exit[1:-1, 1:-1] = False
        return frozenset(np.flatnonzero(is_exit).tolist()).union(ends or ())
