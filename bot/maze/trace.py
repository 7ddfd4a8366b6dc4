"""What a solver did. The picture, the animation and the figures all come from one trace."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.maze.maze import Route


class Step(IntEnum):
    VISIT = 0
    """A search that spreads from the start takes the square."""
    VISIT_FROM_EXIT = 1
    """A search that spreads from the exit takes the square."""
    ADVANCE = 2
    """A walker adds the square to the end of its trail. The first one is the start."""
    RETREAT = 3
    """A walker drops the square, which is the end of its trail."""
    FILL = 4
    """The square is ruled out as a dead end."""


@dataclass(frozen=True)
class Trace:
    squares: Sequence[int]
    steps: bytes
    """One `Step` for each of `squares`."""
    route: Route | None
    gave_up: bool = False
    """True if having no route here does not prove that the maze has none."""

    @property
    def visited(self) -> int:
        return len(set(self.squares))

    @property
    def moves(self) -> int | None:
        return None if self.route is None else len(self.route) - 1
