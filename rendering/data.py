"""What goes in and what comes out. `Tiling` and `Board` are as in `bot.maze`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, Literal, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

Point = tuple[float, float]


class Tiling(Protocol):
    """Lengths are in corridors."""

    ports: ClassVar[int]

    @property
    def size(self) -> Point: ...
    @property
    def centres(self) -> NDArray[np.float64]: ...
    @property
    def neighbours(self) -> NDArray[np.int64]: ...
    @property
    def sides(self) -> NDArray[np.float64]: ...
    def places(self, cells: ArrayLike) -> NDArray[np.float64]: ...
    def bend(self, cell: int, first: Point, last: Point) -> list[Point]: ...


class Rules(Protocol):
    @property
    def moves(self) -> int: ...
    @property
    def base(self) -> int: ...


class Board(Protocol):
    @property
    def tiling(self) -> Tiling: ...
    @property
    def kind(self) -> str: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def count(self) -> int: ...
    @property
    def solid(self) -> bytes: ...
    @property
    def is_blocks(self) -> bool: ...
    @property
    def ports(self) -> NDArray[np.uint8]: ...
    @property
    def start(self) -> int: ...
    @property
    def exit(self) -> int: ...
    @property
    def ground(self) -> bytes | None: ...
    @property
    def rules(self) -> Rules: ...


class Step(IntEnum):
    VISIT = 0
    VISIT_FROM_EXIT = 1
    ADVANCE = 2
    RETREAT = 3
    FILL = 4


class Join(Protocol):
    @property
    def after(self) -> int: ...
    @property
    def cell(self) -> int: ...
    @property
    def leaves(self) -> bool: ...


class Search(Protocol):
    @property
    def squares(self) -> Sequence[int]: ...
    @property
    def steps(self) -> bytes: ...
    @property
    def route(self) -> Sequence[int] | None: ...
    @property
    def visited(self) -> int: ...
    @property
    def joins(self) -> Callable[[], Iterable[Join]]: ...


@dataclass(frozen=True)
class Words:
    """For keys and counts, in the reader's language."""

    now: str
    waiting: str
    visited: str
    trail: str
    moves: str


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
