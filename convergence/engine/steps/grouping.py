"""A group's task: it inserts one batch at a time, and is itself the barrier between them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_json

from convergence.engine.errors import scrub
from convergence.engine.events import row_event
from convergence.engine.lifecycle.operations import DEFAULT_TIMEOUT_MINS
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.checks import ask_the_cloud, strict_pass
from convergence.engine.resolve.targets import child_spec, known_type, make_target
from convergence.engine.resolve.values import members, reference
from convergence.engine.runtime.run import TaskRun
from convergence.engine.services import plain
from convergence.engine.steps import layout
from convergence.engine.steps.group_planner import GroupPlan, GroupPlanner
from convergence.engine.steps.intent import Intent
from convergence.engine.threads import off_loop
from convergence.groups.base import GroupType
from convergence.planning.graph import Kind, Node, Want, converge
from convergence.planning.rows import FAILED, ResourceRow
from convergence.providers import Failure
from convergence.providers.schema import changes_of
from convergence.store.commit import AWAIT, Changes, Park
from convergence.store.formats import GroupState
from convergence.store.model import State, Task
from convergence.validation import parse_properties

PUT, MEND, DROP = "put", "mend", "drop"


@dataclass
class Agenda:
    """A group's course as steps, stored so that any worker can take the next."""

    stack: str
    member: str | None
    by_name: dict[str, str]
    is_chain: bool
    balancers: list[str]
    steps: list[dict[str, Any]]
    """Each has `changes` (verbs and names) or `balance` (members to leave out) or `pause`.
    The next step begins when all before it are done, unless this one says `more`.
    `fresh` says that none of the names has a row yet."""


async def survey(
    run: TaskRun, changes: Changes, intent: Intent, group: LoadedStack, *, fresh: bool
) -> Agenda:
    """Decide what the group is to do, and check it, before anything in the group changes."""
    parent = intent.loaded.stack
    group_plan = await GroupPlanner(run.context, group, intent.row, fresh=fresh).plot(
        parent, intent.target
    )
    timeout = 60 * (parent.timeout_mins or DEFAULT_TIMEOUT_MINS)
    if (pauses := group_plan.pause * (len(group_plan.batches) - 1)) >= timeout:
        raise Failure(
            f"The current update policy will result in stack update timeout: its pauses add up "
            f"to {pauses:g} s, and the stack's timeout is {timeout} s.",
            kind="ValueError",
        )
    for entry in group_plan.unmatched:
        reason = scrub(f"Removal ignored: no member is known as {entry}", run.secrets)
        changes.events.append(
            row_event(parent, intent.row, intent.row.action, "IN_PROGRESS", reason)
        )
    return await _adopt_course(run, changes, group, group_plan, fresh=fresh)


async def resize(run: TaskRun) -> None:
    """The first task of a signal's operation."""
    group, row = await run.load(run.context.operation.stack_id), await run.row()
    if row is None:
        raise Failure("The group is gone.")
    changes = Changes(run.task, rows=[(row.id, {"observed_generation": row.generation})])
    group_plan = await GroupPlanner(run.context, group, row, fresh=False).resize()
    await carry_out(run, changes, await _adopt_course(run, changes, group, group_plan, fresh=False))


async def _adopt_course(
    run: TaskRun, changes: Changes, group: LoadedStack, group_plan: GroupPlan, *, fresh: bool
) -> Agenda:
    await _validate_new_members(run, group, group_plan, fresh=fresh)
    group_state, stack, seal = group_plan.group_state, group.stack, run.store.keyring.seal
    resizing = run.context.operation.stack_id == stack.id
    if not resizing:
        changes.blobs = {
            key: seal(stored.plain()) for key, stored in group_plan.definitions.items()
        }
        for key, stored in group_plan.definitions.items():
            run.context.once.put(key, stored)
    # Until the join, the members are in doubt: the next change must read them.
    run.note |= {"stack": stack.id, "roster": replace(group_state, settled=True).text()}
    reach = group_state.reach if group_state.reach == GroupState.of(stack).reach or fresh else None
    stack.group_state = replace(
        group_state, settled=False, reach=reach, rolling=group_state.rolling or group_plan.rolls
    ).text()
    stack.size = group_plan.size
    changes.stacks.append((stack.id, {"group_state": stack.group_state, "size": stack.size}))
    steps = await off_loop(group_state.count, lambda: list(_steps(group_plan, fresh=fresh)))
    return Agenda(
        stack.id,
        group_state.member,
        group_plan.by_name,
        group_plan.is_chain,
        group_state.balancers,
        steps,
    )


async def _validate_new_members(
    run: TaskRun, group: LoadedStack, group_plan: GroupPlan, *, fresh: bool
) -> None:
    """Once for each distinct definition, so that like members cost one pass in all."""
    distinct: dict[tuple[str, str | None], str] = {}
    by_name = group.maps_by_name
    for batch in group_plan.batches:
        for name in batch.put:
            if name not in group_plan.existing:
                distinct.setdefault(group_plan.likeness(name, by_name=by_name), name)

    plain_members, of_the_group = False, [*run.secrets]
    for checked, ((key, _), name) in enumerate(distinct.items(), 1):
        resolved = group_plan.definitions[key].resolve(name)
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
    run.passes += plain_members and fresh


def _steps(group_plan: GroupPlan, *, fresh: bool) -> Iterator[dict[str, Any]]:
    balanced = bool(group_plan.group_state.balancers)
    for position, batch in enumerate(group_plan.batches):
        if position and group_plan.pause:
            if balanced:
                yield {"balance": []}
            yield {"pause": group_plan.pause}
        if balanced and (leaving := group_plan.existing.intersection(batch.put).union(batch.drop)):
            yield {"balance": sorted(leaving)}
        verbs = (PUT, batch.put), (MEND, batch.mend), (DROP, batch.drop)
        todo = [(verb, name) for verb, names in verbs for name in names]
        # A chain's members have edges between them, so they are planned in one piece.
        size = max(len(todo), 1) if group_plan.is_chain else layout.CHUNK
        bulk = len(todo) >= layout.BULK_FROM
        for start in range(0, len(todo), size):
            more = start + size < len(todo)
            yield {
                "changes": todo[start : start + size],
                "more": more,
                "bulk": bulk,
                "fresh": fresh,
            }
    if balanced:
        yield {"balance": []}


async def carry_out(run: TaskRun, changes: Changes, agenda: Agenda) -> None:
    if len(agenda.steps) > 1:
        changes.agenda = await off_loop(
            layout.CHUNK * (len(agenda.steps) - 1), lambda: to_json(plain(agenda)).decode()
        )
    run.note["step"] = 0
    await _advance(run, changes, agenda)


async def next_batch(run: TaskRun) -> None:
    """The barrier has opened, a pause is over, or another worker died here."""

    async def read() -> Agenda:
        return Agenda(**await run.store.agenda(run.task.id))

    await _advance(run, Changes(run.task), await run.context.once(("agenda", run.task.id), read))


async def _advance(run: TaskRun, changes: Changes, agenda: Agenda) -> None:
    note, task = run.note, run.task
    while True:
        step = agenda.steps[note["step"]] if agenda.steps else {}
        if "changes" in step:
            await _add_members(run, changes, agenda, step)
        elif "balance" in step:
            await _add_balancers(run, changes, agenda, set(step["balance"]))
        note["step"] += 1
        task.kind = Kind.GROUP if note["step"] < len(agenda.steps) else Kind.JOIN
        if not step.get("more"):
            break
        await run.commit(changes)
        changes = Changes(task)
    if task.kind is Kind.JOIN and len(agenda.steps) > 1:
        changes.agenda = ""
    changes.outcome = Park(time.time() + step["pause"]) if "pause" in step else AWAIT
    await run.commit(changes)


async def _add_members(
    run: TaskRun, changes: Changes, agenda: Agenda, step: dict[str, Any]
) -> None:
    todo: Sequence[Sequence[str]] = step["changes"]
    names = [name for _, name in todo]
    stored = (
        [] if step.get("fresh") else await run.store.incarnations(agenda.stack, names, bare=True)
    )
    rows: dict[str, list[ResourceRow]] = defaultdict(list)
    for row in sorted(stored, key=lambda row: not row.current):
        rows[row.name].append(row)

    wanted: dict[str, Want] = {}
    inputs: dict[str, dict[str, Any]] = {}
    by_digest: dict[str, Want] = {}
    for verb, name in todo:
        if verb == DROP:
            continue
        own = rows[name][0].definition if verb == MEND and name in rows else None
        digest = own or agenda.by_name.get(name) or str(agenda.member)
        if digest not in by_digest:
            by_digest[digest] = Want((await run.context.member(digest)).member.type, digest)
        want = by_digest[digest]
        given = inputs[name] = {"definition": digest}
        if agenda.is_chain and wanted:
            given["after"] = [next(reversed(wanted))]
            want = replace(want, requires=frozenset(given["after"]))
        if verb == MEND:
            given["force"] = True
        if name not in rows:
            given["validated"] = True
        wanted[name] = want

    def describe(node: Node) -> dict[str, Any] | None:
        return inputs[str(node.key)] if node.kind is Kind.APPLY else None

    plan = converge(wanted, stored, lambda row: False)
    layout.flip(changes, plan)
    layout.add(run, changes, agenda.stack, layout.number(run, plan, wanted, describe), step["bulk"])


async def _add_balancers(run: TaskRun, changes: Changes, agenda: Agenda, leaving: set[str]) -> None:
    """Apply each load balancer again, with the members that are and stay in service."""
    context, mine, store = run.context, run.task, run.store
    group = await context.load(agenda.stack)
    kind = group.catalog[str(group.spec.group)]
    assert isinstance(kind, GroupType)
    instances = [
        reference(context, row, store.contents(row)).value
        for row in await members(context, agenda.stack, kind)
        if row.status != FAILED and row.name not in leaving
    ]
    parent = await context.stack(mine.stack_id)
    for name in agenda.balancers:
        row = await context.find_row(parent, name)
        if row is None or row.contents is None or not await _takes_instances(run, row):
            raise Failure(f"Unsupported resource '{name}' in LoadBalancerNames", kind="Error")
        task = Task(
            store.new_id(), mine.operation_id, mine.root_id, row.stack_id, Kind.APPLY, row.id
        )
        task.state, task.successors = State.READY, f"[{mine.id}]"
        task.input = to_json({"turn": task.id}).decode()
        task.note = store.keyring.seal({"overrides": {"Instances": instances}, "paused": True})
        changes.new_tasks.append(task)
        changes.awaits += 1


async def _takes_instances(run: TaskRun, row: ResourceRow) -> bool:
    if kind := run.context.kind(row):
        return "Instances" in changes_of(kind.Properties)
    stack = await run.context.stack(str(row.physical_id))
    return "Instances" in (await run.services.load(stack)).blueprint.template.parameters
