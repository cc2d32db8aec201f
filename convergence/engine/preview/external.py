"""A thing that the new revision names by `external_id`, or imports, is never deleted."""

from collections.abc import Iterable

from convergence.engine.errors import Refused
from convergence.engine.preview.outcomes import Action, StackPlan
from convergence.engine.resolve.view import View


async def spare_external(view: View, root: StackPlan, also: Iterable[str]) -> list[str]:
    """Mark the deletes and replacements that must leave their thing, and return those things."""
    outcomes = [outcome for _, outcome in root.walk()]
    leaving = [
        (outcome, outcome.row)
        for outcome in outcomes
        if outcome.row and outcome.action in (Action.DELETE, Action.REPLACE)
    ]
    doomed = [
        (outcome, row) for outcome, row in leaving if row.physical_id and not outcome.retained
    ]
    for outcome in outcomes:
        if outcome.has_unknown_id and any(row.type == outcome.type for _, row in doomed):
            raise Refused(
                f"This update deletes a {outcome.type}, and adds one whose external_id is not "
                "known yet, so they may be the same thing. Make the two changes one at a time."
            )
    named = {outcome.target.external_id for outcome in outcomes if outcome.target}.union(also)
    gone = {row.id for _, row in leaving}
    asked = [view.rows_with_physical_id(str(row.physical_id)) for _, row in doomed]
    for (outcome, row), others in zip(doomed, asked, strict=True):
        staying = [other for other in await others or () if other.id not in gone]
        if row.physical_id in named or any(view.store.contents(o).external for o in staying):
            outcome.retained = True
    return [str(row.physical_id) for outcome, row in doomed if outcome.retained]
