"""What an apply has resolved to do, and how that is written to rows."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from convergence.engine.errors import scrub
from convergence.engine.events import row_event
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import Target
from convergence.engine.runtime.journal import move_row
from convergence.engine.runtime.run import TaskRun
from convergence.planning.decide import Decision, Verdict
from convergence.planning.rows import (
    COMPLETE,
    IN_PROGRESS,
    TEMPLATE,
    Action,
    ResourceRow,
    requirements,
)
from convergence.providers import Failure
from convergence.store import transitions as to
from convergence.store.commit import DONE, Changes
from convergence.store.formats import Contents
from convergence.store.model import Origin


class Rejected(Failure):
    """An update that is turned down before it begins: the stack fails, the row stays as it is."""


@dataclass(slots=True)
class Intent:
    loaded: LoadedStack
    row: ResourceRow
    have: Contents
    target: Target
    definition: str | None
    stamps: dict[int, int]
    """Of the rows that it depends on, as they were read."""
    guarded: bool = False
    """No edge of the graph keeps other tasks from this row, so its commit checks for them."""
    shared: Mapping[str, Any] | None = None
    """For a member, the large properties that its definition gives every member alike."""

    def applied(self) -> to.Applied:
        target = self.target
        return to.Applied(
            type=target.type,
            implementation=target.implementation if target.kind else TEMPLATE,
            policy=target.policy,
            definition=self.definition,
            requires=requirements(self.stamps),
            observed_generation=self.row.generation,
            drift=None,
        )

    def repairs(self, run: TaskRun) -> to.RepairsCounted:
        is_repair = run.context.operation.origin == Origin.REPAIR
        return to.RepairsCounted(repairs=self.row.repairs + 1 if is_repair else 0)


def keep(run: TaskRun, intent: Intent) -> Changes:
    changes, have, want = Changes(run.task, DONE), intent.have, intent.target.contents
    changes.change(intent.row, intent.applied())
    if (want.hidden, want.depends_on) != (have.hidden, have.depends_on):
        sealed = run.store.seal(replace(have, hidden=want.hidden, depends_on=want.depends_on))
        changes.change(intent.row, to.Resealed(contents=sealed))
    return changes


def begin_update(run: TaskRun, intent: Intent, *first: to.RowTransition) -> Changes:
    row = intent.row
    changes = Changes(run.task, expects=row if intent.guarded else None)
    needs = requirements(row.required | intent.stamps)
    changes.change(row, *first, to.UpdateBegun(requires=needs, updated_at=time.time()))
    move_row(changes, intent.loaded.stack, row, Action.UPDATE, IN_PROGRESS)
    return changes


def begin_create(
    run: TaskRun, intent: Intent, decision: Decision, action: Action = Action.CREATE
) -> tuple[Changes, ResourceRow]:
    """Record that a thing is about to be made: on the row, or on a new one that replaces it."""
    row, stack, target, applied = intent.row, intent.loaded.stack, intent.target, intent.applied()
    changes = Changes(run.task, expects=row if intent.guarded else None)
    if decision.verdict is Verdict.REPLACE:
        old, repairs, now = row, intent.repairs(run), time.time()
        replaced = to.Replaced(current=False, updated_at=now, version=old.version + 1)
        changes.change(old, replaced, repairs)
        if old.status == COMPLETE:
            why = scrub(f"Replacing: {decision.why}", intent.have.secrets)
            said = why if decision.why else "state changed"
            changes.events.append(row_event(stack, old, Action.UPDATE, IN_PROGRESS, said))
            changes.events.append(row_event(stack, old, Action.UPDATE, COMPLETE))
        row = ResourceRow(run.store.new_id(), old.root_id, old.stack_id, old.name, target.type, now)
        changes.new_rows.append(replace(row))
        changes.change(row, repairs)
        applied["observed_generation"] = 0
        target.contents.changed = sorted(decision.diff.changed)
        run.task.resource_id = row.id
    row.type, row.implementation = target.type, applied["implementation"]
    row.site = run.context.site(target.kind)
    changes.change(row, applied, to.CreateBegun(site=row.site))
    move_row(changes, stack, row, action, IN_PROGRESS)
    return changes, row
