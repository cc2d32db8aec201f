"""The run's decision, made twice where values are unknown: for the least and for the most."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.outcomes import Subject
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.targets import Resolved, Target, fingerprint, make_target
from convergence.engine.steps.decision import examine, for_a_new_resource
from convergence.planning.decide import Decision, Verdict, decide, diff, restrict
from convergence.providers import Properties, Provider, ReplacesLate
from convergence.providers.abilities import can
from convergence.providers.schema import Change, changes_of
from convergence.store.formats import Contents
from convergence.template.diagnostics import Invalid
from convergence.template.unknown import UNKNOWN, is_known
from convergence.validation.properties import Fault, find_problems

_MAY_ASK = "its type may ask for it"


@dataclass(frozen=True, slots=True)
class Judgement:
    target: Target
    """Its contents may hold UNKNOWN."""
    most: Decision
    steady: Target | None
    """The target if unknown values stay what they were; None if that makes no sense."""
    least: Decision
    inputs_changed: bool = False
    """Something that goes into the stack which it holds is sure to differ."""
    may_skip_stack: bool = False


async def judge(
    context: DryRun, loaded: LoadedStack, subject: Subject, have: Contents
) -> Judgement:
    row = subject.row
    target, steady, unknown = _targets(loaded, subject, have)
    if row is None:
        decision = decide(None, have, target, for_a_new_resource(context))
        return Judgement(target, decision, steady, decision)

    def ask(method: Callable[..., Awaitable[Any]]) -> Awaitable[Any]:
        stack = loaded.stack
        return method(ResourceContext(context, stack, row), context.resource(stack, row, have))

    digest = row.fingerprint
    if steady and row.nested and not isinstance(target.kind, Provider):
        digest = fingerprint(loaded, steady, context.store.keyring)
    unless_forced = None if subject.forced else digest
    given = await examine(context, loaded, row, have, target, ask, fingerprint=unless_forced)
    least = most = decide(row, have, steady, given) if steady else Decision(Verdict.KEEP)
    if target is not steady and not least.refusal and least.verdict is not Verdict.IMPORT:
        guarded = cast(Properties, _KnownOnly(target.properties, unknown))
        try:
            most = decide(row, have, replace(target, properties=guarded), given)
        except _Undecided:
            most = Decision(Verdict.REPLACE, diff(have, target.contents), _MAY_ASK)
            if least.verdict is Verdict.REPLACE:
                least = replace(least, verdict=Verdict.UPDATE)
        # Values that could not be checked are no ground for a refusal, but restrictions are.
        most = restrict(replace(most, refusal=None), row, given)
    had, stands = given.had, most.verdict is Verdict.UPDATE and not most.refusal
    if stands and can(had, ReplacesLate) and await ask(had.may_replace):
        most = restrict(replace(most, verdict=Verdict.REPLACE, why=_MAY_ASK), row, given)
    return Judgement(target, most, steady, least, digest != row.fingerprint, given.may_skip_stack)


def _targets(
    loaded: LoadedStack, subject: Subject, have: Contents
) -> tuple[Target, Target | None, Collection[str]]:
    """The target, the steady one, and the names of the properties that are not wholly known."""
    name, given = subject.name, subject.resolved
    properties, metadata, policy = cast(
        Any, (given.properties, given.metadata, given.update_policy)
    )
    if is_blank := properties is UNKNOWN:
        kind = loaded.implementation(name, given.type).kind
        properties = dict.fromkeys(changes_of(kind.Properties) if kind else (), UNKNOWN)
    properties = {**properties, **(subject.overrides or have.overrides)}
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
        problems = find_problems(base.kind.Properties, properties) if base.kind else ()
        if any(problem.fault is not Fault.TOLERATED for problem in problems):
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
