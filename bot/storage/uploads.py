"""Telegram's `file_id` for each picture that has been uploaded."""

import time

from sqlalchemy import Connection, select

from bot.storage.tables import uploads
from bot.storage.upsert import put


def portrait_key(maze: str) -> str:
    """Stands beside the digests, so that a maze's picture is found without drawing it."""
    return f"maze:{maze}"


def file_id(db: Connection, digest: str) -> str | None:
    return db.scalars(select(uploads.c.file_id).filter_by(digest=digest)).first()


def remember(db: Connection, digest: str, file_id: str) -> None:
    put(db, uploads, digest=digest, file_id=file_id, at=time.time())
