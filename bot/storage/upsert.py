"""The two inserts that SQLite and PostgreSQL spell alike but SQLAlchemy keeps apart."""

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def put(db: Connection, table: Table, /, **row: object) -> None:
    """Inserts the row, or overwrites the one with its primary key."""
    insert, key = _insert(db, table), table.primary_key.columns
    changes = {name: insert.excluded[name] for name in row if name not in key}
    db.execute(insert.on_conflict_do_update(index_elements=list(key), set_=changes), row)


def put_if_new(db: Connection, table: Table, /, **row: object) -> bool:
    insert = _insert(db, table).on_conflict_do_nothing().returning(*table.primary_key)
    return db.execute(insert, row).first() is not None


def _insert(db: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)
