"""The `moved` and `import` sections, which a plan takes up as it comes to each template."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from convergence.engine.errors import Objection, Refused
from convergence.engine.lifecycle.moves import DISPLACED, Move
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.outcomes import Action, Outcome, RootPlan, StackPlan
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.targets import Target
from convergence.engine.steps.ownership import kind_of_thing, other_manager
from convergence.planning.decide import Decision, decide_import, not_known_yet
from convergence.planning.rows import ResourceRow
from convergence.providers import ChecksImport, Provider
from convergence.providers.abilities import can
from convergence.providers.schema import Change, changes_of
from convergence.store.formats.documents import Address, path_key
from convergence.store.model import Stack
from convergence.template.syntax.nodes import UNCREATED
from convergence.template.unknown import is_known

_MOST_COMPARED = 200


def _refusal(why: str) -> Refused:
    return Refused(why, "StackValidationFailed")


def _shown(address: Sequence[str]) -> str:
    return "/".join(address)


class Refactorer:
    def __init__(self, context: DryRun, root: RootPlan) -> None:
        self._context, self._mover, self._root = context, context.mover, root
        self._blocked: dict[int, Address] = {}
        """Rows that were not moved since their new address is taken, with that address."""
        self._arrived: dict[int, Address] = {}
        """Rows that a template has moved, with where they came from."""

    async def go_back(self, moves: Sequence[Move]) -> None:
        await self._mover.read_ahead(address for move in moves for address in move)
        for old, new in moves:
            await self._move(old, new)

    async def take_up(self, planned: StackPlan) -> None:
        blueprint, path = planned.loaded.blueprint, planned.loaded.spec.path
        if planned.before and blueprint.template.moved:
            moves = [((*path, *old), (*path, *new)) for old, new in blueprint.template.moved]
            await self._mover.read_ahead(address for move in moves for address in move)
            for old, new in moves:
                await self._context.take_turn()
                await self._follow_entry(old, new)
        for address, expression in blueprint.template.imports.items():
            id = blueprint.evaluate(expression, UNCREATED)
            if id in (None, "") or not blueprint.has_resource(address[0]):
                continue
            if row := await self._mover.row_at((*path, *address)):
                whole = await self._context.store.row(row.id) or row
                if not (row.never_existed or self._context.store.contents(whole).external):
                    continue  # It has been imported, or made.
            if not isinstance(id, str | int) or "\0" in str(id) or blueprint.is_secret(expression):
                what = "text that is known before the run, and not hidden"
                raise _refusal(f"import: the id for {_shown((*path, *address))} must be {what}.")
            self._context.imports[path_key((*path, *address))] = str(id)

    async def _follow_entry(self, old: Address, new: Address) -> None:
        """One that has been applied finds nothing at the old address, or its thing at the new."""
        row, there = await self._mover.row_at(old), await self._mover.row_at(new)
        if row and there and old[: len(new)] != new:
            if there.made_in is None and new[: len(old)] != old:
                self._blocked[row.id] = new
        elif row:
            self._arrived.setdefault(row.id, old)
            await self._move(old, new)

    async def _move(self, old: Address, new: Address) -> None:
        if row := await self._mover.row_at(old):
            if len(new) > self._context.services.settings.max_nested_depth + 1:
                raise _refusal(f"moved: {_shown(new)} is nested too deeply.")
            if not new[-1].endswith(DISPLACED):
                self._root.moves.append((old, new, row.type))
            await self._mover.move(old, new)

    def refusals(self) -> Iterator[Refused]:
        """An entry with a slip in it must not end in the loss of what it was meant to keep."""
        imports, path = dict(self._context.imports), self._root.loaded.spec.path
        things: Counter[tuple[Hashable, str]] = Counter()
        is_wary = imports or self._arrived or self._blocked
        for address, outcome in self._root.walk(path) if is_wary else ():
            if (id := imports.pop(path_key(address), None)) and (target := outcome.target):
                things[kind_of_thing(target.kind, target.implementation), id] += 1
            if outcome.row and (why := self._loss(_shown(address), outcome, outcome.row)):
                yield _refusal(f"moved: {why}")
        for (_, id), count in things.items():
            if count > 1:
                yield _refusal(f"import: {id} is given for {count} resources.")
        for key in imports:
            yield _refusal(f"import: the template has no new resource at {key.rstrip('/')}.")

    def _loss(self, address: str, outcome: Outcome, row: ResourceRow) -> str | None:
        if outcome.action is Action.DELETE and row.id in self._blocked:
            taken = _shown(self._blocked[row.id])
            return f"{address} can't be moved, since {taken} exists, and so it would be deleted."
        if (old := self._arrived.get(row.id)) is None:
            return None
        if outcome.action is Action.DELETE:
            return f"{_shown(old)} would be deleted, since the template keeps nothing at {address}."
        if outcome.action is Action.REPLACE and outcome.type != row.type:
            return f"{_shown(old)} is a {row.type}, and {address} is a {outcome.type}."
        return None


async def foresee_import(context: DryRun, stack: Stack, name: str, target: Target) -> Decision:
    """Look at the thing as the run will. A value that could refuse it must be known by now."""
    kind, values = target.kind, target.contents.properties
    assert isinstance(kind, Provider)
    effects = changes_of(kind.Properties)
    unknown = [key for key in values if not is_known(values[key])]
    if fixed := [key for key in unknown if effects.get(key, Change.IN_PLACE) != Change.IN_PLACE]:
        raise Objection(not_known_yet(target, fixed), kind="NotSupported")
    contents = replace(target.contents, properties=values | dict.fromkeys(unknown))
    properties = (
        kind.Properties.model_construct(**contents.properties) if unknown else target.properties
    )
    row = ResourceRow(0, stack.root_id, stack.id, name, target.type, 0)
    row.implementation, row.physical_id = target.implementation, target.import_id
    resource = context.resource(stack, row, contents, properties)
    own = ResourceContext(context, stack, row)

    async def compare() -> Mapping[str, object]:
        return await kind.differences(own, resource, unknown) if can(kind, ChecksImport) else {}

    # Without some of its values, a type may be unable to look for the thing at all.
    others = await compare() if unknown else {}
    if late := others.keys() & unknown:
        raise Objection(not_known_yet(target, late), kind="NotSupported")
    seen = await kind.observe(own, resource)
    if seen and not unknown:
        others = await compare()
    wanted = replace(target, contents=contents, properties=properties)
    decision = decide_import(wanted, seen, others, unknown)
    taken = await other_manager(context, row, own, resource) if seen else None
    return replace(decision, refusal=taken or decision.refusal)


async def suggest_moves(context: DryRun, root: RootPlan) -> list[str]:
    """Where the plan deletes one thing and creates another just like it."""
    outcomes = root.walk()
    goes_or_comes = (Action.DELETE, Action.CREATE)
    changes = list(islice((c for c in outcomes if c[1].action in goes_or_comes), _MOST_COMPARED))
    # What goes and comes at one address is in a stack that is replaced.
    times = Counter(address for address, _ in changes)
    changes = [change for change in changes if times[change[0]] == 1]
    new = {address: each.target for address, each in changes if each.action is Action.CREATE}
    pairs: dict[Address, Address] = {}
    for old, gone in changes:
        is_inside_a_pair = any(old[: len(above)] == above for above in pairs)
        if gone.action is Action.CREATE or not (gone.row and gone.row.current) or is_inside_a_pair:
            continue
        whole = await context.store.row(gone.row.id) or gone.row
        had = (await context.services.whole_contents(whole)).properties
        for address, target in new.items():
            has_a_name = "(new-" not in _shown(address)
            if target and has_a_name and target.type == gone.type and _is_like(had, target):
                pairs[old] = address
                del new[address]
                break
    entries = ", ".join(f"{_shown(old)}: {_shown(new)}" for old, new in pairs.items())
    said = "This deletes and creates things that are alike. To keep them, add to the template"
    return [f"{said}: moved: {{{entries}}}"] if pairs else []


def _is_like(had: dict[str, object], target: Target) -> bool:
    wanted = target.contents.properties
    same = (
        wanted.get(key) == had.get(key) or not is_known(wanted.get(key)) for key in had | wanted
    )
    return all(same)
