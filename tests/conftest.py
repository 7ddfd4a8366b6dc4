import logging
import os

import pytest
from hypothesis import settings

from bot.games import contests
from bot.settings import Settings
from bot.telegram import clock
from bot.workers import Workers
from tests.harness import RunningBot
from tests.players import Calendar
from tests.standin import Telegram

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch):
    for name in Settings.model_fields:
        if name.upper() in os.environ:
            monkeypatch.delenv(name.upper())


@pytest.fixture(scope="session")
async def workers():
    async with Workers(2) as workers:
        yield workers


@pytest.fixture
async def telegram():
    async with Telegram() as telegram:
        yield telegram


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/bot.sqlite3"


@pytest.fixture
async def bot(telegram, workers, database_url, caplog, request):
    """The running bot. A test fails if the bot logs an error, unless it is marked `troubled`."""
    bot = RunningBot(telegram, workers, database_url)
    bot.start()
    yield bot
    await bot.stop()
    if not request.node.get_closest_marker("troubled"):
        records = [*caplog.get_records("call"), *caplog.records]
        assert not [record for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
def ann(bot, telegram):
    return telegram.person("Ann")


@pytest.fixture
def bo(bot, telegram):
    return telegram.person("<b>Bo & co /endrace")


@pytest.fixture
def calendar(monkeypatch):
    return Calendar(monkeypatch)


@pytest.fixture
def brisk_timers(monkeypatch):
    monkeypatch.setattr(clock, "TICK", 0.02)
    monkeypatch.setattr(clock, "HEAD_START", 0.3)
    monkeypatch.setattr(contests, "SCOREBOARD_GAP", 0)
