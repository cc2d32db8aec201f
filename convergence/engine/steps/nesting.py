"""A resource that holds a stack is applied by expanding that stack into the same operation."""

import math
import time
from dataclasses import replace

from convergence.engine.errors import too_deep
from convergence.engine.lifecycle.operations import revised
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import child_spec
from convergence.engine.resolve.values import has_own_reference
from convergence.engine.runtime.journal import move_stack
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps import grouping
from convergence.engine.steps.expand import expand_template
from convergence.engine.steps.intent import Intent, Rejected, begin_create, begin_update
from convergence.groups.base import GroupType
from convergence.groups.stacks import StackType
from convergence.planning.decide import Decision, Verdict
from convergence.planning.rows import IN_PROGRESS, Action, requirements
from convergence.providers import Failure
from convergence.store import transitions as to
from convergence.store.commit import Changes
from convergence.store.formats import Contents, Spec
from convergence.store.formats.tasks import Expanding
from convergence.store.model import Stack
from convergence.template.diagnostics import Invalid
from convergence.template.model.blueprint import Identity
from convergence.validation import check_parameters


async def enter(run: TaskRun, intent: Intent, decision: Decision, fingerprint: str) -> Changes:
    loaded, kind = intent.loaded, intent.target.kind
    is_new = decision.verdict in (Verdict.CREATE, Verdict.REPLACE)
    fresh = is_new and not intent.row.is_placeholder  # Else it holds what was moved into it.
    spec = child_spec(loaded, intent.row.name, intent.target)
    stored = _without_shared_values(intent, spec)
    if is_new:
        changes, stack = _create(run, intent, decision, stored, fingerprint)
    else:
        changes, stack = await _update(run, intent, stored, fingerprint)
    if stack.shared or stored.shared:
        changes.change_stack(stack, to.ValuesShared(shared=stored.shared))
    phase = run.journal.phase = Expanding(stack=stack.id, requires=requirements(intent.stamps))
    child = await LoadedStack(stack, spec, loaded.bundle, loaded.catalog).prepared()

    try:
        if isinstance(kind, GroupType):
            agenda = await grouping.plan_update(run, phase, changes, intent, child, fresh=fresh)
        elif not is_new:
            await child.work_out(lambda: check_parameters(child.blueprint))
        elif not (kind is None and run.input.validated):
            await grouping.strict_pass(run, child)
    except (Failure, Invalid) as error:
        if is_new:
            raise
        raise Rejected(str(error), kind=error.kind) from None

    run.context.remember(child, run.input.turn)
    if spec.group:
        return await grouping.carry_out(run, phase, changes, agenda)
    return await expand_template(run, phase, changes, child, fresh=fresh)


def _without_shared_values(intent: Intent, spec: Spec) -> Spec:
    """What is stored of it. A group of 2,500 would otherwise store one list 5,000 times."""
    shared = intent.shared
    if not shared or intent.target.kind or not shared.items() <= spec.parameters.items():
        return spec
    own = {name: value for name, value in spec.parameters.items() if name not in shared}
    return replace(spec, parameters=own, shared=intent.definition)


def _holders_contents(intent: Intent, spec: Spec) -> Contents:
    whole = intent.target.contents
    if spec.shared is None:
        return whole
    return replace(whole, properties=dict(spec.parameters), shared=spec.shared)


def _create(
    run: TaskRun, intent: Intent, decision: Decision, spec: Spec, fingerprint: str
) -> tuple[Changes, Stack]:
    parent, settings = intent.loaded.stack, run.context.services.settings
    if parent.depth >= settings.max_nested_depth:
        raise too_deep(settings)
    action = Action.ADOPT if run.context.operation.action == Action.ADOPT else Action.CREATE
    is_stored = intent.row.is_placeholder
    changes, row = begin_create(run, intent, decision, action)
    id, name = row.identify(parent.name)
    # Until its outputs name something else, which those of a failed stack never do.
    arn = Identity(name, id, parent.project).arn if has_own_reference(intent.target.kind) else None
    contents = run.store.seal(replace(_holders_contents(intent, spec), reference=arn))
    entered = to.StackEntered(contents=contents, fingerprint=fingerprint)
    changes.change(row, entered, to.StackAttached(nested=True, physical_id=id))
    stack = Stack(
        id,
        parent.root_id,
        parent.project,
        name,
        f"{parent.lineage}{id}/",
        action,
        parent.sources,
        run.store.seal(spec),
        created_at=time.time(),
        parent_id=parent.id,
        parent_row=row.id,
        parent_name=row.name,
        depth=parent.depth + 1,
        owner=parent.owner,
    )
    stack.timeout_mins, deadline = _time_limit(intent)
    if is_stored:
        changes.change_stack(stack, revised(stack))
    else:
        changes.new_stacks.append(stack)
    move_stack(changes, stack, action, IN_PROGRESS, deadline=deadline)
    return changes, stack


async def _update(
    run: TaskRun, intent: Intent, spec: Spec, fingerprint: str
) -> tuple[Changes, Stack]:
    row, have, parent = intent.row, intent.have, intent.loaded.stack
    stack = await run.context.stack(str(row.physical_id))
    contents = replace(_holders_contents(intent, spec), reference=have.reference, data=have.data)
    entered = to.StackEntered(contents=run.store.seal(contents), fingerprint=fingerprint)
    changes = begin_update(run, intent, intent.applied(), entered)
    if not run.context.keeps_sizes:
        changes.change(row, to.SizesRestored(scaled=False))
    timeout, deadline = _time_limit(intent)
    wanted = replace(stack, sources=parent.sources, spec=run.store.seal(spec), timeout_mins=timeout)
    changes.change_stack(stack, revised(wanted), to.Touched(updated_at=time.time()))
    move_stack(changes, stack, Action.UPDATE, IN_PROGRESS, deadline=deadline)
    return changes, stack


def _time_limit(intent: Intent) -> tuple[int | None, float | None]:
    """Its timeout in minutes. Only one of its own needs a deadline besides the operation's."""
    kind, properties = intent.target.kind, intent.target.properties
    if isinstance(kind, StackType) and (minutes := kind.timeout_mins(properties) or 0) > 0:
        shown = math.ceil(min(minutes, 2**31 - 1))
        return shown, time.time() + 60 * min(minutes, shown)
    return intent.loaded.stack.timeout_mins, None
