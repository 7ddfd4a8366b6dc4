"""Inserts rows that may exist already, on both SQLite and PostgreSQL.

Each statement is built once, because building it takes longer than running it.
"""

from functools import cache

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite


def put(db: Connection, table: Table, /, **row: object) -> None:
    """Insert the row, or overwrite the one that has its primary key."""
    db.execute(_overwriting(db.dialect.name, table, *row), row)


def put_if_new(db: Connection, table: Table, /, **row: object) -> bool:
    return db.execute(_yielding(db.dialect.name, table), row).rowcount > 0


@cache
def _overwriting(dialect: str, table: Table, *names: str) -> Executable:
    insert, key = _insert(dialect, table), table.primary_key.columns
    changes = {name: insert.excluded[name] for name in names if name not in key}
    return insert.on_conflict_do_update(index_elements=list(key), set_=changes)


@cache
def _yielding(dialect: str, table: Table) -> Executable:
    return (
        _insert(dialect, table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    )


def _insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
