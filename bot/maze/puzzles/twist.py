"""Defines a puzzle's state, and the ways in which a twist can change the moves between states."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.maze.maze import Maze

Ports = NDArray[np.uint8]
"""For each cell, this has a bit for each port that one can leave it by."""


class State(NamedTuple):
    """Holds all that decides what can happen next.

    Each twist reads and writes only its own field.
    """

    cell: int
    goals: int = 0
    """This has a bit for each goal that has been reached."""
    keys: int = 0
    """This has a bit for each key that has been picked up."""
    breaks: int = 0
    """This counts the steps into walls."""
    facing: int = -1
    """This is the port of the last move, or -1 if one faces no way yet."""
    time: int = 0
    """This counts the steps for as long as the fire still spreads."""


class Move(NamedTuple):
    direction: int
    """This is the port that the move leaves by, plus one."""
    cells: tuple[int, ...]
    """These are the cells that it passes, up to the one where it ends."""
    state: State
    """This is the state after the move."""
    cost: int
    """The cost is in the rules' units. `Rules.shown` turns it into what people count."""
    length: int = 1
    """A slide counts as this many moves. The jump through a portal does not count."""


class Stop(Enum):
    """Says why a step cannot be taken."""

    BLOCKED = auto()
    FATAL = auto()


@dataclass
class Situation:
    """Holds what a picture of a state shows, besides the maze itself.

    All but the letters are cells.
    """

    held: set[str] = field(default_factory=set)
    """These are the letters of the keys in hand."""
    eaten: set[int] = field(default_factory=set)
    """These goals and keys have been picked up."""
    opened: set[int] = field(default_factory=set)
    """These locked doors can now be passed."""
    broken: set[int] = field(default_factory=set)
    burning: set[int] = field(default_factory=set)
    breaks_left: int = 0


class Twist:
    """A twist overrides only the parts that it changes. This base class changes nothing."""

    depends_on_state = False
    """This is true if the moves from a cell, or their costs, depend on what happened before."""
    errands: Sequence[int] = ()
    """Every one of these cells must be visited."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def doors(self, ports: Ports) -> Ports:
        """Return the ports that are ever open, given those that are open without this twist."""
        return ports

    def jumps(self) -> dict[int, int]:
        """Return the cells that put one somewhere else, each with that other cell."""
        return {}

    def ends(self, ends: frozenset[int] | None) -> frozenset[int] | None:
        """Return the cells on which a route may end, or None if it may end anywhere."""
        return ends

    def begin(self, state: State) -> State:
        """Return the state before the first move."""
        return state

    def blocks(self, state: State, cell: int) -> bool:
        """Say whether this cell acts as a wall in this state."""
        return False

    def enter(self, state: State, port: int, entered: int) -> State | None:
        """Return the state after a step, or None if the step is fatal.

        `state.cell` is already where the step ends, which differs from `entered` after a jump.
        """
        return state

    def extra_cost(self, state: State, port: int) -> int:
        return 0

    def extend(self, move: Move, step: Callable[[State, int], Move | Stop]) -> Move | None:
        """Return the whole move that begins with this step, or None if it cannot be made."""
        return move

    def errands_left(self, state: State) -> int:
        """Return a bit for each of `errands` that has not been visited."""
        return 0

    def describe(self, state: State, passed: Sequence[int], situation: Situation) -> None:
        """Add this twist's part to the situation."""
