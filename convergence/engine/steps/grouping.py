"""A group's task: it inserts one batch at a time, and is itself the barrier between them."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from convergence.engine.errors import scrub
from convergence.engine.events import row_event
from convergence.engine.lifecycle import operations, rollouts
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.checks import ask_the_cloud, conclude
from convergence.engine.resolve.targets import child_spec, known_type, make_target, resolve_member
from convergence.engine.resolve.values import members, reference
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps import layout
from convergence.engine.steps.group_planner import GroupPlan, GroupPlanner
from convergence.engine.steps.intent import Intent
from convergence.engine.threads import off_loop
from convergence.groups.base import GroupType
from convergence.groups.sizing import after_update
from convergence.planning.graph import Kind, Node, Want, converge
from convergence.planning.rows import FAILED, IN_PROGRESS, ResourceRow
from convergence.providers import Failure
from convergence.providers.schema import changes_of
from convergence.store import transitions as to
from convergence.store.commit import AWAIT, Changes, Finish, Park
from convergence.store.formats import GroupState
from convergence.store.formats.codec import from_text, to_text
from convergence.store.formats.documents import Rollout
from convergence.store.formats.tasks import (
    AwaitResume,
    ChangeMembers,
    Checkpoint,
    Expanding,
    GroupAgenda,
    GroupStep,
    Pause,
    Rebalance,
    Retry,
    Starting,
    TaskInput,
    Verb,
)
from convergence.store.model import State, Task
from convergence.store.queries import locked
from convergence.store.queries import rollouts as rollout_queries
from convergence.store.transaction import Transaction
from convergence.validation import parse_properties, validate_nested

_LONGEST_BACKOFF = 60


async def plan_update(
    run: TaskRun,
    phase: Expanding,
    changes: Changes,
    intent: Intent,
    group: LoadedStack,
    *,
    fresh: bool,
) -> GroupAgenda:
    """Decide what the group is to do, and check it, before anything in the group changes."""
    parent, row = intent.loaded.stack, intent.row
    plan = await GroupPlanner(run.context, group, row, fresh=fresh).plan(parent, intent.target)
    for entry in plan.unmatched:
        reason = scrub(f"Removal ignored: no member is known as {entry}", run.secrets)
        changes.events.append(row_event(parent, row, row.action, IN_PROGRESS, reason))
    if fresh and (sizes := plan.state.sizes) and plan.size != after_update(plan.size, sizes):
        changes.then = lambda tx: locked.mark_holders_scaled(tx, group.stack)  # It is adopted so.
    changes.blobs = {key: run.store.seal(stored) for key, stored in plan.definitions.items()}
    for key, stored in plan.definitions.items():
        run.context.services.keep_member(key, stored)
    return await _begin(run, phase, changes, group, plan, fresh=fresh)


async def change_members(run: TaskRun, group: LoadedStack) -> Changes:
    """The first task of an operation on a group's own stack: a resize, or a user's update."""
    if (row := await run.row()) is None:
        raise Failure("The group is gone.")
    changes, planner = Changes(run.task), GroupPlanner(run.context, group, row, fresh=False)
    if (given := run.context.options.members) is not None:
        plan = await planner.plan_members(given)
    else:
        changes.change(row, to.Reconciled(observed_generation=row.generation))
        plan = await planner.plan_resize()
    phase = run.journal.phase = Expanding(stack=group.stack.id)
    agenda = await _begin(run, phase, changes, group, plan, fresh=False)
    return await carry_out(run, phase, changes, agenda)


async def _begin(
    run: TaskRun,
    phase: Expanding,
    changes: Changes,
    group: LoadedStack,
    plan: GroupPlan,
    *,
    fresh: bool,
) -> GroupAgenda:
    await _validate_new_members(run, group, plan, fresh=fresh)
    state, stack = plan.state, group.stack
    phase.group_state = replace(state, settled=True)
    # Until the join, the members are in doubt: the next change must read them.
    meanwhile = replace(state, settled=False, rolling=state.rolling or plan.rolls)
    if not fresh and state.files_digest != GroupState.of(stack).files_digest:
        meanwhile.files_digest = None
    saved = to.GroupStateSaved(group_state=to_text(meanwhile))
    changes.change_stack(stack, saved, to.Resized(size=plan.size))
    if stack.rollout:
        changes.change_stack(stack, to.RolloutSaved(rollout=None))
    if stack.id in run.context.options.standby:  # No check looks at them now, so none would do it.
        changes.then = lambda tx: rollout_queries.clear_drift(tx, stack, state.standby)
    steps = await off_loop(state.count, lambda: list(_steps(plan, fresh=fresh)))
    return GroupAgenda(stack.id, state.member, plan.by_name, plan.is_chain, state.balancers, steps)


async def strict_pass(run: TaskRun, loaded: LoadedStack) -> None:
    """The one pass that a nested stack gets, before anything in it is made."""
    run.journal.strict_passes += 1
    report = await loaded.work_out(lambda: validate_nested(loaded.blueprint, loaded.catalog))
    await conclude(run.context, report)


async def _validate_new_members(
    run: TaskRun, group: LoadedStack, plan: GroupPlan, *, fresh: bool
) -> None:
    """Once for each distinct definition, so that like members cost one pass in all."""
    distinct: dict[tuple[str, str | None], str] = {}
    by_name = group.maps_by_name
    for batch in plan.batches:
        for name in batch.put:
            if name not in plan.existing:
                distinct.setdefault(plan.likeness(name, by_name=by_name), name)

    plain_members, of_the_group = False, [*run.secrets]
    for checked, ((key, _), name) in enumerate(distinct.items(), 1):
        resolved = resolve_member(plan.definitions[key], name, group.spec.visible)
        run.secrets[:] = *of_the_group, *resolved.secrets
        if kind := known_type(group, name, resolved.type).kind:
            plain_members = True
            values = parse_properties(kind.Properties, resolved.properties, hidden=resolved.hidden)
            await ask_the_cloud(run.context, values)
        else:
            stack = replace(group.stack, name=f"{group.stack.name}-{name}")
            spec = child_spec(group, name, make_target(group, name, resolved))
            await strict_pass(run, LoadedStack(stack, spec, group.bundle, group.catalog))
        if not checked % 100:
            await asyncio.sleep(0)
    run.journal.strict_passes += plain_members and fresh


def _steps(plan: GroupPlan, *, fresh: bool) -> Iterator[GroupStep]:
    balanced = bool(plan.state.balancers)
    for position, batch in enumerate(plan.batches):
        if batch.checkpoint is not None or (position and plan.pause):
            if balanced:
                yield Rebalance(without=[])
            if batch.checkpoint is None:
                yield Pause(seconds=plan.pause)
            else:
                yield AwaitResume(reached=batch.checkpoint, total=plan.changing)
        if balanced and (leaving := plan.existing.intersection(batch.put).union(batch.drop)):
            yield Rebalance(without=sorted(leaving))
        verbs = (Verb.APPLY, batch.put), (Verb.REAPPLY, batch.mend), (Verb.DELETE, batch.drop)
        todo = [(verb, name) for verb, names in verbs for name in names]
        # A chain's members have edges between them, so they are planned in one piece.
        size = max(len(todo), 1) if plan.is_chain else layout.CHUNK
        bulk = len(todo) >= layout.BULK_FROM
        for start in range(0, len(todo), size):
            some, more = todo[start : start + size], start + size < len(todo)
            yield ChangeMembers(changes=some, more=more, bulk=bulk, fresh=fresh)
        if plan.state.failures and plan.state.failures.retries:
            yield Retry()
    if balanced:
        yield Rebalance(without=[])


async def carry_out(
    run: TaskRun, phase: Expanding, changes: Changes, agenda: GroupAgenda
) -> Changes:
    if len(agenda.steps) > 1:
        changes.agenda = await off_loop(layout.CHUNK, lambda: to_text(agenda))
    return await _advance(run, phase, changes, agenda)


async def next_batch(run: TaskRun, phase: Expanding) -> Changes:
    """The barrier has opened, a pause is over, or another worker died here."""

    async def read() -> tuple[GroupAgenda, int]:
        text = await run.store.agenda(run.task.id) or ""
        return await off_loop(len(text) // 100, lambda: from_text(GroupAgenda, text)), len(text)

    if (await run.context.stack(phase.stack)).status == FAILED:  # A group above has taken that.
        return Changes(run.task, Finish(State.CANCELLED, skips_successors=True), agenda="")
    agenda, _ = await run.context.once(("agenda", run.task.id), read, lambda found: 8 * found[1])
    return await _advance(run, phase, Changes(run.task), agenda)


async def _advance(
    run: TaskRun, phase: Expanding, changes: Changes, agenda: GroupAgenda
) -> Changes:
    task = run.task
    while True:
        step = agenda.steps[phase.position] if agenda.steps else None
        if isinstance(step, ChangeMembers):
            await _add_members(run, changes, agenda, step)
        elif isinstance(step, Rebalance):
            await _add_balancers(run, changes, agenda, set(step.without), phase.group_state)
        elif isinstance(step, Retry) and await _retry(run, phase, changes, agenda):
            return changes
        phase.position += 1
        task.kind = Kind.GROUP if phase.position < len(agenda.steps) else Kind.JOIN
        if not (isinstance(step, ChangeMembers) and step.more):
            break
        await run.journal.commit(changes)
        changes = Changes(task)
    if task.kind is Kind.JOIN and len(agenda.steps) > 1:
        changes.agenda = ""
    changes.outcome = Park(time.time() + step.seconds) if isinstance(step, Pause) else AWAIT
    if isinstance(step, AwaitResume):
        changes.outcome, changes.then = Park(), partial(_await_resume, run, agenda.stack, step)
    return changes


async def _await_resume(run: TaskRun, group_id: str, step: AwaitResume, tx: Transaction) -> None:
    if live := await operations.under_way(tx, run.task.root_id, run.task.operation_id):
        await rollouts.pause(tx, live, await tx.stack(group_id), (step.reached, step.total))


async def _retry(run: TaskRun, phase: Expanding, changes: Changes, agenda: GroupAgenda) -> bool:
    """Delete failed members, back off, and make them again: one of these. False if none is left."""
    assert phase.group_state and phase.group_state.failures
    rollout, names = Rollout.of(await run.context.stack(agenda.stack)), phase.retrying
    if not names:
        allowed = phase.group_state.failures.retries
        due = [name for name in rollout.failed if rollout.retried.get(name, 0) < allowed]
        if not due:
            return False
        phase.retrying = due[: layout.CHUNK]
        todo = [(Verb.DELETE, name) for name in await _unfinished(run, agenda, phase.retrying)]
    elif not phase.backed_off:
        seconds = min(2 ** rollout.retried.get(names[0], 0), _LONGEST_BACKOFF)
        phase.backed_off = True
        changes.outcome = Park(time.time() + seconds * random.uniform(0.5, 1))
        return True
    else:
        steps = (step for step in agenda.steps if isinstance(step, ChangeMembers))
        mended = {name for step in steps for verb, name in step.changes if verb == Verb.REAPPLY}
        todo = [(Verb.REAPPLY if name in mended else Verb.APPLY, name) for name in names]
        phase.retrying, phase.backed_off = [], False
        changes.then = lambda tx: rollouts.count_retries(tx, agenda.stack, names)
    bulk = len(todo) >= layout.BULK_FROM
    step = ChangeMembers(changes=todo, more=False, bulk=bulk, fresh=False)
    await _add_members(run, changes, agenda, step)
    changes.outcome = AWAIT
    return True


async def _unfinished(run: TaskRun, agenda: GroupAgenda, names: list[str]) -> list[str]:
    """Those that have never been in service, and so can go whole. The others are applied again."""
    group = await run.load(agenda.stack)
    if run.context.options.since_fallback:  # A new member may hold what was moved or imported.
        return []
    rows = await run.store.incarnations(agenda.stack, names, bare=True)
    kept = {row.name for row in rows if row.state != "CREATE_FAILED" or group.is_protected(row)}
    return sorted({row.name for row in rows} - kept)


async def _add_members(
    run: TaskRun, changes: Changes, agenda: GroupAgenda, step: ChangeMembers
) -> None:
    names = [name for _, name in step.changes]
    stored = [] if step.fresh else await run.store.incarnations(agenda.stack, names, bare=True)
    rows: dict[str, list[ResourceRow]] = defaultdict(list)
    for row in sorted(stored, key=lambda row: not row.current):
        rows[row.name].append(row)

    wanted: dict[str, Want] = {}
    inputs: dict[str, TaskInput] = {}
    by_digest: dict[str, Want] = {}
    delete, reapply = Verb.DELETE, Verb.REAPPLY
    for verb, name in step.changes:
        if verb is delete:
            continue
        own = rows[name][0].own_definition if verb is reapply and name in rows else None
        digest = own or agenda.by_name.get(name) or str(agenda.member)
        if digest not in by_digest:
            by_digest[digest] = Want((await run.context.member(digest))[0].member.type, digest)
        want = by_digest[digest]
        given = inputs[name] = TaskInput(digest, force=verb is reapply, validated=name not in rows)
        if agenda.is_chain and name != "0":
            given.after = (str(int(name) - 1),)
            want = replace(want, requires=frozenset(given.after & wanted.keys()))
        wanted[name] = want

    def describe(node: Node) -> TaskInput | None:
        return inputs[str(node.key)] if node.kind is Kind.APPLY else None

    plan = converge(wanted, stored, lambda row: False)
    layout.designate_current_rows(changes, plan)
    layout.add(changes, agenda.stack, layout.number(run, plan, wanted, describe), step.bulk)


async def _add_balancers(
    run: TaskRun, changes: Changes, agenda: GroupAgenda, leaving: set[str], state: GroupState | None
) -> None:
    """Apply each load balancer again, with the members that are and stay in service."""
    context, mine, store = run.context, run.task, run.store
    group = await context.load(agenda.stack)
    kind = group.catalog[str(group.spec.group)]
    assert isinstance(kind, GroupType)
    instances = [
        reference(context, row, store.contents(row)).value
        for row in await members(context, agenda.stack, kind, state)
        if row.status != FAILED and row.name not in leaving
    ]
    start = Checkpoint(Starting(past_hook=True, overrides={"Instances": instances}))
    parent = await context.stack(mine.stack_id)
    for name in agenda.balancers:
        row = await context.find_row(parent, name)
        if row is None or row.contents is None or not await _takes_instances(run, row):
            raise Failure(f"Unsupported resource '{name}' in LoadBalancerNames", kind="Error")
        if not (await context.load(row.stack_id)).defines(row.name):
            raise Failure(f"The load balancer {row.name} is no longer in the stack's template.")
        id = store.new_id()
        task = Task(id, mine.operation_id, mine.root_id, row.stack_id, Kind.APPLY, row.id)
        task.state, task.successors = State.READY, f"[{mine.id}]"
        task.input, task.checkpoint = to_text(TaskInput(turn=id)), store.seal(start)
        changes.new_tasks.append(task)
        changes.awaits += 1


async def _takes_instances(run: TaskRun, row: ResourceRow) -> bool:
    if kind := run.context.kind(row):
        return "Instances" in changes_of(kind.Properties)
    stack = await run.context.stack(str(row.physical_id))
    return "Instances" in (await run.context.services.load(stack)).blueprint.template.parameters
