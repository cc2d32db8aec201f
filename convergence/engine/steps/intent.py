"""What an apply has resolved to do, and how that is written to rows."""

import time
from dataclasses import dataclass, replace
from typing import Any

from convergence.engine.errors import scrub
from convergence.engine.events import row_event
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import Target
from convergence.engine.runtime.run import TaskRun, move_row
from convergence.planning.decide import Decision, Verdict
from convergence.planning.rows import COMPLETE, IN_PROGRESS, TEMPLATE, ResourceRow, requirements
from convergence.providers import Failure
from convergence.store.commit import Changes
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
    """No edge of the graph keeps other tasks from this row."""

    def applied(self) -> dict[str, Any]:
        """What marks the row as having reached its target."""
        target = self.target
        return {
            "type": target.type,
            "implementation": target.implementation if target.kind else TEMPLATE,
            "policy": target.policy,
            "definition": self.definition,
            "requires": requirements(self.stamps),
            "observed_generation": self.row.generation,
            "drift": None,
        }

    def unchanged(self, run: TaskRun) -> dict[str, Any]:
        values, hidden = self.applied(), self.target.contents.hidden
        if hidden != self.have.hidden:
            values["contents"] = run.store.sealed(replace(self.have, hidden=hidden))
        return values

    def repairs(self, run: TaskRun) -> int:
        return self.row.repairs + 1 if run.context.operation.origin == Origin.REPAIR else 0


def begin_create(
    run: TaskRun,
    changes: Changes,
    intent: Intent,
    decision: Decision,
    action: str = "CREATE",
    **values: Any,
) -> ResourceRow:
    """Record that a thing is about to be made: on the row, or on a new one that replaces it."""
    row, stack, target, now = intent.row, intent.loaded.stack, intent.target, time.time()
    values |= intent.applied()
    if intent.guarded:
        changes.expects = row
    if decision.verdict is Verdict.REPLACE:
        old, repairs = row, intent.repairs(run)
        retired = {"current": False, "repairs": repairs, "updated_at": now}
        changes.rows.append((old.id, retired | {"version": old.version + 1}))
        if old.status == COMPLETE:
            had = intent.have.secrets
            said = scrub(f"Replacing: {decision.why}", had) if decision.why else "state changed"
            changes.events.append(row_event(stack, old, "UPDATE", IN_PROGRESS, said))
            changes.events.append(row_event(stack, old, "UPDATE", COMPLETE))
        row = ResourceRow(run.store.new_id(), old.root_id, old.stack_id, old.name, target.type, now)
        changes.new_rows.append(replace(row))
        values |= {"observed_generation": 0, "repairs": repairs}
        target.contents.changed = sorted(decision.diff.changed)
        run.task.resource_id = row.id
    values["site"] = run.context.site(target.kind)
    row.type = target.type
    row.implementation, row.site = values["implementation"], values["site"]
    move_row(changes, stack, row, action, IN_PROGRESS, **values)
    return row
