"""Plain names for four columns, and what lets neighbouring releases run together."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("installation", sa.Column("purged_at", sa.Double()))
    op.add_column("stacks", sa.Column("deadline", sa.Double()))
    has_one = sa.text("deadline IS NOT NULL")
    op.create_index(
        "stacks_with_deadline",
        "stacks",
        ["deadline"],
        postgresql_where=has_one,
        sqlite_where=has_one,
    )
    op.add_column("stacks", sa.Column("shared", Key))
    op.add_column("resources", sa.Column("warning", sa.Text()))
    op.add_column("trees", sa.Column("diverged", sa.Boolean()))
    op.add_column("tasks", sa.Column("inserted_after", sa.BigInteger()))
    op.add_column("tasks", sa.Column("retries", sa.Integer()))
    drifted = sa.text("drift IS NOT NULL")
    op.create_index(
        "resources_drifted",
        "resources",
        ["root_id"],
        postgresql_where=drifted,
        sqlite_where=drifted,
    )
    op.add_column("workers", sa.Column("schema_revision", Key))
    op.add_column("workers", sa.Column("gave_up", sa.Boolean()))
    op.add_column("workers", sa.Column("suspects", sa.Text()))
    op.add_column("tasks", sa.Column("lost_workers", sa.Text()))
    op.add_column("installation", sa.Column("timeline", Key))
    op.create_table(
        "schemas",
        sa.Column("revision", Key, primary_key=True),
        sa.Column("oldest_neighbour", Key, nullable=False),
    )
    op.create_table(
        "event_cursors",
        sa.Column("root_id", Key, primary_key=True),
        sa.Column("receiver", Key, primary_key=True),
        sa.Column("handled", sa.BigInteger(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("due", sa.Double(), nullable=False),
        sa.Column("until", sa.BigInteger()),
        sa.Column("holder", Key),
        sa.Column("target", sa.LargeBinary()),
    )
    op.create_table(
        "takeovers",
        sa.Column("project", Key, primary_key=True),
        sa.Column("moved", sa.Boolean(), nullable=False),
        sa.Column("holding", sa.Boolean(), nullable=False),
        sa.Column("claimed_by", Key),
        sa.Column("claimed_until", sa.Double()),
    )
    op.create_table(
        "takeover_writes",
        sa.Column("id", Key, primary_key=True),
        sa.Column("project", Key, nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
    )
    _add_history()
    _add_moves_and_links()
    for table, old, new in (
        ("resources", "disturbed", "generation"),
        ("resources", "reviewed", "observed_generation"),
        ("stacks", "roster", "group_state"),
        ("tasks", "note", "checkpoint"),
    ):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN {old} TO {new}")


def _add_history() -> None:
    op.add_column("trees", sa.Column("last_revision", sa.Integer()))
    op.add_column("stacks", sa.Column("rollout", sa.Text()))
    op.add_column("operations", sa.Column("author", sa.Text()))
    op.add_column("operations", sa.Column("revision", sa.Integer()))
    op.add_column("events", sa.Column("author", sa.Text()))
    id_type = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "revisions",
        sa.Column("id", id_type, primary_key=True, autoincrement=False),
        sa.Column("root_id", Key, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("sources", Key, nullable=False),
        sa.Column("spec", sa.LargeBinary(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("author", sa.Text()),
        sa.Column("refactoring", sa.Text()),
    )
    op.create_index("revisions_of_tree", "revisions", ["root_id", "number"], unique=True)


def _add_moves_and_links() -> None:
    op.add_column("resources", sa.Column("made_in", Key))
    op.add_column("resources", sa.Column("made_as", sa.Text()))
    moved = sa.text("made_in IS NOT NULL")
    op.create_index(
        "resources_moved",
        "resources",
        ["made_in", "made_as"],
        postgresql_where=moved,
        sqlite_where=moved,
    )
    op.create_table(
        "output_links",
        sa.Column("producer_id", Key, primary_key=True),
        sa.Column("output", Key, primary_key=True),
        sa.Column("reader_id", Key, primary_key=True),
        sa.Column("operation_id", sa.BigInteger(), nullable=False),
    )
    op.create_index("output_links_of_reader", "output_links", ["reader_id"])
