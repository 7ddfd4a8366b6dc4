"""One call to the board's API."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeVar

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import Connection

from bot.core.context import Context
from bot.core.jobs.making import MazePicture
from bot.core.links import Way, parse_payload
from bot.core.locks import secrecy
from bot.core.presenting import store
from bot.core.replies import plain
from bot.core.request import Sender
from bot.maze.generators import Recipe
from bot.maze.maze import Maze
from bot.maze.refusal import Refusal
from bot.maze.tilings import BLOCKS
from bot.readers.limits import check_fits_board
from bot.readers.marked_grid import Reading
from bot.storage import contests, mazes, people
from bot.storage.games import FIRST_GUEST
from bot.storage.mazes import Saved

Body = TypeVar("Body", bound=BaseModel)
MOST_JSON_BYTES = 128 << 10

Json = dict[str, Any]
CHEAP, COSTLY, STORING = 1, 4, 8


def compressed(json: bytes) -> web.Response:
    """For a long answer. It is squeezed on a thread, if the browser can take that."""
    response = web.Response(body=json, content_type="application/json", zlib_executor_size=1 << 14)
    response.enable_compression()
    response.headers["Vary"] = "Accept-Encoding"
    return response


@dataclass(frozen=True)
class Visitor:
    sender: Sender
    address: int
    """A number that stands for the network that the request came from."""

    @property
    def budget(self) -> int:
        """Whose places, turns at the workers and storage allowance the visitor uses.

        A guest can invent any number of keys, so guests use those of their address.
        """
        return self.address if self.is_guest else self.sender.id

    @property
    def is_guest(self) -> bool:
        return self.sender.id <= FIRST_GUEST


@dataclass(frozen=True)
class ApiCall:
    http: web.Request
    visitor: Visitor
    context: Context
    """As a command would get it, so that the same rules and the same workers serve both."""
    make_room: Callable[[int], None]
    """Sets aside so many bytes for an upload until the call ends, or refuses."""

    def words(self, message: str, /, **values: str | int) -> str:
        return plain(self.context.say(message, **values))


Endpoint = Callable[[ApiCall], Awaitable[Json | web.Response]]


class Route(NamedTuple):
    method: str
    path: str
    endpoint: Endpoint
    cost: int
    """What a call takes from the visitor's budget."""


async def body_bytes(
    request: web.Request, most: int, make_room: Callable[[int], None] | None = None
) -> bytes:
    """Reads the body. `make_room` is told the size of each piece as it comes, and may refuse."""
    if (request.content_length or 0) > most:
        raise Refusal("web-too-large")
    body = bytearray()
    async for piece in request.content.iter_any():
        if len(body) + len(piece) > most:
            raise Refusal("web-too-large")
        if make_room:
            make_room(len(piece))
        body += piece
    return bytes(body)


async def body_as(request: web.Request, model: type[Body]) -> Body:
    try:
        return model.model_validate_json(await body_bytes(request, MOST_JSON_BYTES))
    except ValidationError:
        raise Refusal("web-bad-request") from None


def linked_maze(db: Connection, payload: str) -> Saved:
    """The maze that a link leads to, if anyone may be shown it."""
    saved = maze_to_play(db, payload)
    secrecy.check_shown(db, saved.code, time.time())
    return saved


def maze_to_play(db: Connection, payload: str) -> Saved:
    """It may be hidden. The page's links have the same payloads as `/start`."""
    way, code = parse_payload(payload) or (Way.SHOW, "")
    if way == Way.ENTER and (invited := contests.invited(db, code)):
        code = invited[0].maze
    saved = mazes.load(db, code)
    if saved is None:
        raise Refusal("unknown-code")
    if not isinstance(saved, Saved):
        raise Refusal("web-needs-grid")
    check_fits_page(saved.maze)
    return saved


async def keep(
    call: ApiCall, drawn: MazePicture, origin: Recipe | Reading, edited: Saved | None = None
) -> Saved:
    """Store a maze that was made on the page. The chat's current maze stays as it is."""

    def store_as_recent(db: Connection) -> Saved:
        saved = store(db, call.context.request, drawn, origin, edited)
        note_as_recent(db, call, saved)
        return saved

    return await call.context.db.run(store_as_recent)


def note_as_recent(db: Connection, call: ApiCall, saved: Saved) -> None:
    """So that inline mode offers it, as it does a maze from the chat."""
    if not call.visitor.is_guest:
        people.note_maze(db, call.visitor.sender.id, saved.code)


def check_fits_page(maze: Maze) -> None:
    check_fits_board(maze.rows, maze.cols, refusal="web-too-many-squares")


class Order(BaseModel):
    options: Annotated[str, Field(max_length=200)]
    """Those of `/maze`, or a whole `/shape` command. What they name wins over the other fields."""
    kind: str = BLOCKS
    outline: str | None = None
    words: Annotated[str, Field(max_length=200)] = ""
    """To spell, in place of an outline."""
