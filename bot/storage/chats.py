"""What is kept about a chat as a whole."""

import time

from sqlalchemy import Connection, delete, select, update

from bot.storage import tables
from bot.storage.tables import maze_messages, named_replies
from bot.storage.upsert import put, put_if_new


def remember_reply(db: Connection, chat: int, name: str, message: int) -> None:
    put(db, named_replies, chat=chat, name=name, message=message, at=time.time())


def remembered_reply(db: Connection, chat: int, name: str) -> int | None:
    return db.scalars(select(named_replies.c.message).filter_by(chat=chat, name=name)).first()


def move(db: Connection, old: int, new: int) -> None:
    """A group has become a supergroup. Whatever the new one has already made is kept."""
    for table in (tables.contests, tables.invitations, tables.originals):
        db.execute(update(table).filter_by(chat=old), {"chat": new})
    db.execute(update(tables.mazes).filter_by(only_in=old), {"only_in": new})
    for table in (tables.current_mazes, tables.game_chats, tables.timers, tables.daily_posts):
        for row in db.execute(delete(table).filter_by(chat=old).returning(*table.c)).all():
            put_if_new(db, table, **{**row._asdict(), "chat": new})
    # Message numbers start again in the supergroup.
    for table in (maze_messages, named_replies):
        db.execute(delete(table).filter_by(chat=old))
