"""The run's decision, made twice where values are unknown: for the least and for the most."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.outcomes import Subject
from convergence.engine.preview.unknowns import unveiled
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.targets import Resolved, Target, make_target
from convergence.engine.steps.decision import examine
from convergence.planning.decide import Decision, Verdict, diff
from convergence.planning.rows import FAILED, ResourceRow
from convergence.providers import Failure, Properties, Provider, ReplacesLate
from convergence.providers.abilities import can
from convergence.providers.schema import Change, changes_of
from convergence.store.formats import Contents
from convergence.template.diagnostics import Invalid
from convergence.template.unknown import UNKNOWN, is_known
from convergence.validation.properties import find_problems

_KEEP, _CREATE = Decision(Verdict.KEEP), Decision(Verdict.CREATE)


@dataclass(frozen=True, slots=True)
class Judgement:
    target: Target
    """Its contents may hold UNKNOWN."""
    most: Decision
    steady: Target | None
    """The target if unknown values stay what they were; None if that makes no sense."""
    least: Decision


async def judge(
    context: DryRun, loaded: LoadedStack, subject: Subject, have: Contents
) -> Judgement:
    row = subject.row
    target, steady, unknown = _targets(loaded, subject, have)
    if row is None:
        return Judgement(target, _CREATE, steady, _CREATE)
    if isinstance(target.kind, Provider) and (target.external_id or have.external):
        return _judge_external(row, have, target)

    def ask(method: Callable[..., Awaitable[Any]]) -> Awaitable[Any]:
        return method(
            ResourceContext(context, loaded.stack, row), context.resource(loaded.stack, row, have)
        )

    had, health = context.kind(row), await examine(context, row, have, target, ask)
    least = most = health.decide(row, have, had, steady) if steady else _KEEP
    if target is not steady and least.verdict is not Verdict.REFUSE:
        guarded = cast(Properties, _KnownOnly(target.properties, unknown))
        try:
            most = health.decide(row, have, had, replace(target, properties=guarded))
        except _Undecided:
            most = Decision(Verdict.REPLACE, diff(have, target.contents), "its type may ask for it")
            if least.verdict is Verdict.REPLACE:
                least = replace(least, verdict=Verdict.UPDATE)
        if most.verdict is Verdict.REFUSE:  # Only for values that could not be checked.
            most = replace(most, verdict=Verdict.UPDATE)
    if most.verdict is Verdict.UPDATE and can(had, ReplacesLate) and await ask(had.may_replace):
        most = replace(most, verdict=Verdict.REPLACE, why="its type may ask for it")
    return Judgement(target, most, steady, least)


def _judge_external(row: ResourceRow, have: Contents, target: Target) -> Judgement:
    if row.status == FAILED and have.external:
        return Judgement(target, _CREATE, target, _CREATE)
    if target.external_id != (row.physical_id if have.external else None):
        raise Failure("Update to property external_id is not supported.", kind="NotSupported")
    return Judgement(target, _KEEP, target, _KEEP)


def _targets(
    loaded: LoadedStack, subject: Subject, have: Contents
) -> tuple[Target, Target | None, Collection[str]]:
    """The target, the steady one, and the names of the properties that are not wholly known."""
    name, given = subject.name, subject.resolved
    properties, metadata, policy = unveiled([given.properties, given.metadata, given.update_policy])
    if is_blank := properties is UNKNOWN:
        kind = loaded.implementation(name, given.type).kind
        properties = dict.fromkeys(changes_of(kind.Properties) if kind else (), UNKNOWN)
    properties |= subject.overrides or have.overrides
    unknown = {key: value for key, value in properties.items() if not is_known(value)}
    if is_known([metadata, policy]) and not (unknown or is_blank):
        target = make_target(loaded, name, replace(given, properties=properties))
        return target, target, ()

    as_before = replace(
        given,
        properties=properties | {key: have.properties.get(key) for key in unknown},
        metadata=metadata if is_known(metadata) else have.metadata,
        update_policy=policy if is_known(policy) else have.update_policy,
        hidden=given.hidden | (unknown.keys() & have.hidden),
    )
    if is_blank:
        as_before = replace(as_before, properties=have.properties)
    steady: Target | None
    try:
        base = steady = make_target(loaded, name, as_before)
    except Invalid:
        base, steady = _unchecked(loaded, name, replace(as_before, properties=properties)), None
        if base.kind and find_problems(base.kind.Properties, properties):
            raise
    if base.kind:
        # A type may ignore a property. One that can't change will not, if the run is to succeed.
        effects = changes_of(base.kind.Properties)
        fixed = {key for key in effects if effects[key] is Change.REFUSE} if subject.row else set()
        unknown = {key: unknown[key] for key in (unknown.keys() & base.contents.properties) - fixed}
    contents = replace(
        base.contents,
        properties=base.contents.properties | unknown,
        metadata=_as_map(metadata),
        update_policy=_as_map(policy),
    )
    return replace(base, contents=contents), steady, unknown


def _unchecked(loaded: LoadedStack, name: str, resolved: Resolved) -> Target:
    target = make_target(loaded, name, resolved, checked=False)
    if target.kind:
        model = target.kind.Properties
        defaults = dict.fromkeys(changes_of(model)) | model.model_construct().plain()
        given = {key: value for key, value in resolved.properties.items() if value is not None}
        target.contents.properties = defaults | given
    return target


def _as_map(section: Mapping[str, Any] | None) -> dict[str, Any]:
    return {"": UNKNOWN} if cast(object, section) is UNKNOWN else dict(section or {})


class _Undecided(Exception):
    pass


class _KnownOnly:
    """Properties for a type's own rule on replacement, which can't answer from unknown ones."""

    def __init__(self, properties: Properties | None, unknown: Collection[str]) -> None:
        self._properties, self._unknown = properties, unknown

    def __getattr__(self, name: str) -> Any:
        if self._properties is None or name in self._unknown:
            raise _Undecided
        return getattr(self._properties, name)
