"""Chooses between the ways to see a picture: which colour is wall, and which walls are the maze."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from bot.maze.refusal import Refusal
from bot.readers import limits
from bot.readers.pictures import masks
from bot.readers.pictures.ends import MOST_MARKS, evident_ends, marked_cells
from bot.readers.pictures.floor_plan import FloorPlan
from bot.readers.pictures.grid_plan import GridPlan, find_grid_plans
from bot.readers.pictures.ink import INKED
from bot.readers.pictures.lattice import SOLID_BORDER
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.pixel_plan import FINEST_CORRIDOR, LEVELS, PixelPlan, find_pixel_plans
from bot.readers.pictures.proposals import PHOTO_SIDE, Proposal, as_photo, propose_by_rules
from bot.readers.pictures.rulings import FEWEST_SQUARES
from bot.readers.pictures.table_top import off_the_table

CONVINCING_SQUARES = 150
"""A smaller grid may be only one island of wall in a larger maze, so the search goes on."""
WHOLE = 0.9


def find_maze(rgb: Pixels) -> tuple[FloorPlan | None, list[Proposal]]:
    """Return the likeliest maze, and the proposals that were looked at."""
    found: list[FloorPlan] = []
    proposals: list[Proposal] = []
    for proposal in propose_by_rules(rgb) if min(rgb.shape[:2]) >= FEWEST_SQUARES else ():
        proposals.append(proposal)
        _refuse_noise(proposal.ink)
        if (plan := _best_plan(proposal)) and not _is_boxed(plan):
            found.append(plan)
            if not plan.is_blocky or not any(flaws(plan)):
                break
    is_screenshot = proposals and proposals[0].flat and max(rgb.shape) <= PHOTO_SIDE
    if is_screenshot and not found and (photo := as_photo(proposals[0])):
        proposals.insert(0, photo)
        return best_pixel_plan(photo), proposals
    return min(found, key=flaws, default=None), proposals


def _is_boxed(plan: FloorPlan) -> bool:
    """Say whether this is something else with a frame round it, such as text or a QR code."""
    on_a_page = plan.proposal.light_walls or not masks.border(plan.proposal.ink >= INKED).all()
    return on_a_page and not (plan.gaps or evident_ends(plan)) and plan.is_moated()


def find_maze_on_card(
    rgb: Pixels, found: FloorPlan | None
) -> tuple[FloorPlan, list[Proposal]] | None:
    """Return a better plan than the one found, if there is one once the table is removed."""
    # A plan with no gap may have taken the table for a wall, and the card's margin for a corridor.
    is_shut_in = isinstance(found, PixelPlan) and not found.gaps
    is_sound = found and not (is_shut_in or any(flaws(found)) or found.proposal.lifted.any())
    if is_sound or (card := off_the_table(rgb)) is None:
        return None
    maze, proposals = find_maze(card)
    if maze is None or (flaws(maze).unwalled if is_shut_in else any(flaws(maze))):
        return None
    return maze, proposals


def closer_look(maze: FloorPlan | None, proposal: Proposal) -> tuple[slice, slice] | None:
    """Return a window round a doubtful maze that fills little of the picture, as in a
    screenshot."""
    is_sure = isinstance(maze, GridPlan) and not any(flaws(maze)) and not proposal.lifted.any()
    if is_sure or max(proposal.ink.shape) > 2 * PHOTO_SIDE:
        return None
    edges = cv2.Canny(proposal.rgb, 100, 200) > 0
    labels, boxes = masks.regions(masks.grown(edges, reach := max(edges.shape) // 50 + 1))
    busiest = boxes[np.bincount(labels[edges], minlength=1).argmax()]
    window = masks.widened(masks.window_of(busiest), reach)
    return window if proposal.ink[window].size < proposal.ink.size / 2 else None


class Flaws(NamedTuple):
    """Lists what is wrong with a plan, the gravest flaw first.

    Sorting by these ranks rival plans, such as one with wall and floor swapped.
    """

    aimless: bool
    """It has neither an outer wall nor a way through."""
    shattered: bool
    """Its floor is in pieces and it shows no ends, as when walls were taken for floor."""
    moated: bool
    unwalled: bool
    leaky: bool
    in_pieces: bool
    blocked: bool
    """It shows no ends, or no way between them."""


def flaws(plan: FloorPlan) -> Flaws:
    ends = evident_ends(plan)
    blocked = not (ends and plan.joins(ends.start, ends.exit))
    unwalled = isinstance(plan, GridPlan) and not plan.walled
    in_pieces = blocked and len(np.unique(plan.regions[0][plan.halls])) > 1
    return Flaws(
        aimless=unwalled and blocked,
        shattered=in_pieces and not ends,
        moated=plan.is_blocky and plan.is_moated(),
        unwalled=unwalled,
        leaky=isinstance(plan, GridPlan) and len(plan.gaps) > 2,
        in_pieces=in_pieces,
        blocked=blocked,
    )


def _best_plan(proposal: Proposal) -> FloorPlan | None:
    grid = _best_grid_plan(find_grid_plans(proposal))
    # In a photo, an outer wall that wavers off the lattice passes for a gap.
    if grid and ((proposal.flat and grid.walled) or not flaws(grid).blocked):
        return grid
    return min(filter(None, [grid, best_pixel_plan(proposal)]), key=flaws, default=None)


def _best_grid_plan(grids: Iterable[GridPlan]) -> GridPlan | None:
    found = []
    for grid in filter(GridPlan.is_maze, grids):
        limits.check_sides(*grid.walls.shape)
        if not any(flaws(grid)) and grid.walls.size >= CONVINCING_SQUARES:
            return grid
        found.append(grid)
    wholes = (
        grid for grid in found if not any(flaws(grid)._replace(in_pieces=False, blocked=False))
    )
    side = max((grid.side for grid in wholes), default=0)
    return min((grid for grid in found if grid.side >= 0.7 * side), key=flaws, default=None)


def best_pixel_plan(proposal: Proposal) -> PixelPlan | None:
    """Return the most sensitive plan whose floor is in one piece and whose gaps are confirmed.

    A low threshold takes shadows for walls, and a high one takes pale walls for gaps. So the next
    higher threshold must find the same gaps.
    """
    found: list[PixelPlan] = []
    for level in LEVELS:
        if (plan := next(filter(_is_whole_maze, find_pixel_plans(proposal, level)), None)) is None:
            continue
        if found and _confirms(plan, lower := found[-1]):
            if lower.wholeness >= WHOLE and (proposal.flat or not flaws(lower).blocked):
                return lower
        elif found:
            found.pop()
        found.append(plan)
    if len(found) == 1 and not (proposal.flat or found[0].wholeness >= WHOLE):
        return None
    return min(found, key=lambda plan: (plan.wholeness < WHOLE, flaws(plan)), default=None)


def _is_whole_maze(plan: PixelPlan) -> bool:
    """Say whether this is a maze, and not a part that leaves the picture's marks just outside."""
    marks = [mark for mark in plan.proposal.marks if mark.stout and mark.radius < plan.breadth]
    if 2 <= len(marks) <= MOST_MARKS and len(marked_cells(plan)) < 2:
        near = (plan.nearest_floor(*mark.middle, 2 * plan.breadth) for mark in marks)
        if sum(map(bool, near)) >= 2:
            return False
    return plan.is_maze()


def _confirms(higher: PixelPlan, lower: PixelPlan) -> bool:
    gaps = lower.placement.in_picture(lower.gaps) if lower.gaps else ()
    return all(higher.nearest_gap(x, y, 2 * lower.breadth) for x, y in gaps)


def plans_around(
    maze: FloorPlan | None, proposals: list[Proposal], places: Pixels
) -> Iterator[FloorPlan]:
    """Yield every plan worth trying once the ends are given, even if it looks unlike a maze."""
    fitting = [proposal for proposal in proposals if not _ink_at(proposal, places)]
    is_doubtful = (
        maze
        and maze.is_blocky
        and (flaws(maze).moated or (isinstance(maze, PixelPlan) and any(flaws(maze))))
    )
    if maze and (maze.proposal in fitting or not is_doubtful):
        yield maze
        fitting = [maze.proposal]
    for proposal in fitting[:1]:
        yield from every_pixel_plan(proposal)


def every_pixel_plan(proposal: Proposal) -> Iterator[PixelPlan]:
    """Yield the proposal's plans at the middling thresholds for ink, maze-like or not."""
    for level in (LEVELS[2], LEVELS[3], LEVELS[1]):
        yield from find_pixel_plans(proposal, level)


def _ink_at(proposal: Proposal, places: Pixels) -> bool:
    """Say whether the places lie mostly on ink, which means that wall and floor are swapped."""
    reach = max(proposal.ink.shape) // 100 + 1
    corners = (places - reach).clip(0).astype(int)
    near = [proposal.ink[y : y + 2 * reach, x : x + 2 * reach].ravel() for x, y in corners]
    return bool((np.concatenate([*near, [0]]) >= INKED).mean() > 0.6)


def _refuse_noise(ink: Pixels) -> None:
    """Refuse early a picture that has more one-pixel specks than the largest maze has squares."""
    walls = ink >= INKED
    edges = np.count_nonzero(walls[:, 1:] != walls[:, :-1])
    if edges > limits.MOST_SQUARES_A_SIDE**2 and (
        max(map(masks.breadth, (walls, ~walls))) < FINEST_CORRIDOR
    ):
        drawn = walls[masks.bounds(walls)]
        if masks.border(drawn).mean() >= SOLID_BORDER:
            limits.check_sides(*drawn.shape)
        raise Refusal("no-maze-in-picture")
