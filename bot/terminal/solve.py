"""`mazebot solve FILE` reads a maze from a file and prints its solution."""

import json
import math
import sys
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from bot.core import options
from bot.core.jobs import reading
from bot.core.jobs.findings import Drawn, Found, Gridded, Lettered
from bot.core.jobs.making import rule_that_opens
from bot.core.presenting import headline, in_cells
from bot.core.replies import plain
from bot.core.reports import counted, length, words_for_pictures
from bot.features.own_maze import editing
from bot.language import DEFAULT_LANGUAGE, Translator
from bot.maze import notation
from bot.maze.cells import cell_moves
from bot.maze.costs import cost_of
from bot.maze.counting import count_routes
from bot.maze.puzzles.story import story_of
from bot.maze.refusal import Refusal
from bot.maze.solvers.cheapest import cheapest
from bot.readers import files
from bot.readers.limits import MOST_BYTES, check_bytes
from bot.readers.marked_grid import Reading, ruled
from bot.readers.placement import Placement
from bot.readers.pointing import Chosen, Place, parse_pointers
from bot.readers.rule_words import Changes
from rendering.raster.bitmap import as_png
from rendering.raster.sizing import ANIMATED_SQUARES, can_animate
from rendering.scenes.searches import search_film, search_still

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
    route: list[tuple[int, int]] | None = None
    route_letters: str | None = None
    cost: float | None = None


@dataclass(frozen=True)
class Order:
    png: Path | None
    gif: Path | None
    ends: str
    ends_at: str
    rules: str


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
    rules = editing.parse_rules(order.rules)
    match _read(data, chosen, rules):
        case Gridded(_, found, placement):
            found = ruled(found, rules)
            _report(found)
            if by_number:
                found = editing.with_ends(found, *editing.parse_ends(found.maze, order.ends))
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


def _read(data: bytes, chosen: Chosen | None, rules: Changes) -> Found:
    found = reading.read(data, chosen, "route", rules)
    if isinstance(found, Gridded) and found.reading.is_offer:
        raise Refusal("costs-offer-in-terminal")
    if isinstance(found, Drawn) and rules:
        raise Refusal("needs-grid")
    return found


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
    flood, count = cheapest(maze)[0], count_routes(maze)
    film = partial(search_film, words=words_for_pictures(say), story=story_of(maze))
    for path, draw in ((None if placement else order.png, search_still), (order.gif, film)):
        if path:
            path.write_bytes(draw(maze, flood).data)
    route, cost = flood.route, cost_of(maze, flood.route or ())
    best = "routes-cheapest" if maze.rules.costs else "routes-shortest"
    moves_in_cells = cell_moves(maze, route) if route and found.thin else None
    lines = [headline(say, maze), say(f"ends-{found.rule}")]
    if flood.moves is None:
        lines.append(say("info-no-route"))
        lines += [say("only-by-diagonals", rules=rule)] if (rule := rule_that_opens(maze)) else []
    else:
        lines.append(say("routes", count=counted(say, count), few=min(count.routes, 2)))
        lines.append(say(best, length=length(say, maze, flood.moves, cost)))
    if found.thin:
        lines.append(in_cells(say, maze, moves_in_cells))
    pixels = (
        placement.of_squares(route).round().astype(int).tolist() if placement and route else None
    )
    answer = Answer(
        rows=maze.rows,
        cols=maze.cols,
        start=maze.tiling.label(maze.start),
        exit=maze.tiling.label(maze.exit),
        solvable=flood.moves is not None,
        shortest_moves=flood.moves,
        routes=count.routes,
        routes_exact=count.exact,
        cell_moves=moves_in_cells,
        route_pixels=pixels,
        route=list(map(maze.tiling.label, route)) if route else None,
        route_letters=notation.letters(maze, route) if route and maze.rules.moves == 4 else None,
        cost=cost if route else None,
    )
    return answer, lines
