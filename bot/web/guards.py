"""What keeps the public port safe: headers, sizes, and errors that say what is wrong."""

from collections.abc import Callable
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

from bot.maze.refusal import Refusal

Body = TypeVar("Body", bound=BaseModel)

HEADERS = {
    "Content-Security-Policy": "; ".join(
        [
            "default-src 'none'",
            "script-src 'self' https://telegram.org/js/telegram-web-app.js",
            "style-src 'self' 'unsafe-inline'",  # Telegram's script adds a style element.
            "img-src 'self' data:",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors https://web.telegram.org https://*.telegram.org",
        ]
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",  # A maze's code is in the address.
    "Cache-Control": "no-cache",
}

STATUSES = {
    "web-not-signed": 401,
    "web-expired": 401,
    "not-your-game": 403,
    "locked": 403,
    "hidden-fog": 403,
    "hidden-teaser": 403,
    "hidden-until-start": 403,
    "web-members-only": 403,
    "unknown-code": 404,
    "web-no-game": 404,
    "web-too-large": 413,
    "file-too-large": 413,
    "web-slow-down": 429,
    "web-one-at-a-time": 429,
    "web-busy": 503,
}
"""Any other refusal is a 400."""

MOST_JSON_BYTES = 128 << 10


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)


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
