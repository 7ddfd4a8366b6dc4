"""The page in Chromium, at phone size."""

import pytest
from playwright.async_api import expect

from bot.maze.generators import Recipe, generate
from bot.maze.solvers import SOLVERS
from rendering.searches import maze_still
from tests.bot.readers.pictures import draw_grid, perfect_grid, saved
from tests.bot.web.pages import has_moves, page_of, shows
from tests.harness import eventually, free_port, launch, status_of
from tests.players import letters, maze_of, payload

MAZE = generate(Recipe(15, 15, seed=7))
MAKE = "/maze 15 15 seed=7"
ROUTE = SOLVERS["bfs"](MAZE).route


async def test_dragging_traces_backs_up_and_resumes_after_a_reload(phone, site, ann):
    await phone.open(page_of(site, await ann.ask(MAKE)), ann)
    await phone.drag(MAZE, ROUTE[:13])
    await has_moves(phone, 12)
    await phone.drag(MAZE, ROUTE[12:7:-1])
    await has_moves(phone, 8)
    await phone.page.reload()
    await has_moves(phone, 8)
    await phone.drag(MAZE, ROUTE[8:15])
    await phone.page.tap("#hint")
    await shows(phone, "figures", "Hint 1")
    await phone.drag(MAZE, ROUTE[14:])
    await shows(phone, "result", f"with {len(ROUTE) - 1} moves and 1 hint")
    await phone.page.reload()
    await shows(phone, "result", "Solved")


async def test_a_finger_cannot_cross_a_wall_and_a_swipe_runs_to_a_fork(phone, site, ann):
    await ann.ask("1 1 1 1 1 1\nS 0 0 0 1 1\n1 1 1 0 1 1\n0 0 0 0 0 E\n1 1 1 1 1 1")
    maze = await maze_of(ann)
    await phone.open(page_of(site, await ann.ask("/shortest")), ann)
    await phone.drag(maze, [6, 7, 13, 19])
    await has_moves(phone, 1)
    await phone.touch([(100, 520)], [(150, 522)], [(220, 525)])
    await has_moves(phone, 5)


async def test_a_race_finished_offline_reaches_the_groups_scoreboard(phone, site, bo, telegram):
    member = bo.in_group(telegram.group())
    puzzle, scores = await member.ask("/race 15", replies=2)
    taps = letters(await maze_of(member), by_forks=True)
    await phone.open(
        page_of(site, await bo.ask(f"/start {payload(puzzle)}"), "finger"), bo, script=True
    )
    await shows(phone, "note", "is scored")
    await expect(phone.page.locator("#tab-watch")).to_be_hidden()
    await phone.page.context.set_offline(True)
    await phone.press_arrows("U" + taps)
    await shows(phone, "note", "keep trying")
    await phone.page.context.set_offline(False)
    await shows(phone, "result", "number 1 in the race")
    await telegram.until(lambda: "🥇 <b>Bo & co" in scores.text)
    await phone.page.tap("#share")
    *asked, shared = await phone.page.evaluate("asked")
    assert asked == ["disableVerticalSwipes", "bump", "win"]
    assert shared.startswith("https://t.me/share/url?url=https%3A%2F%2Ft.me%2FTestMazeBot")


async def test_it_follows_telegrams_theme_and_language(phone, site, telegram):
    person = telegram.person("李", "zh-hans")
    await phone.open(page_of(site, await person.ask(MAKE), "开始玩"), person, background="#17212b")
    await shows(phone, "undo", "撤销")
    await expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")


async def test_a_guest_plays_in_fog_with_a_hint_and_gives_up(phone, site, ann):
    await ann.ask(MAKE)
    shared = (await ann.ask("/share")).text.splitlines()[-1]
    await phone.open(shared.replace("https://maze.example", site))
    await shows(phone, "note", "guest")
    await phone.page.tap("#fog")
    await expect(phone.page.locator("#fog")).to_have_attribute("aria-pressed", "true")
    await phone.page.tap("#hint")
    await shows(phone, "figures", "Hint 1")
    for _ in range(2):
        await phone.page.tap("#give-up")
    await shows(phone, "result", "gave up")


async def test_a_large_maze_is_pinched_and_panned(phone, site, ann):
    await phone.open(page_of(site, await ann.ask("/maze 151")), ann)
    _, _, cell = await phone.grid()
    await phone.touch([(100, 300), (300, 300)], [(130, 300), (270, 300)], [(150, 300), (250, 300)])
    left, _, smaller = await phone.grid()
    assert smaller == pytest.approx(cell / 2, rel=0.1)
    await phone.touch(*([(x, 300), (x + 50, 400)] for x in (300, 250, 200)))
    assert (await phone.grid())[0] == pytest.approx(left - 100, abs=15)


async def test_watching_steps_through_a_solver_beside_its_stack_or_queue(phone, site, ann):
    await phone.open(page_of(site, await ann.ask(MAKE)), ann)
    page, trace = phone.page, SOLVERS["dfs"](MAZE)
    await page.tap("#tab-watch")
    await shows(phone, "memory-name", "Stack")
    await page.tap("#pause")
    taken = int((await page.text_content("#figures")).split()[0])
    await page.tap("#step")
    await shows(phone, "figures", f"{taken + 1} / {len(trace.steps)}")
    await expect(page.locator("#memory li").last).to_have_text("(2,1)")
    await page.select_option("#solver", "bfs")
    await shows(phone, "memory-name", "Queue")
    await page.fill("#speed", "12")
    await shows(phone, "note", f"{len(ROUTE) - 1} moves")


async def test_mazebot_web_makes_reads_and_plays_with_no_token(phone, telegram, tmp_path):
    port = free_port()
    root, page = f"http://127.0.0.1:{port}", phone.page
    process = await launch(telegram, tmp_path, "web", "--port", str(port), TELEGRAM_BOT_TOKEN="")
    try:
        await eventually(lambda: status_of(root))
        assert await status_of(root, headers={"Host": "elsewhere.example"}) == 421
        await phone.open(root)
        await page.tap("#tab-new")
        await page.fill("#pasted", "0 0 1\n1 <b> 0")
        await page.tap("#paste button")
        await shows(phone, "note", "symbol “<”")
        await page.fill("#options", "9 12 prim")
        await page.tap("#make button")
        await shows(phone, "note", "9 12 prim")
        await page.tap("#tab-new")
        await page.select_option("#outline", "heart")
        await expect(page.locator("#kind")).to_have_value("thin")
        await page.select_option("#kind", "hex")
        await page.fill("#options", "14")
        await page.tap("#make button")
        await shows(phone, "note", "heart hex 14")
        await page.tap("#tab-new")
        await page.select_option("#outline", "words")
        await page.fill("#words", "<i")
        await page.fill("#options", "")
        await page.tap("#make button")
        await shows(phone, "note", '/shape "<i" hex')
        await page.tap("#tab-new")
        await page.select_option("#kind", "round")
        await expect(page.locator("#outline")).to_have_value("")
        for typed, made in (("7", "round 7"), ("/shape Al weave", '/shape "Al" weave')):
            await page.fill("#options", typed)
            await page.tap("#make button")
            await shows(phone, "note", made)
            await page.tap("#tab-new")
        picture = {"name": "m.png", "mimeType": "image/png", "buffer": maze_still(MAZE).data}
        await page.set_input_files("#file", picture)
        await shows(phone, "note", "15 × 15")
        await phone.press_arrows(letters(MAZE, by_forks=True))
        await shows(phone, "result", "Solved")
        await page.tap("#tab-new")
        closed = picture | {"buffer": saved(draw_grid(perfect_grid(5, 5, gaps=False), 2, 38))}
        await page.set_input_files("#file", closed)
        await shows(phone, "note", "Tap the start")
        side = (await page.locator("#drawn").bounding_box())["width"]
        for x, y in ((0.3, 0.1), (0.7, 0.9)):
            await page.tap("#drawn", position={"x": x * side, "y": y * side})
        await shows(phone, "note", "start (2,4), exit (10,8)")
    finally:
        process.terminate()
    assert await process.wait() == 0
    assert not telegram.calls
