"""`mazebot solve FILE`."""

import json
import math
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from bot.chat import options
from bot.chat.numbers import counted
from bot.chat.presenting import headline, in_cells
from bot.chat.replies import plain
from bot.commands.own_maze import with_ends
from bot.jobs import reading
from bot.jobs.findings import Drawn, Gridded, Lettered
from bot.language import DEFAULT_LANGUAGE, Translator
from bot.maze.cells import cell_moves
from bot.maze.counting import count_routes
from bot.maze.refusal import Refusal
from bot.maze.solvers.bfs import breadth_first
from bot.readers import files
from bot.readers.ends import Reading, Rule
from bot.readers.limits import MOST_BYTES, check_bytes
from bot.readers.placement import Placement
from bot.readers.pointing import Chosen, Place, parse_pointers
from rendering.layout import ANIMATED_SQUARES, can_animate
from rendering.poster import as_png
from rendering.searches import search_film, search_still

say = Translator(DEFAULT_LANGUAGE)


@dataclass(frozen=True, kw_only=True)
class Answer:
    """What `--json` prints."""

    rows: int | None = None
    cols: int | None = None
    start: tuple[int, int] | None = None
    exit: tuple[int, int] | None = None
    solvable: bool
    shortest_moves: int | None = None
    routes: int | None = None
    routes_exact: bool | None = None
    cell_moves: int | None = None
    route_pixels: list[list[int]] | None = None


@dataclass(frozen=True)
class Order:
    png: Path | None
    gif: Path | None
    ends: str
    ends_at: str


def solve_file(file: Path, order: Order, *, as_json: bool) -> None:
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
        check_bytes(len(data))
        answer, lines = _solve(data, order)
    except Refusal as refusal:
        sys.exit(f"{file}: {plain(say(refusal.message, **refusal.values))}")
    except OSError as error:
        sys.exit(f"{error.filename or file}: {error.strerror}")
    sys.set_int_max_str_digits(0)
    print(json.dumps(asdict(answer)) if as_json else plain("\n".join(lines)))


def _solve(data: bytes, order: Order) -> tuple[Answer, list[str]]:
    by_number = bool(order.ends) and not order.ends.lstrip()[:1].isalpha()
    chosen = _chosen(order) if order.ends_at or (order.ends and not by_number) else None
    if chosen and not files.is_picture(data):
        raise Refusal("ends-need-picture")
    match reading.read(data, chosen, "route"):
        case Gridded(_, found, placement):
            _report(found)
            if by_number:
                found = Reading(with_ends(found.maze, order.ends), Rule.CHOSEN, thin=found.thin)
            if order.png and placement:
                order.png.write_bytes(as_png(reading.solve_over(data, found, placement)).data)
            return _solve_grid(found, placement, order)
        case Drawn(picture, rule, _, route) if not by_number:
            if order.png:
                order.png.write_bytes(as_png(picture).data)
            if (
                order.gif
                and route
                and isinstance(film := reading.read(data, chosen, "flood"), Drawn)
            ):
                order.gif.write_bytes(film.picture.data)
            verdict = say("drawing-has-route" if route else "drawing-no-route")
            lines = [say("drawing"), say(f"ends-{rule}"), verdict]
            return Answer(solvable=bool(route), route_pixels=route), lines
        case Lettered(picture, spots, why):
            if order.png:
                order.png.write_bytes(as_png(picture).data)
            raise Refusal("ends-unclear" if spots else "ends-at-only", why=plain(say(why)))
    raise Refusal("ends-unclear", why=plain(say("drawing")))


def _chosen(order: Order) -> Chosen:
    if not order.ends_at:
        if len(pointers := parse_pointers(options.normalised(order.ends))) != 2:
            raise Refusal("ends-unclear", why=plain(say("which-ends")))
        return pointers[0], pointers[1]
    try:
        x1, y1, x2, y2 = numbers = list(map(float, order.ends_at.replace(",", " ").split()))
    except ValueError:
        raise Refusal("ends-at-how") from None
    if order.ends or not all(map(math.isfinite, numbers)):
        raise Refusal("ends-at-how")
    return Place(x1, y1), Place(x2, y2)


def _report(found: Reading) -> None:
    remarks = [say(note.message, **note.values) for note in found.notes]
    remarks += [say("unused-line", line=line, text=text) for line, text in found.unused]
    for remark in remarks:
        print(plain(remark), file=sys.stderr)


def _solve_grid(
    found: Reading, placement: Placement | None, order: Order
) -> tuple[Answer, list[str]]:
    maze = found.maze
    if order.gif and not can_animate(maze):
        raise Refusal("cannot-animate", most=ANIMATED_SQUARES)
    flood, count = breadth_first(maze), count_routes(maze)
    for path, draw in ((None if placement else order.png, search_still), (order.gif, search_film)):
        if path:
            path.write_bytes(draw(maze, flood).data)
    route = flood.route
    moves_in_cells = cell_moves(maze, route) if route and found.thin else None
    lines = [headline(say, maze), say(f"ends-{found.rule}")]
    if flood.moves is None:
        lines.append(say("info-no-route"))
    else:
        lines.append(say("routes", count=counted(say, count), few=min(count.routes, 2)))
        lines.append(say("routes-shortest", moves=flood.moves))
    if found.thin:
        lines.append(in_cells(say, maze, moves_in_cells))
    pixels = (
        placement.of_squares(route).round().astype(int).tolist() if placement and route else None
    )
    answer = Answer(
        rows=maze.rows,
        cols=maze.cols,
        start=maze.position(maze.start),
        exit=maze.position(maze.exit),
        solvable=flood.moves is not None,
        shortest_moves=flood.moves,
        routes=count.routes,
        routes_exact=count.exact,
        cell_moves=moves_in_cells,
        route_pixels=pixels,
    )
    return answer, lines
