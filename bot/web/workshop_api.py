"""Making and reading mazes, which only `mazebot web` offers."""

import base64
from typing import Annotated

from pydantic import BaseModel, Field

from bot.commands.drawings import parse_spots
from bot.commands.maze import generated
from bot.commands.presenting import understood
from bot.commands.reading import ANY_FILE
from bot.commands.replies import plain
from bot.commands.wishes import parse_wish, spelled
from bot.games.play import check_fits_board
from bot.jobs import reading
from bot.jobs.reading import Gridded, Lettered
from bot.readers.limits import MOST_BYTES
from bot.storage import mazes
from bot.web.calls import Call, Json
from bot.web.guards import body_as, body_bytes
from rendering.data import Picture


class Order(BaseModel):
    options: Annotated[str, Field(max_length=200)]


async def make(call: Call) -> Json:
    options = (await body_as(call.http, Order)).options.strip().removeprefix("/maze")
    wish = parse_wish(options, "21 31 prim routes=one")
    if wish.size:
        check_fits_board(*wish.size, "web-too-many-squares")
    recipe, portrait = await generated(call.context, wish)
    saved = await call.context.db.run(mazes.save, portrait.maze, portrait.solvable, recipe)
    return {"code": saved.code, "note": spelled(recipe)}


async def read(call: Call) -> Json:
    """A grid gets a code. Any other picture comes back drawn on, as it cannot be a board."""
    context, data = call.context, await body_bytes(call.http, MOST_BYTES)
    spots = parse_spots(call.http.query.get("ends", ""))
    chosen = (spots[0], spots[1]) if len(set(spots)) == 2 else None
    found = await context.work(ANY_FILE, reading.read, data, chosen, "route")
    if isinstance(found, Lettered):
        return {
            "picture": _data_url(found.picture),
            "note": call.words("web-which-ends"),
            "askEnds": True,
        }
    if not isinstance(found, Gridded):
        note = call.words("drawing-solved" if found.solvable else "drawing-no-route")
        return {"picture": _data_url(found.picture), "note": f"{call.words('drawing')} {note}"}
    portrait = found.portrait
    check_fits_board(portrait.maze.rows, portrait.maze.cols, "web-too-many-squares")
    saved = await context.db.run(mazes.save, portrait.maze, portrait.solvable, None, found.rule)
    return {"code": saved.code, "note": plain(understood(context.say, saved))}


def _data_url(picture: Picture) -> str:
    kind = picture.format.replace("jpg", "jpeg")
    return f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}"
