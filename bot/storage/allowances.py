"""Mazes are kept for good, so each person may add only so many bytes of them a day."""

import time

from sqlalchemy import Connection, select

from bot.maze.refusal import Refusal
from bot.storage.tables import allowances
from bot.storage.upsert import put

MEGABYTES_A_DAY = 25
DAY = 24 * 60 * 60
FREE_BYTES = 500
"""A maze this small costs less than counting it would."""
SHARES = 65_521
"""People are counted by a remainder of their id. It names nobody, so it outlasts `/forget`."""


def spend(db: Connection, person: int, size: int) -> None:
    if size <= FREE_BYTES:
        return
    share, now = person % SHARES, time.time()
    row = db.execute(select(allowances).filter_by(share=share).with_for_update()).first()
    used, since = (row.used, row.at) if row and row.at > now - DAY else (0, now)
    if used + size > MEGABYTES_A_DAY * 10**6:
        raise Refusal("allowance-spent", hours=int((since + DAY - now) / 3600) + 1)
    put(db, allowances, share=share, used=used + size, at=since)
