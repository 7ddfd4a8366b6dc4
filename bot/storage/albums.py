"""Stores an album's caption, which comes on one of its messages but applies to them all."""

import time

from sqlalchemy import Connection, select

from bot.storage.tables import albums
from bot.storage.upsert import put


def remember_caption(db: Connection, album: str, caption: str) -> None:
    put(db, albums, id=album, caption=caption, at=time.time())


def caption_of(db: Connection, album: str) -> str | None:
    """Return None if no caption has come yet, and an empty string if it was not a command."""
    return db.scalars(select(albums.c.caption).filter_by(id=album)).first()
