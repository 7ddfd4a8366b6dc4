"""Mazes with thin walls, on any tiling. Both columns are null for a maze of blocks."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("mazes", sa.Column("tiling", sa.Text()))
    op.add_column("mazes", sa.Column("closed", sa.LargeBinary()))
