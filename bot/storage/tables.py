"""The schema. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

# SQLite numbers rows by itself only in a column declared INTEGER.
Serial = BigInteger().with_variant(Integer, "sqlite")

mazes = Table(
    "mazes",
    metadata,
    Column("code", Text, primary_key=True),
    # A maze has either a grid, or Telegram's id for the picture that it is solved on.
    Column("rows", Integer),
    Column("cols", Integer),
    Column("walls", LargeBinary),
    Column("start", Integer),
    Column("exit", Integer),
    Column("solvable", Boolean),
    Column("recipe", JSON(none_as_null=True)),
    Column("ends_rule", Text),
    Column("picture", Text),
)

current_mazes = Table(
    "current_mazes",
    metadata,
    Column("chat", BigInteger, primary_key=True),
    Column("topic", BigInteger, primary_key=True),
    Column("maze", ForeignKey(mazes.c.code), nullable=False),
)

maze_messages = Table(
    "maze_messages",
    metadata,
    Column("chat", BigInteger, primary_key=True),
    Column("message", BigInteger, primary_key=True),
    Column("maze", ForeignKey(mazes.c.code), nullable=False),
)

languages = Table(
    "languages",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text, nullable=False),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("chat", BigInteger, nullable=False),
    Column("sender", BigInteger, nullable=False, index=True),
    Column("request", Text, nullable=False),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Index("ix_inbox_chat", "chat", "id"),
    sqlite_autoincrement=True,
)

seen_requests = Table(
    "seen_requests",
    metadata,
    Column("key", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
)

uploads = Table(
    "uploads",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("file_id", Text, nullable=False),
    Column("at", Double, nullable=False, index=True),
)

flood_ledger = Table(
    "flood_ledger",
    metadata,
    Column("chat", BigInteger, primary_key=True, autoincrement=False),
    Column("paid_until", Double, nullable=False),
    Column("recent", JSON, nullable=False),
    Column("at", Double, nullable=False),
)
