"""`mazebot solve FILE`."""

import json
import sys
from pathlib import Path

from bot.commands.numbers import counted
from bot.commands.replies import plain
from bot.language import DEFAULT_LANGUAGE, Voice
from bot.maze.counting import count_routes
from bot.maze.refusal import Refusal
from bot.maze.solvers.bfs import breadth_first
from bot.readers.limits import MOST_BYTES, check_bytes
from bot.readers.text import decode, read_text
from rendering.layout import ANIMATED_SQUARES, can_animate
from rendering.searches import search_film, search_still


def solve_file(file: Path, *, as_json: bool, png: Path | None, gif: Path | None) -> None:
    say = Voice(DEFAULT_LANGUAGE)
    try:
        answer, words = _solve(say, file, png, gif)
    except Refusal as refusal:
        sys.exit(f"{file}: {plain(say(refusal.message, **refusal.values))}")
    except OSError as error:
        sys.exit(f"{error.filename or file}: {error.strerror}")
    sys.set_int_max_str_digits(0)
    print(json.dumps(answer) if as_json else plain("\n".join(words)))


def _solve(
    say: Voice, file: Path, png: Path | None, gif: Path | None
) -> tuple[dict[str, object], list[str]]:
    with file.open("rb") as stream:
        data = stream.read(MOST_BYTES + 1)
    check_bytes(len(data))
    reading = read_text(decode(data))
    maze = reading.maze
    if gif and not can_animate(maze):
        raise Refusal("cannot-animate", most=ANIMATED_SQUARES)
    flood, count = breadth_first(maze), count_routes(maze)
    for path, draw in ((png, search_still), (gif, search_film)):
        if path:
            path.write_bytes(draw(maze, flood).data)
    moves = None if flood.route is None else len(flood.route) - 1
    start, exit = maze.position(maze.start), maze.position(maze.exit)
    ends = say("ends", start="({},{})".format(*start), exit="({},{})".format(*exit))
    words = [f"{maze.rows} × {maze.cols} · {ends}", say(f"ends-{reading.rule}")]
    if moves is None:
        words.append(say("no-route", squares=flood.visited))
    else:
        words.append(say("routes", count=counted(say, count), few=min(count.routes, 2)))
        words.append(say("routes-shortest", moves=moves))
    answer: dict[str, object] = {"rows": maze.rows, "cols": maze.cols, "start": start, "exit": exit}
    answer |= {"solvable": moves is not None, "shortest_moves": moves}
    return answer | {"routes": count.routes, "routes_exact": count.exact}, words
