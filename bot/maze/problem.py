"""A search problem is all that the textbook searches know of a maze or a puzzle."""

from collections.abc import Hashable, Iterable
from typing import Protocol, TypeVar

State = TypeVar("State", bound=Hashable)


class Problem(Protocol[State]):
    start: State

    def is_goal(self, state: State) -> bool:
        """Say whether the search may stop in this state."""

    def moves(self, state: State) -> Iterable[tuple[State, int]]:
        """Return each state that is one move away, with the cost of that move."""

    def estimate(self, state: State) -> float:
        """Guess the cost from this state to a goal."""

    def cell(self, state: State) -> int:
        """Return the cell on which this state is drawn."""

    def route(self, states: list[State]) -> list[int]:
        """Return every cell that is passed on the way through these states."""
