"""What every reading of a picture has: cells that are wall or floor, and their place on it."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.masks import Mask, Pixels, Point
from bot.readers.pictures.scene import Scene
from bot.readers.placement import Placement

BLOCKY = 0.3
"""The share of a maze that its walls must cover before they could pass for corridors."""


@dataclass(frozen=True, eq=False)
class Ground(ABC):
    scene: Scene
    walls: Mask
    inside: Mask
    """No route may leave it."""
    placement: Placement

    @property
    @abstractmethod
    def corridor(self) -> float:
        """The usual width of one, in cells."""

    @property
    @abstractmethod
    def gaps(self) -> list[Point]:
        """The middle of each opening in the outer wall, in reading order."""

    @property
    @abstractmethod
    def halls(self) -> Mask:
        """The floor that an end can lie on."""

    @property
    @abstractmethod
    def middles(self) -> Mask:
        """The floor that is well clear of the walls."""

    @abstractmethod
    def is_maze(self) -> bool: ...

    @abstractmethod
    def is_moated(self) -> bool:
        """Floor runs all round inside the outer wall. So it does when wall and floor are swapped:
        the margin is then the outer wall, and only the two gaps cross the true one."""

    @cached_property
    def floor(self) -> Mask:
        return self.inside & ~self.walls

    @cached_property
    def regions(self) -> tuple[Pixels, Pixels]:
        return masks.regions(self.floor)

    @property
    def is_blocky(self) -> bool:
        return bool(self.walls[self.inside].mean() >= BLOCKY)

    def joins(self, one: Point, other: Point) -> bool:
        labels, _ = self.regions
        return bool(labels[one[::-1]] == labels[other[::-1]] != 0)

    def holds(self, x: float, y: float) -> bool:
        return self.placement.covers(x, y) and self.inside[self.placement.nearest_cell(x, y)[::-1]]

    def nearest_gap(self, x: float, y: float, reach: float) -> Point | None:
        return self.nearest_of(self.gaps, x, y, reach)

    def nearest_floor(self, x: float, y: float, reach: float) -> Point | None:
        cell, cells = self.placement.nearest_cell(x, y), int(reach / self.placement.pitch) + 1
        if self.halls[cell[::-1]] and self.placement.covers(x, y):
            return cell
        left, top = (max(0, at - cells) for at in cell)
        near = self.halls[top : cell[1] + cells + 1, left : cell[0] + cells + 1]
        return self.nearest_of(masks.points(near) + np.array([left, top]), x, y, reach)

    def nearest_of(
        self, cells: Pixels | list[Point], x: float, y: float, reach: float
    ) -> Point | None:
        if not len(cells):
            return None
        apart = np.hypot(*(self.placement.in_picture(cells) - (x, y)).T)
        column, row = map(int, cells[apart.argmin()])
        return (column, row) if apart.min() <= reach else None

    def apart(self, one: Point, other: Point) -> float:
        """In corridors."""
        return math.dist(one, other) / self.corridor

    @cached_property
    def breadth(self) -> float:
        """Of a corridor, in pixels of the picture."""
        return self.corridor * self.placement.pitch

    @cached_property
    def side(self) -> float:
        """Of the maze, in pixels of the picture."""
        return int(max(self.inside[masks.bounds(self.inside)].shape)) * self.placement.pitch
