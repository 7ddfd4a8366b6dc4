import pytest

from bot.web import quotas
from tests.bot.web.pages import page_of


@pytest.fixture
async def page(phone, site, ann, monkeypatch):
    """Open the New tab in Ann's Mini App."""
    monkeypatch.setattr(quotas, "BURST", 1000)  # No finger is this quick.
    await phone.open(page_of(site, await ann.ask("/maze 15 15 seed=7")), ann)
    await phone.page.tap("#tab-new")
    return phone.page
