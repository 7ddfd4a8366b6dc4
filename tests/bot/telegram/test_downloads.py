"""Fetching users' files."""

import asyncio

import pytest

from bot.telegram import downloads
from tests.standin import TOKEN
from tests.standin.relays import Relay, page

pytestmark = pytest.mark.usefixtures("brisk_retries")

FILE = ("maze.txt", b"0 0 1\n1 0 1\n1 0 0")


@pytest.mark.parametrize("method", ["getFile", "download"])
@pytest.mark.parametrize("status", [502, 404, 200])
async def test_files_that_fail_hold_up_nobody_elses(ann, telegram, monkeypatch, method, status):
    monkeypatch.setattr(downloads, "SMALL", 0)
    unlucky = [telegram.person() for _ in range(downloads.LARGE_HELD)]
    stuck = {person.send(document=FILE)["document"]["file_id"] for person in unlucky}
    telegram.fault = Relay(method, lambda _: page(status), when=lambda c: c["file_id"] in stuck)
    await telegram.until(lambda: telegram.fault.answered > 2 * len(stuck))
    assert (await ann.ask(document=FILE)).text.startswith("3 × 3")
    assert not any(person.chat.sent for person in unlucky)
    telegram.fault = None
    for person in unlucky:
        assert (await person.next_after(0)).text.startswith("3 × 3")


async def test_one_users_files_take_one_place_however_slowly_they_come(
    ann, bo, telegram, monkeypatch
):
    monkeypatch.setattr(downloads, "SMALL", 0)
    members = [ann.in_group(telegram.group()) for _ in range(downloads.LARGE_HELD)]
    slow = {member.send("/maze", document=FILE)["document"]["file_id"] for member in members}
    released = asyncio.Event()

    async def hold(method, call, _):
        if method == "download" and call["file_id"] in slow:
            await released.wait()

    telegram.fault = hold
    await telegram.until(lambda: telegram.calls["getFile"] == len(slow))
    assert (await bo.ask(document=FILE)).text.startswith("3 × 3")
    assert telegram.calls["download"] == 2
    released.set()


async def test_a_file_that_never_comes_is_given_up(ann, telegram, monkeypatch):
    monkeypatch.setattr(downloads, "TIME_LIMIT", 0)
    telegram.fault = Relay("getFile", lambda _: page(502))
    assert "could not fetch" in (await ann.ask(document=FILE)).text


async def test_a_self_hosted_server_works_with_local_and_the_log_says_so_without(
    ann, telegram, tmp_path, caplog
):
    telegram.serves_files = False
    assert "could not fetch" in (await ann.ask(document=FILE)).text
    assert "--local" in caplog.text
    telegram.local_folder = tmp_path / TOKEN
    assert (await ann.ask(document=FILE)).text.startswith("3 × 3")


async def test_no_file_is_read_from_outside_the_servers_folder(ann, telegram, tmp_path, caplog):
    (tmp_path / TOKEN).mkdir()
    for folder in (tmp_path / "elsewhere", tmp_path / TOKEN / ".." / "elsewhere"):
        telegram.local_folder = folder
        assert "could not fetch" in (await ann.ask(document=FILE)).text
    assert caplog.text.count("outside the Bot API server's folder") == 2
