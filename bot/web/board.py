"""The page, its API and the pictures for inline results: one table, behind one set of guards."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from aiohttp import web

from bot.chat.context import Context, Services
from bot.chat.dispatch import translator_for
from bot.chat.links import Way
from bot.chat.replies import plain
from bot.chat.request import Chat, Request, Sender
from bot.jobs import making
from bot.language import DEFAULT_LANGUAGE, Translator
from bot.maze.refusal import Refusal
from bot.storage.mazes import CODE
from bot.web import game_api, maze_api, workshop_api
from bot.web.calls import ApiCall, Json
from bot.web.guards import STATUSES, Rates, add_headers
from bot.web.identity import Visitor, address_budget, identify

log = logging.getLogger(__name__)

STATIC = Path(__file__).with_name("static")
MOST_AT_ONCE = 200
TIME_LIMIT = 90

Endpoint = Callable[[ApiCall], Awaitable[Json | web.Response]]
CHEAP, COSTLY = 1, 4

ENDPOINTS: list[tuple[str, str, Endpoint, int]] = [
    ("GET", "/api/setup", maze_api.setup, CHEAP),
    ("GET", "/api/mazes/{link:\\w+}", maze_api.maze, CHEAP),
    ("GET", "/api/mazes/{link:\\w+}/cells", maze_api.cells, COSTLY),
    ("GET", "/api/mazes/{link:\\w+}/solvers/{solver}", maze_api.trace, COSTLY),
    ("POST", "/api/games", game_api.open_game, COSTLY),
    ("POST", "/api/games/{game:\\w+}/moves", game_api.move, CHEAP),
    ("POST", "/api/games/{game:\\w+}/hint", game_api.hint, COSTLY),
    ("POST", "/api/games/{game:\\w+}/give-up", game_api.give_up, COSTLY),
]
WORKSHOP: list[tuple[str, str, Endpoint, int]] = [
    ("POST", "/api/make", workshop_api.make, COSTLY),
    ("POST", "/api/read", workshop_api.read, COSTLY),
]


class Board:
    def __init__(self, services: Callable[[], Services | None], token: str | None) -> None:
        """With no token there is no Telegram, and the page also makes and reads mazes."""
        self._services, self._token = services, token
        self._rates, self._room = Rates(), asyncio.Semaphore(MOST_AT_ONCE)

    def install(self, app: web.Application) -> None:
        app.on_response_prepare.append(add_headers)
        app.router.add_get("/", _page)
        app.router.add_static("/static", STATIC)
        signed = partial(identify, token=self._token)
        for method, path, endpoint, cost in ENDPOINTS + ([] if self._token else WORKSHOP):
            app.router.add_route(method, path, partial(self._handle, signed, endpoint, cost))
        app.router.add_get(
            f"/pictures/{{code:{CODE}}}.jpg", partial(self._handle, _anyone, _picture, CHEAP)
        )

    async def _handle(
        self,
        who: Callable[[web.Request], Visitor],
        endpoint: Endpoint,
        cost: int,
        http: web.Request,
    ) -> web.Response:
        say = Translator(DEFAULT_LANGUAGE)
        try:
            visitor, services = who(http), self._services()
            self._rates.spend(visitor.budget, cost)
            if services is None or self._room.locked():
                raise Refusal("web-busy")
            async with self._room, asyncio.timeout(TIME_LIMIT):
                say = await translator_for(services.db, visitor.sender)
                request = Request("", Chat(visitor.sender.id), Sender(visitor.budget), time.time())
                answer = await endpoint(ApiCall(http, visitor, Context(services, request, say)))
            return answer if isinstance(answer, web.Response) else web.json_response(answer)
        except Refusal as refusal:
            message, status = (
                say(refusal.message, **refusal.values),
                STATUSES.get(refusal.message, 400),
            )
        except (TimeoutError, ConnectionError):
            message, status = say("web-busy"), 503
        except Exception:
            log.exception("%s failed", endpoint.__name__)
            message, status = say("apology"), 500
        return web.json_response({"error": plain(message)}, status=status)


async def _page(_: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


def _anyone(http: web.Request) -> Visitor:
    """Telegram fetches every user's inline pictures from a few addresses, so each has a budget."""
    budget = address_budget(http) - hash(http.match_info["code"]) % 16
    return Visitor(Sender(budget), budget)


async def _picture(call: ApiCall) -> web.Response:
    saved = await call.context.db.run(
        maze_api.linked_maze, f"{Way.SHOW}_{call.http.match_info['code']}"
    )
    data = await call.context.work(saved.squares, making.photograph, saved.maze)
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}
    return web.Response(body=data, content_type="image/jpeg", headers=forever)
