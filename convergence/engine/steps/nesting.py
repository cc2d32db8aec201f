"""A resource that holds a stack is applied by expanding that stack into the same operation."""

import math
import time
from dataclasses import replace
from typing import Any

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.checks import strict_pass
from convergence.engine.resolve.targets import child_spec, fingerprint
from convergence.engine.runtime.run import TaskRun, move_row, move_stack
from convergence.engine.services import plain
from convergence.engine.steps import grouping
from convergence.engine.steps.expand import expand_template
from convergence.engine.steps.intent import Intent, Rejected, begin_create
from convergence.engine.threads import off_loop
from convergence.groups.base import GroupType
from convergence.groups.stacks import StackType
from convergence.limits import setting_name
from convergence.planning.decide import Decision, Verdict
from convergence.planning.rows import IN_PROGRESS, requirements
from convergence.providers import Failure
from convergence.store.commit import DONE, Changes
from convergence.store.model import Stack
from convergence.template.diagnostics import Invalid
from convergence.validation import check_parameters


async def apply_nested(run: TaskRun, intent: Intent, decision: Decision) -> None:
    context, loaded, row = run.context, intent.loaded, intent.row
    digest = await off_loop(
        0, lambda: fingerprint(loaded, intent.target, run.store.keyring), row.root_id
    )
    if decision.verdict is Verdict.KEEP and digest == row.fingerprint and _may_skip(run, intent):
        return await run.commit(Changes(run.task, DONE, rows=[(row.id, intent.unchanged(run))]))

    changes = Changes(run.task)
    fresh = decision.verdict in (Verdict.CREATE, Verdict.REPLACE)
    spec = child_spec(loaded, row.name, intent.target)
    sealed = run.store.keyring.seal(plain(spec))
    run.note = {"requires": requirements(intent.stamps)}
    if fresh:
        stack = _create(run, changes, intent, decision, sealed, digest)
    else:
        stack = await _update(run, changes, intent, sealed, digest)
    child = await LoadedStack(stack, spec, loaded.bundle, loaded.catalog).prepared()

    try:
        if isinstance(intent.target.kind, GroupType):
            work = await grouping.survey(run, changes, intent, child, fresh=fresh)
        elif not fresh:
            await child.work_out(lambda: check_parameters(child.blueprint))
        elif not (intent.target.kind is None and run.input.get("validated")):
            await strict_pass(run, child)
    except (Failure, Invalid) as error:
        if fresh:
            raise
        raise Rejected(str(error), kind=error.kind) from None

    context.frames.put((stack.id, run.input.get("turn")), child)
    if spec.group:
        return await grouping.carry_out(run, changes, work)
    return await expand_template(run, changes, child, fresh=fresh)


def _may_skip(run: TaskRun, intent: Intent) -> bool:
    context, loaded, row = run.context, intent.loaded, intent.row
    forced = run.input.get("force") or context.options.owes_removals((*loaded.spec.path, row.name))
    return context.skips(loaded.bundle.has_hooks) and context.may_skip(row) and not forced


def _create(
    run: TaskRun, changes: Changes, intent: Intent, decision: Decision, spec: bytes, digest: str
) -> Stack:
    parent, limit = intent.loaded.stack, run.services.settings.max_nested_depth
    if parent.depth >= limit:
        message = f"Recursion depth exceeds {limit} ({setting_name('max_nested_depth')})."
        raise Failure(message, kind="RequestLimitExceeded")
    action = "ADOPT" if run.context.operation.action == "ADOPT" else "CREATE"
    values: dict[str, Any] = {
        "contents": run.store.sealed(intent.target.contents),
        "fingerprint": digest,
    }
    row = begin_create(run, changes, intent, decision, action, nested=True, **values)
    id, name = row.identify(parent.name)
    changes.rows.append((row.id, {"physical_id": id}))
    stack = Stack(
        id,
        parent.root_id,
        parent.project,
        name,
        f"{parent.lineage}{id}/",
        action,
        parent.sources,
        spec,
        created_at=time.time(),
        parent_id=parent.id,
        parent_row=row.id,
        parent_name=row.name,
        depth=parent.depth + 1,
        owner=parent.owner,
        **_time_limit(intent),
    )
    changes.new_stacks.append(stack)
    move_stack(changes, stack, action, IN_PROGRESS, deadline=stack.deadline)
    return stack


async def _update(
    run: TaskRun, changes: Changes, intent: Intent, spec: bytes, digest: str
) -> Stack:
    row, have, parent, now = intent.row, intent.have, intent.loaded.stack, time.time()
    stack = await run.context.stack(str(row.physical_id))
    contents = replace(intent.target.contents, reference=have.reference, data=have.data)
    values: dict[str, Any] = intent.applied() | {
        "requires": requirements(row.required | intent.stamps),
        "contents": run.store.sealed(contents),
        "fingerprint": digest,
        "updated_at": now,
    }
    if not run.context.keeps_sizes:
        values["scaled"] = False
    if intent.guarded:
        changes.expects = row
    move_row(changes, parent, row, "UPDATE", IN_PROGRESS, **values)
    revision = {"sources": parent.sources, "spec": spec, **_time_limit(intent)}
    move_stack(changes, stack, "UPDATE", IN_PROGRESS, None, updated_at=now, **revision)
    return stack


def _time_limit(intent: Intent) -> dict[str, Any]:
    """Only a stack with a timeout of its own needs a deadline besides its operation's."""
    kind, properties = intent.target.kind, intent.target.properties
    if isinstance(kind, StackType) and (minutes := kind.timeout_mins(properties) or 0) > 0:
        shown = math.ceil(min(minutes, 2**31 - 1))
        return {"timeout_mins": shown, "deadline": time.time() + 60 * min(minutes, shown)}
    return {"timeout_mins": intent.loaded.stack.timeout_mins}
