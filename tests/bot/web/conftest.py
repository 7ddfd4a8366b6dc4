import shutil

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import async_playwright

from bot.web.page import STATIC
from tests.phone import CHROMIUM_FLAGS, PHONE, Phone

PUBLIC = "https://maze.example"


@pytest.fixture
async def site(bot, brisk_timers):
    """Return the loopback address of the bot's server. The public address is only ever printed."""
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


@pytest.fixture(scope="session")
async def scripts(browser):
    """Return a page that can import the scripts under /static/, with no bot behind it."""
    app = web.Application()
    app.router.add_static("/static", STATIC)
    async with TestServer(app) as server, await browser.new_page() as page:
        await page.goto(str(server.make_url("/static/style.css")))
        yield page


@pytest.fixture
async def phone(browser):
    context, errors = await browser.new_context(**PHONE), []
    page = await context.new_page()
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
    yield Phone(page, await context.new_cdp_session(page))
    await context.close()
    assert not errors
