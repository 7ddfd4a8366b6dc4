"""The board that a player steers on."""

from collections.abc import Collection, Sequence

from rendering import theme
from rendering.data import Board, Picture
from rendering.raster import badges, canvas_for, sizing
from rendering.raster.bitmap import Box, Sheet

MARKS_ACROSS = 7


def play_still(
    board: Board,
    trail: Sequence[int],
    walked: Collection[int],
    advice: Sequence[int] = (),
    seen: Collection[int] | None = None,
) -> Picture:
    """`advice` is a stretch to light up. With `seen`, everything else is fog."""
    return _board(board, trail, walked, advice, seen).png()


def teaser_still(board: Board, seen: Collection[int]) -> Picture:
    """The maze's outline and ends, and question marks all over the fog."""
    sheet = _board(board, [board.start], (), (), seen)
    step, fog = max(sheet.width, sheet.height) // MARKS_ACROSS, sheet.palette.index(theme.FOG)
    for row, y in enumerate(range(sheet.height // 2 % step, sheet.height, step)):
        for column, x in enumerate(range(sheet.width // 2 % (step // 2), sheet.width, step // 2)):
            size = step * (3 + (row + column // 2) % 2 * 2) // 6
            room = sheet.pixels[Box.around(x, y, size * 2 // 3, size * 5 // 4 + 2).slices]
            if (row + column) % 2 and room.size >= size * size * 0.8 and (room == fog).all():
                sheet.write_over("?", x, y, size, theme.mix(theme.FOG, theme.WHITE, 0.45))
    return sheet.png()


def _board(
    board: Board,
    trail: Sequence[int],
    walked: Collection[int],
    advice: Sequence[int],
    seen: Collection[int] | None,
) -> Sheet:
    hidden = [] if seen is None else [s for s in range(board.count) if s not in seen]
    canvas = canvas_for(board, sizing.for_film(board), shown=seen)
    canvas.wash(list(set(walked) - set(trail)), theme.DEAD_END)
    canvas.tint(hidden, canvas.colour(theme.FOG))
    canvas.tint(advice, canvas.colour(theme.HINT))
    canvas.line(trail, canvas.colour(theme.PLAYER))
    canvas.paint()
    sheet, place, here = canvas.sheet, canvas.layout, trail[-1]
    if here not in (board.start, board.exit):
        diameter = max(round(place.cell * (0.84 if board.is_blocks else 0.7)), 10)
        token = Box.around(*canvas.centre(here), diameter, diameter)
        badges.badge(sheet, token, " ", theme.PLAYER).press(sheet)
        if place.tiny_ends and board.is_blocks:
            badges.ring(sheet, place, board, here, theme.PLAYER).press(sheet)
    return sheet
