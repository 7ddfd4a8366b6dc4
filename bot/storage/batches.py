"""Deletes a little at a time, so that other people's queries get their turn in between."""

from sqlalchemy import ColumnElement, Connection, Table, delete, select, tuple_

from bot.storage.database import Database

BATCH = 500


async def delete_all(db: Database, table: Table, *conditions: ColumnElement[bool]) -> None:
    key = table.primary_key.columns
    some = delete(table).where(tuple_(*key).in_(select(*key).where(*conditions).limit(BATCH)))

    def delete_some(connection: Connection) -> int:
        return connection.execute(some).rowcount

    while await db.run(delete_some) == BATCH:
        pass
