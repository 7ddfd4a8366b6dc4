"""An owner for the cached rows that can be about a person, so that `/forget` finds them."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

UNOWNED = (
    """
    DELETE FROM uploads WHERE NOT EXISTS (
        -- Generated mazes' portraits are nobody's, and inline mode shows them.
        SELECT 1 FROM mazes
        WHERE code = substr(digest, 6) AND digest LIKE 'maze:%' AND recipe IS NOT NULL
    )
    """,
    """
    DELETE FROM seen_requests WHERE key LIKE 'flooded:%' OR key LIKE 'late part:%'
    """,
    """
    DELETE FROM flood_ledger WHERE chat <> 0
    """,
)


def upgrade() -> None:
    for statement in UNOWNED:
        op.execute(statement)
    for table in ("uploads", "seen_requests"):
        op.add_column(table, sa.Column("person", sa.BigInteger()))
        op.create_index(f"ix_{table}_person", table, ["person"])
