"""What goes in and what comes out. A square is `row * cols + column`, counted from zero."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, Protocol


class Board(Protocol):
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def walls(self) -> bytes: ...
    @property
    def start(self) -> int: ...
    @property
    def exit(self) -> int: ...


class Step(IntEnum):
    VISIT = 0
    VISIT_FROM_EXIT = 1
    ADVANCE = 2
    RETREAT = 3
    FILL = 4


class Search(Protocol):
    @property
    def squares(self) -> Sequence[int]: ...
    @property
    def steps(self) -> bytes: ...
    @property
    def route(self) -> Sequence[int] | None: ...


@dataclass(frozen=True)
class Picture:
    data: bytes
    format: Literal["png", "gif", "jpg"]
    width: int
    height: int
    seconds: float = 0


@dataclass(frozen=True, kw_only=True)
class Overlay(Picture):
    """Drawn on a user's own picture."""

    margin: int
    side: int
    """The longer one of the user's picture, as it lies within the margin."""
