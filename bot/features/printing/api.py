"""Printing from the page's New tab, which only `mazebot web` offers."""

import base64
import mimetypes
import time
from dataclasses import replace
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection

from bot.core.api import COSTLY, ApiCall, Json, MazeForm, Route, body_as
from bot.core.locks.secrecy import check_shown
from bot.core.maze_options import KINDS
from bot.core.replies import File, plain
from bot.features.printing.print_options import Defaults, parse_print_options
from bot.features.printing.printing import print_mazes
from bot.maze.outlines import OUTLINES
from bot.maze.refusal import Refusal
from bot.maze.tilings import BLOCKS
from bot.storage import mazes
from bot.storage.mazes import CODE, Saved


class PrintOrder(MazeForm):
    """A request to print. Its `options` are those of `/print`."""

    maze: Annotated[str, Field(pattern=f"^({CODE})?$")] = ""
    """This is the code of the maze to print. It is ignored if the options ask for new mazes."""
    age: int | None = None
    name: Annotated[str, Field(max_length=200)] = ""
    theme: Annotated[str, Field(max_length=200)] = ""
    """These three make a child's page. With an age the maze is always a new one."""


async def print_(call: ApiCall) -> Json:
    order = await body_as(call.http, PrintOrder)
    if order.kind not in KINDS or order.outline not in (None, *OUTLINES):
        raise Refusal("web-bad-request")
    defaults = Defaults(age=order.age, name=order.name, theme=order.theme)
    if not order.maze:
        kind = None if order.kind == BLOCKS else order.kind
        shape = " ".join(order.words.split())
        defaults = defaults._replace(kind=kind, outline=order.outline, shape=shape)
    wanted = parse_print_options(order.options.strip().removeprefix("/print"), defaults=defaults)
    code = wanted.code or order.maze
    given = await call.context.db.run(_visible_maze, code) if code else None
    if wanted.is_for_a_child and not replace(wanted, code=code).wants_new:
        wanted = replace(wanted, code=code)
    files, caption, printed = await print_mazes(call.context, wanted, given)
    return {
        "files": list(map(_download, files)),
        "note": plain("\n".join(caption)),
        "maze": printed[0].code if len(printed) == 1 else None,
    }


def _visible_maze(db: Connection, code: str) -> Saved:
    if not isinstance(saved := mazes.load(db, code), Saved):
        raise Refusal("web-needs-grid" if saved else "unknown-code")
    check_shown(db, code, time.time())
    return saved


def _download(file: File) -> Json:
    kind, data = mimetypes.guess_type(file.name)[0], base64.b64encode(file.data).decode()
    return {"name": file.name, "url": f"data:{kind};base64,{data}"}


ROUTES = [Route("POST", "/api/print", print_, COSTLY)]
