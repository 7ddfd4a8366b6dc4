"""The page's endpoints that generate a maze, or store one that the user drew."""

import re
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field

from bot.core import options
from bot.core.api import (
    STORING,
    ApiCall,
    Json,
    MazeForm,
    Route,
    body_as,
    check_fits_page,
    keep,
    linked_maze,
    note_as_recent,
)
from bot.core.jobs import making
from bot.core.links import Way
from bot.core.maze_options import KINDS, MazeOptions, command_for, parse_maze_options
from bot.core.new_mazes import generated, in_outline_of
from bot.features.making.commands import split_words
from bot.maze.generators.puzzles.kinds import PUZZLES
from bot.maze.maze import Maze
from bot.maze.outlines import OUTLINES
from bot.maze.refusal import Refusal
from bot.maze.tilings import BLOCKS
from bot.readers.limits import MOST_BYTES, MOST_MEGABYTES, check_fits_board
from bot.readers.marked_grid import Reading, Rule
from bot.storage.mazes import CODE

EXAMPLE = "21 31 prim routes=one"


class Sketch(BaseModel):
    rows: Annotated[int, Field(ge=1)]
    cols: Annotated[int, Field(ge=1)]
    walls: Annotated[str, Field(pattern="^[01]+$")]
    start: Annotated[int, Field(ge=0)]
    exit: Annotated[int, Field(ge=0)]


def choices(call: ApiCall) -> Json:
    """Return the kinds, outlines and puzzles that the page offers, and the limit on uploads."""
    return {
        "mostBytes": MOST_BYTES,
        "tooLarge": call.words("file-too-large", megabytes=MOST_MEGABYTES),
        "kinds": {
            kind: {"title": call.words(f"web-kind-{kind}"), "outlined": _fills_outlines(kind)}
            for kind in KINDS
        },
        "outlines": {outline: call.words(f"web-outline-{outline}") for outline in OUTLINES},
        "puzzles": {puzzle: call.words(f"web-puzzle-{puzzle}") for puzzle in PUZZLES},
    }


def _fills_outlines(kind: str) -> bool:
    try:
        return MazeOptions(kind=kind, outline="diamond").recipe(0).is_outlined
    except Refusal:
        return False


async def make(call: ApiCall) -> Json:
    form = await body_as(call.http, MazeForm)
    if form.kind not in KINDS or form.outline not in (None, *OUTLINES):
        raise Refusal("web-bad-request")
    if form.puzzle not in (None, *PUZZLES):
        raise Refusal("web-bad-request")
    typed = form.options.strip()
    if re.fullmatch(CODE, code := options.normalised(typed.removeprefix("/maze"))):
        shared = await call.context.db.run(linked_maze, f"{Way.SHOW}_{code}")
        return {"code": code, "solvable": shared.solvable}
    is_shape = typed.startswith("/shape")
    words, typed = split_words(typed.removeprefix("/shape")) if is_shape else (form.words, typed)
    wanted = parse_maze_options(typed.removeprefix("/maze"), EXAMPLE)
    # Blocks are the default, and so give way to a typed outline, as they do in the chat.
    wanted = replace(wanted, kind=wanted.kind or (None if form.kind == BLOCKS else form.kind))
    wanted = replace(wanted, puzzle=wanted.puzzle or form.puzzle)
    if wanted.sides:
        check_fits_board(*wanted.sides, refusal="web-too-many-squares")
    if words or is_shape:
        saved = await generated(
            call.context, wanted, await in_outline_of(call.context, words, wanted)
        )
    else:
        wanted = replace(wanted, outline=wanted.outline or form.outline)
        saved = await generated(call.context, wanted)
    check_fits_page(saved.maze)
    await call.context.db.run(note_as_recent, call, saved)
    command = command_for(saved.recipe) if saved.recipe else ""
    return {"code": saved.code, "solvable": saved.solvable, "note": command.removeprefix("/maze ")}


async def draw(call: ApiCall) -> Json:
    sketch = await body_as(call.http, Sketch)
    walls = bytes(map(int, sketch.walls))
    if len(walls) != sketch.rows * sketch.cols or max(sketch.start, sketch.exit) >= len(walls):
        raise Refusal("web-bad-request")
    maze = Maze.of_blocks(sketch.rows, sketch.cols, walls, sketch.start, sketch.exit)
    check_fits_page(maze)
    drawn = await call.context.work(maze.count, making.draw_maze, maze)
    saved = await keep(call, drawn, Reading(maze, Rule.MARKERS))
    return {"code": saved.code, "solvable": saved.solvable}


ROUTES = [
    Route("POST", "/api/make", make, STORING),
    Route("POST", "/api/draw", draw, STORING),
]
