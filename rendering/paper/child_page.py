"""Draws a child's page: a large headline, the maze between two pictures, and a line of help."""

from collections.abc import Iterator, Sequence

from rendering.paper import signs
from rendering.paper.elements import BOLD, CENTRE, QUIET, RIGHT, Box, Mark, Text
from rendering.paper.end_pictures import maze_with_pictures
from rendering.paper.linework import Figure
from rendering.paper.page_layout import QR_SIDE, SMALL, Puzzle, between_headline_and_task
from rendering.paper.typesetting import CAPITAL, fitted, in_box, width


def child_page(
    puzzle: Puzzle, figure: Figure, box: Box, route: Sequence[int] = ()
) -> Iterator[Mark]:
    middle = between_headline_and_task(box)
    top = box._replace(height=0.92 * (middle.top - box.top))
    yield from in_box(puzzle.headline, top, top.height / 2.4, CENTRE, BOLD)
    yield from maze_with_pictures(figure, middle, puzzle.pictures, route)
    right = box.right
    if puzzle.link:
        yield signs.qr_code(puzzle.link, Box(right - QR_SIDE, box.bottom - QR_SIDE, *[QR_SIDE] * 2))
        right -= QR_SIDE + 2.5
    y = box.bottom - (QR_SIDE - CAPITAL * SMALL) / 2
    code = fitted(Text(puzzle.code, right, y, SMALL, RIGHT, grey=QUIET), 0.4 * box.width)
    room = right - box.left - width(code.text) * code.size - 3
    yield code
    task = Box(box.left, box.bottom - QR_SIDE, room, QR_SIDE)
    yield from in_box(puzzle.task, task, min(7, box.width / 22))
