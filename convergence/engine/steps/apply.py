"""The apply step: resolve, diff, and then do nothing, create, update or replace."""

import asyncio
import time
from dataclasses import dataclass, replace
from typing import Any

from convergence.engine.errors import scrub
from convergence.engine.events import row_event
from convergence.engine.lifecycle.operations import bump_generation
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.checks import ask_the_cloud
from convergence.engine.resolve.drift import (
    ASK_FOR_A_NEW_ONE,
    guards_data,
    is_left_to_users,
    on_hold,
)
from convergence.engine.resolve.targets import Target, make_target, resolve
from convergence.engine.resolve.values import Lookup
from convergence.engine.resolve.view import stored_properties
from convergence.engine.runtime.driver import ProviderDriver
from convergence.engine.runtime.memory import heft
from convergence.engine.runtime.run import Interrupted, Outdated, Stop, TaskRun, move_row
from convergence.engine.steps import adoption, gates, nesting
from convergence.engine.steps.decision import examine
from convergence.engine.steps.intent import Intent, Rejected, begin_create
from convergence.engine.threads import off_loop
from convergence.planning.decide import CREATE, Decision, Verdict, diff
from convergence.planning.rows import COMPLETE, IN_PROGRESS, ResourceRow, requirements
from convergence.providers import Failure, HandsOver, Provider, Replace
from convergence.providers.abilities import can
from convergence.store.commit import DONE, Changes, Finish
from convergence.store.formats import Contents
from convergence.store.model import Origin


async def apply(run: TaskRun) -> None:
    task = run.task
    if task.attempt == 1 and (new := run.input.get("new")):
        # The row was inserted with this task, and nothing else touches one that is not made.
        row: ResourceRow | None = ResourceRow(
            task.resource_id or 0, task.root_id, task.stack_id, new[0], new[1], 0
        )
    else:
        row = await run.row()
    loaded = await run.load(task.stack_id)
    if row is None:
        raise Failure("The resource is gone.")
    if run.task.started:
        gates.require_provider(run, row)
        return await _see_through(run, loaded, ProviderDriver(run, loaded.stack, row))

    gates.wait_for_holder(run, row)
    repairing = run.context.operation.origin == Origin.REPAIR
    if repairing and (
        on_hold(run.context.tree, row)
        or is_left_to_users(run.context.kind(row), row, run.store.contents(row))
    ):
        return await _leave_unrepaired(run, loaded)
    gates.pre_hook(run, loaded, row, "CREATE" if row.action == "INIT" else "UPDATE")
    intent = await _intent(run, loaded, row)
    target = intent.target

    exists = target.external_id or intent.have.external or run.context.operation.action == "ADOPT"
    if exists and await adoption.adopt(run, intent):
        return None
    # `decide` would say the same, after an examination that a new row has no use for.
    decision = CREATE if row.is_blank else await _decide(run, intent)
    if decision.verdict in (Verdict.REPLACE, Verdict.LEAVE, Verdict.REFUSE) and (
        repairing and guards_data(run.context.kind(row), row, intent.have)
    ):
        return await _leave_unrepaired(run, loaded)
    _check_allowed(intent, decision)
    if decision.verdict is Verdict.LEAVE:
        return await _leave_lost(run, intent, decision)
    if not isinstance(target.kind, Provider):
        return await nesting.apply_nested(run, intent, decision)
    if decision.verdict is Verdict.KEEP:
        return await run.commit(Changes(run.task, DONE, rows=[(row.id, intent.unchanged(run))]))

    await ask_the_cloud(run.context, target.properties)
    if task.bulk:
        # The rest of the batch decides before any of it acts. Each half of this step then stays
        # in the processor's caches, which saves an eighth of the whole.
        await asyncio.sleep(0)
    if decision.verdict is Verdict.UPDATE:
        return await _update(run, intent, decision)
    return await _create(run, intent, decision)


async def _leave_unrepaired(run: TaskRun, loaded: LoadedStack) -> None:
    """With all that depends on it."""
    skip = Changes(run.task, Finish(poison=True), then=lambda tx: bump_generation(tx, loaded.stack))
    await run.commit(skip)


async def _leave_lost(run: TaskRun, intent: Intent, decision: Decision) -> None:
    row, drift = intent.row, scrub(decision.why.removeprefix("it is "), run.secrets)
    said = f"Drift: {drift}. {ASK_FOR_A_NEW_ONE}"
    changes = Changes(run.task, DONE, rows=[(row.id, intent.unchanged(run) | {"drift": drift})])
    changes.events.append(row_event(intent.loaded.stack, row, "CHECK", COMPLETE, said))
    await run.commit(changes)


def _as_last_applied(run: TaskRun, loaded: LoadedStack, row: ResourceRow) -> Intent:
    gates.require_provider(run, row)
    have, kind = run.store.contents(row), run.context.kind(row)
    assert kind is not None
    want = replace(have, reference=None, attributes={}, data={}, released=False, marked=False)
    properties, name = stored_properties(kind, have), str(row.implementation)
    target = Target(row.type, name, kind, properties, want, row.policy)
    return Intent(loaded, row, have, target, row.definition, row.required)


async def _intent(run: TaskRun, loaded: LoadedStack, row: ResourceRow) -> Intent:
    given, context = run.input, run.context
    if context.options.as_last_applied:
        return _as_last_applied(run, loaded, row)
    if loaded.spec.group:
        member = await context.member(given["definition"])
        await run.make_room(member.heft)
        resolved, after = member.resolve(row.name), given.get("after")
        stamps = (await Lookup.load(context, row.stack_id, after)).stamps if after else {}
    else:
        needs = await off_loop(0, lambda: loaded.dependencies[row.name], row.root_id)
        lookup = await Lookup.load(context, row.stack_id, needs)
        await run.make_room(lookup.heft)
        resolved, stamps = await resolve(loaded, row.name, lookup), lookup.stamps
        values = [resolved.properties, resolved.metadata]
        await run.make_room(await off_loop(0, lambda: heft(values), row.root_id))
    run.secrets += resolved.secrets

    wanted = loaded.implementation_for(row.name, resolved.type, resolved.properties)
    gates.require_implementation(run, row, wanted)
    if context.operation.action == "RESTORE":
        resolved = await adoption.restored(run, loaded, row.name, resolved)

    have = run.store.contents(row)
    target = make_target(loaded, row.name, resolved, run.note.get("overrides") or have.overrides)
    definition = given.get("definition", row.definition)
    return Intent(loaded, row, have, target, definition, stamps, guarded="overrides" in run.note)


async def _decide(run: TaskRun, intent: Intent) -> Decision:
    row, have, target = intent.row, intent.have, intent.target

    async def ask(method: Any) -> Any:
        driver = ProviderDriver(run, intent.loaded.stack, row, have)
        return await run.call(method, driver.context, driver.resource())

    health = await examine(run.context, row, have, target, ask)
    decision = health.decide(row, have, run.context.kind(row), target)
    if decision.verdict is Verdict.UPDATE and run.note.get("replace"):
        decision = replace(decision, verdict=Verdict.REPLACE)
    return decision


def _check_allowed(intent: Intent, decision: Decision) -> None:
    if decision.verdict is Verdict.REFUSE:
        raise Rejected(decision.why, kind="NotSupported")
    if decision.verdict in (Verdict.UPDATE, Verdict.REPLACE):
        loaded = intent.loaded
        if decision.verdict in loaded.bundle.restricted_actions(
            (*loaded.spec.path, intent.row.name)
        ):
            message = f"{decision.verdict} is restricted for resource."
            raise Rejected(message, kind="ResourceActionRestricted")


async def _create(run: TaskRun, intent: Intent, decision: Decision) -> None:
    changes, old, target = Changes(run.task), intent.row, intent.target
    # A task that has outlived a worker takes one look first: its intent may have been lost.
    run.note = {"until": 0} if run.task.deaths else {}
    if run.task.deaths and isinstance(target.kind, Provider) and target.kind.natural_key:
        run.note = {"deaths": run.task.deaths}
    if old.contents and can(run.context.kind(old), HandsOver):
        run.note["release"] = old.id
        released = run.store.sealed(replace(intent.have, released=True))
        changes.rows.append((old.id, {"contents": released, "generation": old.generation + 1}))
    row = begin_create(run, changes, intent, decision)
    driver = ProviderDriver(run, intent.loaded.stack, row, target.contents, target.properties)
    has_effects = driver.provider.has_effects or "release" in run.note
    if has_effects:
        row.unanswered = True
        changes.rows.append((row.id, driver.values()))
    await run.declare(changes, has_effects=has_effects)
    await _see_through(run, intent.loaded, driver)


@dataclass
class _Update:
    """An update under way. The row keeps its old values until the provider is done."""

    contents: dict[str, Any]
    before: dict[str, Any]
    values: dict[str, Any]


async def _update(run: TaskRun, intent: Intent, decision: Decision) -> None:
    row, target = intent.row, intent.target
    update = _Update(target.contents.plain(), dict(decision.diff.before), intent.applied())
    run.note = {"update": vars(update)}
    changes = Changes(run.task, expects=row if intent.guarded else None)
    move_row(
        changes,
        intent.loaded.stack,
        row,
        "UPDATE",
        IN_PROGRESS,
        requires=requirements(row.required | intent.stamps),
        updated_at=time.time(),
        repairs=intent.repairs(run),
    )
    driver = ProviderDriver(run, intent.loaded.stack, row, intent.have)
    await run.declare(changes, has_effects=driver.provider.has_effects)
    await _see_through(run, intent.loaded, driver)


async def _see_through(run: TaskRun, loaded: LoadedStack, driver: ProviderDriver) -> None:
    """Carry out the intent that the row records, whether we committed it or a dead worker did."""
    row = driver.row

    async def finish(**values: Any) -> None:
        changes = Changes(run.task)
        values |= driver.values() | {"version": row.version + 1}
        move_row(changes, loaded.stack, row, row.action, COMPLETE, **values)
        await gates.finish(run, changes, loaded, row)

    if row.action == "UPDATE":
        return await finish(**await _update_in_place(run, driver))
    if "release" in run.note:
        await _release(run, loaded)
    return await driver.create_and_commit(finish)


async def _release(run: TaskRun, loaded: LoadedStack) -> None:
    changes = Changes(run.task)
    if old := await run.store.row(run.note["release"]):
        driver = ProviderDriver(run, loaded.stack, old)
        if can(driver.provider, HandsOver):
            await driver.drive("release", driver.provider.release)
            changes = driver.changes()
    del run.note["release"]
    run.note["deaths"] = run.task.deaths  # No create has been sent yet.
    run.note.pop("until", None)
    await run.commit(changes)


async def _update_in_place(run: TaskRun, driver: ProviderDriver) -> dict[str, Any]:
    update, provider = _Update(**run.note["update"]), driver.provider
    want = Contents(**update.contents)
    if driver.contents.released and can(provider, HandsOver):
        try:
            await driver.drive("take back", provider.take_back)
        except Interrupted:
            _note_abort(run, driver, want, frozenset())
            raise
        driver.contents.released = False
        await run.commit(driver.changes())

    found = diff(driver.contents, want, update.before)
    driver.properties = provider.Properties.model_validate(want.properties)
    driver.metadata = want.metadata
    run.secrets += (want.properties.get(name) for name in want.hidden)
    try:
        await driver.drive("update", provider.update, found)
    except Replace:
        await _start_over_as_replacement(run, driver)
    except Interrupted:
        _note_abort(run, driver, want, found.changed)
        raise
    made = driver.contents
    driver.contents = replace(
        want,
        reference=made.reference,
        attributes=made.attributes,
        data=made.data,
        changed=sorted(found.changed),
    )
    return {{"reviewed": "observed_generation"}.get(k, k): v for k, v in update.values.items()}


def _note_abort(
    run: TaskRun, driver: ProviderDriver, want: Contents, changed: frozenset[str]
) -> None:
    """The thing may have the old values or the new, and the next update goes on from either."""
    have = driver.contents
    sent = {key: want.properties.get(key) for key in changed}
    have.in_doubt = sent | have.in_doubt
    have.aborted, have.hidden = True, sorted({*have.hidden, *want.hidden})
    run.on_failure |= driver.values()


async def _start_over_as_replacement(run: TaskRun, driver: ProviderDriver) -> None:
    changes, row = Changes(run.task, while_live=True), driver.row
    changes.rows.append((row.id, {"status": COMPLETE, "task_id": None, "definition": None}))
    run.note, run.task.started = {"replace": True, "paused": True}, False
    try:
        await run.commit(changes)
    except Outdated:
        # A later operation has planned with the rows as they are, so it must do the replacing.
        changes.while_live, changes.outcome = False, DONE
        changes.events.append(row_event(driver.stack, row, "UPDATE", COMPLETE))
        raise Stop(changes) from None
    raise Outdated
