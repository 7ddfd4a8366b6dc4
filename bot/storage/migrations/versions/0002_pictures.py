"""Ends given on a picture, the picture behind a grid, thin walls, and albums."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("mazes", sa.Column("thin", sa.Boolean()))
    op.add_column("mazes", sa.Column("ends_at", sa.JSON(none_as_null=True)))
    op.create_table(
        "originals",
        sa.Column(
            "maze", sa.Text(), sa.ForeignKey("mazes.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("chat", sa.BigInteger(), nullable=False, index=True),
        sa.Column("person", sa.BigInteger(), nullable=False, index=True),
        sa.Column("file", sa.Text(), nullable=False),
        sa.Column("placement", sa.JSON(), nullable=False),
    )
    op.create_table(
        "albums",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("caption", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False, index=True),
    )
