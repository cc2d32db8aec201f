"""A database that fails over may lose the commit of an intent, and keep a later one."""

from convergence.engine.runtime.run import TaskRun
from convergence.planning.graph import Kind
from convergence.planning.rows import FAILED, IN_PROGRESS, Action, ResourceRow
from convergence.store import transitions as to
from convergence.store.commit import Changes
from convergence.store.formats import Contents


async def whole_row(run: TaskRun) -> ResourceRow | None:
    """The task's row. One that may have a thing, and doesn't say of what type, is told again."""
    row = await run.row()
    if row is None or row.implementation or row.nested or not (row.physical_id or row.unanswered):
        return row
    loaded = await run.load(row.stack_id)
    found = loaded.implementation(row.name, row.type)
    definition = None if loaded.spec.group else loaded.blueprint.resources.get(row.name)
    transitions: list[to.RowTransition] = [
        to.IntentRestored(
            implementation=found.name,
            site=run.context.site(found.kind),
            policy=definition.deletion_policy if definition else row.policy,
            contents=row.contents or run.store.seal(Contents()),
        )
    ]
    if row.action == Action.INIT:
        holder = run.task.id if run.task.kind == Kind.APPLY and run.task.started else None
        status, reason = IN_PROGRESS if holder else FAILED, "The database lost part of its history"
        transitions.append(
            to.Moved(action=Action.CREATE, status=status, reason=reason, task_id=holder)
        )
    changes = Changes(run.task)
    changes.change(row, *transitions)
    await run.journal.commit(changes)
    return await run.row()
