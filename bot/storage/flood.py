"""Telegram's flood limits, as a ledger that outlives a restart and that replicas share."""

from dataclasses import dataclass

from sqlalchemy import Connection, select, update

from bot.storage.tables import flood_ledger
from bot.storage.upsert import put_if_new

EVERYONE = 0
"""The ledger's row for the bot as a whole. No chat has this id."""


@dataclass(frozen=True)
class Limit:
    """A burst and then one each `gap` seconds, but never over `most` in `window` seconds."""

    burst: int
    gap: float
    most: int
    window: float


def book(db: Connection, chat: int, limit: Limit, now: float) -> float:
    """Books the chat's next free moment for a message, and returns it."""
    mine = select(flood_ledger).filter_by(chat=chat).with_for_update()
    while (row := db.execute(mine).first()) is None:
        put_if_new(db, flood_ledger, chat=chat, paid_until=0, recent=[], at=0)
    moment: float = max(now, row.paid_until - (limit.burst - 1) * limit.gap)
    if len(row.recent) >= limit.most:
        moment = max(moment, row.recent[-limit.most] + limit.window)
    booked = {
        "paid_until": max(row.paid_until, moment) + limit.gap,
        "recent": [*row.recent, moment][-limit.most :],
        "at": moment,
    }
    db.execute(update(flood_ledger).filter_by(chat=chat), booked)
    return moment
