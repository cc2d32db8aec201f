"""The schema. `model.py` and `planning/rows.py` say what the columns mean.

There are no foreign keys: their triggers would cost more than the rest of a member's SQL, and
every write to a tree goes through its lock.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

# Ids and names compare by bytes: faster, and in the same order on both databases.
Key = Text().with_variant(Text(collation="C"), "postgresql")
Id = BigInteger().with_variant(Integer, "sqlite")


def _key(name: str, type: Any) -> Column[Any]:
    return Column(name, type, primary_key=True, autoincrement=False)


def _required(**types: Any) -> list[Column[Any]]:
    return [Column(name, type, nullable=False) for name, type in types.items()]


def _optional(**types: Any) -> list[Column[Any]]:
    return [Column(name, type) for name, type in types.items()]


def _partial(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(
        name, *columns, unique=unique, postgresql_where=text(where), sqlite_where=text(where)
    )


installation = Table(
    "installation",
    metadata,
    _key("id", Integer),
    *_required(salt=LargeBinary, data_key=LargeBinary, processes=BigInteger),
    *_optional(purged_at=Double, timeline=Key),
    CheckConstraint("id = 1", name="one_installation"),
)

schemas = Table(
    "schemas",
    metadata,
    _key("revision", Key),
    *_required(oldest_neighbour=Key),
)

trees = Table(
    "trees",
    metadata,
    _key("id", Key),
    *_required(project=Key, last_event=BigInteger, resources=Integer, public_url=Text),
    *_optional(cloud=Text, credential=LargeBinary, good_sources=Key, good_spec=LargeBinary),
    *_optional(check_every=Double, check_at=Double, diverged=Boolean, last_revision=Integer),
    _partial("trees_to_check", "check_at", where="check_at IS NOT NULL"),
)

blobs = Table(
    "blobs",
    metadata,
    _key("root_id", Key),
    _key("digest", Key),
    *_required(body=LargeBinary),
)

stacks = Table(
    "stacks",
    metadata,
    _key("id", Key),
    *_required(root_id=Key, project=Key, name=Key, lineage=Key, depth=Integer),
    *_required(action=Text, status=Text, reason=Text, sources=Key, spec=LargeBinary),
    *_required(tags=Text, disable_rollback=Boolean, created_at=Double),
    *_optional(operation_id=BigInteger, parent_id=Key, parent_row=BigInteger, parent_name=Key),
    *_optional(owner=Text, timeout_mins=Integer, group_state=Text, size=Integer),
    *_optional(cooldown_until=Double, updated_at=Double, deleted_at=Double, deadline=Double),
    *_optional(rollout=Text, shared=Key),
    Index("stacks_of_tree", "root_id", "depth"),
    Index("stacks_by_name", "name"),
    _partial(
        "one_root_of_a_name",
        "project",
        "name",
        where="parent_id IS NULL AND deleted_at IS NULL",
        unique=True,
    ),
    _partial("stacks_deleted", "deleted_at", where="deleted_at IS NOT NULL"),
    _partial("stacks_with_deadline", "deadline", where="deadline IS NOT NULL"),
)

resources = Table(
    "resources",
    metadata,
    _key("id", Id),
    *_required(root_id=Key, stack_id=Key, name=Key, type=Text, current=Boolean, nested=Boolean),
    *_required(action=Text, status=Text, reason=Text, policy=Text, unanswered=Boolean),
    *_required(requires=Text, version=Integer, generation=Integer, observed_generation=Integer),
    *_required(scaled=Boolean, repairs=Integer, signals=Integer, created_at=Double),
    *_optional(updated_at=Double, implementation=Text, physical_id=Key, alias=Key, site=Text),
    *_optional(task_id=BigInteger, definition=Key, fingerprint=Key, drift=Text, warning=Text),
    *_optional(inbox=LargeBinary, contents=LargeBinary),
    *_optional(made_in=Key, made_as=Text),
    Index("resources_by_name", "stack_id", "name"),
    _partial("resources_drifted", "root_id", where="drift IS NOT NULL"),
    _partial("resources_moved", "made_in", "made_as", where="made_in IS NOT NULL"),
    CheckConstraint("status <> 'IN_PROGRESS' OR task_id IS NOT NULL", name="progress_has_a_task"),
)

operations = Table(
    "operations",
    metadata,
    _key("id", Id),
    *_required(root_id=Key, stack_id=Key, lineage=Key, action=Text, origin=Text),
    *_required(status=Text, reason=Text, cancelled=Boolean, options=LargeBinary),
    *_required(structural=Integer, strict=Integer, created_at=Double, deadline=Double),
    *_optional(finished_at=Double, author=Text, revision=Integer),
    Index("operations_of_tree", "root_id", "created_at"),
    _partial("operations_open", "root_id", where="finished_at IS NULL"),
    _partial("one_queued_resize", "stack_id", where="status = 'QUEUED'", unique=True),
)

revisions = Table(
    "revisions",
    metadata,
    _key("id", Id),
    *_required(root_id=Key, number=Integer, action=Text, status=Text, created_at=Double),
    *_required(sources=Key, spec=LargeBinary, note=Text),
    *_optional(author=Text, refactoring=Text),
    Index("revisions_of_tree", "root_id", "number", unique=True),
)

output_links = Table(
    "output_links",
    metadata,
    _key("producer_id", Key),
    _key("output", Key),
    _key("reader_id", Key),
    *_required(operation_id=BigInteger),
    Index("output_links_of_reader", "reader_id"),
)

tasks = Table(
    "tasks",
    metadata,
    _key("id", Id),
    *_required(operation_id=BigInteger, root_id=Key, stack_id=Key, kind=Text, state=Text),
    *_required(pending=Integer, successors=Text, bulk=Boolean, started=Boolean),
    *_required(interrupted=Boolean, attempt=Integer, deaths=Integer, kills=Integer),
    *_optional(resource_id=BigInteger, input=Text, due=Double, owner=Key, site=Text, hook=Text),
    *_optional(topic=BigInteger, checkpoint=LargeBinary, released_by=BigInteger),
    *_optional(began_at=Double, ended_at=Double, inserted_after=BigInteger, retries=Integer),
    # What an expand has decided and not yet carried out. Large, so no part of `Task`.
    *_optional(agenda=Text),
    # Words like `DEATH:WORKER`, for each of its `deaths` that may have been a crash.
    *_optional(lost_workers=Text),
    Index("tasks_of_operation", "operation_id"),
    _partial("tasks_ready", "bulk", "due", where="state = 'ready'"),
    _partial("tasks_pinned", "site", where="state = 'ready' AND site IS NOT NULL"),
    _partial("tasks_running", "owner", where="state = 'running'"),
    _partial("tasks_parked", "due", where="state = 'parked'"),
    _partial("tasks_interrupted", "owner", where="interrupted AND state = 'running'"),
    _partial("tasks_listening", "topic", where="topic IS NOT NULL"),
    CheckConstraint("pending >= 0", name="counts_stop_at_zero"),
)

events = Table(
    "events",
    metadata,
    _key("root_id", Key),
    _key("seq", BigInteger),
    *_required(stack_id=Key, name=Key, type=Text, action=Text, status=Text, reason=Text),
    *_required(time=Double),
    *_optional(physical_id=Text, resource_id=BigInteger, author=Text),
    Index("events_of_stack", "stack_id", "seq"),
)

event_cursors = Table(
    "event_cursors",
    metadata,
    _key("root_id", Key),
    _key("receiver", Key),
    *_required(handled=BigInteger, failures=Integer, due=Double),
    # `until` is the last event for a webhook that has been taken out of the environment.
    *_optional(until=BigInteger, holder=Key, target=LargeBinary),
)

workers = Table(
    "workers",
    metadata,
    _key("id", Key),
    *_required(host=Text, pid=Integer, sites=Text, concurrency=Integer),
    *_required(load=Integer, done=BigInteger, started_at=Double, expires_at=Double),
    *_optional(metrics=Text, schema_revision=Key, gave_up=Boolean),
    # The ids of the quarantined tasks that it is running. Only the first release used `suspect`.
    *_optional(suspects=Text, suspect=BigInteger),
)

records = Table(
    "records",
    metadata,
    _key("project", Key),
    _key("kind", Key),
    _key("id", Key),
    *_required(body=LargeBinary, created_at=Double),
    *_optional(key=Key, updated_at=Double),
    Index("records_by_key", "project", "kind", "key"),
)

takeovers = Table(
    "takeovers",
    metadata,
    _key("project", Key),
    *_required(moved=Boolean, holding=Boolean),
    *_optional(claimed_by=Key, claimed_until=Double),
)

takeover_writes = Table(
    "takeover_writes",
    metadata,
    _key("id", Key),
    *_required(project=Key, until=Double),
)
