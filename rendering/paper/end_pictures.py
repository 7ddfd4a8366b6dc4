"""Fits a maze into a box together with a large picture at each of its ends."""

from collections.abc import Iterator, Sequence

import numpy as np

from rendering.paper import signs
from rendering.paper.elements import CENTRE, Box, Fill, Mark, Placing, Text
from rendering.paper.linework import Figure, around
from rendering.paper.maze_on_page import WIDEST_CORRIDOR, floor_marks, placed

PICTURE = 0.2
"""A picture's side is this share of the box's height."""
BESIDE_AN_OUTLINE = 0.65
"""Pictures shrink by this much beside an outline, which needs the room to be recognised."""
GAP = 0.12
"""The gap between a picture and its opening is this share of the picture's side."""
THIN_LINES = 300
"""The lightest weight of the emoji font leaves the most to colour in."""
EMOJI_SIDE, EMOJI_MIDDLE = 1.14, 0.34
"""An emoji is this large, and its middle is this far above the baseline, at a font size of 1."""
_DIRECTIONS = np.exp(2j * np.pi * np.arange(12) / 12)


def _picture_side(box: Box) -> float:
    return PICTURE * min(box.height, 1.2 * box.width)


def height_between_pictures(box: Box) -> float:
    return box.height - 2 * (1 + GAP) * _picture_side(box)


def placed_with_pictures(figure: Figure, box: Box) -> tuple[Placing, list[Box]]:
    """Return where the maze goes, and the boxes of its two pictures in its own coordinates."""
    board, most = figure.board, WIDEST_CORRIDOR / figure.corridor
    side = _picture_side(box)
    if board.is_outlined:
        side *= BESIDE_AN_OUTLINE
    placing = placed(figure.extent, box, most)
    # The pictures have a fixed size on paper, so each round leaves them nearer to the right size.
    for _ in range(6):
        ends = [_beside(figure, end, side / placing.scale) for end in (board.start, board.exit)]
        corners = [corner for each in (figure.extent, *ends) for corner in each.outline]
        placing = placed(around(np.array(corners)), box, most)
    return placing, ends


def _beside(figure: Figure, end: int, side: float) -> Box:
    """Return the nearest free square outside an end. For an inner end it is outside a corner."""
    extent, reach = figure.extent, (0.5 + GAP) * side
    if not (opening := figure.opening(end)):
        if end == figure.board.start:
            return Box(extent.left, extent.top - (1 + GAP) * side, side, side)
        return Box(extent.right - side, extent.bottom + GAP * side, side, side)
    at = opening.place + opening.outward * reach
    if figure.may_have_uneven_edge:
        at = _nearest_free(figure, at, side)
    left, top = at.real - side / 2, at.imag - side / 2
    if top >= extent.bottom or top + side <= extent.top:  # It can move in without touching a wall.
        left = max(extent.left, min(left, extent.right - side))
    return Box(left, top, side, side)


def _nearest_free(figure: Figure, wanted: complex, side: float) -> complex:
    """Return the place nearest to the wanted one at which a picture covers no cell."""
    board = figure.board
    cells = board.tiling.centres[np.frombuffer(board.solid, np.uint8) == 0] @ (1, 1j)
    places, distance = np.array([wanted]), 0.0
    while True:
        apart = cells - places[:, None]
        clearances = np.maximum(abs(apart.real), abs(apart.imag)).min(axis=1)
        if clearances.max() > (0.5 + GAP) * side + 0.45:
            return complex(places[clearances.argmax()])
        distance += 0.1 * side
        places = wanted + distance * _DIRECTIONS


def maze_with_pictures(
    figure: Figure, box: Box, pictures: Sequence[str], route: Sequence[int] = ()
) -> Iterator[Mark]:
    """Draw the maze and the two emoji. An end that is far from its picture gets a small copy."""
    board, (placing, places) = figure.board, placed_with_pictures(figure, box)
    yield from floor_marks(figure, placing, route)
    for end, emoji, place in zip((board.start, board.exit), pictures, places, strict=True):
        yield picture(emoji, *placing.point(place.centre), place.width * placing.scale)
        opening = figure.opening(end)
        if not opening or abs(opening.place - complex(*place.centre)) > 1.2 * place.width:
            x, y = placing.point(board.tiling.places([end])[0].tolist())
            yield picture(emoji, x, y, 1.9 * figure.inner_radius(end) * placing.scale)
        elif not route:
            step = opening.outward * min(GAP * place.width, 0.4 * figure.corridor) * 0.8
            outer, inner = ((p.real, p.imag) for p in (opening.place + step, opening.place - step))
            arrow = signs.arrow(outer, inner) if end == board.start else signs.arrow(inner, outer)
            yield Fill(placing.lines([arrow]))


def picture(emoji: str, x: float, y: float, side: float) -> Text:
    """Draw an emoji in outline, in the square that has this centre and this side."""
    size = side / EMOJI_SIDE
    # The selector asks for the emoji font, even for a character that the text font has too.
    return Text(f"{emoji}\ufe0f", x, y + EMOJI_MIDDLE * size, size, CENTRE, THIN_LINES)
