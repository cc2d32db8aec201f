"""The apply step: resolve, decide, and then do nothing, create, update or replace."""

import time
from dataclasses import replace
from typing import Any, assert_never

from convergence.engine.errors import scrub
from convergence.engine.events import row_event, warning_event
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import stack_outputs
from convergence.engine.resolve.checks import ask_the_cloud
from convergence.engine.resolve.targets import (
    Resolved,
    Target,
    fingerprint,
    make_target,
    resolve,
    resolve_member,
)
from convergence.engine.resolve.values import Lookup
from convergence.engine.resolve.view import stored_properties
from convergence.engine.runtime.driver import ProviderDriver
from convergence.engine.runtime.run import TaskRun
from convergence.engine.sizes import size_of
from convergence.engine.steps import adoption, effects, gates, nesting
from convergence.engine.steps.decision import examine, for_a_new_resource
from convergence.engine.steps.failover import whole_row
from convergence.engine.steps.intent import Intent, Rejected, keep
from convergence.engine.threads import off_loop
from convergence.planning.decide import Decision, Verdict, decide
from convergence.planning.drift import (
    ASK_FOR_A_NEW_ONE,
    HELD_BACK,
    is_backing_off,
    why_not_repaired,
)
from convergence.planning.rows import COMPLETE, FAILED, Action, ResourceRow
from convergence.providers import Failure, Provider
from convergence.store import transitions as to
from convergence.store.commit import DONE, Changes, Finish
from convergence.store.formats.tasks import Starting
from convergence.store.model import Origin
from convergence.store.queries import links, locked

_WORTH_SHARING = 4096
"""Bytes of a definition. Members of a smaller one store all of their own values."""


async def apply(run: TaskRun) -> Changes:
    task, context, phase = run.task, run.context, run.journal.phase
    row: ResourceRow | None
    if task.attempt == 1 and (new := run.input.new):
        # The row was inserted with this task, and nothing else touches one that is not made.
        row = ResourceRow(task.resource_id or 0, task.root_id, task.stack_id, *new, 0)
    else:
        row = await whole_row(run)
    loaded = await run.load(task.stack_id)
    if row is None:
        raise Failure("The resource is gone.")
    if not isinstance(phase, Starting):
        return gates.missing_provider(run, row) or await effects.carry_out(
            run, loaded, ProviderDriver(run, loaded.stack, row)
        )

    if held := gates.other_holder(run, row):
        return held
    if why := context.options.held_back.get(row.id):
        return _hold_back(run, loaded, row, HELD_BACK + why)
    if context.operation.origin == Origin.REPAIR and _is_not_for_repair(run, loaded, row):
        return _leave_unrepaired(run, loaded)
    if held := gates.pre_hook(run, loaded, row, Action.CREATE if _is_new(row) else Action.UPDATE):
        return held
    intent = await _intent(run, loaded, row, phase)
    return intent if isinstance(intent, Changes) else await _act(run, intent, phase)


def _is_new(row: ResourceRow) -> bool:
    return row.is_blank or row.is_placeholder


async def _act(run: TaskRun, intent: Intent, phase: Starting) -> Changes:
    row, target, digest = intent.row, intent.target, None
    if not isinstance(target.kind, Provider):
        keyring = run.store.keyring
        digest = await off_loop(0, lambda: fingerprint(intent.loaded, target, keyring), row.root_id)
    decision = await _decide(run, intent, phase, None if run.input.force else digest)
    if refusal := decision.refusal:
        # If it is sound itself, others are changing around it, and that must not pass in silence.
        is_broken = (row.drift or row.status == FAILED) and not intent.guarded
        if run.context.is_unplanned and is_broken and refusal.kind == "ResourceActionRestricted":
            return _pass_over(run, intent, refusal)
        raise refusal if _is_new(row) else Rejected(str(refusal), kind=refusal.kind)
    match decision.verdict:
        case Verdict.KEEP:
            return keep(run, intent)
        case Verdict.LEAVE:
            return _leave(run, intent, decision)
        case Verdict.ADOPT:
            return await adoption.adopt(run, intent)
        case Verdict.IMPORT:
            return await adoption.take_in(run, intent)
        case Verdict.CREATE | Verdict.REPLACE | Verdict.UPDATE | Verdict.ENTER:
            if digest:
                return await nesting.enter(run, intent, decision, digest)
            await ask_the_cloud(run.context, target.properties)
            begin = effects.update if decision.verdict is Verdict.UPDATE else effects.create
            return await begin(run, intent, decision)
        case unhandled:
            assert_never(unhandled)


async def _decide(run: TaskRun, intent: Intent, phase: Starting, digest: str | None) -> Decision:
    loaded, row, have, target = intent.loaded, intent.row, intent.have, intent.target
    if _is_new(row):
        return decide(row, have, target, for_a_new_resource(run.context))

    async def ask(method: Any) -> Any:
        return await ProviderDriver(run, loaded.stack, row, have).ask(method)

    given = await examine(run.context, loaded, row, have, target, ask, fingerprint=digest)
    return decide(row, have, target, replace(given, must_replace=phase.must_replace))


async def _intent(
    run: TaskRun, loaded: LoadedStack, row: ResourceRow, phase: Starting
) -> Intent | Changes:
    """Changes, if the task is for a worker that has what this one lacks."""
    given, context, shared = run.input, run.context, None
    if context.options.as_last_applied:
        return gates.missing_provider(run, row) or _as_last_applied(run, loaded, row)
    if loaded.spec.group:
        member, size = await context.member(str(given.definition))
        await run.reserve_memory(size)
        shared = member.member.common if size > _WORTH_SHARING else None
        # What is known of secrets is known of the newest definition, which it may not have.
        visible = set(loaded.spec.visible) - set(
            run.store.contents(row).hidden if given.force else ()
        )
        resolved, after = resolve_member(member, row.name, visible), given.after
        stamps = (await Lookup.load(context, row.stack_id, after)).stamps if after else {}
    else:
        needs = await off_loop(0, lambda: loaded.dependencies[row.name], row.root_id)
        lookup = await Lookup.load(context, row.stack_id, needs)
        await run.reserve_memory(lookup.size)
        resolved, stamps = await resolve(loaded, row.name, lookup), lookup.stamps
        values = [resolved.properties, resolved.metadata]
        await run.reserve_memory(await off_loop(0, lambda: size_of(values), row.root_id))
    resolved.import_id = context.import_id(loaded, row.name)
    if stack_outputs.is_one(loaded, row.name, resolved):
        run.secrets += resolved.secrets
        resolved = await _with_output(run, resolved)
    run.secrets += resolved.secrets

    wanted = loaded.implementation_for(row.name, resolved.type, resolved.properties)
    if elsewhere := gates.missing_implementation(run, row, wanted):
        return elsewhere
    if context.operation.action == Action.RESTORE:
        resolved = await adoption.restored(run, loaded, row.name, resolved)
    have = await context.services.whole_contents(row)
    target = make_target(loaded, row.name, resolved, phase.overrides or have.overrides)
    definition = given.definition or row.definition
    return Intent(
        loaded, row, have, target, definition, stamps, phase.overrides is not None, shared
    )


async def _with_output(run: TaskRun, resolved: Resolved) -> Resolved:
    """The link is noted under the other stack's lock, so that it can't be deleted meanwhile."""
    context, resolved = run.context, await stack_outputs.filled_in(run.context, resolved)
    id, output = resolved.properties.get("stack_id"), str(resolved.properties.get("output"))

    async def link() -> None:
        async with run.store.transaction(id) as tx:
            if (producer := await tx.stack(str(id))).action == Action.DELETE:
                raise Failure(f"The stack {producer.name} is being deleted.")
            await links.note(tx, producer.id, output, context.tree.id, context.operation.id)

    if id:
        await context.once(("link", id, output), link)
    return resolved


def _as_last_applied(run: TaskRun, loaded: LoadedStack, row: ResourceRow) -> Intent:
    have, kind = run.store.contents(row), run.context.kind(row)
    assert kind is not None
    want = replace(have, reference=None, attributes={}, data={}, released=False, marked=False)
    properties, name = stored_properties(kind, have), str(row.implementation)
    target = Target(row.type, name, kind, properties, want, row.policy)
    return Intent(loaded, row, have, target, row.definition, row.required)


def _is_not_for_repair(run: TaskRun, loaded: LoadedStack, row: ResourceRow) -> bool:
    kind = run.context.services.catalog.get(row.implementation or "")
    waits = is_backing_off(row, run.context.tree.check_every, time.time())
    contents, restricted = run.store.contents(row), loaded.restrictions_within(row)
    return waits or bool(why_not_repaired(kind, row, contents, restricted))


def _leave_unrepaired(run: TaskRun, loaded: LoadedStack) -> Changes:
    """With all that depends on it."""
    skipped = Finish(skips_successors=True)
    return Changes(run.task, skipped, then=lambda tx: locked.invalidate_holders(tx, loaded.stack))


def _hold_back(run: TaskRun, loaded: LoadedStack, row: ResourceRow, warning: str) -> Changes:
    changes = _leave_unrepaired(run, loaded)
    if run.context.operation.origin != Origin.REPAIR:  # What depends on it has news to take.
        changes.outcome = DONE
    if warning != row.warning:
        changes.events.append(warning_event(loaded.stack, row, warning))
    return changes


def _pass_over(run: TaskRun, intent: Intent, refusal: Failure) -> Changes:
    changes, said = _leave_unrepaired(run, intent.loaded), f"It is not repaired: {refusal}"
    changes.events.append(row_event(intent.loaded.stack, intent.row, Action.CHECK, COMPLETE, said))
    return changes


def _leave(run: TaskRun, intent: Intent, decision: Decision) -> Changes:
    if run.context.operation.origin == Origin.REPAIR:
        return _leave_unrepaired(run, intent.loaded)
    changes, drift = keep(run, intent), scrub(decision.why.removeprefix("it is "), run.secrets)
    changes.change(intent.row, to.DriftNoted(drift=drift))
    said = f"Drift: {drift}. {ASK_FOR_A_NEW_ONE}"
    changes.events.append(row_event(intent.loaded.stack, intent.row, Action.CHECK, COMPLETE, said))
    return changes
