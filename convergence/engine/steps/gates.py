"""What may hold a task back before it acts or after: another task, another site, a hook.

Each gate returns the changes that end the step for now, or None if the task may go on.
"""

import time
from dataclasses import replace

from convergence.engine.events import row_event
from convergence.engine.loaded_stack import Implementation, LoadedStack
from convergence.engine.runtime.run import TaskRun
from convergence.planning.rows import Action, ResourceRow
from convergence.store.commit import DONE, Changes, Follow, HandOff, Park
from convergence.store.formats.tasks import Finished, Starting


def other_holder(run: TaskRun, row: ResourceRow, *, interrupt: bool = False) -> Changes | None:
    """A started task of an earlier operation finishes first."""
    if row.task_id is None or row.task_id == run.task.id:
        return None
    if row.nested:  # Its holder is a join, which may be cancelled and would release no one.
        return Changes(run.task, Park(time.time() + 0.2))
    context, interrupt_at = run.context, 0.0 if interrupt else None
    if context.options.interrupt and not interrupt:
        interrupt_at = context.operation.created_at + context.services.settings.cancel_grace_seconds
    return Changes(run.task, Follow(row.task_id, interrupt_at))


def _other_site(run: TaskRun, *sites: str | None) -> Changes | None:
    """On the wrong cloud a delete would get a 404, and pass for a success."""
    for site in sites:
        if site and not run.context.services.serves(site):
            return Changes(run.task, HandOff(site))
    return None


def missing_provider(run: TaskRun, row: ResourceRow) -> Changes | None:
    if row.nested or not row.implementation:
        return None
    return _other_site(run, f"type:{row.implementation}", row.site)


def missing_implementation(
    run: TaskRun, row: ResourceRow, wanted: Implementation
) -> Changes | None:
    """An apply needs the provider that the row is to have, and the one that it has."""
    type = f"type:{wanted.name}" if wanted.is_missing else None
    site = None if row.site else run.context.site(wanted.kind)
    return _other_site(run, type, site) or missing_provider(run, row)


def _pause(
    run: TaskRun, loaded: LoadedStack, row: ResourceRow, when: str, action: Action
) -> Changes | None:
    if not loaded.bundle.has_hooks or run.context.keeps_sizes:
        return None
    hook, in_season = f"{when}-{action.lower()}", action in (Action.UPDATE, loaded.stack.action)
    if not (in_season and hook in loaded.bundle.hooks((*loaded.spec.path, row.name))):
        return None
    reason = f"{action} paused until Hook {hook} is cleared"
    event = row_event(loaded.stack, row, row.action, row.status, reason)
    return Changes(run.task, Park(hook=hook), [event])


def pre_hook(run: TaskRun, loaded: LoadedStack, row: ResourceRow, action: Action) -> Changes | None:
    phase = run.journal.phase
    if isinstance(phase, Starting) and not phase.past_hook:
        paused = _pause(run, loaded, row, "pre", action)
        phase.past_hook = paused is not None
        return paused
    return None


def finish(run: TaskRun, result: Changes, loaded: LoadedStack, row: ResourceRow) -> Changes:
    """An action's successors go ahead at once, or after its post hook."""
    result.outcome = DONE
    if not (paused := _pause(run, loaded, row, "post", row.action)):
        return result
    run.journal.phase, run.task.started = Finished(dropped_rows=result.dropped_rows), False
    return replace(
        result,
        outcome=paused.outcome,
        events=[*result.events, *paused.events],
        rows=[*result.rows],
        new_rows=[*result.new_rows],
        dropped_rows=[],
        while_live=True,
        otherwise=result,  # If it is superseded meanwhile, there is nothing left to hold back.
    )
