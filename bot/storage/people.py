"""What is kept about a person."""

import time

from sqlalchemy import Connection, Select, delete, select, update

from bot.storage import tables
from bot.storage.tables import languages, recent_mazes
from bot.storage.upsert import put

RECENT_MAZES = 10


def chosen_language(db: Connection, person: int) -> str | None:
    return db.scalars(select(languages.c.language).filter_by(person=person)).first()


def choose_language(db: Connection, person: int, language: str) -> None:
    put(db, languages, person=person, language=language)


def note_maze(db: Connection, person: int, maze: str) -> None:
    put(db, recent_mazes, person=person, maze=maze, at=time.time())
    mine = delete(recent_mazes).filter_by(person=person)
    db.execute(mine.where(recent_mazes.c.maze.not_in(_newest(person))))


def recent(db: Connection, person: int) -> list[str]:
    return list(db.scalars(_newest(person)))


def _newest(person: int) -> Select[str]:
    mine = select(recent_mazes.c.maze).filter_by(person=person)
    return mine.order_by(recent_mazes.c.at.desc()).limit(RECENT_MAZES)


def forget(db: Connection, person: int) -> None:
    db.execute(delete(tables.games).filter_by(player=person))
    db.execute(delete(tables.mazes).filter_by(sent_by=person))
    db.execute(update(tables.contests).filter_by(starter=person), {"starter": None})
    for table in tables.metadata.sorted_tables:
        if "person" in table.c:
            db.execute(delete(table).filter_by(person=person))
    # A private chat has the same number as its person.
    for table in (tables.current_mazes, tables.maze_messages, tables.daily_posts, tables.timers):
        db.execute(delete(table).filter_by(chat=person))
