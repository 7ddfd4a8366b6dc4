"""Old SQLite, a missing driver, and PgBouncer."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys

import pytest
from sqlalchemy import make_url, text

from bot.doctor import database as doctor
from bot.storage.database import Database, UnusableDatabase
from tests.harness import eventually, free_port


def test_an_old_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(UnusableDatabase, match=r"needs 3\.35 or newer"):
        Database("sqlite://")


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(UnusableDatabase, match="libpq, is missing"):
        Database("postgresql://127.0.0.1/mazebot")


def test_half_a_password_is_not_taken_for_a_host():
    with pytest.raises(UnusableDatabase, match="%40"):
        Database("postgresql://ann:pass@word@127.0.0.1/mazebot")


@pytest.mark.parametrize(("query", "idle"), [("", "10"), ("?options=-ctcp_keepalives_idle=7", "7")])
async def test_the_server_is_told_to_notice_a_vanished_replica(postgresql_url, query, idle):
    async with Database(postgresql_url + query) as db:
        assert await db.run(lambda db: db.scalar(text("SHOW tcp_keepalives_idle"))) == idle


@pytest.fixture
async def pooled_url(request, postgresql_url, tmp_path):
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        pytest.skip("needs pgbouncer on the PATH")
    url, port, ini = make_url(postgresql_url), free_port(), tmp_path / "pgbouncer.ini"
    login = f"user={url.username}" + (f" password={url.password}" if url.password else "")
    ini.write_text(
        f"[databases]\n* = host={url.host} port={url.port or 5432} {login}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = {request.param}\n"
    )
    not_root = ["--user", "nobody"] if os.geteuid() == 0 else []
    pooler = await asyncio.create_subprocess_exec(
        program, *not_root, ini, stderr=subprocess.DEVNULL
    )

    async def listening():
        try:
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
        except ConnectionError:
            return False
        return True

    try:
        await eventually(listening)
        yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
    finally:
        pooler.kill()
        await pooler.wait()


@pytest.mark.parametrize("pooled_url", ["session"], indirect=True)
async def test_the_bot_works_through_pgbouncer_in_session_mode(pooled_url, bot, ann):
    await bot.restart(database_url=pooled_url)
    assert [(await ann.ask(text)).kind for text in ("/maze", "/shortest")] == ["photo", "photo"]
    assert doctor.check(pooled_url).text.endswith("works, and is up to date.")


@pytest.mark.parametrize("pooled_url", ["transaction"], indirect=True)
def test_the_doctor_finds_a_pooler_in_another_mode(pooled_url):
    assert "Set pool_mode = session" in doctor.check(pooled_url).text
