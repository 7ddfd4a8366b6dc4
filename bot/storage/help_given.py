"""Stores the help that each person has had with each maze, for 30 days.

`/forget` replaces a person's rows with marks. A mark is a hash of the person and the maze's walls,
and lasts as long as the row would have, so that forgetting wins no challenge.
"""

import hashlib
from enum import StrEnum

from sqlalchemy import Connection, delete, select, tuple_

from bot.maze.maze import Maze
from bot.storage.tables import erased_help, help_given, mazes
from bot.storage.upsert import put

KEPT_FOR = 30 * 24 * 60 * 60


class Help(StrEnum):
    """Lists the things that make a time unfair to compare."""

    SOLVER = "solver"
    HINT = "hint"
    PLAYED = "played"
    """The player has finished a game on the maze, or given one up."""
    OPENED = "opened"
    """The player has opened a game in fog. That helps only with a copy of its maze."""
    WHOLE = "whole"
    """The player has seen the whole maze. That helps only in fog."""
    PAUSED = "paused"
    """The page has stopped the player's clock, so they may have studied the maze for free."""
    ERASED = "erased"
    TYPED = "typed"
    TOO_FAST = "too-fast"


def note(db: Connection, person: int, code: str, maze: Maze, kind: Help, now: float) -> None:
    put(db, help_given, person=person, maze=code, kind=kind, walls=_walls_of(maze), at=now)


def with_walls_of(db: Connection, person: int, maze: Maze) -> list[tuple[str, str]]:
    """Return the code and the kind of help for each maze that has exactly these walls."""
    theirs = select(help_given.c.maze, help_given.c.kind).filter_by(person=person)
    return [(code, kind) for code, kind in db.execute(theirs.filter_by(walls=_walls_of(maze)))]


def newest(
    db: Connection, person: int, most: int, most_squares: int, *, only_brought: bool
) -> list[tuple[str, str]]:
    """Return the maze's code and the kind of help for the person's newest rows."""
    theirs = select(help_given.c.maze, help_given.c.kind).filter_by(person=person).join(mazes)
    theirs = theirs.where(mazes.c.rows * mazes.c.cols <= most_squares)
    if only_brought:
        theirs = theirs.where(mazes.c.recipe.is_(None), mazes.c.walls_from.is_(None))
    rows = db.execute(theirs.order_by(help_given.c.at.desc()).limit(most))
    return [(code, kind) for code, kind in rows]


def replace_with_marks(db: Connection, person: int, most: int) -> int:
    """Replace the person's oldest rows with marks, and return how many there were."""
    key = help_given.primary_key.columns
    oldest = select(*key).filter_by(person=person).order_by(help_given.c.at).limit(most)
    erase = delete(help_given).where(tuple_(*key).in_(oldest))
    rows = db.execute(erase.returning(help_given.c.at, help_given.c.walls)).all()
    for at, walls in sorted(map(tuple, rows)):  # A mark keeps the time of the latest help.
        put(db, erased_help, mark=_mark(person, walls), at=at)
    return len(rows)


def was_erased(db: Connection, person: int, maze: Maze) -> bool:
    mark = _mark(person, _walls_of(maze))
    return db.scalar(select(erased_help.c.at).filter_by(mark=mark)) is not None


def _walls_of(maze: Maze) -> int:
    return _hashed(b"%d:%s%s" % (maze.rows, maze.solid, maze.closed or b""))


def _mark(person: int, walls: int) -> int:
    return _hashed(b"%d:%d" % (person, walls))


def _hashed(data: bytes) -> int:
    return int.from_bytes(hashlib.sha256(data).digest()[:8], signed=True)
