"""A cave starts as noise. A cellular automaton smooths it into chambers, and tunnels join them."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from bot.maze.distances import UNREACHED, distances_from
from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft
from bot.maze.maze import OPEN, WALL

_ROCK_PERCENT = 38
_ROUGH_PASSES, _SMOOTH_PASSES = 3, 1
_CLEARING = 3
"""A box of 25 squares is a clearing if at most this many of them are rock."""


def cave(rows: int, cols: int, dice: Dice) -> Draft:
    noise = dice.rolls(100, (rows - 2) * (cols - 2)).reshape(rows - 2, cols - 2) < _ROCK_PERCENT
    draft = Draft.walled(rows, cols, inside=noise)
    for _ in range(_ROUGH_PASSES):
        # Rock also grows in the middle of a clearing, or a small cave would be one bare hall.
        _reshape(draft, (_rock_within(draft, 1) >= 5) | (_rock_within(draft, 2) <= _CLEARING))
    for _ in range(_SMOOTH_PASSES):
        _reshape(draft, _rock_within(draft, 1) >= 5)
    _open_mouths(draft)
    _connect(draft, dice)
    return draft


def collapse(draft: Draft, dice: Dice) -> None:
    """Block the cave with a rockfall at its narrowest place past the middle."""
    maze = draft.maze()
    from_start = np.asarray(distances_from(maze, maze.start))
    widths = np.bincount(from_start[from_start != UNREACHED])
    middle_and_late = np.searchsorted(widths.cumsum() / widths.sum(), (0.55, 0.85))
    first, last = np.minimum(middle_and_late, from_start[maze.exit] - 2)
    depths = dice.shuffled(np.arange(first, last + 1))
    depth = depths[np.argmin(widths[depths])]
    # Every route crosses every depth. One layer would touch only at corners, so close two.
    draft.close(np.flatnonzero((from_start == depth) | (from_start == depth + 1)))


def maybe_collapse(draft: Draft, dice: Dice) -> None:
    if dice.roll(3) == 0:
        collapse(draft, dice)


def _rock_within(draft: Draft, reach: int) -> NDArray[np.uint8]:
    """Count the rock within `reach` squares of each inner square."""
    padded = np.pad(draft.matrix[1:-1, 1:-1], reach, constant_values=WALL)
    rock = np.zeros((draft.rows - 2, draft.cols - 2), np.uint8)
    for row, column in product(range(2 * reach + 1), repeat=2):
        rock += padded[row : row + draft.rows - 2, column : column + draft.cols - 2]
    return rock


def _reshape(draft: Draft, inner_rock: NDArray[np.bool]) -> None:
    rock = np.pad(inner_rock, 1, constant_values=True)
    draft.open(np.flatnonzero(~rock & (draft.matrix == WALL)))
    draft.close(np.flatnonzero(rock & (draft.matrix == OPEN)))


def _open_mouths(draft: Draft) -> None:
    """Open a chamber at each end, which also guarantees several routes."""
    chamber = [row * draft.cols + column for row in range(3) for column in range(3)]
    chamber.remove(2 * draft.cols)
    draft.open([draft.start] + [draft.start + 1 + offset for offset in chamber])
    draft.open([draft.exit] + [draft.exit - 1 - offset for offset in chamber])


def _connect(draft: Draft, dice: Dice) -> None:
    """Tunnel on from the furthest square reached until the exit is reached. Fill in the rest."""
    rows, cols = draft.rows, draft.cols
    unreached = (draft.walls == OPEN).tolist()
    tunnels: list[int] = []
    row, column = _flood([draft.start + 1], unreached, cols)
    while unreached[draft.exit]:
        south, east = rows - 2 - row, cols - 2 - column
        if south and (not east or dice.roll(2)):
            row += 1
        else:
            column += 1
        face = _tunnel_face(row, column, cols)
        tunnels += face
        row, column = _flood(face, unreached, cols)
    unreached[draft.start] = False
    draft.open(tunnels)
    draft.close(np.flatnonzero(unreached))


def _tunnel_face(row: int, column: int, cols: int) -> list[int]:
    """Return the square and the three behind it, because tunnels are two squares wide."""
    return [r * cols + c for r in (max(row - 1, 1), row) for c in (max(column - 1, 1), column)]


def _flood(squares: list[int], unreached: list[bool], cols: int) -> tuple[int, int]:
    """Mark all floor joined to `squares` as reached. Return the row and column nearest the exit."""
    reached = list(squares)
    for square in squares:
        unreached[square] = False
    for square in reached:
        for neighbour in (square + 1, square + cols, square - 1, square - cols):
            if unreached[neighbour]:
                unreached[neighbour] = False
                reached.append(neighbour)
    row, column = np.divmod(reached, cols)
    furthest = np.argmax(row + column)
    return int(row[furthest]), int(column[furthest])
