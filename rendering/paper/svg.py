"""Writes a maze as SVG, with its walls joined into long paths. Lengths are in millimetres."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from xml.sax.saxutils import escape

from rendering import theme
from rendering.data import Board
from rendering.geometry import Line
from rendering.paper import typesetting
from rendering.paper.elements import BOLD, CENTRE, Fill, Mark, Placing, Stroke, Text
from rendering.paper.linework import figure_of
from rendering.paper.maze_on_page import costs
from rendering.paper.puzzle_symbols import symbol_marks
from rendering.text.noto import Face
from rendering.text.shaping import Glyph

CORRIDOR, MARGIN, TITLE = 8, 10, 9


def maze_svg(board: Board, route: Sequence[int] = (), title: str = "") -> bytes:
    """Return the SVG. Each part has its own id and colour, so a cutter can tell them apart."""
    figure = figure_of(board)
    bounds, scale = figure.bounds, CORRIDOR / figure.corridor
    above = 2 * TITLE if title else 0
    placing = Placing(MARGIN - bounds.left * scale, MARGIN + above - bounds.top * scale, scale)
    width, height = bounds.width * scale + 2 * MARGIN, bounds.height * scale + 2 * MARGIN + above
    lines, arrowheads = figure.answer(route) if route else ([], [])
    line_width = 0.9 if board.is_puzzle else 2
    under, over = (
        list(symbol_marks(figure, placing, route, on_floor=floor)) for floor in (True, False)
    )
    paths = {
        "solid": (figure.solids, 'fill="#d9d9d9" fill-rule="evenodd"'),
        "walls": (figure.walls, 'stroke="black" stroke-width="0.8"'),
        "route": (lines, f'stroke="rgb{theme.FOUND_ROUTE}" stroke-width="{line_width}"'),
        "direction": (arrowheads, f'fill="rgb{theme.FOUND_ROUTE}"'),
        "start": (figure.start, f'fill="rgb{theme.START}"'),
        "exit": (figure.exit, f'fill="rgb{theme.EXIT}"'),
    }
    texts = [*costs(figure, placing, route), *(mark for mark in over if isinstance(mark, Text))]
    if title:
        heading = Text(title, width / 2, MARGIN + TITLE, TITLE, CENTRE, BOLD)
        texts.append(typesetting.fitted(heading, width - 2 * MARGIN))
    drawn = [
        f'<path id="{name}" {style} d="{_moves(placing.lines(lines))}"/>' if lines else ""
        for name, (lines, style) in paths.items()
    ]
    across, down = _number(width), _number(height)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}mm" height="{down}mm" '
        f'viewBox="0 0 {across} {down}" fill="none" '
        'stroke-linecap="round" stroke-linejoin="round">',
        *([f"<title>{escape(title)}</title>"] if title else []),
        *drawn[:2],
        *_group("floor", under),
        *drawn[2:],
        *_group("marks", over),
        *(_lettering(texts) if texts else []),
        "</svg>\n",
    ]
    return "\n".join(filter(None, parts)).encode()


def _group(name: str, marks: Sequence[Mark]) -> Iterator[str]:
    """Yield a group that holds the shapes of a puzzle's symbols, if there are any."""
    if not marks:
        return
    yield f'<g id="{name}">'
    for mark in marks:
        grey = f"rgb{(round(255 * mark.grey),) * 3}"
        match mark:
            case Fill(rings):
                yield f'<path fill="{grey}" d="{_moves(rings)}"/>'
            case Stroke(lines, width):
                yield f'<path stroke="{grey}" stroke-width="{_number(width)}" d="{_moves(lines)}"/>'
    yield "</g>"


def _moves(lines: Iterable[Line]) -> str:
    return "".join("M" + "L".join(f"{_number(x)} {_number(y)}" for x, y in line) for line in lines)


def _number(length: float) -> str:
    return f"{round(length, 2):g}"


def _lettering(texts: Sequence[Text]) -> Iterator[str]:
    """Yield the text and its fonts. Joined emoji are left to the viewer's own fonts."""
    used: defaultdict[Face, dict[int, Glyph]] = defaultdict(dict)
    for piece in (piece for text in texts for piece in typesetting.pieces(text.text, text.weight)):
        used[piece.face] |= {ord(g.text): g for g in piece.glyphs if typesetting.is_plain(g)}
    yield "<style>"
    for face, characters in used.items():
        font = b64encode(typesetting.small_font(face, characters)).decode()
        yield f'@font-face{{font-family:"{face.name}";src:url(data:font/ttf;base64,{font})}}'
    yield "</style>"
    for weight in sorted({text.weight for text in texts}):
        families = [*(f"'{face.name}'" for face in used if face.weight == weight), "sans-serif"]
        yield f'<g font-family="{",".join(families)}" fill="black" text-anchor="middle">'
        for text in (text for text in texts if text.weight == weight):
            place = f'x="{_number(text.x)}" y="{_number(text.y)}" font-size="{_number(text.size)}"'
            yield f"<text {place}>{escape(text.text)}</text>"
        yield "</g>"
