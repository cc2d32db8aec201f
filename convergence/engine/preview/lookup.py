"""References, attributes and outputs as they will be. What no change touches is read from rows."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from convergence.engine.preview.dry_run import by_turns
from convergence.engine.preview.outcomes import Action, Outcome, StackPlan
from convergence.engine.resolve import values
from convergence.engine.resolve.values import NOTHING, Lookup, Value
from convergence.engine.resolve.view import View
from convergence.groups.base import GroupType, NamedGroup, Path, Reading
from convergence.planning.rows import ResourceRow
from convergence.providers import Failure
from convergence.store.queries.links import STACK_OUTPUT
from convergence.template.unknown import UNKNOWN

NOT_YET = Value(UNKNOWN)


class PlannedLookup(Lookup):
    def __init__(
        self, view: View, rows: Mapping[str, ResourceRow | None], planned: StackPlan
    ) -> None:
        super().__init__(view, rows)
        self._outcomes = planned.outcomes

    @classmethod
    async def of(cls, view: View, planned: StackPlan, names: Iterable[str]) -> "PlannedLookup":
        untouched = [name for name in names if name not in planned.outcomes and planned.before]
        return cls(
            view, (await Lookup.load(view, planned.loaded.stack.id, untouched)).rows, planned
        )

    def reference(self, name: str) -> Any:
        if name not in self._outcomes:
            return super().reference(name)
        return self._noted(name, _reference(self._view, self._outcomes[name]))

    def attribute(self, name: str, attribute: str | None, path: Path) -> Any:
        if name not in self._outcomes:
            return super().attribute(name, attribute, path)
        if (key := (name, attribute, tuple(path))) in self._answers:
            return self._noted(name, self._answers[key])
        self._missing.add(key)
        return UNKNOWN

    async def _fetch(self, name: str, key: str | None, path: Path) -> Value:
        if name not in self._outcomes:
            return await super()._fetch(name, key, path)
        return await _attribute(self._view, self._outcomes[name], key, path)


async def output(view: View, planned: StackPlan, name: str) -> Value:
    blueprint = planned.loaded.blueprint
    declared = blueprint.outputs[name]
    if blueprint.outcome(declared.condition) is UNKNOWN:
        return NOT_YET
    lookup = await PlannedLookup.of(view, planned, declared.value.resources)
    (value,) = await lookup.evaluate(blueprint, declared.value)
    return Value(value, bool(lookup.secret) or blueprint.is_secret(declared.value))


def _reference(view: View, outcome: Outcome) -> Value:
    if outcome.reference or outcome.row is None:
        return outcome.reference or NOT_YET
    return values.reference(view, outcome.row, view.store.contents(outcome.row))


async def _attribute(view: View, outcome: Outcome, name: str | None, path: Path) -> Value:
    inside, row, target = outcome.inside, outcome.row, outcome.target
    if row and not outcome.action:
        return await values.attribute(view, row, name, path)
    if target and target.implementation == STACK_OUTPUT and name == "value" and not outcome.error:
        value = target.contents.properties["value"]
        return NOT_YET if value is UNKNOWN else Value(value, bool(target.contents.hidden)).at(path)
    in_doubt = outcome.action is Action.REPLACE and not outcome.certain
    if not (inside and target and name) or inside.opaque or outcome.error or in_doubt:
        return NOT_YET
    if isinstance(target.kind, GroupType):
        return await _of_group(view, inside, target.kind, name, path)
    stack, blueprint = inside.loaded.stack, inside.loaded.blueprint
    readers = (
        Value(stack.name) if inside.before else NOT_YET,
        partial(output, view, inside),
        lambda reading: _of_member(view, inside, str(reading.member), reading),
    )
    try:
        return await values.of_nested_stack(
            stack.name, target.kind, blueprint, name, path, *readers
        )
    except Failure:  # The run reports it, if the attribute is still wrong by then.
        return NOT_YET


async def _of_group(view: View, group: StackPlan, kind: GroupType, name: str, path: Path) -> Value:
    group_plan = group.group_plan
    assert group_plan is not None
    try:
        reading = kind.reading(name, path)
    except ValueError:
        return NOT_YET
    if reading.shape == "removed":
        return Value(group_plan.state.removed).at(reading.path)
    if reading.shape == "size":
        return Value((group_plan.size or 0) - len(group_plan.state.standby))
    if isinstance(kind, NamedGroup):
        if reading.member is not None:
            return await _of_member(view, group, str(reading.member), reading)
        gone = {member for batch in group_plan.batches for member in batch.drop}
        gone.update(group_plan.state.standby)
        names = sorted(group_plan.existing.union(group.outcomes) - gone, key=kind.order)
        rows = await view.store.all_rows(group.loaded.stack.id) if group.before else []
        rows = [row for row in rows if row.current and row.name not in gone]
    elif _keeps_its_members(group):
        rows = await values.members(view, group.loaded.stack.id, kind, group_plan.state)
        names = [row.name for row in rows]
        if (member := reading.member) is not None:
            chosen = [member] if isinstance(member, str) else names[member : member + 1]
            return await _of_member(view, group, chosen[0], reading) if chosen else NOT_YET
    else:
        return NOT_YET  # The names and the order of its members come from the run.

    rows = [row for row in rows if row.name not in group.outcomes]
    found = await values.read_members(view, rows, reading)
    stored = {row.name: value for row, value in zip(rows, found, strict=True)}
    distinct = {id(outcome): outcome for outcome in group.outcomes.values()}
    found = await by_turns(lambda outcome: _read(view, outcome, reading), [*distinct.values()])
    foreseen = dict(zip(distinct, found, strict=True))
    found = [stored.get(member) or foreseen[id(group.outcomes[member])] for member in names]
    return values.gathered(names, found, reading)


def _keeps_its_members(group: StackPlan) -> bool:
    assert group.group_plan is not None
    stay = all(each.action is Action.UPDATE and not each.error for each in group.outcomes.values())
    return bool(group.before) and stay and not group.group_plan.puts_or_drops


async def _of_member(view: View, planned: StackPlan, name: str, reading: Reading) -> Value:
    if name in planned.outcomes:
        return await _read(view, planned.outcomes[name], reading)
    row = await view.store.current_row((planned.loaded.stack.id, name))
    return (await values.read_members(view, [row], reading))[0] if row else NOTHING


async def _read(view: View, outcome: Outcome, reading: Reading) -> Value:
    if reading.attribute is None:
        return _reference(view, outcome)
    return await _attribute(view, outcome, reading.attribute, reading.member_path)
