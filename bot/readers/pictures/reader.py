"""Finds a picture's maze and its ends, routes between them, and checks the route.

If any of these steps fails, the reader asks the user instead of guessing.
Every place that it returns is (x, y), in pixels of the upright picture as it was sent.
"""

from dataclasses import dataclass
from itertools import islice
from string import ascii_uppercase

import cv2
import numpy as np
from numpy.typing import NDArray

from bot.maze.refusal import Refusal
from bot.readers.marked_grid import Reading, Rule
from bot.readers.pictures.checking import gaps_are_real, is_sound
from bot.readers.pictures.choosing import (
    closer_look,
    find_maze,
    find_maze_on_card,
    flaws,
    plans_around,
)
from bot.readers.pictures.cost_maps import is_cost_map
from bot.readers.pictures.ends import Ends, evident_ends, offer_spots, pointed_at
from bot.readers.pictures.floor_plan import FloorPlan
from bot.readers.pictures.grid_plan import GridPlan
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.pixel_plan import PixelPlan
from bot.readers.pictures.proposals import working_size
from bot.readers.pictures.routing import Way, find_way
from bot.readers.placement import Numbers, Placement, shift
from bot.readers.pointing import Area, Chosen, Place, Pointer

MOST_PLANS = 12
LEGIBLE = 6
"""In a corridor of fewer pixels than this, blur can look like a wall."""
BLURRED = 0.05
"""A picture is blurred if this share of it is neither plainly wall nor plainly floor."""


@dataclass(frozen=True)
class Squared:
    """A maze that lies on a square lattice and was read exactly."""

    reading: Reading
    placement: Placement


@dataclass(frozen=True)
class Traced:
    """A maze of any other shape, which was solved on its pixels."""

    ends: Numbers
    rule: Rule
    route: Numbers | None
    """The corners of a line from the start to the exit, or None if there is surely no way."""
    corridor: float
    """The width of the route's narrower corridors. A drawn line must not hide their walls."""
    flood: NDArray[np.float32] | None
    """When a flood from the start reached each cell of `placement`, or -1 if it never did."""
    placement: Placement
    walls: NDArray[np.bool_]
    """Whether each cell of `placement` is a wall."""


@dataclass(frozen=True)
class Question:
    why: str
    """The message that asks for the ends."""
    spots: Numbers
    """Places that could be the ends, to be lettered A, B, C… in order. There may be none."""


class Reader:
    """Reads one picture. Each pixel of `rgb` stands for `scale` pixels of the file."""

    def __init__(self, rgb: Pixels, scale: float = 1) -> None:
        cv2.setNumThreads(1)
        self._side = scale * max(rgb.shape[:2])
        working = working_size(rgb)
        self._to_file = np.diag([*[scale * rgb.shape[1] / working.shape[1]] * 2, 1])
        self._maze, self._proposals = find_maze(working)
        if on_a_card := find_maze_on_card(working, self._maze):
            self._maze, self._proposals = on_a_card
            working = self._proposals[0].rgb
        if self._proposals and (window := closer_look(self._maze, self._proposals[0])):
            maze, proposals = find_maze(np.ascontiguousarray(working[window]))
            is_better = isinstance(maze, GridPlan) or not self._maze or any(flaws(self._maze))
            if maze and is_better and not any(flaws(maze)):
                self._maze, self._proposals = maze, proposals
                self._to_file = self._to_file @ shift(window[1].start, window[0].start)

    def read(self, chosen: Chosen | None = None) -> Squared | Traced | Question:
        if isinstance(self._maze, GridPlan) and is_cost_map(self._maze):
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
        plans = plans_around(self._maze, self._proposals, np.array([one[:2], other[:2]]))
        for plan in islice(plans, MOST_PLANS):
            start, exit = pointed_at(plan, one), pointed_at(plan, other)
            if start and exit and (answer := self._answer(plan, Ends(start, exit, Rule.CHOSEN))):
                return answer
        return None

    def _answer(self, plan: FloorPlan, ends: Ends) -> Squared | Traced | None:
        if ends.start == ends.exit or _is_smeared(plan):
            return None
        if isinstance(plan, GridPlan):
            if not plan.joins(ends.start, ends.exit) and not _is_surely_blocked(plan, ends):
                return None
            start, exit = (
                plan.marked_grid.square(y + 1, x + 1) for x, y in (ends.start, ends.exit)
            )
            reading = Reading(plan.marked_grid.maze(start, exit), ends.rule, thin=plan.thin)
            return Squared(reading, self._placement(plan))
        assert isinstance(plan, PixelPlan)
        way = find_way(plan, ends.start, ends.exit)
        if way is None:
            return self._traced(plan, ends, None) if _is_surely_blocked(plan, ends) else None
        is_given = ends.rule is Rule.CHOSEN or ends.are_marked
        if is_sound(plan, way.route) and (is_given or gaps_are_real(plan, way.route)):
            return self._traced(plan, ends, way)
        return None

    def _traced(self, plan: PixelPlan, ends: Ends, way: Way | None) -> Traced:
        placement, narrows = self._placement(plan), plan.corridor
        if way:
            narrows = min(narrows, 2 * np.percentile(plan.room[*way.route.T[::-1]], 25))
        return Traced(
            placement.in_picture([ends.start, ends.exit]),
            ends.rule,
            placement.in_picture(way.route) if way else None,
            narrows * placement.pitch,
            way.flood if way else None,
            placement,
            plan.walls & plan.inside,
        )

    def _placement(self, plan: FloorPlan) -> Placement:
        return plan.placement.moved(self._to_file)


def _is_smeared(plan: FloorPlan) -> bool:
    """Say whether JPEG may have spread a drawn route over the walls of narrow corridors."""
    proposal = plan.proposal
    return plan.breadth < LEGIBLE and not proposal.flat and bool(proposal.lifted.mean() > 0.005)


def _is_surely_blocked(plan: FloorPlan, ends: Ends) -> bool:
    """Say whether we may answer "no way through".

    The picture must be a clean drawing with no paint that could be a route, and the ends must be
    beyond doubt.
    """
    proposal = plan.proposal
    if not proposal.flat or proposal.painted_walls or (plan.is_blocky and plan.is_moated()):
        return False
    if isinstance(plan, GridPlan):
        is_blurred = np.mean((proposal.ink > INKED / 2) & (proposal.ink < 1.5 * INKED)) > BLURRED
        return plan.breadth >= LEGIBLE or not is_blurred
    labels, boxes = plan.regions
    areas = [boxes[labels[y, x], 4] for x, y in (ends.start, ends.exit)]
    # A small region may be only a box drawn round an end, and a third one another maze.
    halves = min(areas) > plan.floor.sum() / 10 and sum(areas) > plan.floor.sum() / 2
    return halves and ends.rule is Rule.GAPS and plan.breadth >= LEGIBLE and not proposal.marks
