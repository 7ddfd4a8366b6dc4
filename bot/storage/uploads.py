"""Telegram's `file_id` for each picture that has been uploaded."""

import time

from sqlalchemy import Connection, bindparam, select

from bot.storage.tables import mazes, uploads
from bot.storage.upsert import put, put_if_new

_FILE_ID = select(uploads.c.file_id).filter_by(digest=bindparam("digest"))
_IS_GENERATED = select(mazes.c.recipe.is_not(None)).where(mazes.c.code == bindparam("maze"))


def is_generated(db: Connection, maze: str) -> bool | None:
    """If so, its pictures are nobody's. None if there is no such maze."""
    return db.scalar(_IS_GENERATED, {"maze": maze})


def bare_maze_key(maze: str) -> str:
    """Stands beside the digests, so that a maze's picture is found without drawing it."""
    return f"maze:{maze}"


def file_id(db: Connection, digest: str) -> str | None:
    return db.scalars(_FILE_ID, {"digest": digest}).first()


def remember(db: Connection, digest: str, file_id: str, person: int | None) -> None:
    """It stays with its first owner, whoever is shown it later."""
    row = {"digest": digest, "file_id": file_id, "at": time.time()}
    if person is None or not put_if_new(db, uploads, **row, person=person):
        put(db, uploads, **row)
