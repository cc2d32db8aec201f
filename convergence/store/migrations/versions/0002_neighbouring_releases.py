"""What lets workers share the purge."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("installation", sa.Column("purged_at", sa.Double()))
    for table, old, new in (
        ("resources", "disturbed", "generation"),
        ("resources", "reviewed", "observed_generation"),
        ("stacks", "roster", "group_state"),
    ):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN {old} TO {new}")
