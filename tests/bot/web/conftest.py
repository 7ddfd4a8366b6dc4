import shutil

import pytest
from playwright.async_api import async_playwright

from tests.phone import CHROMIUM_FLAGS, PHONE, Phone

PUBLIC = "https://maze.example"


@pytest.fixture
async def site(bot, brisk_timers):
    """The loopback address behind the public one, which is only ever printed."""
    root = await bot.serve_http(public_url=PUBLIC, updates="polling")
    await bot.telegram.person().ask("/help")
    return root


@pytest.fixture(scope="session")
async def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield browser
        await browser.close()


@pytest.fixture
async def phone(browser):
    context, errors = await browser.new_context(**PHONE), []
    page = await context.new_page()
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
    yield Phone(page, await context.new_cdp_session(page))
    await context.close()
    assert not errors
