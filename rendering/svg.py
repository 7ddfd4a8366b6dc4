"""A maze as SVG, in millimetres, with its walls joined into long paths."""

from collections.abc import Iterable, Sequence

from rendering import theme
from rendering.data import Board
from rendering.geometry import Line, block_edges, geometry_of, joined

CORRIDOR, MARGIN = 8, 10
"""In millimetres."""


def maze_svg(board: Board, route: Sequence[int] = ()) -> bytes:
    width, height = (round(side * CORRIDOR + 2 * MARGIN, 2) for side in board.tiling.size)
    centres = board.tiling.places([board.start, board.exit, *route]).tolist()
    if board.closed is None:
        walls = _path("walls", joined(block_edges(board)), 'fill="black" fill-rule="evenodd"')
        lines: list[Line] = [centres[2:]]
    else:
        geometry = geometry_of(board)
        walls = _path("walls", joined(geometry.walls()), 'stroke="black" stroke-width="0.8"')
        lines = geometry.along(route)
    ends = (
        '<circle id="{}" cx="{}" cy="{}" r="2.4" fill="rgb{}"/>'.format(name, *_mm(place), colour)
        for name, place, colour in zip(
            ("start", "exit"), centres, (theme.START, theme.EXIT), strict=False
        )
    )
    stroke = f'stroke="rgb{theme.FOUND_ROUTE}" stroke-width="2"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" fill="none" '
        'stroke-linecap="round" stroke-linejoin="round">',
        walls,
        *([_path("route", lines, stroke)] if route else []),
        *ends,
        "</svg>\n",
    ]
    return "\n".join(parts).encode()


def _path(name: str, lines: Iterable[Line], style: str) -> str:
    moves = ("M" + "L".join("{} {}".format(*_mm(point)) for point in line) for line in lines)
    return f'<path id="{name}" {style} d="{"".join(moves)}"/>'


def _mm(point: Sequence[float]) -> list[str]:
    return [f"{round(at * CORRIDOR + MARGIN, 2):g}" for at in point]
