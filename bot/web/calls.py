"""One call to the board's API."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from aiohttp import web

from bot.chat.context import Context
from bot.chat.replies import plain
from bot.web.identity import Visitor

Json = dict[str, Any]
CHEAP, COSTLY, STORING = 1, 4, 8


def compressed(json: bytes) -> web.Response:
    """For a long answer. It is squeezed on a thread, if the browser can take that."""
    response = web.Response(body=json, content_type="application/json", zlib_executor_size=1 << 14)
    response.enable_compression()
    response.headers["Vary"] = "Accept-Encoding"
    return response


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
