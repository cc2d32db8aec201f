"""The expand step: from a stack's template and rows to its tasks."""

from typing import Any

from convergence.engine import grouping
from convergence.engine.drift import has_succeeded
from convergence.engine.layout import lay_out
from convergence.engine.operations import CONVERGING
from convergence.engine.run import Run
from convergence.engine.services import Frame, off_loop
from convergence.engine.targets import wants
from convergence.planning.graph import Kind, Node, Plan, converge, restore, tour
from convergence.planning.rows import Row
from convergence.store.commit import Changes
from convergence.store.model import Origin, Stack


async def expand(run: Run) -> None:
    """The first task of an operation."""
    operation, changes = run.job.operation, Changes(run.task)
    if operation.origin == Origin.SIGNAL:
        return await grouping.resize(run)
    frame = await run.frame(operation.stack_id)
    if run.job.options.as_last_applied:
        return await expand_visit(run, changes, frame.stack)
    if operation.action in CONVERGING:
        fresh = operation.action in ("CREATE", "ADOPT")
        return await expand_template(run, changes, frame, fresh=fresh)
    if operation.action == "DELETE":
        return await expand_delete(run, changes, frame.stack, retain=run.job.options.retain)
    return await expand_visit(run, changes, frame.stack)


async def expand_template(run: Run, changes: Changes, frame: Frame, *, fresh: bool) -> None:
    job, stack = run.job, frame.stack
    stored = [] if fresh else await _rows(run, stack)
    skips = job.skips(frame.bundle.has_hooks)

    def may_skip(row: Row) -> bool:
        owes = job.options.owes_removals((*frame.spec.path, row.name))
        return skips and job.may_skip(row) and not owes

    wanted = await frame.work_out(lambda: wants(frame, run.store.keyring))
    plan = await off_loop(len(wanted) + len(stored), lambda: converge(wanted, stored, may_skip))

    def describe(node: Node) -> dict[str, Any] | None:
        if node.kind is Kind.APPLY:
            return {"definition": wanted[str(node.key)].definition}
        return None

    await lay_out(run, changes, stack.id, plan, wanted, describe)


async def expand_delete(run: Run, changes: Changes, stack: Stack, *, retain: bool) -> None:
    stored = await _rows(run, stack)
    plan = await off_loop(len(stored), lambda: converge({}, stored, lambda row: False))
    given = {"retain": True} if retain else None
    await lay_out(run, changes, stack.id, plan, describe=lambda node: given)


async def expand_visit(run: Run, changes: Changes, stack: Stack) -> None:
    operation, stored = run.job.operation, await _rows(run, stack)

    def plan() -> Plan:
        if run.job.options.as_last_applied:
            return restore(stored, lambda row: bool(row.drift) and has_succeeded(row))
        ordered = operation.origin != Origin.WATCH
        return tour(stored, ordered=ordered, backwards=operation.action == "SUSPEND")

    await lay_out(run, changes, stack.id, await off_loop(len(stored), plan))


async def _rows(run: Run, stack: Stack) -> list[Row]:
    if stack.roster:
        return await run.store.all_rows(stack.id, bare=True)
    return await run.store.bare_rows(stack.id) or []
