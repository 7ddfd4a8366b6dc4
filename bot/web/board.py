"""The page, its API and the pictures for inline results: one table, behind one set of guards."""

import asyncio
import logging
import re
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from aiohttp import web

from bot.core import api as calls
from bot.core.api import CHEAP, ApiCall, Endpoint, Json, Route, Visitor
from bot.core.context import Context, Services
from bot.core.dispatch import translator_for
from bot.core.jobs import making
from bot.core.links import Way
from bot.core.request import Chat, Request, Sender
from bot.features.making import api as workshop_api
from bot.features.own_maze import api, upload_api
from bot.features.playing import api as game_api
from bot.features.playing import maze_api
from bot.features.printing import api as print_api
from bot.features.solving import api as watch_api
from bot.language import nearest_language
from bot.maze.refusal import Refusal
from bot.storage.mazes import CODE
from bot.web import page_api
from bot.web.bench import Bench
from bot.web.guards import STATUSES, add_headers
from bot.web.identity import claimed_language, identify, picture_fetcher
from bot.web.shares import UPLOAD_BYTES, Places, Rates, Stock, Turns
from bot.web.wording import PageTranslator

log = logging.getLogger(__name__)

STATIC = Path(__file__).with_name("static")
TIME_LIMIT = 90

ROUTES = [*page_api.ROUTES, *maze_api.ROUTES, *watch_api.ROUTES, *game_api.ROUTES, api.ABOUT]
BENCH_ROUTES = [*upload_api.ROUTES, *workshop_api.ROUTES, *api.ROUTES]


class Board:
    def __init__(self, services: Callable[[], Services | None], token: str | None) -> None:
        """With no token there is no Telegram, so guests may make and read mazes."""
        self._services, self._token = services, token
        self._rates, self._places, self._memory = Rates(), Places(), Stock(UPLOAD_BYTES)

    def install(self, app: web.Application) -> None:
        app.on_response_prepare.append(add_headers)
        app.router.add_get("/", _page)
        app.router.add_static("/static", STATIC)
        signed = partial(identify, token=self._token)
        bench = Bench(takes_guests=not self._token)
        offered = BENCH_ROUTES + ([] if self._token else print_api.ROUTES)
        guarded = [route._replace(endpoint=bench.guarding(route.endpoint)) for route in offered]
        turns = Turns()
        for route in ROUTES:
            is_costly = route.cost > CHEAP
            guarded.append(
                route._replace(endpoint=turns.guarding(route.endpoint)) if is_costly else route
            )
        the_rest = Route("*", "/api/{rest:.*}", _unknown, CHEAP)
        for method, path, endpoint, cost in [*guarded, the_rest]:
            app.router.add_route(method, path, partial(self._handle, signed, endpoint, cost))
        app.router.add_get(
            f"/pictures/{{code:{CODE}}}.jpg",
            partial(self._handle, picture_fetcher, _picture, CHEAP),
        )

    async def _handle(
        self,
        who: Callable[[web.Request], Visitor],
        endpoint: Endpoint,
        cost: int,
        http: web.Request,
    ) -> web.Response:
        say = PageTranslator(nearest_language(claimed_language(http)))
        try:
            visitor, services = who(http), self._services()
            self._rates.spend(visitor, cost)
            if services is None:
                raise Refusal("web-busy")
            with self._places.one_for(visitor), self._memory.lending_to(visitor.address) as room:
                async with asyncio.timeout(TIME_LIMIT):
                    language = (await translator_for(services.db, visitor.sender)).language
                    say, chat = PageTranslator(language), Chat(visitor.sender.id)
                    request = Request("", chat, Sender(visitor.budget), time.time())
                    call = ApiCall(http, visitor, Context(services, request, say), room)
                    answer = await endpoint(call)
                return await _sent(http, answer)
        except Refusal as refusal:
            message, status = say.refusal(refusal), STATUSES.get(refusal.message, 400)
        except (TimeoutError, ConnectionError):
            message, status = say("web-busy"), 503
        except Exception:
            log.exception("%s failed", endpoint.__name__)
            message, status = say("apology"), 500
        return web.json_response({"error": message}, status=status)


async def _sent(http: web.Request, answer: Json | web.Response) -> web.Response:
    """Sends the answer, and hangs up on a visitor who leaves it unread in our memory."""
    response = answer if isinstance(answer, web.Response) else web.json_response(answer)
    try:
        async with asyncio.timeout(TIME_LIMIT):
            await response.prepare(http)
            await response.write_eof()
    except (TimeoutError, ConnectionError):
        if http.transport:
            http.transport.abort()
    return response


async def _page(_: web.Request) -> web.Response:
    return web.Response(text=_with_parts("index.html"), content_type="text/html")


@cache
def _with_parts(name: str) -> str:
    """A comment that names a file stands for that file."""
    markup = (STATIC / name).read_text("utf-8")
    return re.sub(r"<!-- ([\w/]+\.html) -->", lambda part: _with_parts(part[1]), markup)


async def _unknown(call: ApiCall) -> web.Response:
    """The page takes any answer but JSON for an outage."""
    raise Refusal("unknown-code" if call.http.path.startswith("/api/mazes/") else "web-bad-request")


async def _picture(call: ApiCall) -> web.Response:
    saved = await call.context.db.run(
        calls.linked_maze, f"{Way.SHOW}_{call.http.match_info['code']}"
    )
    data = await call.context.work(saved.squares, making.photograph, saved.maze)
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}
    return web.Response(body=data, content_type="image/jpeg", headers=forever)
