"""The expand step: from a stack's template and rows to its tasks."""

from typing import Any

from convergence.engine.lifecycle.operations import CONVERGING
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.drift import has_succeeded
from convergence.engine.resolve.targets import wants
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps import grouping
from convergence.engine.steps.layout import lay_out
from convergence.engine.threads import off_loop
from convergence.planning.graph import Kind, Node, Plan, converge, restore, tour
from convergence.planning.rows import ResourceRow
from convergence.store.commit import Changes
from convergence.store.model import Origin, Stack


async def expand(run: TaskRun) -> None:
    """The first task of an operation."""
    operation, changes = run.context.operation, Changes(run.task)
    if operation.origin == Origin.SIGNAL:
        return await grouping.resize(run)
    loaded = await run.load(operation.stack_id)
    if run.context.options.as_last_applied:
        return await expand_visit(run, changes, loaded.stack)
    if operation.action in CONVERGING:
        fresh = operation.action in ("CREATE", "ADOPT")
        return await expand_template(run, changes, loaded, fresh=fresh)
    if operation.action == "DELETE":
        return await expand_delete(run, changes, loaded.stack, retain=run.context.options.retain)
    return await expand_visit(run, changes, loaded.stack)


async def expand_template(
    run: TaskRun, changes: Changes, loaded: LoadedStack, *, fresh: bool
) -> None:
    context, stack = run.context, loaded.stack
    stored = [] if fresh else await _rows(run, stack)
    skips = context.skips(loaded.bundle.has_hooks)

    def may_skip(row: ResourceRow) -> bool:
        owes = context.options.owes_removals((*loaded.spec.path, row.name))
        return skips and context.may_skip(row) and not owes

    wanted = await loaded.work_out(lambda: wants(loaded, run.store.keyring))
    plan = await off_loop(len(wanted) + len(stored), lambda: converge(wanted, stored, may_skip))

    def describe(node: Node) -> dict[str, Any] | None:
        if node.kind is Kind.APPLY:
            return {"definition": wanted[str(node.key)].definition}
        return None

    await lay_out(run, changes, stack.id, plan, wanted, describe)


async def expand_delete(run: TaskRun, changes: Changes, stack: Stack, *, retain: bool) -> None:
    stored = await _rows(run, stack)
    plan = await off_loop(len(stored), lambda: converge({}, stored, lambda row: False))
    given = {"retain": True} if retain else None
    await lay_out(run, changes, stack.id, plan, describe=lambda node: given)


async def expand_visit(run: TaskRun, changes: Changes, stack: Stack) -> None:
    operation, stored = run.context.operation, await _rows(run, stack)

    def plan() -> Plan:
        if run.context.options.as_last_applied:
            return restore(stored, lambda row: bool(row.drift) and has_succeeded(row))
        ordered = operation.origin != Origin.DRIFT_CHECK
        return tour(stored, ordered=ordered, backwards=operation.action == "SUSPEND")

    await lay_out(run, changes, stack.id, await off_loop(len(stored), plan))


async def _rows(run: TaskRun, stack: Stack) -> list[ResourceRow]:
    if stack.group_state:
        return await run.store.all_rows(stack.id, bare=True)
    return await run.store.bare_rows(stack.id) or []
