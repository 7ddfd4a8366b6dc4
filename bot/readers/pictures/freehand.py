"""A maze that is solved on its pixels. Its points are those of its ground."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from bot.maze.refusal import Refusal
from bot.readers.ends import Rule
from bot.readers.pictures import masks
from bot.readers.pictures.display import Display
from bot.readers.pictures.ground import Ground
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.paint import Mark, Paint
from bot.readers.pictures.plan_view import plan_view
from bot.readers.pictures.results import Drawing, Point, Question
from bot.readers.pictures.routing import UNREACHED, find_way, joined
from bot.readers.pictures.spots import Ends, evident_ends, offer_spots

ARROW_REACH = 2
"""How far from a gap, in corridors, a mark outside the maze may lie."""
FINEST_CORRIDOR = 3
"""In pixels."""
SAME_PLACE = 0.75
"""In corridors."""
SAME_WARMTH = 60
BLOCKY = 0.3
"""The share of a maze that its walls must cover before they could pass for corridors."""
SPOTLESS = 0.95
LINE_SHARE = 0.42
LINE_WIDTHS = (2, 12)


@dataclass(frozen=True)
class FreehandMaze:
    ground: Ground
    paint: Paint
    crisp: bool
    """Drawn by a program, so that a wall across the way is no smudge."""
    disputed: bool = False
    """Another reading of the same ink has other ends."""

    @cached_property
    def marks(self) -> list[Point]:
        marks = sorted(self.paint.marks, key=lambda mark: mark.warmth)
        placed = [(mark, place) for mark in marks if (place := self._place(mark))]
        distinct = (
            place
            for index, (mark, place) in enumerate(placed)
            if not any(self._is_repeat(mark, other) for other, _ in placed[:index])
        )
        return list(dict.fromkeys(distinct))

    @cached_property
    def ends(self) -> Ends | None:
        if self.disputed:
            return None
        ends = evident_ends(self.marks, self.ground.gaps, self.ground.corridor)
        # A lone mark far from both gaps has lost its partner, as when the picture is cut short.
        orphaned = self.crisp and len(self.marks) == 1 and ends and ends.rule is Rule.GAPS
        return None if orphaned else ends

    def is_legible(self) -> bool:
        return self.ground.corridor >= FINEST_CORRIDOR

    def is_spotless(self) -> bool:
        return self.ground.cleanness >= SPOTLESS

    def flaws(self) -> tuple[bool, ...]:
        """Ranks rival readings of the same ink. The gravest is first."""
        smudged = not self.crisp and self.blocked
        return not self.is_legible(), self.ends is None, smudged, not self.is_spotless()

    @cached_property
    def blocked(self) -> bool:
        return bool(self.ends and not joined(self.ground.floor, self.ends.start, self.ends.exit))

    def signs_of_negative(self) -> tuple[bool, bool]:
        """With wall and floor swapped, the page's margin becomes an outer wall with no gaps."""
        blocky = bool(self.ground.walls[self.ground.inside].mean() >= BLOCKY)
        return blocky and len(self.ground.gaps) != 2, blocky and self.blocked

    def is_sound(self) -> bool:
        """Flawless, but perhaps for stains on its floor."""
        return not any(self.flaws()[:-1])

    def agrees_with(self, other: "FreehandMaze") -> bool:
        """Whether two readings put the ends in the same places, or both find none."""
        if not (self.ends and other.ends):
            return self.ends == other.ends
        mine = self.ground.in_picture(np.array([self.ends.start, self.ends.exit]))
        theirs = other.ground.in_picture(np.array([other.ends.start, other.ends.exit]))
        apart = np.linalg.norm(mine[:, None] - theirs, axis=2).min(axis=1)
        return bool(apart.max() <= SAME_PLACE * self.ground.corridor * self.ground.step)

    def spots(self) -> list[Point]:
        ground = self.ground
        middles = ground.ridge & ground.halls
        middles &= ground.clearance >= np.median(ground.clearance[middles])
        return offer_spots(masks.points(middles), self.ends, self.marks, ground.gaps)

    def question(self, rgb: Pixels) -> Question:
        display = Display(rgb)
        return Question(display.image, display.show(self.ground.in_picture(np.array(self.spots()))))

    def answer(self, rgb: Pixels, ends: Ends) -> Drawing:
        ground = self.ground
        way = find_way(ground, ends.start, ends.exit)
        sure = self.crisp and not self.paint.unexplained and ground.corridor >= 2 * FINEST_CORRIDOR
        if way is None or (way.route is None and not sure):
            raise Refusal("picture-unclear")
        corridor = self._narrows(way.route) * ground.step
        display = Display(rgb, corridor)
        start, exit = display.show(ground.in_picture(np.array([ends.start, ends.exit])))
        route = None if way.route is None else display.show(ground.in_picture(way.route))
        width = float(np.clip(LINE_SHARE * corridor * display.scale, *LINE_WIDTHS))
        flood = self._shown(way.flood, display)
        return Drawing(
            display.image, start, exit, ends.rule, route, width, flood, plan_view(ground)
        )

    def _narrows(self, route: Pixels | None) -> float:
        """The width of the route's narrower corridors, whose walls the line must not hide."""
        ground = self.ground
        if route is None:
            return ground.corridor
        room = ground.clearance[route[:, 1], route[:, 0]]
        return min(ground.corridor, 2 * float(np.percentile(room, 25)))

    def _is_repeat(self, mark: Mark, other: Mark) -> bool:
        """A dot with an arrow or a badge of its colour beside it is one end, not two."""
        reach = mark.radius + other.radius + ARROW_REACH * self.ground.corridor * self.ground.step
        is_alike = abs(mark.warmth - other.warmth) < SAME_WARMTH
        return is_alike and bool(np.hypot(mark.x - other.x, mark.y - other.y) <= reach)

    def _place(self, mark: Mark) -> Point | None:
        """The floor under a mark, or the gap that it points at from outside."""
        ground = self.ground
        place = ground.from_picture(mark.x, mark.y)
        x, y = np.rint(place).astype(int)
        height, width = ground.inside.shape
        if 0 <= x < width and 0 <= y < height and ground.inside[y, x]:
            roomy = ground.floor & (ground.clearance >= ground.corridor / 4)
            return masks.nearest(masks.points(roomy), place)
        if not ground.gaps:
            return None
        gap = masks.nearest(np.array(ground.gaps), place)
        reach = mark.radius / ground.step + ARROW_REACH * ground.corridor
        return gap if np.hypot(*(place - gap)) <= reach else None

    def _shown(self, flood: Pixels, display: Display) -> Pixels:
        scale = self.ground.step * display.scale
        x, y = (self.ground.in_picture(np.zeros(2)) + 0.5) * display.scale - 0.5
        return cv2.warpAffine(
            flood.astype(np.float32),
            np.array([[scale, 0, x], [0, scale, y]]),
            display.size,
            flags=cv2.INTER_NEAREST,
            borderValue=(UNREACHED,),
        ).astype(np.int32)


def best_of(readings: list[FreehandMaze]) -> FreehandMaze | None:
    """They come keenest first. A duller one may have lost a pale wall, and so found a false gap."""
    best = min(readings, key=FreehandMaze.flaws, default=None)
    # What a program drew is all there on purpose, so a clean reading counts even without ends.
    credible = (
        m for m in readings if m.is_sound() or (m.crisp and m.is_legible() and m.is_spotless())
    )
    keenest = next(credible, None)
    if best and keenest and not keenest.agrees_with(best):
        return replace(keenest, disputed=True)
    return best
