"""Requests that have been taken from Telegram and not yet answered."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, func, insert, select, update

from bot.storage.tables import inbox, seen_requests
from bot.storage.upsert import put_if_new

UNSUSPECTED_ATTEMPTS = 2
"""A crash stops every request in hand, so the first few say nothing about any one of them."""


class Entry(NamedTuple):
    id: int
    request: str
    attempts: int


def first_sight(db: Connection, key: str) -> bool:
    """Telegram repeats updates, and its numbers can restart, so each key is remembered."""
    return put_if_new(db, seen_requests, key=key, at=time.time())


def first_in(db: Connection, seconds: float, key: str) -> bool:
    """True at most once in so many seconds."""
    db.execute(
        delete(seen_requests).filter_by(key=key).where(seen_requests.c.at < time.time() - seconds)
    )
    return first_sight(db, key)


def has_seen(db: Connection, key: str) -> bool:
    return db.scalar(select(seen_requests.c.key).filter_by(key=key)) is not None


def add(db: Connection, chat: int, sender: int, request: str) -> None:
    db.execute(insert(inbox), {"chat": chat, "sender": sender, "request": request})


def begin_next(db: Connection, chat: int, skipping: list[int]) -> Entry | None:
    """The chat's oldest entry, with this attempt counted unless it is a suspect."""
    oldest = select(inbox.c.id).where(inbox.c.chat == chat, inbox.c.id.not_in(skipping))
    begin = (
        update(inbox)
        .where(inbox.c.id == oldest.order_by(inbox.c.id).limit(1).scalar_subquery())
        .values(
            attempts=inbox.c.attempts + case((inbox.c.attempts <= UNSUSPECTED_ATTEMPTS, 1), else_=0)
        )
        .returning(inbox.c.id, inbox.c.request, inbox.c.attempts)
    )
    row = db.execute(begin).first()
    return Entry(*row) if row else None


def count_attempt(db: Connection, entry: int) -> int:
    counted = update(inbox).filter_by(id=entry).values(attempts=inbox.c.attempts + 1)
    return db.scalars(counted.returning(inbox.c.attempts)).first() or 0


def acquit(db: Connection, entry: int) -> None:
    db.execute(update(inbox).filter_by(id=entry), {"attempts": 0})


def remove(db: Connection, entry: int) -> None:
    db.execute(delete(inbox).filter_by(id=entry))


def waiting_chats(db: Connection) -> list[int]:
    """Those that have waited longest come first."""
    return list(
        db.scalars(select(inbox.c.chat).group_by(inbox.c.chat).order_by(func.min(inbox.c.id)))
    )


def size(db: Connection, **matching: int) -> int:
    return db.scalar(select(func.count()).select_from(inbox).filter_by(**matching)) or 0


def next_from(db: Connection, chat: int, sender: int, after: int) -> Entry | None:
    later = select(inbox.c.id, inbox.c.request, inbox.c.attempts).where(inbox.c.id > after)
    row = db.execute(
        later.filter_by(chat=chat, sender=sender).order_by(inbox.c.id).limit(1)
    ).first()
    return Entry(*row) if row else None


def merge(db: Connection, entry: int, absorbed: int, request: str) -> None:
    db.execute(update(inbox).filter_by(id=entry), {"request": request})
    remove(db, absorbed)
