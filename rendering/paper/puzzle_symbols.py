"""Draws a puzzle's symbols on paper, in black and white."""

from collections.abc import Iterator, Sequence

from rendering.data import Point
from rendering.marks import symbols_of
from rendering.paper.elements import BOLD, CENTRE, Fill, Mark, Placing, Stroke, Text
from rendering.paper.linework import Figure
from rendering.paper.typesetting import CAPITAL
from rendering.symbols import Paint, Symbol

SHARE_OF_CORRIDOR = 0.8
OUTLINE = 0.05
"""An outline is this share of its symbol's width."""
FLOOR_GREY = 0.55


def symbol_marks(
    figure: Figure, placing: Placing, route: Sequence[int], *, on_floor: bool
) -> Iterator[Mark]:
    """Yield the symbols that lie under the route, or else those that lie over it."""
    found = symbols_of(figure.board, route)
    cells = [cell for cell, symbol in found.items() if symbol.is_floor == on_floor]
    if not cells:
        return
    centres = figure.board.tiling.places(cells)
    size = SHARE_OF_CORRIDOR * figure.corridor
    if figure.corridor > 1 and _are_side_by_side(cells, figure.board.cols):
        size = 1
    for cell, centre in zip(cells, centres.tolist(), strict=True):
        yield from _drawn(found[cell], placing.point(centre), size * placing.scale)


def _are_side_by_side(squares: Sequence[int], cols: int) -> bool:
    return not set(squares).isdisjoint(square + step for square in squares for step in (1, cols))


def _drawn(symbol: Symbol, centre: Point, size: float) -> Iterator[Mark]:
    placing, ink = Placing(*centre, size), FLOOR_GREY if symbol.is_floor else 0
    for part in symbol.parts:
        path = placing.lines([[(point.real, point.imag) for point in part.path]])
        if part.width:
            yield Stroke(path, part.width * size, ink)
        else:
            yield Fill(path, ink if part.paint is Paint.INK else 1)
        if part.paint is Paint.BODY:
            yield Stroke(path, OUTLINE * size, ink)
    if label := symbol.label:
        x, y = placing.point((label.centre.real, label.centre.imag))
        height = 0.92 * label.size * size
        yield Text(label.text, x, y + CAPITAL * height / 2, height, CENTRE, BOLD)
