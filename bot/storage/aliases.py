"""Gives numbers that stand for people in the few rows that must outlast `/forget`.

An alias is a keyed hash of the person's id, so two people never share one. Each purpose has a
random key of its own. When that key is deleted, nothing can tie an alias to anyone.
"""

import hmac
import secrets
import time

from sqlalchemy import Connection, bindparam, select

from bot.storage.tables import hash_keys
from bot.storage.upsert import put_if_new

_KEY = select(hash_keys.c.key).filter_by(purpose=bindparam("purpose"))


def alias_of(db: Connection, purpose: str, person: int) -> int:
    """Return the person's alias for one purpose, such as one contest."""
    if (key := db.scalar(_KEY, {"purpose": purpose})) is None:
        put_if_new(db, hash_keys, purpose=purpose, key=secrets.token_bytes(32), at=time.time())
        key = db.scalars(_KEY, {"purpose": purpose}).one()  # Another replica may have been first.
    return int.from_bytes(hmac.digest(key, str(person).encode(), "sha256")[:8], signed=True)
