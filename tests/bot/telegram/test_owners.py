"""What delivery caches about a person can be found by `/forget`."""

from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, select

from bot.storage import tables
from bot.storage.database import Database
from bot.telegram import intake
from tests.bot.features.own_maze.test_own_pictures import round_maze

CACHES = (tables.uploads, tables.seen_requests, tables.flood_ledger)


def cached(db):
    return repr([db.execute(select(table)).all() for table in CACHES])


async def test_the_file_id_of_a_users_own_picture_is_never_cached(ann, database_url):
    read = await ann.ask(photo=round_maze())
    film = await ann.ask("/shortest gif")
    file = await ann.press(film, ".gif")
    ann.chat.forbidden_kinds.add("animation")
    still = await ann.ask("/shortest gif")
    await ann.ask("/help")
    async with Database(database_url) as db:
        rows = await db.run(cached)
    assert not [sent for sent in (read, film, file, still) if sent.upload.file_id in rows]


async def test_forget_finds_a_persons_id_and_grid_in_every_cache(
    bot, ann, bo, database_url, monkeypatch
):
    monkeypatch.setattr(intake, "MOST_WAITING", 1)
    await bot.restart(flood_limits=True)
    ann.user["id"] = ann.chat.id = 7_654_321_987
    bot.telegram.chats[ann.id] = ann.chat
    ann.send("0 0 1\n1 0 1\n1 0 0")
    grid, notice = await ann.ask("/help", replies=2)
    monkeypatch.setattr(intake, "MOST_WAITING", 40)
    await bo.ask(f"/maze {grid.button('More')['callback_data'].split(':')[1]}")
    await bo.ask("/help")
    async with Database(database_url) as db:
        before = await db.run(cached)
        await ann.ask("/forget yes")
        after = await db.run(cached)
    assert "skipped" in notice.text
    for trace in (f"flooded:{ann.id}", grid.upload.file_id):
        assert (trace in before, trace in after) == (True, False)
    assert str(ann.id) not in after


async def test_an_upgrade_drops_what_has_no_owner_and_answers_what_was_waiting(bot, ann, tmp_path):
    await ann.ask("/help")  # Alembic runs only one migration at a time in a process.
    url = f"sqlite:///{tmp_path}/released.sqlite3"
    waiting = f'{{"key":"4242:5","chat":{{"id":{ann.id}}},"sender":{{"id":{ann.id}}},"at":1.0,'
    rows = {
        "mazes (code, recipe)": "('made', '{}'), ('brought', NULL)",
        "uploads": "('maze:made', 'a', 9e9), ('maze:brought', 'b', 9e9), ('4242:photo', 'c', 9e9)",
        "seen_requests": "('applied:4242:4', 9e9), ('flooded:7:7', 9e9), ('late part:7:3', 9e9)",
        "flood_ledger": "(7, 0, '[]', 9e9)",
        "inbox": f"""(1, {ann.id}, {ann.id}, '{waiting}"command":"maze"}}', 0)""",
    }
    engine = create_engine(url)
    with engine.begin() as released:
        config = Config(attributes={"connection": released})
        config.set_main_option("script_location", "bot.storage:migrations")
        command.upgrade(config, "0001")
        for table, values in rows.items():
            released.exec_driver_sql(f"INSERT INTO {table} VALUES {values}")
    engine.dispose()
    async with Database(url) as db:
        kept = await db.run(lambda c: [c.scalars(select(table)).all() for table in CACHES])
    assert kept == [["maze:made"], ["applied:4242:4"], []]
    await bot.restart(database_url=url)
    assert (await ann.next_after(1)).kind == "photo"
