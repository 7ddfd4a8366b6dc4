"""A maze that was read square by square. Its points are (column, row)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bot.readers import limits
from bot.readers.ends import Plan, Reading, Rule, outer_gaps
from bot.readers.pictures import masks
from bot.readers.pictures.display import Display
from bot.readers.pictures.lattice import Lattice
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.paint import Mark
from bot.readers.pictures.results import Point, Question
from bot.readers.pictures.spots import Ends, evident_ends, offer_spots

WALLED = 0.7
"""The share of its border that makes a maze a walled one."""
MOST_GAPS = 8
MOAT = 0.88
MOAT_CROSSINGS = 2
"""With wall and floor swapped, the outer wall is a moat, and only its two gaps cross it."""
CONNECTED = 0.5
"""The share of the floor that must lie in the three largest regions of a walled maze."""
CONNECTED_UNWALLED = 0.6
"""The share that must lie in the largest, where there is no outer wall to go by."""
FEWEST_OPEN_SQUARES = 7
ARROW_REACH = 0.08
"""How far outside the maze a mark may lie, as a share of its side."""


@dataclass(frozen=True)
class SquaredMaze:
    lattice: Lattice
    marks: list[Point]
    smudged: bool = False
    """Its ends are marked, but the marks cannot be made out."""

    @cached_property
    def plan(self) -> Plan:
        rows, cols = self.lattice.walls.shape
        return Plan(rows, cols, self.lattice.walls.tobytes())

    @cached_property
    def gaps(self) -> list[Point]:
        return [(gap % self.plan.cols, gap // self.plan.cols) for gap in outer_gaps(self.plan)]

    @cached_property
    def walled(self) -> bool:
        return masks.border(self.lattice.walls).mean() >= WALLED and len(self.gaps) <= MOST_GAPS

    @cached_property
    def ends(self) -> Ends | None:
        if self.smudged:
            return None
        walls = self.lattice.walls
        ends = evident_ends(self.marks, self.gaps, 1)
        if (ends is None or ends.rule is Rule.GAPS) and not (walls[0, 0] or walls[-1, -1]):
            return Ends((0, 0), (self.plan.cols - 1, self.plan.rows - 1), Rule.CORNERS)
        return ends

    def is_plausible(self) -> bool:
        """Tables, chessboards, QR codes and noise lie on lattices too."""
        walls = self.lattice.walls
        labels, boxes = self._regions
        areas = np.sort(boxes[:, 4])[::-1]
        if areas[0] < FEWEST_OPEN_SQUARES or not walls[1:-1, 1:-1].any():
            return False
        if self.walled:
            return bool(areas[:3].sum() >= CONNECTED * areas.sum()) and _bends(labels, boxes)
        # Bare sides are a margin, round which a route would sneak.
        bare_sides = sum(not side.any() for side in (walls[0], walls[-1], *walls.T[[0, -1]]))
        if self.ends is None or self.ends.rule is Rule.GAPS or bare_sides > 1:
            return False
        least = CONNECTED_UNWALLED / 2 if self.is_joined() else CONNECTED_UNWALLED
        return bool(areas[0] >= least * areas.sum())

    def is_qr_code(self) -> bool:
        walls = self.lattice.walls
        eye = np.maximum.outer(abs(np.arange(7) - 3), abs(np.arange(7) - 3)) != 2
        corners = (walls[:7, :7], walls[:7, -7:], walls[-7:, :7], walls[-7:, -7:])
        return min(walls.shape) > 14 and sum(np.array_equal(c, eye) for c in corners) >= 2

    def has_slim_wall(self) -> bool:
        """One square thick, as a margin hardly ever is."""
        return not self.lattice.walls[1].all()

    def is_whole(self) -> bool:
        """Its floor is in one piece, inside an outer wall that other walls grow from."""
        return self.walled and self.has_slim_wall() and self.spurs > 0 and self.pieces == 1

    def is_moated(self) -> bool:
        """Floor runs all round inside a closed wall, as when a margin is mistaken for that wall."""
        return not self.gaps and self._inner_ring[0] >= MOAT and self.spurs <= MOAT_CROSSINGS

    @property
    def spurs(self) -> int:
        """How many walls lead inward from the outer one."""
        return self._inner_ring[1]

    @cached_property
    def _inner_ring(self) -> tuple[float, int]:
        """The share of floor just inside the outer wall, and how often a wall breaks it."""
        walls = self.lattice.walls[masks.bounds(~self.lattice.walls)]
        ring = np.concatenate([walls[0], walls[:, -1], walls[-1, ::-1], walls[::-1, 0]]) > 0
        return 1 - float(ring.mean()), int(np.count_nonzero(ring & ~np.roll(ring, 1)))

    def flaws(self) -> tuple[int, ...]:
        """Ranks rival readings, such as one with wall and floor swapped. The gravest is first."""
        odd_gaps = abs(len(self.gaps) - 2) if self.walled else 0
        blocked, unwalled = not self.is_joined(), not self.walled
        boxed = self.is_moated() and not self.spurs
        # Walls taken for floor fall into pieces, where the floor of a closed maze is one.
        in_pieces = blocked and self.pieces > 1
        return unwalled and blocked, boxed, odd_gaps > 2, in_pieces, odd_gaps > 0, unwalled, blocked

    @property
    def pieces(self) -> int:
        """Of floor."""
        return len(self._regions[1]) - 1

    def joins_marks(self) -> bool:
        """Strong evidence: a wrong reading leaves a mark outside, or walls it in."""
        return len(self.marks) == 2 and self.is_joined()

    def is_joined(self) -> bool:
        labels, _ = self._regions
        ends = self.ends
        return bool(ends and labels[ends.start[::-1]] == labels[ends.exit[::-1]])

    @cached_property
    def _regions(self) -> tuple[Pixels, Pixels]:
        return masks.regions(~self.lattice.walls)

    def spots(self) -> list[Point]:
        labels, boxes = self._regions
        roomy = boxes[:, 4] >= boxes[:, 4].max() / 10
        return offer_spots(masks.points(roomy[labels]), self.ends, self.marks, self.gaps)

    def question(self, rgb: Pixels) -> Question:
        display = Display(rgb)
        return Question(
            display.image, display.show(self.lattice.in_picture(np.array(self.spots())))
        )

    def answer(self, rgb: Pixels, ends: Ends) -> Reading:
        start, exit = (row * self.plan.cols + column for column, row in (ends.start, ends.exit))
        return Reading(self.plan.maze(start, exit), ends.rule)

    def check_size(self) -> None:
        limits.check_sides(self.plan.rows, self.plan.cols)


def with_marks(lattice: Lattice, marks: list[Mark]) -> SquaredMaze:
    bare = SquaredMaze(lattice, [])
    if lattice.walls.all():
        return bare
    squares = (_marked_square(bare, mark) for mark in sorted(marks, key=lambda mark: mark.warmth))
    return SquaredMaze(lattice, list(dict.fromkeys(square for square in squares if square)))


def _marked_square(maze: SquaredMaze, mark: Mark) -> Point | None:
    """The open square under a mark, or the gap that it points at from outside."""
    lattice = maze.lattice
    place = lattice.in_frame(mark.x, mark.y)
    size = np.array([axis[0] + axis[-1] for axis in (lattice.across, lattice.down)])
    if (place >= 0).all() and (place <= size).all():
        column = int(abs(lattice.across - place[0]).argmin())
        row = int(abs(lattice.down - place[1]).argmin())
        if not lattice.walls[row, column]:
            return column, row
        return masks.nearest(masks.points(~lattice.walls), (column, row))
    if not maze.gaps:
        return None
    apart = np.hypot(*(lattice.in_picture(np.array(maze.gaps)) - (mark.x, mark.y)).T)
    near = apart.min() <= 2 * mark.radius + ARROW_REACH * size.max()
    return maze.gaps[apart.argmin()] if near else None


def _bends(labels: Pixels, boxes: Pixels) -> bool:
    """Whether the largest region is anything but a plain box, such as a table's cell."""
    x, y, width, height, area = boxes[boxes[:, 4].argmax()]
    posts = (width // 2) * (height // 2)
    walled_off = labels[y : y + height, x : x + width] == 0
    only_posts = walled_off.sum() == posts and walled_off[1::2, 1::2].all()
    return bool(area < width * height and not only_posts)
