"""Give each picture its first owner, find locks by seed, and tell people apart by keyed hashes."""

import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


# Every row that holds a picture. Only a later command can choose ends or rules, so a row that has
# either was copied from another.
COPIES = """
    SELECT picture AS file, code, sent_by AS person, TRUE AS has_no_grid,
        ends_at IS NOT NULL OR start IS NOT NULL AS is_edited
    FROM mazes WHERE picture IS NOT NULL
    UNION ALL
    SELECT file, code, person, FALSE, rules IS NOT NULL OR ends_rule = 'chosen'
    FROM originals JOIN mazes ON code = maze
"""
FIRST_MESSAGES = "SELECT chat, min(message) FROM maze_messages WHERE maze = :code GROUP BY chat"
# The walls of a row's grid, beside those of each grid of that size which its group saw earlier and
# which has no picture now.
EARLIER_GRIDS = """
    SELECT own.rows * own.cols, own.walls, other.walls FROM originals
    JOIN mazes own ON own.code = originals.maze
    JOIN maze_messages shown ON shown.chat = originals.chat AND shown.message <
        (SELECT min(message) FROM maze_messages WHERE maze = own.code AND chat = originals.chat)
    JOIN mazes other ON other.code = shown.maze AND other.rows = own.rows AND other.cols = own.cols
    WHERE own.code = :code AND originals.chat < 0 AND other.recipe IS NULL
        AND other.code NOT IN (SELECT maze FROM originals)
"""
IS_RECENT = "SELECT 1 FROM recent_mazes WHERE person = :person AND maze = :code"


def upgrade() -> None:
    op.add_column("mazes", sa.Column("only_in", sa.BigInteger()))
    op.create_index("ix_mazes_only_in", "mazes", ["only_in"])
    op.add_column("mazes", sa.Column("walls_from", sa.JSON(none_as_null=True)))
    op.add_column("contests", sa.Column("seed", sa.BigInteger()))
    op.create_index("ix_contests_seed", "contests", ["seed"])
    op.create_table(
        "hash_keys",
        sa.Column("purpose", sa.Text(), primary_key=True),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False, index=True),
    )
    for table in ("allowances", "spent_attempts", "visible_answers"):
        with op.batch_alter_table(table) as batch:
            batch.alter_column("share", new_column_name="alias", type_=sa.BigInteger())
    _note_seeds_of_open_contests()
    copies_of = defaultdict(list)
    for copy in _run(COPIES).all():
        copies_of[copy.file].append(copy)
    for copies in copies_of.values():
        _return_to_first_owner(copies)


def _run(statement: str, **values: object) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _note_seeds_of_open_contests() -> None:
    query = sa.text(
        "SELECT id, recipe FROM contests JOIN mazes ON code = maze WHERE closes_at > :since"
    ).columns(recipe=sa.JSON)
    # An answer that was sent in time can wait at Telegram for a day.
    for contest, recipe in op.get_bind().execute(query, {"since": time.time() - 86_400}).all():
        _run("UPDATE contests SET seed = :seed WHERE id = :id", seed=recipe["seed"], id=contest)


def _return_to_first_owner(copies: Sequence[Any]) -> None:
    """Repair the rows of one picture. Each of them names whoever sent the command that made it."""
    shown = {copy.code: dict(_run(FIRST_MESSAGES, code=copy.code).all()) for copy in copies}
    later_in = _chats_where_another_came_first(shown)
    first = min(copies, key=lambda copy: (later_in[copy.code], copy.is_edited, copy.has_no_grid))
    # If the first row is gone, its owner has asked to be forgotten.
    was_forgotten = first.is_edited or _is_swapped(first)
    for copy in copies:
        if was_forgotten:
            _run("DELETE FROM originals WHERE maze = :code", code=copy.code)
            _run("DELETE FROM mazes WHERE code = :code AND picture IS NOT NULL", code=copy.code)
        elif not copy.has_no_grid:
            change = "UPDATE originals SET person = :owner WHERE maze = :code"
            _run(change, owner=first.person, code=copy.code)
        elif copy.person != first.person or _may_be_a_copy(first, shown[first.code]):
            chats = [chat for chat in shown[copy.code] if chat in shown[first.code]]
            change = "UPDATE mazes SET sent_by = :owner, only_in = :chat WHERE code = :code"
            _run(change, owner=first.person, chat=min(chats, default=copy.person), code=copy.code)


def _chats_where_another_came_first(shown: dict[str, dict[int, int]]) -> Counter[str]:
    """Count them for each row. `shown` has the number of its first message in each chat."""
    earliest: dict[int, int] = {}
    for messages in shown.values():
        for chat, message in messages.items():
            earliest[chat] = min(message, earliest.get(chat, message))
    return Counter(
        code
        for code, messages in shown.items()
        for chat, message in messages.items()
        if message > earliest[chat]
    )


def _is_swapped(first: Any) -> bool:
    """Say whether Swap made this grid from one whose picture has since been erased."""
    for squares, *packed in _run(EARLIER_GRIDS, code=first.code).all():
        own, other = (int.from_bytes(zlib.decompress(walls)) for walls in packed)
        if squares - (own ^ other).bit_count() <= 2:  # Marked ends stay floor in both.
            return True
    return False


def _may_be_a_copy(first: Any, chats: dict[int, int]) -> bool:
    """Say whether `/ends` may have made this row from a group member's picture, since erased.

    Such a row looks like a picture that was just sent, except that it never became one of its
    sender's recent mazes.
    """
    was_in_a_group = any(chat < 0 for chat in chats)
    is_recent = _run(IS_RECENT, person=first.person, code=first.code).first() is not None
    return first.has_no_grid and was_in_a_group and not is_recent
