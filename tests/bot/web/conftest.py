import pytest

PUBLIC = "https://maze.example"


@pytest.fixture
async def site(bot, brisk_timers):
    """The loopback address behind the public one, which is only ever printed."""
    root = await bot.serve_http(public_url=PUBLIC, updates="polling")
    await bot.telegram.person().ask("/help")
    return root
