"""Whether the cloud's quotas can hold what a plan would make.

An old thing is deleted only after its replacement is made, and others only at the end. So deletes
make no room, except those of a rolling group's earlier batches.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from convergence.engine.preview.outcomes import Action, Outcome, StackPlan
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.view import View
from convergence.planning.rows import ResourceRow
from convergence.providers import Failure, UsesQuota
from convergence.providers.abilities import can
from convergence.template.unknown import UNKNOWN

_SECONDS_FOR_THE_CLOUD = 15
_OUTCOMES_A_TURN = 500


async def quota_warnings(view: View, plan: StackPlan) -> list[str]:
    tally = _Tally(view, plan)
    need = await tally.of_stack(plan)
    amounts = sorted((need.lasting + need.passing).items())
    warnings = await asyncio.gather(*(tally.warning(*amount) for amount in amounts))
    return [warning for warning in warnings if warning]


@dataclass(slots=True)
class _Need:
    lasting: Counter[str] = field(default_factory=Counter)
    passing: Counter[str] = field(default_factory=Counter)
    """Given back when the things that are replaced have been deleted."""


def _sum(needs: Iterable[_Need]) -> _Need:
    total = _Need()
    for need in needs:
        total.lasting.update(need.lasting)
        total.passing.update(need.passing)
    return total


class _Tally:
    def __init__(self, view: View, plan: StackPlan) -> None:
        stack = plan.loaded.stack
        self._view = view
        no_row = ResourceRow(0, stack.root_id, stack.id, "", "", 0)
        self._context = ResourceContext(view, stack, no_row)
        self._kinds: dict[str, UsesQuota] = {}
        """A type that can read each quota."""
        self._has_cloud = bool(view.cloud_site and view.services.serves(view.cloud_site))
        self._is_cloud_slow = False
        self._counted = 0

    async def of_stack(self, plan: StackPlan) -> _Need:
        """Like members of a group share one outcome, which is worked out once."""
        needs = {id(outcome): outcome for outcome in plan.outcomes.values()}
        each = {key: await self._of_resource(outcome) for key, outcome in needs.items()}
        alike = Counter(map(id, plan.outcomes.values()))
        total = _sum(_times(need, alike[key]) for key, need in each.items())
        if total.passing and plan.group_plan:
            total.passing = Counter()
            for batch in plan.group_plan.batches:
                names = filter(plan.outcomes.__contains__, [*batch.put, *batch.mend])
                total.passing |= _sum(each[id(plan.outcomes[name])] for name in names).passing
        return total

    async def _of_resource(self, outcome: Outcome) -> _Need:
        self._counted += 1
        if self._counted % _OUTCOMES_A_TURN == 0:
            await asyncio.sleep(0)
        frees_the_old = outcome.action is Action.REPLACE and not outcome.retained
        if outcome.inside:
            inner = await self.of_stack(outcome.inside)
            return _Need(passing=inner.lasting + inner.passing) if frees_the_old else inner
        target, row = outcome.target, outcome.row
        if outcome.action is Action.IMPORT:
            return _Need()
        if not (outcome.action and target and can(target.kind, UsesQuota)) or target.external_id:
            return _Need()
        new = await self._use(target.kind, target.contents.properties, outcome.masked)
        if not (new and row and row.physical_id and row.implementation == target.implementation):
            return _Need(new)
        had = self._view.store.contents(row).properties
        old = await self._use(target.kind, had, outcome.masked)
        if outcome.action is Action.UPDATE:
            return _Need(new - old)
        return _Need(new - old, new & old) if frees_the_old else _Need(new)

    async def _use(
        self, kind: UsesQuota, properties: Mapping[str, Any], masked: Iterable[str]
    ) -> Counter[str]:
        """A sum would give away a hidden size, so that is left out like one not yet known."""
        shown = {**properties, **dict.fromkeys(masked, UNKNOWN)}
        use = Counter(await self._ask(kind, kind.quota_use, shown))
        self._kinds.update(dict.fromkeys(use, kind))
        return use

    async def warning(self, name: str, amount: int) -> str | None:
        kind = self._kinds[name]
        quota = await self._ask(kind, kind.quota, name)
        if quota is None or quota.used + amount <= quota.limit:
            return None
        free = max(quota.limit - quota.used, 0)
        return (
            f"The quota of {name.replace('_', ' ')} can't hold this plan: it needs up to "
            f"{amount:,} more, and {free:,} of {quota.limit:,} are free."
        )

    async def _ask(self, kind: object, method: Any, argument: object) -> Any:
        """None if the cloud does not say. A plan is still of use without its warnings."""
        if getattr(kind, "site", None) == "cloud" and (self._is_cloud_slow or not self._has_cloud):
            return None
        try:
            async with asyncio.timeout(_SECONDS_FOR_THE_CLOUD):
                return await method(self._context, argument)
        except TimeoutError:
            self._is_cloud_slow = True
        except Failure:
            pass
        return None


def _times(need: _Need, count: int) -> _Need:
    lasting, passing = (
        Counter({name: amount * count for name, amount in part.items()})
        for part in (need.lasting, need.passing)
    )
    return _Need(lasting, passing)
