"""Store the help that players had, the rules that each contest is scored by, and reminders."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("games", sa.Column("help", sa.Text, nullable=False, server_default=""))
    op.add_column("games", sa.Column("unranked", sa.Text))
    # Every contest so far keeps the points that it gave.
    op.add_column("contests", sa.Column("scoring", sa.Integer, nullable=False, server_default="1"))
    op.add_column("contests", sa.Column("had_rival", sa.Boolean))
    op.execute("UPDATE contests SET had_rival = (coalesce(entrants, 0) > 1)")
    op.drop_column("contests", "entrants")
    op.create_table(
        "help_given",
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column(
            "maze",
            sa.Text,
            sa.ForeignKey("mazes.code", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("walls", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False, index=True),
    )
    op.create_index("ix_help_given_person_walls", "help_given", ["person", "walls"])
    op.create_index("ix_help_given_person_at", "help_given", ["person", "at"])
    op.create_table(
        "erased_help",
        sa.Column("mark", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "reminders",
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column("chat", sa.BigInteger, primary_key=True, index=True),
        sa.Column("language", sa.Text),
        sa.Column("time", sa.Text),
    )
