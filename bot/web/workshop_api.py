"""Making, reading and drawing mazes on the page."""

import base64
import re
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bot.chat import options
from bot.chat.links import Way
from bot.chat.making import generated
from bot.chat.maze_options import KINDS, MazeOptions, command_for, parse_maze_options
from bot.chat.reading import read_file
from bot.chat.remarks import remarks_on
from bot.chat.replies import plain
from bot.commands.shape import in_outline_of, split_words
from bot.games.play import check_fits_board
from bot.jobs import making
from bot.jobs.findings import Drawn, Lettered
from bot.jobs.making import MazePicture
from bot.maze.generators import Recipe
from bot.maze.maze import Maze
from bot.maze.outlines import OUTLINES
from bot.maze.refusal import Refusal
from bot.maze.tilings import BLOCKS
from bot.readers.limits import MOST_BYTES, MOST_MEGABYTES, check_bytes
from bot.readers.marked_grid import Reading, Rule
from bot.readers.pointing import Area, Chosen, parse_pointers
from bot.storage import mazes, people
from bot.storage.mazes import CODE, Saved
from bot.web.calls import STORING, ApiCall, Json, Route
from bot.web.guards import body_as, body_bytes
from bot.web.maze_api import linked_maze
from rendering.data import Overlay, Picture

FINGER = 0.04
"""The breadth of a tap, as a share of the picture's longer side."""
EXAMPLE = "21 31 prim routes=one"


class Order(BaseModel):
    options: Annotated[str, Field(max_length=200)]
    """Those of `/maze`, or a whole `/shape` command. What they name wins over the other fields."""
    kind: str = BLOCKS
    outline: str | None = None
    words: Annotated[str, Field(max_length=200)] = ""
    """To spell, in place of an outline."""


class Sketch(BaseModel):
    rows: Annotated[int, Field(ge=1)]
    cols: Annotated[int, Field(ge=1)]
    walls: Annotated[str, Field(pattern="^[01]+$")]
    start: Annotated[int, Field(ge=0)]
    exit: Annotated[int, Field(ge=0)]


def choices(call: ApiCall) -> Json:
    """What an `Order` can name, with the titles to show, and what is too large to send."""
    return {
        "mostBytes": MOST_BYTES,
        "tooLarge": call.words("file-too-large", megabytes=MOST_MEGABYTES),
        "kinds": {
            kind: {"title": call.words(f"web-kind-{kind}"), "outlined": _fills_outlines(kind)}
            for kind in KINDS
        },
        "outlines": {outline: call.words(f"web-outline-{outline}") for outline in OUTLINES},
    }


def _fills_outlines(kind: str) -> bool:
    try:
        return MazeOptions(kind=kind, outline="diamond").recipe(0).is_outlined
    except Refusal:
        return False


async def make(call: ApiCall) -> Json:
    order = await body_as(call.http, Order)
    if order.kind not in KINDS or order.outline not in (None, *OUTLINES):
        raise Refusal("web-bad-request")
    typed = order.options.strip()
    if re.fullmatch(CODE, code := options.normalised(typed.removeprefix("/maze"))):
        shared = await call.context.db.run(linked_maze, f"{Way.SHOW}_{code}")
        return {"code": code, "solvable": shared.solvable}
    is_shape = typed.startswith("/shape")
    words, typed = split_words(typed.removeprefix("/shape")) if is_shape else (order.words, typed)
    wanted = parse_maze_options(typed.removeprefix("/maze"), EXAMPLE)
    # Blocks are the default, and so give way to a typed outline, as they do in the chat.
    wanted = replace(wanted, kind=wanted.kind or (None if order.kind == BLOCKS else order.kind))
    if wanted.sides:
        check_fits_board(*wanted.sides, refusal="web-too-many-squares")
    if words or is_shape:
        saved = await generated(
            call.context, wanted, await in_outline_of(call.context, words, wanted)
        )
    else:
        wanted = replace(wanted, outline=wanted.outline or order.outline)
        saved = await generated(call.context, wanted)
    _check_fits(saved.maze)
    await call.context.db.run(_note_as_recent, call, saved)
    command = command_for(saved.recipe) if saved.recipe else ""
    return {"code": saved.code, "solvable": saved.solvable, "note": command.removeprefix("/maze ")}


async def read(call: ApiCall) -> Json:
    """A grid gets a code. Any other picture comes back drawn on, as it cannot be a board."""
    check_bytes(call.http.content_length or 0)
    context, data = call.context, await body_bytes(call.http, MOST_BYTES, call.make_room)
    rules = {"costs": True} if "costs" in call.http.query else None
    found = await read_file(context, data, _chosen(call), "route", rules)
    if isinstance(found, Lettered):
        why = found.why if found.spots or found.why != "which-ends" else "no-maze-in-picture"
        shown = _shown(found.picture, call.words(why), call.words("web-tap-ends"))
        return shown | {"lettered": bool(found.spots)}
    if isinstance(found, Drawn):
        verdict = "drawing-solved" if found.route else "drawing-no-route"
        return _shown(found.picture, *map(call.words, ["web-no-grid", verdict, "web-tap-others"]))
    maze, remarks = found.drawn.maze, map(plain, remarks_on(context.say, found.reading))
    _check_fits(maze)
    if found.reading.is_offer:
        question = call.words("costs-offer", rows=maze.rows, cols=maze.cols)
        return {"offer": "\n".join([question, *remarks])}
    saved = await keep(call, found.drawn, found.reading)
    return {"code": saved.code, "note": "\n".join(remarks)}


async def draw(call: ApiCall) -> Json:
    sketch = await body_as(call.http, Sketch)
    walls = bytes(map(int, sketch.walls))
    if len(walls) != sketch.rows * sketch.cols or max(sketch.start, sketch.exit) >= len(walls):
        raise Refusal("web-bad-request")
    maze = Maze.of_blocks(sketch.rows, sketch.cols, walls, sketch.start, sketch.exit)
    _check_fits(maze)
    drawn = await call.context.work(maze.count, making.draw_maze, maze)
    saved = await keep(call, drawn, Reading(maze, Rule.MARKERS))
    return {"code": saved.code, "solvable": saved.solvable}


async def keep(call: ApiCall, drawn: MazePicture, origin: Recipe | Reading) -> Saved:
    def store(db: Connection) -> Saved:
        saved = mazes.save(db, drawn.maze, drawn.solvable, origin, call.visitor.budget)
        _note_as_recent(db, call, saved)
        return saved

    return await call.context.db.run(store)


def _note_as_recent(db: Connection, call: ApiCall, saved: Saved) -> None:
    """So that inline mode offers it, as it does a maze from the chat."""
    if not call.visitor.is_guest:
        people.note_maze(db, call.visitor.sender.id, saved.code)


def _check_fits(maze: Maze) -> None:
    check_fits_board(maze.rows, maze.cols, refusal="web-too-many-squares")


def _chosen(call: ApiCall) -> Chosen | None:
    """`at` is two taps, in thousandths of the picture's longer side."""
    query = call.http.query
    if taps := re.fullmatch(",".join(["(-?[0-9]{1,4})"] * 4), query.get("at", "")):
        x1, y1, x2, y2 = (int(number) / 1000 - FINGER / 2 for number in taps.groups())
        return Area(x1, y1, FINGER), Area(x2, y2, FINGER)
    pointers = parse_pointers(options.normalised(query.get("ends", "")))
    return (pointers[0], pointers[1]) if len(set(pointers)) == 2 else None


def _shown(picture: Overlay, *lines: str) -> Json:
    return {
        "picture": _data_url(picture),
        "margin": picture.margin,
        "side": picture.side,
        "note": "\n".join(lines),
    }


def _data_url(picture: Picture) -> str:
    kind = picture.format.replace("jpg", "jpeg")
    return f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}"


ROUTES = [
    Route("POST", "/api/make", make, STORING),
    Route("POST", "/api/read", read, STORING),
    Route("POST", "/api/draw", draw, STORING),
]
