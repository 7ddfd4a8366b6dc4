"""What is kept about a person."""

from sqlalchemy import Connection, select

from bot.storage.tables import languages
from bot.storage.upsert import put


def chosen_language(db: Connection, person: int) -> str | None:
    return db.scalars(select(languages.c.language).filter_by(person=person)).first()


def choose_language(db: Connection, person: int, language: str) -> None:
    put(db, languages, person=person, language=language)
