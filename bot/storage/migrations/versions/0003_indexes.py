"""An index for every foreign key and every pruning, games' progress, and storage allowances."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INDEXES = [
    ("current_mazes", "maze"),
    ("maze_messages", "maze"),
    ("recent_mazes", "maze"),
    ("named_replies", "at"),
    ("flood_ledger", "at"),
    ("contests", "closes_at"),
    ("contests", "starter"),
    ("invitations", "chat"),
    ("game_chats", "game"),
    ("games", "player", "started_at"),
    ("games", "maze", "player"),
]


def upgrade() -> None:
    for table, *columns in INDEXES:
        op.create_index("_".join(["ix", table, *columns]), table, columns)
    op.drop_index("ix_games_player", "games")
    op.add_column("games", sa.Column("progress", sa.LargeBinary()))
    op.create_table(
        "allowances",
        sa.Column("share", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("used", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False, index=True),
    )
