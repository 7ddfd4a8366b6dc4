"""Checks whether the bot could use its database, without changing any table."""

from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.doctor import Finding
from bot.storage.engines import engine_for

TOPIC = "Database"


def check(address: str) -> Finding:
    try:
        engine = engine_for(address)
    except (ArgumentError, OSError) as error:
        return Finding("FAIL", TOPIC, f"DATABASE_URL cannot be used: {error}.")
    except ValueError:  # Its text could quote part of the password.
        return Finding("FAIL", TOPIC, "DATABASE_URL is not a valid address.")
    shared = engine.dialect.name == "postgresql"
    name = f"PostgreSQL's {engine.url.database}" if shared else f"SQLite in {engine.url.database}"
    try:
        if shared and _shares_sessions(engine):
            return Finding(
                "FAIL",
                TOPIC,
                "A pooler gives one session to several connections, which breaks the bot's locks. "
                "Set pool_mode = session, or connect directly.",
            )
        return _schema(engine, name)
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        advice = (
            "Check that the server is running, and that the user in DATABASE_URL "
            "can log in and owns the database."
            if shared
            else "Check that it is mazebot's file, and that this user may write to its folder."
        )
        return Finding("FAIL", TOPIC, f"{name} cannot be used ({cause}). {advice}")
    finally:
        engine.dispose()


def _shares_sessions(engine: Engine) -> bool:
    """Check for a pooler that is not in session mode, by seeing whether sessions get swapped."""

    def session(connection: Connection) -> object:
        with connection.begin():
            return connection.scalar(select(func.pg_backend_pid()))

    with engine.connect() as one, engine.connect() as other:
        turns = [(session(one), session(other)) for _ in range(5)]
    return len(set(turns)) > 1 or turns[0][0] == turns[0][1]


def _schema(engine: Engine, name: str) -> Finding:
    with engine.connect() as connection:  # Nothing is committed, so the table is rolled back.
        connection.exec_driver_sql("CREATE TABLE doctor_was_here (id INTEGER)")
        revision = MigrationContext.configure(connection).get_current_revision()
    config = Config()
    config.set_main_option("script_location", "bot.storage:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    if revision is None:
        return Finding("ok", TOPIC, f"{name} works. The bot makes its tables when it starts.")
    if revision not in known:
        return Finding(
            "FAIL", TOPIC, f"{name} was written by a newer mazebot. Upgrade, or restore a backup."
        )
    if revision != known[0]:
        return Finding("note", TOPIC, f"{name} works. Back it up, as the next start upgrades it.")
    return Finding("ok", TOPIC, f"{name} works, and is up to date.")
