"""References, attributes and outputs, worked out from rows when they are asked for."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from convergence.engine.errors import scrub
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.view import View
from convergence.engine.sizes import size_of
from convergence.engine.threads import off_loop
from convergence.groups.base import GroupType, NamedGroup, Path, Reading, single_member
from convergence.groups.stacks import HeatStack, StackType
from convergence.planning.rows import FAILED, IN_PROGRESS, Action, ResourceRow
from convergence.providers import DerivesAttributes, Failure, Provider
from convergence.providers.abilities import can
from convergence.providers.interface import NAME_IN_HEAT
from convergence.providers.schema import ResourceType
from convergence.store.formats import Contents, GroupState
from convergence.store.queries import lookups
from convergence.template.diagnostics import Invalid
from convergence.template.model.blueprint import Blueprint, Expression
from convergence.template.paths import select as follow
from convergence.template.unknown import UNKNOWN

T = TypeVar("T")

_MEMBERS_AT_A_TIME = 500
_STAND_IN = "OS::stack_id"


class Value(NamedTuple):
    value: Any
    secret: bool = False

    def at(self, path: Path) -> "Value":
        if not path or self.value is None:
            return self
        return Value(follow(self.value, path), self.secret)


NOTHING = Value(None)
ReadOutput = Callable[[str], Awaitable[Value]]


def _size(value: Value) -> int:
    return size_of(value.value)


class Lookup:
    """Answers a template's functions, which can't wait, from the rows of one stack.

    What needs a query reads as unknown at first; `evaluate` fetches it and tries again.
    """

    def __init__(self, view: View, rows: Mapping[str, ResourceRow | None]) -> None:
        self._view, self.rows = view, rows
        self._contents: dict[str, Contents] = {}
        self._answers: dict[tuple[str, str | None, Path], Value] = {}
        self._missing: set[tuple[str, str | None, Path]] = set()
        self.secret: set[str] = set()
        """Resources that have given a secret."""

    @classmethod
    async def load(cls, view: View, stack_id: str, names: Iterable[str]) -> "Lookup":
        asked = {name: view.store.current_row((stack_id, name)) for name in names}
        return cls(view, {name: await row for name, row in asked.items()})

    @property
    def stamps(self) -> dict[int, int]:
        return {row.id: row.stamp for row in self.rows.values() if row}

    @property
    def size(self) -> int:
        return sum(len(row.contents) for row in self.rows.values() if row and row.contents)

    def reference(self, name: str) -> Any:
        row = self.rows.get(name)
        if row is None:
            return name
        return self._noted(name, reference(self._view, row, self._contents_of(row)))

    def attribute(self, name: str, attribute: str | None, path: Path) -> Any:
        row, key = self.rows.get(name), (name, attribute, tuple(path))
        if row is None:
            return None
        answer = self._answers.get(key)
        if answer is None:
            answer = _stored(self._view, row, self._contents_of(row), attribute, key[2])
        if answer is None:
            self._missing.add(key)
            return UNKNOWN
        return self._noted(name, answer)

    async def evaluate(self, blueprint: Blueprint, *expressions: Expression) -> list[Any]:
        def attempt() -> list[Any]:
            return [blueprint.evaluate(expression, self) for expression in expressions]

        while True:
            results = await off_loop(0, attempt, self._view.tree.id)
            if not self._missing:
                return results
            keys, self._missing = list(self._missing), set()
            try:
                answers = await together(self._fetch(*key) for key in keys)
            except Failure as failure:
                computing = (each for each in expressions if each.computes_attribute)
                if not any(self.secret or blueprint.is_secret(each) for each in computing):
                    raise
                asked = [[*str(name).split("."), *path] for _, name, path in keys]
                raise Failure(scrub(str(failure), asked), kind=failure.kind) from None
            self._answers.update(zip(keys, answers, strict=True))

    async def _fetch(self, name: str, key: str | None, path: Path) -> Value:
        row = self.rows[name]
        return await attribute(self._view, row, key, path) if row else NOTHING

    def _contents_of(self, row: ResourceRow) -> Contents:
        if row.name not in self._contents:
            self._contents[row.name] = self._view.store.contents(row)
        return self._contents[row.name]

    def _noted(self, name: str, answer: Value) -> Any:
        if answer.secret:
            self.secret.add(name)
        return answer.value


async def together(work: Iterable[Awaitable[T]]) -> Sequence[T]:
    """Side by side, so that their reads are batched; one alone needs no task of its own."""
    work = list(work)
    return [await work[0]] if len(work) == 1 else await asyncio.gather(*work)


def reference(view: View, row: ResourceRow, contents: Contents) -> Value:
    if contents.reference is None:
        return Value(row.physical_id or row.name)
    kind = view.kind(row)
    if kind is None:
        return Value(contents.reference, bool(contents.data.get("secret_reference")))
    return Value(contents.reference, any(a.secret for a in kind.attributes.values()))


async def attribute(view: View, row: ResourceRow, name: str | None, path: Path = ()) -> Value:
    """One attribute, or a map of all of them if `name` is None."""
    contents, kind = view.store.contents(row), view.kind(row)
    if known := _stored(view, row, contents, name, path):
        return known
    if name is None:
        names = [each for each in await attribute_names(view, row) if each != "show"]
        return _as_map(names, await together(attribute(view, row, n) for n in names)).at(path)
    if isinstance(kind, GroupType):
        try:
            reading = kind.reading(name, path)
        except ValueError as error:
            raise _no_attribute(row.name, name, f" {error}") from None
        key = "group", row.id, row.stamp, reading
        return await view.once(key, lambda: _of_members(view, row, kind, reading), _size)
    if isinstance(kind, Provider):
        return (await _live(view, row, contents, kind, name)).at(path)
    child = await _child(view, row)

    async def read_resource(reading: Reading) -> Value | None:
        found = await view.store.current_row((child.stack.id, str(reading.member)))
        return await _read(view, found, reading) if found else None

    readers = Value(child.stack.name), partial(output, view, child), read_resource
    return await of_nested_stack(row.name, kind, child.blueprint, name, path, *readers)


async def attribute_names(view: View, row: ResourceRow) -> list[str]:
    kind = view.kind(row)
    if kind is None:
        return list((await _child(view, row)).blueprint.outputs) if row.nested else []
    # These take the name of a member's attribute, and mean nothing alone.
    prefixes = ("attributes", "outputs", "outputs_list") if isinstance(kind, GroupType) else ()
    return [name for name in kind.attributes if name not in prefixes]


async def output(view: View, loaded: LoadedStack, name: str) -> Value:
    blueprint = loaded.blueprint
    expression = blueprint.outputs[name].value
    lookup = await Lookup.load(view, loaded.stack.id, expression.resources)
    (value,) = await lookup.evaluate(blueprint, expression)
    return Value(value, bool(lookup.secret) or blueprint.is_secret(expression))


def _stored(
    view: View, row: ResourceRow, contents: Contents, name: str | None, path: Path
) -> Value | None:
    """The attribute if the row itself has the answer."""
    if row.contents is None:
        return NOTHING
    if row.nested or name is None:
        return None
    kind = view.kind(row)
    declared = kind.attributes.get(name) if kind else None
    if declared is None or declared.live:
        return None
    if name not in contents.attributes and NAME_IN_HEAT in contents.data:
        return None  # Heat stored only the attributes that had been asked for.
    return Value(contents.attributes.get(name), declared.secret or bool(contents.hidden)).at(path)


async def _live(
    view: View, row: ResourceRow, contents: Contents, kind: Provider, name: str
) -> Value:
    declared = kind.attributes.get(name)
    if not (declared or kind.any_attribute or name == "show"):
        raise _no_attribute(row.name, name)
    secret = bool(contents.hidden) or bool(declared and declared.secret)
    value = contents.attributes.get(name)
    reachable = row.site is None or view.services.serves(row.site)
    if reachable and not row.unanswered and (declared or can(kind, DerivesAttributes)):
        stack = await view.stack(row.stack_id)
        context, resource = ResourceContext(view, stack, row), view.resource(stack, row, contents)
        if can(kind, DerivesAttributes):
            value = await kind.attribute(context, resource, name)
        elif (seen := await kind.observe(context, resource)) and seen.attributes is not None:
            value = seen.attributes.get(name)
    return Value(value, secret)


async def _child(view: View, row: ResourceRow) -> LoadedStack:
    return await view.load(str(row.physical_id))


async def of_nested_stack(
    holder: str,
    kind: ResourceType | None,
    blueprint: Blueprint,
    name: str,
    path: Path,
    stack_name: Value,
    read_output: ReadOutput,
    read_resource: Callable[[Reading], Awaitable[Value | None]],
) -> Value:
    """An attribute of a resource that holds a stack. A plan brings readers of its own."""
    if isinstance(kind, HeatStack):
        if name == "stack_name":
            return stack_name
        names = [key for key in blueprint.outputs if not path or key == path[0]]
        return _as_map(names, await together(map(read_output, names))).at(path)
    key = name.removeprefix("Outputs.") if isinstance(kind, StackType) else name
    if key in blueprint.outputs:
        try:
            return (await read_output(key)).at(path)
        except (Failure, Invalid) as error:
            said = error.message if isinstance(error, Invalid) else error
            raise Failure(f"Error in {holder} output {key}: {said}") from None
    if (inner := single_member(name, path)) and (found := await read_resource(inner)):
        return found
    if name == "show":
        return NOTHING
    raise _no_attribute(holder, name)


def has_own_reference(kind: ResourceType | None) -> bool:
    """False for the stacks that are referred to by their id."""
    return not isinstance(kind, GroupType | HeatStack)


async def stack_reference(blueprint: Blueprint, read_output: ReadOutput) -> Value | None:
    """A template may name something to stand for its stack, in place of the stack's ARN."""
    found = await read_output(_STAND_IN) if _STAND_IN in blueprint.outputs else NOTHING
    return None if found.value is None else found


async def template_reference(view: View, child: LoadedStack) -> tuple[Any, dict[str, Any]]:
    """The reference and the data of the resource that holds a template's stack."""
    found = await stack_reference(child.blueprint, partial(output, view, child))
    if found is None:
        return child.blueprint.identity.arn, {}
    return found.value, {"secret_reference": found.secret}


async def _of_members(view: View, row: ResourceRow, kind: GroupType, reading: Reading) -> Value:
    group_id = str(row.physical_id)
    if reading.shape == "removed":
        return Value(GroupState.of(await view.stack(group_id)).removed).at(reading.path)
    if reading.shape == "size":
        return Value(await _count_members(view, group_id))
    if isinstance(reading.member, str):
        member = await view.store.current_row((group_id, reading.member))
        if member is None:
            if kind.is_null_when_empty(reading) and not await _count_members(view, group_id):
                return NOTHING
            raise Failure(f"Member '{reading.member}' not found in group resource '{row.name}'.")
        return await _read(view, member, reading)

    rows = await members(view, group_id, kind)
    if reading.member is not None:
        if reading.member >= len(rows):
            raise Failure(f"Member '{reading.member}' not found in group resource '{row.name}'.")
        return await _read(view, rows[reading.member], reading)
    return gathered([m.name for m in rows], await read_members(view, rows, reading), reading)


async def read_members(view: View, rows: Sequence[ResourceRow], reading: Reading) -> list[Value]:
    values: list[Value] = []
    for start in range(0, len(rows), _MEMBERS_AT_A_TIME):
        values += await _read_all(view, rows[start : start + _MEMBERS_AT_A_TIME], reading)
    return values


def gathered(names: Sequence[str], values: Sequence[Value], reading: Reading) -> Value:
    """One value of each member, in the shape that the reading asks for."""
    if reading.shape == "map":
        return _as_map(names, values).at(reading.path)
    listed, secret = [item.value for item in values], any(item.secret for item in values)
    if reading.shape == "joined":
        return Value(",".join(str(item) for item in listed if item) or None, secret)
    return Value(listed, secret).at(reading.path)


async def members(
    view: View, group_id: str, kind: GroupType, state: GroupState | None = None
) -> list[ResourceRow]:
    """Those in service, in the group's own order.

    As in Heat, a named group lists its failed members too, unless it has a policy for them.
    """
    state = state or GroupState.of(await view.stack(group_id))
    standby = set(state.standby)
    rows = [r for r in await view.store.all_rows(group_id) if r.current and r.name not in standby]
    if isinstance(kind, NamedGroup):
        serving = (row for row in rows if not state.failures or _counts(row.action, row.status))
        return sorted(serving, key=lambda row: kind.order(row.name))
    serving = (row for row in rows if _counts(row.action, row.status))
    return sorted(serving, key=lambda row: (row.created_at, row.id))


def _counts(action: str, status: str) -> bool:
    # One that is marked unhealthy is still there, until an update replaces it.
    failed = status == FAILED and action != Action.CHECK
    return not (failed or action == Action.INIT or (action, status) == (Action.CREATE, IN_PROGRESS))


async def _count_members(view: View, group_id: str) -> int:
    standby = GroupState.of(await view.stack(group_id)).standby
    tally = await lookups.members_by_state(view.store, group_id, without=standby)
    return sum(count for state, count in tally.items() if _counts(*state))


async def _read_all(view: View, rows: Sequence[ResourceRow], reading: Reading) -> list[Value]:
    await asyncio.sleep(0)
    known = [_read_stored(view, row, reading) for row in rows]
    rest = [_read(view, row, reading) for row, value in zip(rows, known, strict=True) if not value]
    fetched = iter(await together(rest))
    return [value or next(fetched) for value in known]


def _read_stored(view: View, row: ResourceRow, reading: Reading) -> Value | None:
    contents = view.store.contents(row)
    if reading.attribute is None:
        return reference(view, row, contents)
    return _stored(view, row, contents, reading.attribute, reading.member_path)


async def _read(view: View, row: ResourceRow, reading: Reading) -> Value:
    if reading.attribute is None:
        return reference(view, row, view.store.contents(row))
    return await attribute(view, row, reading.attribute, reading.member_path)


def _as_map(names: Sequence[str], values: Sequence[Value]) -> Value:
    pairs = zip(names, values, strict=True)
    return Value({name: item.value for name, item in pairs}, any(item.secret for item in values))


def _no_attribute(resource: str, name: str, detail: str = "") -> Failure:
    message = f"The Referenced Attribute ({resource} {name}) is incorrect.{detail}"
    return Failure(message, kind="InvalidTemplateAttribute")
