"""Lays out a route that may double back, cross itself or jump, as a puzzle's route does.

Where a corridor is used more than once, each direction keeps to its own right. Lengths are in
corridors, and a point is x + yj.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rendering.data import Board
from rendering.geometry import Line, geometry_of
from rendering.symbols import bezier

ROUNDNESS = 0.39
"""A Bézier curve whose handles are this share of its chord makes a quarter of a circle."""
TURNING_HANDLE = 0.8
NEAR = 0.3
"""A line passes at least this near to whatever is picked up."""
MOVES_PER_ARROWHEAD = 4


class Crossing(NamedTuple):
    """Says where a line crosses the side of a cell, and which way it runs there."""

    place: complex
    heading: complex


class Lanes:
    """Lays routes through one maze. A lane lies `shift` from the middle of its corridor."""

    def __init__(self, board: Board, shift: float) -> None:
        self._board, self._shift = board, shift
        self._geometry = None if board.is_blocks else geometry_of(board)
        pairs = board.marks.portals if board.rules.portals else ()
        self._twins = dict(pairs) | {other: one for one, other in pairs}
        self._stops = {*board.marks.goals, *(cell for cell, _ in board.marks.keys)}

    def pieces(self, route: Sequence[int]) -> list[Line]:
        """Return the part of the route's line that lies in each of its cells."""
        moves = self._moves(route)
        return [
            _as_line(self._across(cell, before and before[1], after and after[0]))
            for cell, before, after in zip(route, [None, *moves], [*moves, None], strict=False)
        ]

    def lines(self, route: Sequence[int]) -> list[Line]:
        """Return the route as lines. A new line begins after each portal and each tunnel."""
        lines: list[Line] = []
        for piece in self.pieces(route):
            if lines and math.dist(lines[-1][-1], piece[0]) < 1e-6:
                lines[-1] += piece[1:]
            else:
                lines.append(piece)
        return lines

    def arrowheads(self, route: Sequence[int], size: float) -> dict[int, Line]:
        """Return triangles that show which way the route runs, by the index of the next cell."""
        corners = (0.6, -0.4 + 0.5j, -0.4 - 0.5j, 0.6)
        return {
            index: _as_line([move[0].place + move[0].heading * size * at for at in corners])
            for index, move in enumerate(self._moves(route), 1)
            if move and index % MOVES_PER_ARROWHEAD == 2
        }

    def _moves(self, route: Sequence[int]) -> list[tuple[Crossing, Crossing] | None]:
        """Return where each move leaves its cell and enters the next, or None for a jump."""
        uses = Counter(map(frozenset, pairwise(route)))
        moves: list[tuple[Crossing, Crossing] | None] = []
        for cell, following in pairwise(route):
            # One who has just come out of a portal walks on, even if its twin is next door.
            if self._twins.get(cell) == following and moves and moves[-1]:
                moves.append(None)
                continue
            shift = self._shift if uses[frozenset((cell, following))] > 1 else 0
            out, back = self._door(cell, following), self._door(following, cell)
            aside = 1j * out.heading * shift
            leaving = Crossing(out.place + aside, out.heading)
            moves.append((leaving, Crossing(back.place + aside, out.heading)))
        return moves

    def _door(self, cell: int, other: int) -> Crossing:
        """Return the middle of the way from a cell to its neighbour."""
        here, there = self._centre(cell), self._centre(other)
        place, heading = (here + there) / 2, there - here
        if geometry := self._geometry:
            port = self._board.tiling.neighbours[cell].tolist().index(other)
            place = complex(*geometry.door(cell, port))
            if self._board.kind == "round":  # Two rings' centres do not line up with their door.
                side = geometry.side(cell, port)
                square_on = 1j * (complex(*side[-1]) - complex(*side[0]))
                heading = square_on if (square_on / heading).real > 0 else -square_on
        return Crossing(place, heading / abs(heading))

    def _centre(self, cell: int) -> complex:
        if self._geometry:
            return complex(*self._geometry.centres[cell])
        row, column = divmod(cell, self._board.cols)
        return complex(column + 0.5, row + 0.5)

    def _across(self, cell: int, first: Crossing | None, last: Crossing | None) -> list[complex]:
        """Return the line within one cell. Where a crossing is missing, it ends at the centre."""
        centre = self._centre(cell)
        start, end = first or Crossing(centre, 0), last or Crossing(centre, 0)
        curve = _curve(start, end)
        # A wide cell of a ring can be crossed far from its centre, and from the symbol there.
        if (
            self._board.kind == "round"
            and cell in self._stops
            and min(abs(point - centre) for point in curve) > NEAR
        ):
            stop = Crossing(centre, 0)
            return _curve(start, stop) + _curve(stop, end)
        return curve


def _curve(start: Crossing, end: Crossing) -> list[complex]:
    if start.heading == end.heading and abs(end.place - start.place - end.heading) < 1e-6:
        return [start.place, end.place]
    turns_back = abs(start.heading + end.heading) < 0.01 < abs(start.heading)
    handle = TURNING_HANDLE if turns_back else ROUNDNESS * abs(end.place - start.place)
    pull, push = start.place + handle * start.heading, end.place - handle * end.heading
    return bezier(start.place, pull, push, end.place, 16 if turns_back else 8)


def _as_line(points: list[complex]) -> Line:
    return [(point.real, point.imag) for point in points]
