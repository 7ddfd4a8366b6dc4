"""These tests use the form that the Make and Print panes share, in the Mini App."""

import re

from playwright.async_api import expect

from tests.bot.web.pages import has_moves, shows
from tests.paper import Pdf
from tests.standin.rules import Refused


async def test_the_previewed_maze_is_made_and_says_how_to_play(phone, page):
    await page.select_option("[name=kind]", "hex")
    await page.select_option("[name=size]", "small")
    async with page.expect_response(lambda reply: "easy" in (reply.request.post_data or "")) as got:
        await page.select_option("[name=grade]", "easy")
    code = (await (await got.value).json())["code"]
    await expect(page.locator("#preview:not([aria-busy]) img")).to_be_visible()
    await page.tap("#submit-order")
    await shows(phone, "note", "Drag from S to E")
    assert code in page.url
    await page.tap("#tab-new")
    await page.tap("#pane-edit")
    await shows(phone, "note", re.compile("hexagon hex 11 11 .* seed="))


async def test_options_under_a_closed_more_do_not_spoil_a_word_maze(phone, page):
    await page.tap("#make-more summary")
    await page.fill("#options", "21 21")
    await page.select_option("[name=kind]", "round")
    await page.select_option("[name=outline]", "words")
    await page.fill("[name=words]", "<i")
    await shows(phone, "preview-note", "or close More")
    await page.tap("#make-more summary")
    await page.tap("#submit-order")
    await has_moves(phone, 0)


async def test_a_book_goes_to_the_chat_with_its_whole_title(phone, page, ann):
    await page.tap("#pane-print")
    await page.select_option("[name=what]", "new")
    await page.select_option("[name=age]", "5")
    await page.select_option("[name=theme]", "space")
    await page.select_option("[name=paper]", "letter")
    for name, text in {"count": "2", "title": "Emma's mazes", "name": "Ivy"}.items():
        await page.fill(f"[name={name}]", text)
    await shows(phone, "preview-note", "sample")
    await page.tap("#submit-order")
    await shows(phone, "note", re.compile("I sent the file.*2 mazes · age 5.*Letter", re.S))
    texts = [" ".join(text.split()) for text in Pdf(ann.chat.sent[-1].upload.data).texts]
    assert "Emma's mazes" in texts[0]
    assert "Ivy, help the rocket" in " ".join(texts)


async def test_this_maze_is_never_a_book_and_each_refusal_names_a_way_out(phone, page, ann):
    await page.tap("#pane-print")
    await page.tap("#print-more summary")
    for typed, said in (("count=12", "Close More to print"), ("qqq", "Correct it under More")):
        await page.fill("#print-options", typed)
        await shows(phone, "preview-note", said)
    await page.tap("#print-more summary")
    ann.chat.refusal = Refused("Forbidden: bot was blocked by the user", 403)
    await page.tap("#submit-order")
    await shows(phone, "note", "tap Start or Unblock")
    ann.chat.refusal = None
    await page.tap("#submit-order")
    await shows(phone, "note", "I sent the file")
    maze, _answer = Pdf(ann.chat.sent[-1].upload.data).texts
    assert re.search("maze=._([a-z0-9]+)", page.url)[1] in maze
