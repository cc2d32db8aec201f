"""The apply step: resolve, diff, and then do nothing, create, update or replace."""

import asyncio
import time
from dataclasses import dataclass, replace
from typing import Any

from convergence.engine import adoption, gates, nesting
from convergence.engine.actor import Actor
from convergence.engine.checks import ask_the_cloud
from convergence.engine.drift import ASK_FOR_A_NEW_ONE, guards_data, is_left_to_users, on_hold
from convergence.engine.errors import scrub
from convergence.engine.events import row_event
from convergence.engine.examining import examine
from convergence.engine.heft import heft
from convergence.engine.intent import Intent, Rejected, begin_create
from convergence.engine.operations import disturb
from convergence.engine.run import Interrupted, Outdated, Run, Stop, move_row
from convergence.engine.services import Frame, off_loop
from convergence.engine.targets import make_target, resolve
from convergence.engine.values import Lookup
from convergence.engine.view import stored_properties
from convergence.planning.decide import CREATE, Decision, Target, Verdict, diff
from convergence.planning.rows import COMPLETE, IN_PROGRESS, Contents, Row, requirements
from convergence.providers import Failure, HandsOver, Provider, Replace
from convergence.providers.abilities import can
from convergence.store.commit import DONE, Changes, Finish
from convergence.store.model import Origin


async def apply(run: Run) -> None:
    task = run.task
    if task.attempt == 1 and (new := run.input.get("new")):
        # The row was inserted with this task, and nothing else touches one that is not made.
        row: Row | None = Row(task.resource_id or 0, task.root_id, task.stack_id, new[0], new[1], 0)
    else:
        row = await run.row()
    frame = await run.frame(task.stack_id)
    if row is None:
        raise Failure("The resource is gone.")
    if run.task.started:
        gates.require_provider(run, row)
        return await _see_through(run, frame, Actor(run, frame.stack, row))

    gates.wait_for_holder(run, row)
    repairing = run.job.operation.origin == Origin.REPAIR
    if repairing and (
        on_hold(run.job.tree, row)
        or is_left_to_users(run.job.kind(row), row, run.store.contents(row))
    ):
        return await _leave_unrepaired(run, frame)
    gates.pre_hook(run, frame, row, "CREATE" if row.action == "INIT" else "UPDATE")
    intent = await _intent(run, frame, row)
    target = intent.target

    exists = target.external_id or intent.have.external or run.job.operation.action == "ADOPT"
    if exists and await adoption.adopt(run, intent):
        return None
    # `decide` would say the same, after an examination that a new row has no use for.
    decision = CREATE if row.is_blank else await _decide(run, intent)
    if decision.verdict in (Verdict.REPLACE, Verdict.LEAVE, Verdict.REFUSE) and (
        repairing and guards_data(run.job.kind(row), row, intent.have)
    ):
        return await _leave_unrepaired(run, frame)
    _check_allowed(intent, decision)
    if decision.verdict is Verdict.LEAVE:
        return await _leave_lost(run, intent, decision)
    if not isinstance(target.kind, Provider):
        return await nesting.apply_nested(run, intent, decision)
    if decision.verdict is Verdict.KEEP:
        return await run.commit(Changes(run.task, DONE, rows=[(row.id, intent.unchanged(run))]))

    await ask_the_cloud(run.job, target.properties)
    if task.bulk:
        # The rest of the batch decides before any of it acts. Each half of this step then stays
        # in the processor's caches, which saves an eighth of the whole.
        await asyncio.sleep(0)
    if decision.verdict is Verdict.UPDATE:
        return await _update(run, intent, decision)
    return await _create(run, intent, decision)


async def _leave_unrepaired(run: Run, frame: Frame) -> None:
    """With all that depends on it."""
    skip = Changes(run.task, Finish(poison=True), then=lambda tx: disturb(tx, frame.stack))
    await run.commit(skip)


async def _leave_lost(run: Run, intent: Intent, decision: Decision) -> None:
    row, drift = intent.row, scrub(decision.why.removeprefix("it is "), run.secrets)
    said = f"Drift: {drift}. {ASK_FOR_A_NEW_ONE}"
    changes = Changes(run.task, DONE, rows=[(row.id, intent.unchanged(run) | {"drift": drift})])
    changes.events.append(row_event(intent.frame.stack, row, "CHECK", COMPLETE, said))
    await run.commit(changes)


def _as_last_applied(run: Run, frame: Frame, row: Row) -> Intent:
    gates.require_provider(run, row)
    have, kind = run.store.contents(row), run.job.kind(row)
    assert kind is not None
    want = replace(have, reference=None, attributes={}, data={}, released=False, marked=False)
    properties, name = stored_properties(kind, have), str(row.implementation)
    target = Target(row.type, name, kind, properties, want, row.policy)
    return Intent(frame, row, have, target, row.definition, row.required)


async def _intent(run: Run, frame: Frame, row: Row) -> Intent:
    given, job = run.input, run.job
    if job.options.as_last_applied:
        return _as_last_applied(run, frame, row)
    if frame.spec.group:
        member = await job.member(given["definition"])
        await run.make_room(member.heft)
        resolved, after = member.resolve(row.name), given.get("after")
        stamps = (await Lookup.load(job, row.stack_id, after)).stamps if after else {}
    else:
        needs = await off_loop(0, lambda: frame.dependencies[row.name], row.root_id)
        lookup = await Lookup.load(job, row.stack_id, needs)
        await run.make_room(lookup.heft)
        resolved, stamps = await resolve(frame, row.name, lookup), lookup.stamps
        values = [resolved.properties, resolved.metadata]
        await run.make_room(await off_loop(0, lambda: heft(values), row.root_id))
    run.secrets += resolved.secrets

    gates.require_implementation(run, row, frame.implementation(row.name, resolved.type))
    if job.operation.action == "RESTORE":
        resolved = await adoption.restored(run, frame, row.name, resolved)

    have = run.store.contents(row)
    target = make_target(frame, row.name, resolved, run.note.get("overrides") or have.overrides)
    definition = given.get("definition", row.definition)
    return Intent(frame, row, have, target, definition, stamps, guarded="overrides" in run.note)


async def _decide(run: Run, intent: Intent) -> Decision:
    row, have, target = intent.row, intent.have, intent.target

    async def ask(method: Any) -> Any:
        actor = Actor(run, intent.frame.stack, row, have)
        return await run.call(method, actor.context, actor.resource())

    health = await examine(run.job, row, have, target, ask)
    decision = health.decide(row, have, run.job.kind(row), target)
    if decision.verdict is Verdict.UPDATE and run.note.get("replace"):
        decision = replace(decision, verdict=Verdict.REPLACE)
    return decision


def _check_allowed(intent: Intent, decision: Decision) -> None:
    if decision.verdict is Verdict.REFUSE:
        raise Rejected(decision.why, kind="NotSupported")
    if decision.verdict in (Verdict.UPDATE, Verdict.REPLACE):
        frame = intent.frame
        if decision.verdict in frame.bundle.restricted_actions((*frame.spec.path, intent.row.name)):
            message = f"{decision.verdict} is restricted for resource."
            raise Rejected(message, kind="ResourceActionRestricted")


async def _create(run: Run, intent: Intent, decision: Decision) -> None:
    changes, old, target = Changes(run.task), intent.row, intent.target
    # A task that has outlived a worker takes one look first: its intent may have been lost.
    run.note = {"until": 0} if run.task.deaths else {}
    if run.task.deaths and isinstance(target.kind, Provider) and target.kind.natural_key:
        run.note = {"deaths": run.task.deaths}
    if old.contents and can(run.job.kind(old), HandsOver):
        run.note["release"] = old.id
        released = run.store.sealed(replace(intent.have, released=True))
        changes.rows.append((old.id, {"contents": released, "disturbed": old.disturbed + 1}))
    row = begin_create(run, changes, intent, decision)
    actor = Actor(run, intent.frame.stack, row, target.contents, target.properties)
    has_effects = actor.provider.has_effects or "release" in run.note
    if has_effects:
        row.unanswered = True
        changes.rows.append((row.id, actor.values()))
    await run.declare(changes, has_effects=has_effects)
    await _see_through(run, intent.frame, actor)


@dataclass
class _Update:
    """An update under way. The row keeps its old values until the provider is done."""

    contents: dict[str, Any]
    before: dict[str, Any]
    values: dict[str, Any]


async def _update(run: Run, intent: Intent, decision: Decision) -> None:
    row, target = intent.row, intent.target
    update = _Update(target.contents.plain(), dict(decision.diff.before), intent.applied())
    run.note = {"update": vars(update)}
    changes = Changes(run.task, expects=row if intent.guarded else None)
    move_row(
        changes,
        intent.frame.stack,
        row,
        "UPDATE",
        IN_PROGRESS,
        requires=requirements(row.required | intent.stamps),
        updated_at=time.time(),
        repairs=intent.repairs(run),
    )
    actor = Actor(run, intent.frame.stack, row, intent.have)
    await run.declare(changes, has_effects=actor.provider.has_effects)
    await _see_through(run, intent.frame, actor)


async def _see_through(run: Run, frame: Frame, actor: Actor) -> None:
    """Carry out the intent that the row records, whether we committed it or a dead worker did."""
    row = actor.row

    async def finish(**values: Any) -> None:
        changes = Changes(run.task)
        values |= actor.values() | {"version": row.version + 1}
        move_row(changes, frame.stack, row, row.action, COMPLETE, **values)
        await gates.finish(run, changes, frame, row)

    if row.action == "UPDATE":
        return await finish(**await _update_in_place(run, actor))
    if "release" in run.note:
        await _release(run, frame)
    return await actor.create_and_commit(finish)


async def _release(run: Run, frame: Frame) -> None:
    changes = Changes(run.task)
    if old := await run.store.row(run.note["release"]):
        actor = Actor(run, frame.stack, old)
        if can(actor.provider, HandsOver):
            await actor.drive("release", actor.provider.release)
            changes = actor.changes()
    del run.note["release"]
    run.note["deaths"] = run.task.deaths  # No create has been sent yet.
    run.note.pop("until", None)
    await run.commit(changes)


async def _update_in_place(run: Run, actor: Actor) -> dict[str, Any]:
    update, provider = _Update(**run.note["update"]), actor.provider
    want = Contents(**update.contents)
    if actor.contents.released and can(provider, HandsOver):
        try:
            await actor.drive("take back", provider.take_back)
        except Interrupted:
            _note_abort(run, actor, want, frozenset())
            raise
        actor.contents.released = False
        await run.commit(actor.changes())

    found = diff(actor.contents, want, update.before)
    actor.properties = provider.Properties.model_validate(want.properties)
    actor.metadata = want.metadata
    run.secrets += (want.properties.get(name) for name in want.hidden)
    try:
        await actor.drive("update", provider.update, found)
    except Replace:
        await _start_over_as_replacement(run, actor)
    except Interrupted:
        _note_abort(run, actor, want, found.changed)
        raise
    made = actor.contents
    actor.contents = replace(
        want,
        reference=made.reference,
        attributes=made.attributes,
        data=made.data,
        changed=sorted(found.changed),
    )
    return update.values


def _note_abort(run: Run, actor: Actor, want: Contents, changed: frozenset[str]) -> None:
    """The thing may have the old values or the new, and the next update goes on from either."""
    have = actor.contents
    sent = {key: want.properties.get(key) for key in changed}
    have.in_doubt = sent | have.in_doubt
    have.aborted, have.hidden = True, sorted({*have.hidden, *want.hidden})
    run.on_failure |= actor.values()


async def _start_over_as_replacement(run: Run, actor: Actor) -> None:
    changes, row = Changes(run.task, while_live=True), actor.row
    changes.rows.append((row.id, {"status": COMPLETE, "task_id": None, "definition": None}))
    run.note, run.task.started = {"replace": True, "paused": True}, False
    try:
        await run.commit(changes)
    except Outdated:
        # A later operation has planned with the rows as they are, so it must do the replacing.
        changes.while_live, changes.outcome = False, DONE
        changes.events.append(row_event(actor.stack, row, "UPDATE", COMPLETE))
        raise Stop(changes) from None
    raise Outdated
