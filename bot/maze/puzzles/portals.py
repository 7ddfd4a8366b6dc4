"""Stepping on a portal puts one on its twin, at no further cost."""

from bot.maze.puzzles.twist import Twist


class Portals(Twist):
    def jumps(self) -> dict[int, int]:
        pairs = self.maze.marks.portals
        return dict(pairs) | {other: one for one, other in pairs}
