"""Proposes the ends of a picture's maze, and finds those that a user has pointed at."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.readers.marked_grid import Rule
from bot.readers.pictures.field import Field
from bot.readers.pictures.grid import Grid
from bot.readers.pictures.ground import Ground
from bot.readers.pictures.masks import Point
from bot.readers.pictures.paint import NO_HUE, PALE, Patch
from bot.readers.pointing import Place

MOST_MARKS = 8
NEAR = 2
"""In corridors: how far from a gap an arrow, a word or a finger may be."""
NEAR_SHARE = 0.06
"""Or, if that is more, this share of the maze's side."""


@dataclass(frozen=True)
class Ends:
    start: Point
    exit: Point
    rule: Rule
    are_marked: bool = False
    """Both of them."""


def evident_ends(ground: Ground) -> Ends | None:
    marks, gaps = marked_cells(ground), ground.gaps
    cells = list(marks)
    is_plain = _is_plain(ground)
    least = PALE if len(ground.scene.marks) > 2 else 0
    solid = [c for c, mark in marks.items() if is_plain and mark.solid and mark.strength > least]
    if len(solid) == 2 and max(m.radius for m in marks.values()) < 2 * marks[solid[0]].radius + 2:
        cells = solid
    if len(cells) == 2 and all(cell in solid or cell in gaps for cell in cells):
        are_one_thing = isinstance(ground, Field) and ground.apart(*cells) < NEAR
        ends = Ends(cells[0], cells[1], Rule.COLOURED_MARKS, are_marked=len(solid) == 2)
        return None if are_one_thing else ends
    # A mark at a gap only names it. One elsewhere is an end, or a reason to ask.
    inner = [cell for cell in cells if all(ground.apart(cell, gap) > NEAR for gap in gaps)]
    if len(inner) == 1 == len(gaps) and is_plain:
        pair = inner[0], next((cell for cell in solid if cell not in inner), gaps[0])
        start, exit = pair if marks[inner[0]].warmth < 0 else pair[::-1]
        return Ends(start, exit, Rule.COLOURED_MARKS)
    if any(
        cell in solid or (is_plain and marks[cell].solid and not ground.scene.flat)
        for cell in inner
    ):
        return None
    return _unmarked_ends(ground)


def _is_plain(ground: Ground) -> bool:
    """On a page full of colour, blobs that happen to lie on the floor mean nothing."""
    blobs = [mark for mark in ground.scene.marks if mark.solid]
    cartoons = sum(mark.radius > max(ground.breadth, ground.side / 40) for mark in blobs)
    return sum(mark.strength > PALE for mark in blobs) <= MOST_MARKS and cartoons <= MOST_MARKS / 2


def _unmarked_ends(ground: Ground) -> Ends | None:
    gaps = ground.gaps
    if isinstance(ground, Grid):
        rows, cols = ground.walls.shape
        if len(ground.lettered) == 2:
            return Ends(ground.lettered[0], ground.lettered[1], Rule.MARKERS)
        if not (ground.thin or ground.walls[0, 0] or ground.walls[-1, -1]):
            return Ends((0, 0), (cols - 1, rows - 1), Rule.CORNERS)
    if isinstance(ground, Field) and len(gaps) == 1 and (centre := ground.centre()):
        return Ends(gaps[0], centre, Rule.RIM_TO_CENTRE)
    return Ends(gaps[0], gaps[1], Rule.GAPS) if len(gaps) == 2 else None


def marked_cells(ground: Ground) -> dict[Point, Patch]:
    """Coolest first, as green or blue is the start when the other mark is red."""
    placed = list(_placed_marks(ground))
    inner_hues = {mark.hue for _, mark in placed if ground.holds(*mark.middle) and mark.solid}
    sizes = [0, 0, *sorted(mark.mask.sum() for _, mark in placed if mark.solid)]
    strengths = [0, 0, *sorted(mark.strength for _, mark in placed if mark.hue != NO_HUE)]
    kept: dict[Point, Patch] = {}
    for cell, mark in sorted(placed, key=lambda each: not ground.holds(*each[1].middle)):
        is_stain = len(placed) > 2 and (
            mark.mask.sum() < sizes[-2] / 12 or mark.strength < min(PALE, 0.75 * strengths[-2])
        )
        # An arrow or a badge in the margin repeats the dot of its colour.
        is_repeat = mark.hue in inner_hues and not ground.holds(*mark.middle)
        if not (is_stain or is_repeat or any(ground.apart(cell, other) < 1 for other in kept)):
            kept[cell] = mark
    return dict(sorted(kept.items(), key=lambda each: each[1].warmth))


def _placed_marks(ground: Ground) -> Iterator[tuple[Point, Patch]]:
    """The floor under each mark, or the gap that it points at from outside."""
    for mark in ground.scene.marks:
        is_huge = mark.radius > max(1.2 * ground.breadth, NEAR_SHARE * ground.side)
        if (mark.solid and is_huge) or mark.radius < ground.breadth / 10:
            continue
        if ground.holds(*mark.middle):
            cell = ground.nearest_floor(*mark.middle, mark.radius / 2 + ground.placement.pitch)
        else:
            cell = ground.nearest_gap(*mark.middle, mark.radius + _reach(ground))
        if cell:
            yield cell, mark


def pointed_at(ground: Ground, place: Place) -> Point | None:
    x, y, leeway = place
    known = [*marked_cells(ground), *ground.gaps] if leeway else []
    if cell := ground.nearest_of(known, x, y, leeway):
        return cell
    reach = leeway + _reach(ground)
    gap = None if ground.holds(x, y) else ground.nearest_gap(x, y, reach)
    return gap or ground.nearest_floor(x, y, leeway + max(ground.breadth, _reach(ground) / 2))


def _reach(ground: Ground) -> float:
    return max(NEAR * ground.breadth, NEAR_SHARE * ground.side)
