"""What a decision needs to know of a thing beyond its row. Runs and plans both ask here."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from convergence.engine.resolve.drift import ASK_FOR_A_NEW_ONE, drifted_values, guards_data
from convergence.engine.resolve.targets import Target
from convergence.engine.runtime.context import OperationContext
from convergence.planning.decide import Decision, Verdict, decide
from convergence.planning.rows import FAILED, ResourceRow
from convergence.providers import Provider, SurvivesFailure
from convergence.providers.abilities import can
from convergence.providers.schema import ResourceType
from convergence.store.formats import Contents

Ask = Callable[[Callable[..., Awaitable[Any]]], Awaitable[Any]]
"""Calls one of a provider's methods on the resource as it is stored."""


@dataclass(frozen=True, slots=True)
class Health:
    sound: bool = False
    """Its row is FAILED, but it can still be used."""
    live: Mapping[str, Any] | None = None
    """Values that have drifted."""
    lost: str | None = None
    """Why it is of no use."""

    def decide(
        self, row: ResourceRow, have: Contents, had: ResourceType | None, want: Target
    ) -> Decision:
        if self.lost and not guards_data(had, row, have):
            return Decision(Verdict.REPLACE, why=self.lost)
        decision = decide(row, have, had, want, sound=self.sound, live=self.live)
        if self.lost and decision.verdict is Verdict.KEEP:
            return Decision(Verdict.LEAVE, why=self.lost)
        if self.lost and decision.verdict is Verdict.UPDATE:
            why = f"It can't be updated, since {self.lost}. {ASK_FOR_A_NEW_ONE}"
            return Decision(Verdict.REFUSE, decision.diff, why)
        if decision.verdict is Verdict.KEEP and have.released:
            return replace(decision, verdict=Verdict.UPDATE)
        return decision


_AS_STORED = Health()


async def examine(
    context: OperationContext, row: ResourceRow, have: Contents, target: Target, ask: Ask
) -> Health:
    had = context.kind(row)
    if row.nested and row.status == FAILED:
        # A nested stack is mended in place, unless someone marked the resource itself unhealthy.
        child = await context.stack(str(row.physical_id))
        return Health(sound=row.action != "CHECK" or child.status == FAILED)
    if isinstance(had, Provider) and type(had) is type(target.kind) and row.contents:
        is_spared = guards_data(had, row, have) or (have.aborted and row.action == "UPDATE")
        if row.status == FAILED and not is_spared:
            if can(had, SurvivesFailure) and row.physical_id and row.action != "CHECK":
                return Health(sound=await ask(had.is_sound))
        elif context.options.converge or row.drift or row.status == FAILED:
            seen = await ask(had.observe)
            if seen is None or seen.fault:
                return Health(sound=True, lost=seen.fault if seen else "it is gone")
            return Health(sound=True, live=drifted_values(have, seen))
    return _AS_STORED
