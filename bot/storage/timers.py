"""Commands that the bot gives itself for later, and the daily posts that keep setting one."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from bot.storage.tables import daily_posts, timers
from bot.storage.upsert import put


@dataclass(frozen=True)
class Timer:
    chat: int
    topic: int
    command: str
    subject: str
    due: float
    language: str | None


def set_timer(db: Connection, timer: Timer) -> None:
    """Replaces any timer for the same command on the same subject."""
    put(db, timers, **asdict(timer))


def take_due(db: Connection, now: float) -> list[Timer]:
    """Deleting is what claims a timer, so each fires once however many replicas look."""
    rows = db.execute(delete(timers).where(timers.c.due <= now).returning(*timers.c))
    return sorted((Timer(*row) for row in rows), key=lambda timer: timer.due)


def daily_post(db: Connection, chat: int, topic: int) -> str | None:
    return db.scalars(select(daily_posts.c.at).filter_by(chat=chat, topic=topic)).first()


def set_daily_post(db: Connection, chat: int, topic: int, at: str | None) -> None:
    if at:
        put(db, daily_posts, chat=chat, topic=topic, at=at)
    else:
        db.execute(delete(daily_posts).filter_by(chat=chat, topic=topic))
