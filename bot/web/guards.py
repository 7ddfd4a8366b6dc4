"""What keeps the public port safe: headers, sizes, and errors that say what is wrong."""

from aiohttp import web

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


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
