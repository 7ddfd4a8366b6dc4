"""Cave: noise, smoothed by a cellular automaton into chambers, then tunnelled through."""

import numpy as np

from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft
from bot.maze.grid import OPEN, WALL
from bot.maze.survey import distances

_ROCK_PERCENT = 46
_SMOOTHINGS = 3


def cave(rows: int, cols: int, dice: Dice) -> Draft:
    noise = dice.rolls(100, (rows - 2) * (cols - 2)).reshape(rows - 2, cols - 2) < _ROCK_PERCENT
    draft = Draft.walled(rows, cols, inside=noise)
    for _ in range(_SMOOTHINGS):
        _smooth(draft)
    _open_mouths(draft)
    _connect(draft, dice)
    return draft


def collapse(draft: Draft, dice: Dice) -> None:
    """Blocks the way with a rockfall at its narrowest, somewhere past the middle."""
    maze = draft.maze()
    from_start = distances(maze, maze.start)
    moves = from_start[maze.exit]
    widths = np.bincount(from_start[from_start >= 0])
    depths = dice.shuffled(np.arange(moves // 2, moves * 4 // 5))
    depth = depths[np.argmin(widths[depths])]
    # Every route crosses every depth. Two layers, as one would only touch at its corners.
    draft.close(np.flatnonzero((from_start == depth) | (from_start == depth + 1)))


def maybe_collapse(draft: Draft, dice: Dice) -> None:
    if dice.roll(3) == 0:
        collapse(draft, dice)


def _smooth(draft: Draft) -> None:
    """Each square becomes what most of the nine squares around it are."""
    strips = draft.matrix[:-2] + draft.matrix[1:-1] + draft.matrix[2:]
    rock = np.pad(strips[:, :-2] + strips[:, 1:-1] + strips[:, 2:] >= 5, 1, constant_values=True)
    draft.open(np.flatnonzero(~rock & (draft.matrix == WALL)))
    draft.close(np.flatnonzero(rock & (draft.matrix == OPEN)))


def _open_mouths(draft: Draft) -> None:
    """A chamber at each end, which is also what guarantees several routes."""
    chamber = [row * draft.cols + column for row in range(3) for column in range(3)]
    chamber.remove(2 * draft.cols)
    draft.open([draft.start] + [draft.start + 1 + offset for offset in chamber])
    draft.open([draft.exit] + [draft.exit - 1 - offset for offset in chamber])


def _connect(draft: Draft, dice: Dice) -> None:
    """Tunnels on from the furthest point reached until the exit is; fills in what is left over."""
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
    """The square, and the three behind it: tunnels are two squares wide."""
    return [r * cols + c for r in (max(row - 1, 1), row) for c in (max(column - 1, 1), column)]


def _flood(squares: list[int], unreached: list[bool], cols: int) -> tuple[int, int]:
    """Reaches all that joins `squares`, and returns the row and column nearest to the exit."""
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
