"""The picture that a grid was read from. It is shown only in the chat that it was sent to."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from bot.readers.placement import Placement
from bot.storage.tables import originals
from bot.storage.upsert import put

_LOAD = select(originals).filter_by(maze=bindparam("maze"), chat=bindparam("chat"))


class Original(NamedTuple):
    file: str
    """Telegram's id for it."""
    placement: Placement


def keep(db: Connection, maze: str, chat: int, person: int, original: Original) -> None:
    file, placement = original.file, original.placement.to_json()
    put(db, originals, maze=maze, chat=chat, person=person, file=file, placement=placement)


def load(db: Connection, maze: str, chat: int) -> Original | None:
    row = db.execute(_LOAD, {"maze": maze, "chat": chat}).first()
    return Original(row.file, Placement.from_json(row.placement)) if row else None
