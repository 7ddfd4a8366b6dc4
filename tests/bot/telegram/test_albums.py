"""An album has one caption, which can be on any of its files."""

import pytest

from bot.storage import inbox
from bot.storage.database import Database
from bot.telegram import albums
from tests.harness import eventually

pytestmark = pytest.mark.usefixtures("brisk_timers")

FILES = [("maze.txt", b"0 0\n" * rows) for rows in (2, 3, 4)]
SIZES = ["2 × 2", "3 × 2", "4 × 2"]


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(albums, "CAPTION_WAIT", 0.3)


@pytest.fixture
def member(ann, telegram):
    """Ann is in a group where the bot is an admin, and so hears everything."""
    group = telegram.group()
    group.admins.add(telegram.bot["id"])
    return ann.in_group(group)


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
@pytest.mark.parametrize("updates", ["polling", "webhook"])
async def test_the_caption_applies_to_every_file_wherever_it_is(bot, ann, member, updates):
    await bot.serve_http(updates=updates)
    for person in (ann, member):
        for caption_on in range(3):
            before = len(person.chat.sent)
            person.send_album(FILES, "/shortest", caption_on)
            replies = await person.next_after(before, 3)
            assert [sent.text[:5] for sent in replies] == SIZES
            assert all("Shortest route" in sent.text for sent in replies)


async def test_files_wait_for_a_caption_that_telegram_still_holds(bot, member, telegram, calendar):
    member.send(document=FILES[0], media_group_id="7")
    await telegram.until(lambda: not telegram.pending)
    await bot.stop()
    member.send("/shortest", document=FILES[1], media_group_id="7")
    calendar.skip(2 * 60 * 60)
    bot.start()
    assert [sent.text[:5] for sent in await member.next_after(0, 2)] == SIZES[:2]


async def test_an_album_with_no_caption_is_answered_before_the_next_message(ann):
    ann.send_album(FILES)
    assert [sent.text[:5] for sent in await ann.next_after(0, 3)] == SIZES
    ann.send_album(FILES)
    *mazes, last = await ann.ask("/help", replies=4)
    assert ([sent.text[:5] for sent in mazes], last.kind) == (SIZES, "text")


async def test_albums_for_other_people_are_deleted_unanswered(member, telegram, database_url):
    for caption in ("", "", "", "", "Our holiday", "/scan@OtherBot"):
        member.send_album(FILES, caption, caption_on=2)
    assert (await member.ask("/maze")).kind == "photo"
    async with Database(database_url) as db:
        await eventually(lambda: db.run(lambda connection: inbox.size(connection) == 0))
    assert (len(member.chat.sent), telegram.calls["getFile"]) == (1, 0)


async def test_the_bot_says_so_if_privacy_mode_hides_the_other_files(ann, telegram):
    member = ann.in_group(telegram.group())
    member.send_album(FILES, "/shortest", caption_on=2)
    solved, notice = await member.next_after(0, 2)
    assert (solved.text[:5], "only one file" in notice.text) == (SIZES[2], True)
    member.send_album(FILES, "/shortest", caption_on=2, reply_to=notice)
    assert [sent.text[:5] for sent in await member.next_after(2, 3)] == SIZES
