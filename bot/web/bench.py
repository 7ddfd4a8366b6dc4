"""Who may make and read mazes on the page, and how many at once."""

from functools import wraps

from aiohttp import web

from bot.core.api import ApiCall, Endpoint, Json
from bot.maze.refusal import Refusal


class Bench:
    """As in the chat, a user has one maze made or read at a time."""

    def __init__(self, *, takes_guests: bool) -> None:
        self._takes_guests = takes_guests
        self._working: set[int] = set()

    def guarding(self, endpoint: Endpoint) -> Endpoint:
        @wraps(endpoint)
        async def guarded(call: ApiCall) -> Json | web.Response:
            user = call.visitor.sender.id
            if call.visitor.is_guest and not self._takes_guests:
                raise Refusal("web-members-only")
            if user in self._working:
                raise Refusal("web-one-at-a-time")
            self._working.add(user)
            try:
                return await endpoint(call)
            finally:
                self._working.remove(user)

        return guarded
