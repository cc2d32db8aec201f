"""The expand step: from a stack's template and rows to its tasks."""

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import wants
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps import grouping
from convergence.engine.steps.layout import lay_out
from convergence.engine.threads import off_loop
from convergence.planning.graph import Kind, Node, Plan, converge, restore, visit_all
from convergence.planning.rows import CONVERGING, Action, ResourceRow
from convergence.store.commit import Changes
from convergence.store.formats import GroupState
from convergence.store.formats.tasks import Expanding, TaskInput
from convergence.store.model import Origin, Stack


async def expand(run: TaskRun) -> Changes:
    """The first task of an operation."""
    operation, options, changes = run.context.operation, run.context.options, Changes(run.task)
    loaded = await run.load(operation.stack_id)
    if operation.action == Action.DELETE:
        return await expand_delete(run, changes, loaded.stack, retain=options.retain)
    if loaded.spec.group:
        return await grouping.change_members(run, loaded)
    if operation.action not in CONVERGING or options.as_last_applied:
        return await expand_visit(run, changes, loaded.stack)
    fresh = operation.action in (Action.CREATE, Action.ADOPT)
    return await expand_template(
        run, Expanding(stack=loaded.stack.id), changes, loaded, fresh=fresh
    )


async def expand_template(
    run: TaskRun, phase: Expanding, changes: Changes, loaded: LoadedStack, *, fresh: bool
) -> Changes:
    stored = [] if fresh else await _rows(run, loaded.stack)
    wanted = await loaded.work_out(lambda: wants(loaded, run.store.keyring))
    plan = await off_loop(
        len(wanted) + len(stored),
        lambda: converge(wanted, stored, lambda row: run.context.may_skip(loaded, row)),
    )

    def describe(node: Node) -> TaskInput | None:
        return TaskInput(wanted[str(node.key)].definition) if node.kind is Kind.APPLY else None

    return await lay_out(run, phase, changes, plan, wanted, describe)


async def expand_delete(run: TaskRun, changes: Changes, stack: Stack, *, retain: bool) -> Changes:
    stored = await _rows(run, stack)
    plan = await off_loop(len(stored), lambda: converge({}, stored, lambda row: False))
    phase, given = Expanding(stack=stack.id), TaskInput(retain=True) if retain else None
    return await lay_out(run, phase, changes, plan, describe=lambda node: given)


async def expand_visit(run: TaskRun, changes: Changes, stack: Stack) -> Changes:
    operation, stored = run.context.operation, await _rows(run, stack)
    if run.context.keeps_statuses and (standby := set(GroupState.of(stack).standby)):
        stored = [row for row in stored if row.name not in standby]

    def plan() -> Plan:
        if run.context.options.as_last_applied:
            return restore(stored)
        ordered = operation.origin != Origin.DRIFT_CHECK
        return visit_all(stored, ordered=ordered, backwards=operation.action == Action.SUSPEND)

    return await lay_out(run, Expanding(stack=stack.id), changes, await off_loop(len(stored), plan))


async def _rows(run: TaskRun, stack: Stack) -> list[ResourceRow]:
    if stack.group_state:
        return await run.store.all_rows(stack.id, bare=True)
    return await run.store.bare_rows(stack.id) or []
