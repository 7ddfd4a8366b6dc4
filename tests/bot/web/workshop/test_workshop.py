"""These tests use the New tab by touch."""

import asyncio
import re

import pypdfium2
import pytest
from playwright.async_api import expect

from bot.maze.generators import Recipe, generate
from bot.web import quotas
from rendering.scenes.stills import maze_still
from tests.bot.readers.pictures.drawn import draw_grid, perfect_grid, saved
from tests.bot.web.pages import has_moves, made_by, page_of, shows
from tests.harness import eventually, free_port, launch, status_of
from tests.players import letters, maze_of

MAZE = generate(Recipe(15, 15, seed=7))
SHUT = "0 0 1 0\n0 0 1 0\n1 1 0 0"


def picture(data):
    return {"name": "m.png", "mimeType": "image/png", "buffer": data}


@pytest.fixture
async def page(phone, site, ann, monkeypatch):
    """Open the New tab in Ann's Mini App."""
    monkeypatch.setattr(quotas, "BURST", 1000)  # No finger is this quick.
    await phone.open(page_of(site, await ann.ask("/maze 15 15 seed=7")), ann)
    await phone.page.tap("#tab-new")
    return phone.page


async def paste(page, text):
    await page.tap("#pane-bring")
    await page.fill("#pasted", text)
    await page.tap("#paste button")


async def open_maze_in_chat(page, person):
    await person.ask(f"/maze {re.search('maze=._([a-z0-9]+)', page.url)[1]}")
    return await maze_of(person)


async def tap_cells(phone, maze, cells):
    left, top, scale = await phone.grid()
    for x, y in maze.tiling.places(cells).tolist():
        await phone.touch([(left + x * scale, top + y * scale)])


async def test_no_way_through_is_news_at_once_and_diagonals_are_offered(phone, page):
    await paste(page, f"{SHUT}\n\nlovely weather")
    await shows(phone, "news", "no way through. The start can reach 4 squares")
    await shows(phone, "note", "3 × 4 · start (1,1), exit (3,4)")
    await shows(phone, "note", "lovely weather")
    flooded = (await phone.look()).shows("flood", [(1.5, 0.5), (1.5, 1.5), (3.5, 0.5)])
    assert flooded.tolist() == [True, True, False]
    await expect(page.locator("#edit-play")).to_be_hidden()
    await page.tap("#opener")
    await shows(phone, "note", "Rules: moves=8")
    await expect(page.locator("#news")).to_be_hidden()
    await page.tap("#edit-play")
    await has_moves(phone, 0)


async def test_wall_and_floor_are_swapped_and_that_is_undone(phone, page, ann):
    await paste(page, "S 1 0\n0 1 0\n0 1 E")
    await shows(phone, "note", "If you meant 1 as floor: 4 moves")
    await page.tap("#swap")
    await shows(phone, "note", "start (1,1), exit (3,3)")
    assert list((await open_maze_in_chat(page, ann)).solid) == [0, 0, 1, 1, 0, 1, 1, 0, 0]
    await page.tap("#edit-undo")
    await shows(phone, "news", "no way through")
    await expect(page.locator("#news")).to_be_visible()


@pytest.mark.parametrize("options", ["15 15 seed=7", "hex 8 8 seed=1", "round 6 seed=3"])
async def test_two_taps_move_the_ends(phone, page, options):
    maze = made_by(options)
    await page.fill("#options", options)
    await page.tap("#make button")
    await shows(phone, "note", "seed=")
    await page.tap("#tab-new")
    await page.tap("#pane-edit")
    await shows(phone, "note", "start")
    await expect(page.locator("#swap")).to_be_hidden()
    wrong, start, exit = [cell for cell, solid in enumerate(maze.solid) if not solid][9:40:15]
    if maze.closed is None:
        await tap_cells(phone, maze, [0])
        await shows(phone, "ends-how", "That is a wall")
    await tap_cells(phone, maze, [wrong, wrong, start])
    await shows(phone, "ends-how", "Now tap the exit")
    await tap_cells(phone, maze, [exit])
    ends = "start ({},{}), exit ({},{})".format(*maze.position(start), *maze.position(exit))
    await shows(phone, "note", ends)


async def test_the_rules_are_changed_and_a_wrong_order_is_explained(phone, page):
    await page.tap("#pane-edit")
    for name, value, said in [
        ("moves", "8", "moves=8"),
        ("diagonal", "sqrt2", "diagonal=sqrt2"),
        ("base", "0", "start (1,0)"),
    ]:
        await page.select_option(f"[name={name}]", value)
        await shows(phone, "note", said)
    for typed, said, kept in [
        ("下 左 右 上", "diagonal=sqrt2 order=DLRU base=0", "DLRU"),
        ("UUDD", "each of the four directions once", "DLRU"),
        ("", "diagonal=sqrt2 base=0", ""),
    ]:
        await page.fill("[name=order]", typed)
        await page.press("[name=order]", "Enter")
        await shows(phone, "note", said)
        await expect(page.locator("[name=order]")).to_have_value(kept)


async def test_a_grid_of_digits_is_only_offered_as_costs(phone, page):
    before = page.url
    await paste(page, "1 9 1\n1 # 1\n1 2 3")
    await shows(phone, "note", "Is each digit the cost")
    assert page.url == before
    await page.tap("#asked button")
    await shows(phone, "note", "Rules: costs")
    await expect(page.locator("[name=costs]")).to_have_value("yes")


async def test_another_reading_is_one_tap_away_and_a_twist_can_be_typed(phone, page):
    await paste(page, "0 1 0\n0 1 0\n0 0 0\nfrom (0,0) to (2,0)")
    await shows(phone, "note", "If you meant (x, y): 6 moves.")
    await page.locator("#readings button", has_text="(x, y)").tap()
    await shows(phone, "note", "axes=xy")
    await expect(page.locator("#readings")).to_be_hidden()
    await page.get_by_label("More rules").fill("slide turn=2")
    await page.keyboard.press("Enter")
    await shows(phone, "note", "slide turn=2")


async def test_a_grid_is_drawn_by_finger(phone, page, ann):
    async def stroke(*squares):
        place = """([x, y]) => {
          const at = new DOMPoint(x, y).matrixTransform(sketch.getScreenCTM());
          return [at.x, at.y];
        }"""
        points = [await page.evaluate(place, [col + 0.4, row + 0.6]) for row, col in squares]
        await phone.touch(*([point] for point in points))

    await page.tap("#pane-draw")
    await page.select_option("#sketch-rows", "4")
    await page.select_option("#sketch-cols", "5")
    await stroke((1, 0), (1, 4))
    await stroke((3, 0), (3, 4))
    await stroke((0, 0), (0, 2))
    await page.tap("#sketch-clear")
    await page.tap("#sketch-undo")
    await page.tap("#sketch-done")
    await shows(phone, "news", "no way through")
    await page.tap("#redraw")
    await stroke((1, 1))
    await page.reload()
    await page.tap("#tab-new")
    await page.tap("#pane-draw")
    await page.tap("#sketch-done")
    await has_moves(phone, 0)
    maze = await open_maze_in_chat(page, ann)
    assert maze.matrix.tolist() == [[0] * 5, [1, 0, 1, 1, 1], [0] * 5, [1, 1, 1, 1, 0]]
    assert (maze.start, maze.exit) == (2, 19)


async def test_a_maze_can_be_resized_as_soon_as_it_is_redrawn(page):
    await page.tap("#pane-edit")
    await page.tap("#redraw")
    await page.select_option("#sketch-cols", "9")
    await expect(page.locator("#sketch")).to_have_attribute("viewBox", "-0.1 -0.1 9.2 15.2")


async def test_a_late_upload_waits_to_be_asked_for(phone, page):
    held, before = asyncio.Queue(), page.url
    await page.route("**/api/read?*", held.put_nowait)
    for text, said in (("0 0 0\n1 1 0", "2 × 3"), ("0 0\n0 ? 1", "symbol “?”")):
        await paste(page, text)
        await expect(page.locator("#paste button")).to_be_disabled()
        await page.tap("#tab-play")
        await (await held.get()).continue_()
        await expect(page.locator("#tab-new")).to_have_class(re.compile("has-news"))
        await expect(page.locator("#tab-play")).to_have_attribute("aria-pressed", "true")
        assert page.url == before
        await page.tap("#tab-new")
        await page.tap("#ready")
        await shows(phone, "note", said)
        await expect(page.locator("#ready")).to_be_hidden()
        before = page.url


async def test_a_picture_and_its_likeliest_ends_outlast_a_change_of_tab(phone, page):
    closed = picture(saved(draw_grid(perfect_grid(5, 5, gaps=False), 2, 38)))
    for agrees in (True, False):
        await page.tap("#pane-bring")
        await page.set_input_files("#file", closed)
        await shows(phone, "note", "Are these the ends?")
        await page.tap("#tab-play")
        await page.tap("#tab-new")
        await shows(phone, "note", "Are these the ends?")
        if agrees:
            await page.tap("#these-ends")
            await shows(phone, "note", "11 × 11")
    side = (await page.locator("#drawn").bounding_box())["width"]
    for x, y in ((0.3, 0.1), (0.7, 0.9)):
        await page.tap("#drawn", position={"x": x * side, "y": y * side})
    await shows(phone, "note", "start (2,4), exit (10,8)")


async def test_a_pdf_asks_for_its_page_and_keeps_it_while_the_ends_are_chosen(phone, page):
    first, second = (draw_grid(perfect_grid(n, n, gaps=False), 4, 60, margin=30) for n in (4, 6))
    await page.tap("#pane-bring")
    book = saved(first, "PDF", save_all=True, append_images=[second])
    await page.set_input_files("#file", picture(book))
    await shows(phone, "note", "2 pages")
    await page.fill("#pdf-page", "2")
    await page.tap("#choose-page button")
    await shows(phone, "note", "Are these the ends?")
    await page.tap("#these-ends")
    await shows(phone, "note", "13 × 13")


async def test_a_picture_with_no_grid_says_that_it_cannot_be_played(phone, page):
    await page.tap("#pane-bring")
    await page.set_input_files("#file", picture(maze_still(made_by("round 6 seed=3")).data))
    await shows(phone, "note", "cannot be played")
    await expect(page.locator("#drawn")).to_be_visible()
    await expect(page.locator("#choose")).to_be_hidden()


async def test_a_file_past_the_limit_is_refused_before_it_is_sent(phone, page):
    await page.tap("#pane-bring")
    await page.context.set_offline(True)
    await page.set_input_files("#file", picture(bytes((20 << 20) + 1)))
    await shows(phone, "note", "up to 20 MB")


async def test_mazebot_web_makes_reads_plays_and_prints_with_no_token(phone, telegram, tmp_path):
    port = free_port()
    root, page = f"http://127.0.0.1:{port}", phone.page

    async def make(typed, made):
        await page.fill("#options", typed)
        await page.tap("#make button")
        await shows(phone, "note", made)
        await page.tap("#tab-new")

    async def printed(button):
        await page.tap(button)
        async with page.expect_download() as download:
            await page.tap("#printed a")
        return (await (await download.value).path()).read_bytes()

    process = await launch(telegram, tmp_path, "web", "--port", str(port), TELEGRAM_BOT_TOKEN="")
    try:
        await eventually(lambda: status_of(root))
        assert await status_of(root, headers={"Host": "elsewhere.example"}) == 421
        await phone.open(root)
        await page.tap("#tab-new")
        await page.select_option("#outline", "heart")
        await expect(page.locator("#kind")).to_have_value("thin")
        await page.select_option("#kind", "hex")
        await make("14", "heart hex 14")
        await page.select_option("#outline", "words")
        await page.fill("#words", "<i")
        await make("", '/shape "<i" hex')
        await page.select_option("#kind", "round")
        await expect(page.locator("#outline")).to_have_value("")
        await make("7", "round 7")
        await make("/shape Al weave", '/shape "Al" weave')
        await paste(page, "0 0 1\n1 <b> 0")
        await shows(phone, "note", "symbol “<”")
        await page.set_input_files("#file", picture(maze_still(MAZE).data))
        await shows(phone, "note", "15 × 15")
        await page.tap("#edit-play")
        await has_moves(phone, 0)
        await phone.press_arrows(letters(MAZE, by_forks=True))
        await shows(phone, "result", "Solved")
        await page.tap("#tab-new")
        await page.tap("#pane-print")
        assert len(pypdfium2.PdfDocument(await printed("#print-this [value='']"))) == 2
        assert b"<svg" in await printed("[value=svg]")
        await page.fill("#print-options", 'count=3 title="<b>Al"')
        book = pypdfium2.PdfDocument(await printed("[value=child]"))
        assert "<b>Al" in book[0].get_textpage().get_text_range()
    finally:
        process.terminate()
    assert await process.wait() == 0
    assert not telegram.calls
