"""Ends first, then the cheapest path, then a check. When any of them fails, a question."""

from itertools import islice
from string import ascii_uppercase

import cv2
import numpy as np

from bot.maze.refusal import Refusal
from bot.readers.marked_grid import Reading, Rule
from bot.readers.pictures.checking import bears_out_gaps, is_sound
from bot.readers.pictures.choosing import (
    closer_look,
    find_maze,
    find_maze_on_card,
    flaws,
    readings_around,
)
from bot.readers.pictures.field import Field
from bot.readers.pictures.grid import Grid
from bot.readers.pictures.ground import Ground
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.proposing import Ends, evident_ends, pointed_at
from bot.readers.pictures.results import Question, Squared, Traced
from bot.readers.pictures.routing import Way, find_way
from bot.readers.pictures.scene import working_size
from bot.readers.pictures.shading import is_shaded
from bot.readers.pictures.spots import offer_spots
from bot.readers.placement import Placement, shift
from bot.readers.pointing import Area, Chosen, Place, Pointer

MOST_READINGS = 12
LEGIBLE = 6
"""In pixels. Across a narrower corridor, blur may pass for a wall."""
BLURRED = 0.05
"""The share of a picture that is neither plainly wall nor plainly floor."""


class Reader:
    """Of one picture. `scale` is how many of the file's pixels one of `rgb` stands for."""

    def __init__(self, rgb: Pixels, scale: float = 1) -> None:
        cv2.setNumThreads(1)
        self._side = scale * max(rgb.shape[:2])
        working = working_size(rgb)
        self._to_file = np.diag([*[scale * rgb.shape[1] / working.shape[1]] * 2, 1])
        self._maze, self._scenes = find_maze(working)
        if on_a_card := find_maze_on_card(working, self._maze):
            self._maze, self._scenes = on_a_card
            working = self._scenes[0].rgb
        if self._scenes and (window := closer_look(self._maze, self._scenes[0])):
            maze, scenes = find_maze(np.ascontiguousarray(working[window]))
            is_better = isinstance(maze, Grid) or not self._maze or any(flaws(self._maze))
            if maze and is_better and not any(flaws(maze)):
                self._maze, self._scenes = maze, scenes
                self._to_file = self._to_file @ shift(window[1].start, window[0].start)

    def read(self, chosen: Chosen | None = None) -> Squared | Traced | Question:
        if isinstance(self._maze, Grid) and is_shaded(self._maze):
            raise Refusal("picture-of-costs")
        if chosen:
            return self._between(*map(self._place, chosen)) or self.ask("no-way-found")
        if self._maze is None:
            return self.ask("no-maze-in-picture")
        ends = evident_ends(self._maze)
        return (ends and self._answer(self._maze, ends)) or self.ask("which-ends")

    def ask(self, why: str) -> Question:
        maze = self._maze
        spots = self._placement(maze).in_picture(offer_spots(maze)) if maze else np.empty((0, 2))
        return Question(why, spots)

    def _place(self, pointer: Pointer) -> Place:
        if isinstance(pointer, Area):
            pointer = pointer.middle(self._side)
        if not isinstance(pointer, Place):
            spots = self.ask("").spots
            if not len(spots):
                raise Refusal("no-maze-in-picture")
            if not 0 <= pointer < len(spots):
                raise Refusal("no-such-spot", last=ascii_uppercase[len(spots) - 1])
            pointer = Place(*spots[pointer])
        x, y, _ = np.linalg.solve(self._to_file, [pointer.x + 0.5, pointer.y + 0.5, 1]) - 0.5
        return Place(x, y, pointer.leeway / self._to_file[0, 0])

    def _between(self, one: Place, other: Place) -> Squared | Traced | None:
        readings = readings_around(self._maze, self._scenes, np.array([one[:2], other[:2]]))
        for ground in islice(readings, MOST_READINGS):
            start, exit = pointed_at(ground, one), pointed_at(ground, other)
            if start and exit and (answer := self._answer(ground, Ends(start, exit, Rule.CHOSEN))):
                return answer
        return None

    def _answer(self, ground: Ground, ends: Ends) -> Squared | Traced | None:
        if ends.start == ends.exit or _is_smeared(ground):
            return None
        if isinstance(ground, Grid):
            if not ground.joins(ends.start, ends.exit) and not _is_surely_blocked(ground, ends):
                return None
            start, exit = (ground.plan.square(y + 1, x + 1) for x, y in (ends.start, ends.exit))
            reading = Reading(ground.plan.maze(start, exit), ends.rule, thin=ground.thin)
            return Squared(reading, self._placement(ground))
        assert isinstance(ground, Field)
        way = find_way(ground, ends.start, ends.exit)
        if way is None:
            return self._traced(ground, ends, None) if _is_surely_blocked(ground, ends) else None
        is_given = ends.rule is Rule.CHOSEN or ends.are_marked
        if is_sound(ground, way.route) and (is_given or bears_out_gaps(ground, way.route)):
            return self._traced(ground, ends, way)
        return None

    def _traced(self, field: Field, ends: Ends, way: Way | None) -> Traced:
        placement, narrows = self._placement(field), field.corridor
        if way:
            narrows = min(narrows, 2 * np.percentile(field.room[*way.route.T[::-1]], 25))
        return Traced(
            placement.in_picture([ends.start, ends.exit]),
            ends.rule,
            placement.in_picture(way.route) if way else None,
            narrows * placement.pitch,
            way.flood if way else None,
            placement,
            field.walls & field.inside,
        )

    def _placement(self, ground: Ground) -> Placement:
        return ground.placement.moved(self._to_file)


def _is_smeared(ground: Ground) -> bool:
    """In fine corridors, JPEG spreads a drawn route over the walls beside it."""
    scene = ground.scene
    return ground.breadth < LEGIBLE and not scene.flat and bool(scene.lifted.mean() > 0.005)


def _is_surely_blocked(ground: Ground, ends: Ends) -> bool:
    """Only of a clean drawing with no paint that could be a route, and ends beyond doubt."""
    scene = ground.scene
    if not scene.flat or scene.painted_walls or (ground.is_blocky and ground.is_moated()):
        return False
    if isinstance(ground, Grid):
        is_blurred = np.mean((scene.ink > INKED / 2) & (scene.ink < 1.5 * INKED)) > BLURRED
        return ground.breadth >= LEGIBLE or not is_blurred
    labels, boxes = ground.regions
    areas = [boxes[labels[y, x], 4] for x, y in (ends.start, ends.exit)]
    # A small region may be only a box drawn round an end, and a third one another maze.
    halves = min(areas) > ground.floor.sum() / 10 and sum(areas) > ground.floor.sum() / 2
    return halves and ends.rule is Rule.GAPS and ground.breadth >= LEGIBLE and not scene.marks
