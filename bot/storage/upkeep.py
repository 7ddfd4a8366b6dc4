"""Housekeeping: pruning what is only a cache, and moving to another database."""

from sqlalchemy import Connection, delete, func, insert, select

from bot.storage import tables
from bot.storage.database import Database, UnusableDatabase
from bot.storage.games import FIRST_GUEST

HOUR = 60 * 60
KEPT_FOR = {
    tables.flood_ledger: HOUR,
    tables.albums: HOUR,
    tables.seen_requests: 48 * HOUR,  # Telegram keeps an update for 24 hours.
    tables.named_replies: 72 * HOUR,  # A race lasts a day at most.
    tables.uploads: 30 * 24 * HOUR,
}
GUEST_GAMES_KEPT_FOR = 7 * 24 * HOUR
BATCH = 500


def prune(db: Connection, now: float) -> None:
    for table, seconds in KEPT_FOR.items():
        db.execute(delete(table).where(table.c.at < now - seconds))
    games = tables.games.c
    by_guests = delete(tables.games).where(games.player <= FIRST_GUEST)
    db.execute(by_guests.where(games.started_at < now - GUEST_GAMES_KEPT_FOR))


async def copy_database(source_url: str, target_url: str) -> int:
    """Copies every row, or none, into an empty database. Returns how many."""
    async with Database(source_url) as source, Database(target_url) as target:
        with source.connected() as reading:
            return await target.run(_copy, reading)


def _copy(target: Connection, source: Connection) -> int:
    copied = 0
    for table in tables.metadata.sorted_tables:
        if target.scalar(select(func.count()).select_from(table)):
            raise UnusableDatabase("the target is not empty")
        # The inbox keeps its order, and the target numbers it afresh.
        columns = [column for column in table.c if column is not tables.inbox.c.id]
        rows = source.execute(select(*columns).order_by(*table.primary_key))
        for batch in rows.mappings().partitions(BATCH):
            target.execute(insert(table), [dict(row) for row in batch])
            copied += len(batch)
    if not copied:
        raise UnusableDatabase("the source holds nothing; check its address")
    return copied
