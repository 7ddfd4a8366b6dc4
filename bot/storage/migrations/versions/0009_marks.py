"""Store the marks of a puzzle with its maze."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("mazes", sa.Column("marks", sa.LargeBinary()))
