"""Store the other readings of the text that a maze came from, and whether the user has chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("mazes", sa.Column("doubt", sa.JSON(none_as_null=True)))
