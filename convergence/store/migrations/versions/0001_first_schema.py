"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "blobs",
        sa.Column("root_id", Key, autoincrement=False, nullable=False),
        sa.Column("digest", Key, autoincrement=False, nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("root_id", "digest"),
    )
    op.create_table(
        "events",
        sa.Column("root_id", Key, autoincrement=False, nullable=False),
        sa.Column("seq", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("stack_id", Key, nullable=False),
        sa.Column("name", Key, nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("time", sa.Double(), nullable=False),
        sa.Column("physical_id", sa.Text()),
        sa.Column("resource_id", sa.BigInteger()),
        sa.PrimaryKeyConstraint("root_id", "seq"),
    )
    op.create_index("events_of_stack", "events", ["stack_id", "seq"])
    op.create_table(
        "installation",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("salt", sa.LargeBinary(), nullable=False),
        sa.Column("data_key", sa.LargeBinary(), nullable=False),
        sa.Column("processes", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("id = 1", name="one_installation"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "operations",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("root_id", Key, nullable=False),
        sa.Column("stack_id", Key, nullable=False),
        sa.Column("lineage", Key, nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("cancelled", sa.Boolean(), nullable=False),
        sa.Column("options", sa.LargeBinary(), nullable=False),
        sa.Column("structural", sa.Integer(), nullable=False),
        sa.Column("strict", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("deadline", sa.Double(), nullable=False),
        sa.Column("finished_at", sa.Double()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "one_queued_resize",
        "operations",
        ["stack_id"],
        unique=True,
        postgresql_where=sa.text("status = 'QUEUED'"),
        sqlite_where=sa.text("status = 'QUEUED'"),
    )
    op.create_index("operations_of_tree", "operations", ["root_id", "created_at"])
    op.create_index(
        "operations_open",
        "operations",
        ["root_id"],
        postgresql_where=sa.text("finished_at IS NULL"),
        sqlite_where=sa.text("finished_at IS NULL"),
    )
    op.create_table(
        "records",
        sa.Column("project", Key, autoincrement=False, nullable=False),
        sa.Column("kind", Key, autoincrement=False, nullable=False),
        sa.Column("id", Key, autoincrement=False, nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("key", Key),
        sa.Column("updated_at", sa.Double()),
        sa.PrimaryKeyConstraint("project", "kind", "id"),
    )
    op.create_index("records_by_key", "records", ["project", "kind", "key"])
    op.create_table(
        "resources",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("root_id", Key, nullable=False),
        sa.Column("stack_id", Key, nullable=False),
        sa.Column("name", Key, nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("current", sa.Boolean(), nullable=False),
        sa.Column("nested", sa.Boolean(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("policy", sa.Text(), nullable=False),
        sa.Column("unanswered", sa.Boolean(), nullable=False),
        sa.Column("requires", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("disturbed", sa.Integer(), nullable=False),
        sa.Column("reviewed", sa.Integer(), nullable=False),
        sa.Column("scaled", sa.Boolean(), nullable=False),
        sa.Column("repairs", sa.Integer(), nullable=False),
        sa.Column("signals", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("updated_at", sa.Double()),
        sa.Column("implementation", sa.Text()),
        sa.Column("physical_id", Key),
        sa.Column("alias", Key),
        sa.Column("site", sa.Text()),
        sa.Column("task_id", sa.BigInteger()),
        sa.Column("definition", Key),
        sa.Column("fingerprint", Key),
        sa.Column("drift", sa.Text()),
        sa.Column("inbox", sa.LargeBinary()),
        sa.Column("contents", sa.LargeBinary()),
        sa.CheckConstraint(
            "status <> 'IN_PROGRESS' OR task_id IS NOT NULL", name="progress_has_a_task"
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("resources_by_name", "resources", ["stack_id", "name"])
    op.create_table(
        "stacks",
        sa.Column("id", Key, autoincrement=False, nullable=False),
        sa.Column("root_id", Key, nullable=False),
        sa.Column("project", Key, nullable=False),
        sa.Column("name", Key, nullable=False),
        sa.Column("lineage", Key, nullable=False),
        sa.Column("depth", sa.Integer(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("sources", Key, nullable=False),
        sa.Column("spec", sa.LargeBinary(), nullable=False),
        sa.Column("tags", sa.Text(), nullable=False),
        sa.Column("disable_rollback", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("operation_id", sa.BigInteger()),
        sa.Column("parent_id", Key),
        sa.Column("parent_row", sa.BigInteger()),
        sa.Column("parent_name", Key),
        sa.Column("owner", sa.Text()),
        sa.Column("timeout_mins", sa.Integer()),
        sa.Column("roster", sa.Text()),
        sa.Column("size", sa.Integer()),
        sa.Column("cooldown_until", sa.Double()),
        sa.Column("updated_at", sa.Double()),
        sa.Column("deleted_at", sa.Double()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "one_root_of_a_name",
        "stacks",
        ["project", "name"],
        unique=True,
        postgresql_where=sa.text("parent_id IS NULL AND deleted_at IS NULL"),
        sqlite_where=sa.text("parent_id IS NULL AND deleted_at IS NULL"),
    )
    op.create_index("stacks_by_name", "stacks", ["name"])
    op.create_index(
        "stacks_deleted",
        "stacks",
        ["deleted_at"],
        postgresql_where=sa.text("deleted_at IS NOT NULL"),
        sqlite_where=sa.text("deleted_at IS NOT NULL"),
    )
    op.create_index("stacks_of_tree", "stacks", ["root_id", "depth"])
    op.create_table(
        "tasks",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("operation_id", sa.BigInteger(), nullable=False),
        sa.Column("root_id", Key, nullable=False),
        sa.Column("stack_id", Key, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("pending", sa.Integer(), nullable=False),
        sa.Column("successors", sa.Text(), nullable=False),
        sa.Column("bulk", sa.Boolean(), nullable=False),
        sa.Column("started", sa.Boolean(), nullable=False),
        sa.Column("interrupted", sa.Boolean(), nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("deaths", sa.Integer(), nullable=False),
        sa.Column("kills", sa.Integer(), nullable=False),
        sa.Column("resource_id", sa.BigInteger()),
        sa.Column("input", sa.Text()),
        sa.Column("due", sa.Double()),
        sa.Column("owner", Key),
        sa.Column("site", sa.Text()),
        sa.Column("hook", sa.Text()),
        sa.Column("topic", sa.BigInteger()),
        sa.Column("note", sa.LargeBinary()),
        sa.Column("released_by", sa.BigInteger()),
        sa.Column("began_at", sa.Double()),
        sa.Column("ended_at", sa.Double()),
        sa.Column("agenda", sa.Text()),
        sa.CheckConstraint("pending >= 0", name="counts_stop_at_zero"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "tasks_interrupted",
        "tasks",
        ["owner"],
        postgresql_where=sa.text("interrupted AND state = 'running'"),
        sqlite_where=sa.text("interrupted AND state = 'running'"),
    )
    op.create_index(
        "tasks_listening",
        "tasks",
        ["topic"],
        postgresql_where=sa.text("topic IS NOT NULL"),
        sqlite_where=sa.text("topic IS NOT NULL"),
    )
    op.create_index("tasks_of_operation", "tasks", ["operation_id"])
    op.create_index(
        "tasks_pinned",
        "tasks",
        ["site"],
        postgresql_where=sa.text("state = 'ready' AND site IS NOT NULL"),
        sqlite_where=sa.text("state = 'ready' AND site IS NOT NULL"),
    )
    op.create_index(
        "tasks_parked",
        "tasks",
        ["due"],
        postgresql_where=sa.text("state = 'parked'"),
        sqlite_where=sa.text("state = 'parked'"),
    )
    op.create_index(
        "tasks_ready",
        "tasks",
        ["bulk", "due"],
        postgresql_where=sa.text("state = 'ready'"),
        sqlite_where=sa.text("state = 'ready'"),
    )
    op.create_index(
        "tasks_running",
        "tasks",
        ["owner"],
        postgresql_where=sa.text("state = 'running'"),
        sqlite_where=sa.text("state = 'running'"),
    )
    op.create_table(
        "trees",
        sa.Column("id", Key, autoincrement=False, nullable=False),
        sa.Column("project", Key, nullable=False),
        sa.Column("last_event", sa.BigInteger(), nullable=False),
        sa.Column("resources", sa.Integer(), nullable=False),
        sa.Column("public_url", sa.Text(), nullable=False),
        sa.Column("cloud", sa.Text()),
        sa.Column("credential", sa.LargeBinary()),
        sa.Column("good_sources", Key),
        sa.Column("good_spec", sa.LargeBinary()),
        sa.Column("check_every", sa.Double()),
        sa.Column("check_at", sa.Double()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "trees_to_check",
        "trees",
        ["check_at"],
        postgresql_where=sa.text("check_at IS NOT NULL"),
        sqlite_where=sa.text("check_at IS NOT NULL"),
    )
    op.create_table(
        "workers",
        sa.Column("id", Key, autoincrement=False, nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("pid", sa.Integer(), nullable=False),
        sa.Column("sites", sa.Text(), nullable=False),
        sa.Column("concurrency", sa.Integer(), nullable=False),
        sa.Column("load", sa.Integer(), nullable=False),
        sa.Column("done", sa.BigInteger(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.Column("suspect", sa.BigInteger()),
        sa.Column("metrics", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    if op.get_bind().dialect.name == "postgresql":
        # Room on each page lets a row's next version stay there, with no new index entries.
        for table in ("trees", "resources", "tasks"):
            op.execute(f"ALTER TABLE {table} SET (fillfactor = 50)")
