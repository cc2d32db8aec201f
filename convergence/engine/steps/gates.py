"""What may hold a task back before it acts or after: another task, another site, a hook."""

import time

from convergence.engine.events import row_event
from convergence.engine.loaded_stack import Implementation, LoadedStack
from convergence.engine.runtime.run import Outdated, Stop, TaskRun
from convergence.planning.rows import ResourceRow
from convergence.store.commit import DONE, Changes, Follow, HandOff, Park


def wait_for_holder(run: TaskRun, row: ResourceRow, *, interrupt: bool = False) -> None:
    """A started task of an earlier operation finishes first."""
    if row.task_id in (None, run.task.id):
        return
    if row.nested:  # Its holder is a join, which may be cancelled and would release no one.
        raise Stop(Changes(run.task, Park(time.time() + 0.2)))
    interrupt_at = 0.0 if interrupt else None
    if run.context.options.interrupt and not interrupt:
        interrupt_at = run.context.operation.created_at + run.services.settings.cancel_grace_seconds
    raise Stop(Changes(run.task, Follow(row.task_id, interrupt_at)))


def require_site(run: TaskRun, site: str | None) -> None:
    """On the wrong cloud a delete would get a 404, and pass for a success."""
    if site and not run.services.serves(site):
        raise Stop(Changes(run.task, HandOff(site)))


def require_provider(run: TaskRun, row: ResourceRow) -> None:
    if not row.nested and row.implementation:
        require_site(run, f"type:{row.implementation}")
        require_site(run, row.site)


def require_implementation(run: TaskRun, row: ResourceRow, wanted: Implementation) -> None:
    """An apply needs the provider that the row is to have, and the one that it has."""
    if wanted.is_missing:
        require_site(run, f"type:{wanted.name}")
    if not row.site:
        require_site(run, run.context.site(wanted.kind))
    require_provider(run, row)


def _is_set(run: TaskRun, loaded: LoadedStack, row: ResourceRow, hook: str, action: str) -> bool:
    if not loaded.bundle.has_hooks or run.context.keeps_sizes:
        return False
    in_season = action == "UPDATE" or loaded.stack.action == action
    return in_season and hook in loaded.bundle.hooks((*loaded.spec.path, row.name))


def _pause(changes: Changes, loaded: LoadedStack, row: ResourceRow, hook: str, action: str) -> None:
    reason = f"{action} paused until Hook {hook} is cleared"
    changes.events.append(row_event(loaded.stack, row, row.action, row.status, reason))
    changes.outcome = Park(hook=hook)


def pre_hook(run: TaskRun, loaded: LoadedStack, row: ResourceRow, action: str) -> None:
    hook = f"pre-{action.lower()}"
    if _is_set(run, loaded, row, hook, action) and not run.note.get("paused"):
        run.note["paused"] = True
        changes = Changes(run.task)
        _pause(changes, loaded, row, hook, action)
        raise Stop(changes)


async def finish(run: TaskRun, changes: Changes, loaded: LoadedStack, row: ResourceRow) -> None:
    """Commit an action's result; its successors go ahead at once, or after its post hook."""
    hook = f"post-{row.action.lower()}"
    if _is_set(run, loaded, row, hook, row.action):
        run.note, run.task.started = {"finished": changes.dropped_rows}, False
        paused = Changes(run.task, while_live=True, then=changes.then)
        paused.rows, paused.stacks, paused.events = (
            [*changes.rows],
            changes.stacks,
            [*changes.events],
        )
        _pause(paused, loaded, row, hook, row.action)
        try:
            await run.commit(paused)
            return
        except Outdated:
            pass  # Superseded meanwhile, so there is nothing left to hold back.
    changes.outcome = DONE
    await run.commit(changes)
