"""Defines the marks on a maze's cells.

A mark does nothing until the maze's rules turn its twist on.
"""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Marks:
    """A cell has at most one mark, and no mark lies on a wall."""

    goals: tuple[int, ...] = ()
    keys: tuple[tuple[int, str], ...] = ()
    """Each is a cell and a small letter."""
    locked_doors: tuple[tuple[int, str], ...] = ()
    """Each is a cell and the small letter of the key that opens it."""
    portals: tuple[tuple[int, int], ...] = ()
    """Each is a pair of cells that lead to each other."""
    arrows: tuple[tuple[int, str], ...] = ()
    """Each is a cell and the way that it points: "E", "S", "W" or "N"."""
    fire: tuple[int, ...] = ()
    """These cells burn before the first move."""
    has_exit: bool = True
    """If false, the rules say where a route ends, and `Maze.exit` only repeats the start."""

    def for_twists(self) -> dict[str, bool]:
        """Say, for each twist that needs marks, whether there are any."""
        return {
            "goals": bool(self.goals),
            "keys": bool(self.keys or self.locked_doors),
            "portals": bool(self.portals),
            "arrows": bool(self.arrows),
            "fire": bool(self.fire),
        }

    def moved(self, to: Callable[[int], int]) -> "Marks":
        """Return the same marks, each on the cell that `to` gives for its present one."""
        return Marks(
            tuple(map(to, self.goals)),
            tuple((to(cell), letter) for cell, letter in self.keys),
            tuple((to(cell), letter) for cell, letter in self.locked_doors),
            tuple((to(one), to(other)) for one, other in self.portals),
            tuple((to(cell), point) for cell, point in self.arrows),
            tuple(map(to, self.fire)),
            self.has_exit,
        )


NO_MARKS = Marks()
