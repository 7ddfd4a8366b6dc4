"""A search with a number written on each cell, as a textbook draws it."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from rendering import theme
from rendering.data import Board, Picture
from rendering.raster import badges, canvas_for, sizing
from rendering.raster.bitmap import Box
from rendering.text.lettering import DIGIT_WIDTH

NUMBERED_SQUARES = 35
"""Past this many cells a side, the numbers are too small for a phone."""


def maze_still(board: Board) -> Picture:
    canvas = canvas_for(board, sizing.for_still(board))
    if not board.is_blocks and any(board.solid):  # A wash makes an outline stand out.
        canvas.tint(
            [cell for cell, solid in enumerate(board.solid) if not solid], canvas.colour(theme.WASH)
        )
        canvas.paint()
    return canvas.sheet.png()


def lettered_still(board: Board, cells: Sequence[int]) -> Picture:
    canvas = canvas_for(board, sizing.for_still(board))
    diameter = max(round(canvas.layout.font_size * 1.7), canvas.layout.cell)
    for letter, cell in zip(ascii_uppercase, cells, strict=False):
        box = Box.around(*canvas.centre(cell), diameter, diameter)
        badges.badge(canvas.sheet, box, letter, theme.PLAYER).press(canvas.sheet)
    return canvas.sheet.png()


def marked_still(board: Board, route: Sequence[int], *, is_right: bool) -> Picture:
    """A wrong route is drawn as far as it is right, and ends in a cross."""
    canvas = canvas_for(board, sizing.for_still(board))
    canvas.line(route, canvas.colour(theme.FOUND_ROUTE if is_right else theme.WALKED_ROUTE))
    canvas.paint()
    if not is_right:
        diameter = max(round(canvas.layout.font_size * 1.5), round(canvas.layout.cell * 0.9))
        box = Box.around(*canvas.centre(route[-1]), diameter, diameter)
        badges.badge(canvas.sheet, box, "X", theme.WALKED_ROUTE).press(canvas.sheet)
    return canvas.sheet.png()


def can_number(board: Board) -> bool:
    return max(board.tiling.size) <= NUMBERED_SQUARES


def numbered_still(board: Board, numbers: Mapping[int, str], route: Sequence[int]) -> Picture:
    """The route is a tint, as a line would cover the numbers."""
    canvas = canvas_for(board, sizing.for_still(board))
    canvas.wash(list(numbers), theme.NUMBERED)
    canvas.tint(route, canvas.colour(theme.NUMBERED_ROUTE))
    canvas.paint()
    room = canvas.layout.cell * (0.9 if board.is_blocks else 0.66)
    digits = max(2, *map(len, numbers.values()))
    size = int(min(room * 0.55, room / digits / DIGIT_WIDTH))
    ends = {board.start: theme.START, board.exit: theme.EXIT}
    for cell, number in numbers.items():
        x, y = canvas.centre(cell)
        if cell in ends:
            box = Box.around(x, y, *[round(canvas.layout.cell * 0.92)] * 2)
            badges.badge(canvas.sheet, box, " ", ends[cell]).press(canvas.sheet)
        canvas.sheet.write_over(number, x, y, size, theme.WHITE if cell in ends else theme.WALL)
    return canvas.sheet.png()
