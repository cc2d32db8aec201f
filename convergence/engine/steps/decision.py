"""Gathers what `decide` needs to know of a resource. A run and a plan both come through here."""

from collections.abc import Awaitable, Callable
from typing import Any

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import Target
from convergence.engine.runtime.context import OperationContext
from convergence.planning.decide import Circumstances, Health
from convergence.planning.drift import drifted_values, guards_data
from convergence.planning.rows import FAILED, Action, ResourceRow
from convergence.providers import Provider, SurvivesFailure
from convergence.providers.abilities import can
from convergence.store.formats import Contents
from convergence.store.model import Origin

Ask = Callable[[Callable[..., Awaitable[Any]]], Awaitable[Any]]
"""Calls one of a provider's methods on the resource as it is stored."""

_NEW, _ADOPTED = Circumstances(), Circumstances(adopting=True)


def for_a_new_resource(context: OperationContext) -> Circumstances:
    return _ADOPTED if context.operation.action == Action.ADOPT else _NEW


async def examine(
    context: OperationContext,
    loaded: LoadedStack,
    row: ResourceRow,
    have: Contents,
    target: Target,
    ask: Ask,
    *,
    fingerprint: str | None,
) -> Circumstances:
    """`fingerprint` is of what goes into the stack that it holds; None never lets it be skipped."""
    is_unchanged = fingerprint is not None and fingerprint == row.fingerprint
    restricted = loaded.bundle.restricted_actions((*loaded.spec.path, row.name))
    return Circumstances(
        had=context.kind(row),
        health=await _health(context, row, have, target, ask),
        restricted=loaded.restrictions_within(row) if context.is_unplanned else restricted,
        adopting=context.operation.action == Action.ADOPT,
        repairing=context.operation.origin == Origin.REPAIR,
        asked_to_replace=row.id in context.options.replaced,
        may_skip_stack=is_unchanged and context.may_skip(loaded, row),
    )


async def _health(
    context: OperationContext, row: ResourceRow, have: Contents, target: Target, ask: Ask
) -> Health:
    had, has_failed = context.kind(row), row.status == FAILED
    if row.nested and has_failed:
        # A nested stack is mended in place, unless someone marked the resource itself unhealthy.
        child = await context.stack(str(row.physical_id))
        return Health(sound=row.action != Action.CHECK or child.status == FAILED)
    is_ours = row.contents and not (have.external or target.external_id)
    if isinstance(had, Provider) and type(had) is type(target.kind) and is_ours:
        is_spared = guards_data(had, row, have) or (have.aborted and row.action == Action.UPDATE)
        if has_failed and not is_spared:
            if can(had, SurvivesFailure) and row.physical_id and row.action != Action.CHECK:
                return Health(sound=await ask(had.is_sound))
        elif context.options.converge or row.drift or has_failed:
            seen = await ask(had.observe)
            if seen is None or seen.fault:
                return Health(sound=True, lost=seen.fault if seen else "it is gone")
            return Health(sound=True, live=drifted_values(have, seen))
    return Health()
