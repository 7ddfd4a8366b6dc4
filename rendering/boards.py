"""The board that a player steers on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rendering import layout, markers, theme
from rendering.canvas import Canvas
from rendering.data import Board, Picture
from rendering.sheet import Box


@dataclass(frozen=True)
class Known:
    rows: int
    cols: int
    walls: bytes
    start: int
    exit: int


def play_still(
    board: Board,
    trail: Sequence[int],
    walked: Collection[int],
    advice: Sequence[int] = (),
    seen: Collection[int] | None = None,
) -> Picture:
    """`advice` is a stretch to light up. With `seen`, everything else is fog."""
    hidden = [] if seen is None else [s for s in range(len(board.walls)) if s not in seen]
    canvas = Canvas(_without(board, hidden), layout.for_film(board))
    canvas.tint(list(set(walked) - set(trail)), canvas.colour(theme.DEAD_END))
    canvas.tint(hidden, canvas.colour(theme.FOG))
    canvas.tint(advice, canvas.colour(theme.HINT))
    canvas.line(trail, canvas.colour(theme.PLAYER))
    canvas.paint()
    sheet, place, here = canvas.sheet, canvas.layout, trail[-1]
    if here not in (board.start, board.exit):
        diameter = max(place.cell - 2 * (place.cell // 12), 10)
        token = Box.around(*place.centre(here), diameter, diameter)
        markers.badge(sheet, token, " ", theme.PLAYER).press(sheet)
        if place.tiny_ends:
            markers.ring(sheet, place, board, here, theme.PLAYER).press(sheet)
    return sheet.png()


def _without(board: Board, hidden: Sequence[int]) -> Board:
    """Hidden walls are left out, lest the rounding of their neighbours give them away."""
    walls = bytearray(board.walls)
    for square in hidden:
        walls[square] = 0
    return Known(board.rows, board.cols, bytes(walls), board.start, board.exit)
