"""How many pixels a square gets, and where the grid lies on the page."""

import math
from dataclasses import dataclass
from functools import cached_property

from rendering.data import Board
from rendering.text.lettering import DIGIT_WIDTH

PHOTO_SIDE = 1280
"""Telegram may shrink a photo to this."""
FILM_SIDE = 720
ANIMATED_SQUARES = 201
"""Past this many squares a side, a route does not survive Telegram's video compression."""

LARGEST_CELL = 96
LETTERED_CELL = 16
"""The smallest square that holds a legible S or E."""
THIN_CELL = 22
"""The smallest in which a thin wall survives video compression."""
SMALLEST_PHOTO_CELL = 5
DOCUMENT_CELLS = (3, 6)
DOCUMENT_SIDE = 4200
MOST_OBLONG = 12
"""Telegram refuses a photo with one side over 20 times the other."""


@dataclass(frozen=True)
class Layout:
    rows: int
    cols: int
    cell: int
    footer: bool = False
    rulers: bool = True
    origin: tuple[int, int] = (0, 0)
    """Where this page lies on a sheet that holds several."""
    base: int = 1
    """What the rulers count from."""

    @cached_property
    def font_size(self) -> int:
        # A share of the whole picture, since a phone shows every picture at much the same width.
        return min(44, max(13, round(max(self.rows, self.cols) * self.cell * 0.026)))

    @cached_property
    def tiny_ends(self) -> bool:
        """On a phone the ends would be specks, so they are repeated in the margin."""
        return self.cell < max(LETTERED_CELL, self.font_size)

    @cached_property
    def margin(self) -> int:
        """Holds a marker that is too large for its square."""
        return round(self.font_size * 1.9)

    @cached_property
    def left(self) -> int:
        labels = len(str(self.rows)) * DIGIT_WIDTH + 1.1 if self.rulers else 0
        return self.origin[0] + max(self.margin, round(self.font_size * labels))

    @cached_property
    def top(self) -> int:
        return self.origin[1] + round(self.font_size * 2.1)

    @cached_property
    def right(self) -> int:
        return self.left + self.cols * self.cell

    @cached_property
    def bottom(self) -> int:
        return self.top + self.rows * self.cell

    @cached_property
    def footer_middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, self.bottom + self._footer_drop + self.font_size * 1.4

    @cached_property
    def _footer_drop(self) -> int:
        return self.margin - self.font_size // 2 if self.tiny_ends else 0

    @cached_property
    def size(self) -> tuple[int, int]:
        """Even, as H.264 wants."""
        below = self._footer_drop + self.font_size * 2.8 if self.footer else self.margin
        width, height = self.right + self.margin, self.bottom + below
        least = max(width, height) / MOST_OBLONG
        return 2 * math.ceil(max(width, least) / 2), 2 * math.ceil(max(height, least) / 2)

    def centre(self, square: int) -> tuple[float, float]:
        row, column = divmod(square, self.cols)
        return self.left + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.cell


def of(board: Board, cell: int, *, footer: bool = False, rulers: bool = True) -> Layout:
    """Rulers count squares, and so suit only a whole rectangle of them."""
    cols, rows = (math.ceil(side - 1e-6) for side in board.tiling.size)
    is_ruled = board.is_blocks or (not any(board.solid) and board.kind in ("thin", "weave"))
    return Layout(rows, cols, cell, footer, rulers and is_ruled, base=board.rules.base)


def squares_across(board: Board) -> float:
    """A thin-walled cell needs about the room of two squares."""
    return max(board.tiling.size) * (1 if board.is_blocks else 2)


def fitted(board: Board, side: int, *, footer: bool = False) -> Layout:
    """The largest cells that keep the page within `side`."""
    cell = max(1, min(LARGEST_CELL, int(side / max(board.tiling.size))))
    while max((layout := of(board, cell, footer=footer)).size) > side:
        if cell == 1:
            break
        cell -= 1
    return layout


def for_still(board: Board) -> Layout:
    layout = fitted(board, PHOTO_SIDE)
    if layout.cell >= SMALLEST_PHOTO_CELL:
        return layout
    smallest, largest = DOCUMENT_CELLS
    cell = min(largest, max(smallest, DOCUMENT_SIDE // max(board.rows, board.cols)))
    return Layout(board.rows, board.cols, cell, base=board.rules.base)


def for_film(board: Board, side: int = FILM_SIDE, *, footer: bool = False) -> Layout:
    """Small, for a quick upload, unless that would squeeze the squares."""
    compact = fitted(board, side, footer=footer).cell
    roomy = fitted(board, PHOTO_SIDE, footer=footer).cell
    cell = max(compact, min(roomy, LETTERED_CELL if board.is_blocks else THIN_CELL))
    return of(board, cell, footer=footer)


def can_animate(board: Board) -> bool:
    return not board.is_blocks or squares_across(board) <= ANIMATED_SQUARES
