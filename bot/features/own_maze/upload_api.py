"""The page sends a text or a picture here, and gets back the maze that it holds."""

import base64
import re
import time

from bot.core import options, readings
from bot.core.api import STORING, ApiCall, Json, Route, body_bytes, check_fits_page
from bot.core.brought_mazes import ANY_FILE, read_file, store_unseen
from bot.core.jobs import reading
from bot.core.jobs.findings import Drawn, Lettered
from bot.core.locks import lock
from bot.core.remarks import remarks_on, shared_remarks
from bot.core.replies import plain
from bot.features.own_maze.api import keep_readings
from bot.features.own_maze.picture_ends import PAGE_NUMBER
from bot.readers.comparing import holds_back
from bot.readers.limits import MOST_BYTES, check_bytes
from bot.readers.pointing import Area, Chosen, parse_pointers, spelled
from rendering.data import Overlay, Picture

FINGER = 0.04
"""A tap covers this share of the picture's longer side."""


async def read(call: ApiCall) -> Json:
    """Read an upload. A grid is stored, and any other picture comes back with its route drawn."""
    check_bytes(call.http.content_length or 0)
    context, data = call.context, await body_bytes(call.http, MOST_BYTES, call.make_room)
    if page := re.fullmatch(PAGE_NUMBER, call.http.query.get("page", "")):
        data = await context.work(ANY_FILE, reading.page_of, data, int(page[0]))
    found = await read_file(context, data, _chosen(call), "route")
    if isinstance(found, Lettered):
        return _question(call, found)
    if isinstance(found, Drawn):
        verdict = "drawing-solved" if found.route else "drawing-no-route"
        return _shown(found.picture, *map(call.words, ["web-no-grid", verdict, "web-tap-others"]))
    check_fits_page(found.drawn.maze)
    say, comparison = context.say, found.comparison
    if comparison and holds_back(choices := comparison.choices):
        saved = await context.db.run(store_unseen, context.request, found)
        is_locked = await context.db.run(lock.is_locked, saved, time.time())
        lines = readings.explanation(say, choices, is_locked=is_locked)
        note = plain("\n".join([*lines, *shared_remarks(say, comparison.readings)]))
        return {"note": note, "asked": saved.code, "choices": readings.labels(say, choices)}
    saved = await keep_readings(call, found)
    return {"code": saved.code, "note": plain("\n".join(remarks_on(say, found.reading)))}


def _question(call: ApiCall, found: Lettered) -> Json:
    if found.pages > 1:
        return {"note": call.words(found.why, pages=found.pages), "pages": found.pages}
    if guess := found.guess:
        shown = _shown(guess.picture, *map(call.words, ["are-these-the-ends", "web-tap-others"]))
        return shown | {"likelyEnds": " ".join(map(spelled, guess.ends))}
    why = found.why if found.spots or found.why != "which-ends" else "no-maze-in-picture"
    shown = _shown(found.picture, call.words(why), call.words("web-tap-ends"))
    return shown | {"lettered": bool(found.spots)}


def _chosen(call: ApiCall) -> Chosen | None:
    """Return the ends in the query. `at` is two taps, in thousandths of the longer side."""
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


ROUTES = [Route("POST", "/api/read", read, STORING)]
