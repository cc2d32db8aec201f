"""Rows that the run would delete, with all that they hold."""

from convergence.engine.preview.dry_run import by_turns
from convergence.engine.preview.outcomes import Action, Cause, Outcome
from convergence.engine.resolve.view import View
from convergence.engine.threads import off_loop
from convergence.groups.base import GroupType
from convergence.planning.rows import ResourceRow


async def remove(
    view: View, rows: list[ResourceRow], cause: Cause, *, sure: bool, retained: bool = False
) -> list[tuple[str, Outcome]]:
    def removal(row: ResourceRow) -> tuple[str, Outcome]:
        kept, least = retained or row.policy == "Retain", Action.DELETE if sure else None
        return row.name, Outcome(row.type, Action.DELETE, least, cause, row, retained=kept)

    gone = await off_loop(
        len(rows), lambda: [removal(row) for row in rows if not row.never_existed]
    )
    holders = [outcome for _, outcome in gone if outcome.row and outcome.row.nested]
    await by_turns(lambda holder: empty(view, holder, cause), holders)
    return gone


async def empty(view: View, holder: Outcome, cause: Cause) -> None:
    """Note what goes with the nested stack of a resource that is deleted or replaced."""
    assert holder.row is not None
    kind, stack_id = (
        view.services.catalog.get(holder.row.implementation or ""),
        holder.row.physical_id,
    )
    holder.held_members = isinstance(kind, GroupType)
    if holder.held_members:
        rows = await view.store.all_rows(str(stack_id), bare=True)
    else:
        rows = await view.store.bare_rows(str(stack_id)) or []
    holder.former = await remove(view, rows, cause, sure=holder.certain, retained=holder.retained)
