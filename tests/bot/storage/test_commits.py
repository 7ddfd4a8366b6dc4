"""Queries that share a commit still succeed or fail alone."""

import asyncio

from sqlalchemy import select, text

from bot.storage import inbox, tables
from bot.storage.database import Database


def keys(db):
    return set(db.scalars(select(tables.seen_requests.c.key)))


def note(db, key, then=None):
    inbox.first_sight(db, key)
    return then(db) if then else key


async def test_a_query_that_fails_undoes_only_itself(database_url):
    async with Database(database_url) as db:
        queries = [db.run(note, "a"), db.run(note, "b", lambda _: 1 / 0), db.run(note, "c")]
        a, b, c = await asyncio.gather(*queries, return_exceptions=True)
        assert (a, type(b), c) == ("a", ZeroDivisionError, "c")
        assert await db.run(keys) == {"a", "c"}


async def test_when_the_shared_commit_fails_each_query_is_tried_alone(tmp_path):
    def spoil_the_commit(db):
        db.execute(text("PRAGMA defer_foreign_keys = ON"))
        db.execute(text("INSERT INTO current_mazes VALUES (1, 0, 'no such maze')"))

    async with Database(f"sqlite:///{tmp_path}/db") as db:
        queries = [db.run(note, "a"), db.run(note, "b", spoil_the_commit)]
        a, b = await asyncio.gather(*queries, return_exceptions=True)
        assert (a, "FOREIGN KEY" in str(b)) == ("a", True)
        assert await db.run(keys) == {"a"}
