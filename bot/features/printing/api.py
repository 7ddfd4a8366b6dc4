"""`/print` for the New tab, which only `mazebot web` offers."""

import base64
import mimetypes
import time
from dataclasses import replace
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection

from bot.core.api import COSTLY, ApiCall, Json, Order, Route, body_as
from bot.core.locks.secrecy import check_shown
from bot.core.maze_options import KINDS
from bot.core.replies import File, plain
from bot.features.printing.commands import printed
from bot.features.printing.print_options import parse_print_options
from bot.maze.outlines import OUTLINES
from bot.maze.refusal import Refusal
from bot.maze.tilings import BLOCKS
from bot.storage import mazes
from bot.storage.mazes import CODE, Saved


class PrintOrder(Order):
    """Its options are those of `/print`."""

    maze: Annotated[str, Field(pattern=f"^({CODE})?$")] = ""
    """The code of the maze to print, unless the rest asks for new ones."""


async def print_(call: ApiCall) -> Json:
    order = await body_as(call.http, PrintOrder)
    if order.kind not in KINDS or order.outline not in (None, *OUTLINES):
        raise Refusal("web-bad-request")
    typed = order.options.strip().removeprefix("/print")
    wanted = parse_print_options(typed)
    at_hand, code = None, wanted.code or order.maze
    if code:
        at_hand = await call.context.db.run(_shown, code)
    elif not wanted.mixed:
        # The fields go in as words, so that the command in the note makes the same again.
        shape = wanted.shape or " ".join(order.words.split())
        kind = "" if wanted.maze.kind or order.kind == BLOCKS else order.kind
        outline = "" if wanted.maze.outline or shape else order.outline or ""
        wanted = replace(parse_print_options(f"{kind} {outline} {typed}"), shape=shape)
    files, lines, _ = await printed(call.context, wanted, at_hand)
    return {"files": list(map(_download, files)), "note": plain("\n".join(lines))}


def _shown(db: Connection, code: str) -> Saved:
    if not isinstance(saved := mazes.load(db, code), Saved):
        raise Refusal("web-needs-grid" if saved else "unknown-code")
    check_shown(db, code, time.time())
    return saved


def _download(file: File) -> Json:
    kind, data = mimetypes.guess_type(file.name)[0], base64.b64encode(file.data).decode()
    return {"name": file.name, "url": f"data:{kind};base64,{data}"}


ROUTES = [Route("POST", "/api/print", print_, COSTLY)]
