"""`mazebot solve FILE`."""

import json
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from bot.commands.drawings import parse_spots
from bot.commands.numbers import counted
from bot.commands.own_maze import with_ends
from bot.commands.presenting import headline
from bot.commands.replies import plain
from bot.jobs import reading
from bot.jobs.reading import Chosen, Drawn, Gridded, Lettered
from bot.language import DEFAULT_LANGUAGE, Voice
from bot.maze.counting import count_routes
from bot.maze.grid import Maze
from bot.maze.refusal import Refusal
from bot.maze.solvers.bfs import breadth_first
from bot.readers.ends import Rule
from bot.readers.limits import MOST_BYTES, check_bytes
from rendering.layout import ANIMATED_SQUARES, can_animate
from rendering.poster import as_png
from rendering.searches import search_film, search_still

say = Voice(DEFAULT_LANGUAGE)


@dataclass(frozen=True, kw_only=True)
class Answer:
    """What `--json` prints. A maze with no grid has only `solvable`."""

    rows: int | None = None
    cols: int | None = None
    start: tuple[int, int] | None = None
    exit: tuple[int, int] | None = None
    solvable: bool
    shortest_moves: int | None = None
    routes: int | None = None
    routes_exact: bool | None = None


def solve_file(
    file: Path, *, as_json: bool, png: Path | None, gif: Path | None, ends: str | None
) -> None:
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
        check_bytes(len(data))
        answer, lines = _solve(data, png, gif, ends or "")
    except Refusal as refusal:
        sys.exit(f"{file}: {plain(say(refusal.message, **refusal.values))}")
    except OSError as error:
        sys.exit(f"{error.filename or file}: {error.strerror}")
    sys.set_int_max_str_digits(0)
    print(json.dumps(asdict(answer)) if as_json else plain("\n".join(lines)))


def _solve(data: bytes, png: Path | None, gif: Path | None, ends: str) -> tuple[Answer, list[str]]:
    by_number = any(character.isdigit() for character in ends)
    chosen = None if by_number or not ends else _two_spots(ends)
    match reading.read(data, chosen, "route"):
        case Gridded(portrait, rule):
            if ends and (by_number or rule != Rule.CHOSEN):
                return _solve_grid(with_ends(portrait.maze, ends), Rule.CHOSEN, png, gif)
            return _solve_grid(portrait.maze, rule, png, gif)
        case Drawn(picture, rule, solvable) if not by_number:
            if png:
                png.write_bytes(as_png(picture).data)
            if gif and solvable and isinstance(film := reading.read(data, chosen, "flood"), Drawn):
                gif.write_bytes(film.picture.data)
            verdict = say("drawing-has-route" if solvable else "drawing-no-route")
            return Answer(solvable=solvable), [say("drawing"), say(f"ends-{rule}"), verdict]
        case Lettered(picture) if png:
            png.write_bytes(as_png(picture).data)
    raise Refusal("ends-unclear")


def _two_spots(ends: str) -> Chosen:
    if len(spots := parse_spots(ends)) != 2:
        raise Refusal("ends-unclear")
    return spots[0], spots[1]


def _solve_grid(
    maze: Maze, rule: Rule, png: Path | None, gif: Path | None
) -> tuple[Answer, list[str]]:
    if gif and not can_animate(maze):
        raise Refusal("cannot-animate", most=ANIMATED_SQUARES)
    flood, count = breadth_first(maze), count_routes(maze)
    for path, draw in ((png, search_still), (gif, search_film)):
        if path:
            path.write_bytes(draw(maze, flood).data)
    lines = [headline(say, maze), say(f"ends-{rule}")]
    if flood.moves is None:
        lines.append(say("info-no-route"))
    else:
        lines.append(say("routes", count=counted(say, count), few=min(count.routes, 2)))
        lines.append(say("routes-shortest", moves=flood.moves))
    answer = Answer(
        rows=maze.rows,
        cols=maze.cols,
        start=maze.position(maze.start),
        exit=maze.position(maze.exit),
        solvable=flood.moves is not None,
        shortest_moves=flood.moves,
        routes=count.routes,
        routes_exact=count.exact,
    )
    return answer, lines
