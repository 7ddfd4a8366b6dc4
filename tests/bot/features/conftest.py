import aiohttp
import pytest

from bot.web import quotas
from tests.bot.web.conftest import site

__all__ = ["call", "site"]


@pytest.fixture
def call(site, monkeypatch):
    """Return a function that calls the page's API as a person, or with a guest's key."""
    monkeypatch.setattr(quotas, "BURST", 1000)

    async def call(who, path, body=None, **headers):
        headers["Authorization"] = who if isinstance(who, str) else f"tma {who.init_data()}"
        sent = {"json" if isinstance(body, dict) else "data": body}
        method = "GET" if body is None else "POST"
        async with aiohttp.request(method, f"{site}/api/{path}", headers=headers, **sent) as reply:
            return reply.status, await reply.json()

    return call
