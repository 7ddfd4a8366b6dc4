"""The bot sets its descriptions and its menu button, but never over the host's own."""

import pytest

from bot.language import LANGUAGES
from bot.metrics import Metrics
from bot.settings import Settings
from bot.telegram import profile
from bot.telegram.connection import connected
from tests.standin import TOKEN


@pytest.fixture
def start_with(telegram):
    async def start_with(**settings):
        async with connected(TOKEN, telegram.url, Metrics()) as bot:
            await profile.publish(bot, Settings(**settings))
        assert not telegram.refusals
        return telegram.menu_button.get("web_app", {}).get("url")

    return start_with


async def test_a_new_bot_describes_itself_in_every_language(bot, telegram):
    await telegram.until(lambda: len(telegram.descriptions) == 2 * len(LANGUAGES))
    assert "Tap Start" in telegram.descriptions["description", ""]
    assert "迷宫" in telegram.descriptions["short_description", "zh"]


async def test_a_second_start_changes_nothing(start_with, telegram):
    await start_with(public_url="https://maze.example")
    telegram.calls.clear()
    await start_with(public_url="https://maze.example")
    assert not [method for method in telegram.calls if method.startswith("set")]


@pytest.mark.parametrize("language", ["", "zh"])
async def test_the_hosts_description_is_neither_replaced_nor_hidden(start_with, telegram, language):
    telegram.descriptions["description", language] = "Class 4b's mazes"
    await start_with()
    kept = [text for (field, _), text in telegram.descriptions.items() if field == "description"]
    assert kept == ["Class 4b's mazes"]
    assert telegram.descriptions["short_description", ""]


async def test_the_menu_button_follows_the_public_address(start_with):
    assert await start_with(public_url="http://maze.example") is None
    for undone in ({}, {"public_url": "https://maze.example", "menu_button": "commands"}):
        for root in ("https://maze.example", "https://moved.example/maze"):
            assert await start_with(public_url=root) == f"{root}/?from=menu"
        assert await start_with(**undone) is None


async def test_the_hosts_menu_button_stays(start_with, telegram):
    own = "https://school.example/"
    telegram.menu_button = {"type": "web_app", "text": "School", "web_app": {"url": own}}
    assert await start_with(public_url="https://maze.example") == own
    assert await start_with() == own
