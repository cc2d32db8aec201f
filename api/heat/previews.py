"""Heat's two previews, as views of a plan."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, Self

from aiohttp import hdrs, web

from api import auth
from api.exchange import flag, read_body, reply, services_of
from api.heat import inputs, shapes
from api.heat.paths import STACK, STACKS, stack_of
from api.heat.shapes import Shape
from api.openapi import described
from convergence.engine.commands import submit
from convergence.engine.errors import MASK, Conflict
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview import Action, Outcome, StackPlan, plan_stack
from convergence.engine.preview.dry_run import by_turns
from convergence.engine.preview.unknowns import swap_unknown
from convergence.engine.resolve.reading import UNDESCRIBED
from convergence.engine.resolve.view import View
from convergence.engine.threads import off_loop
from convergence.planning.rows import ResourceRow
from convergence.store.queries import listings
from convergence.template.model.blueprint import Blueprint, Expression
from convergence.template.unknown import is_known

routes = web.RouteTableDef()

_NO_ID = "None"
"""Heat's id for a stack that is not stored."""
_SECTIONS = {
    None: "unchanged",
    Action.UPDATE: "updated",
    Action.REPLACE: "replaced",
    Action.CREATE: "added",
    Action.DELETE: "deleted",
    Action.ADOPT: "added",
    Action.IMPORT: "added",
}


@routes.post(f"{STACKS}/preview")
@auth.needs("stacks:preview")
@described(body=inputs.Body)
async def preview_create(request: web.Request) -> web.Response:
    """The stack that a create would make, with its resources in nested lists."""
    services, body = services_of(request), await read_body(request, inputs.Body)
    asked, caller = await inputs.for_create(request, body), await auth.caller(request)
    checked = await submit.check_create(services, body.stack_name, asked.request, caller)
    if await listings.find_stack(services.store, caller.project, body.stack_name):
        raise Conflict(f"The Stack ({body.stack_name}) already exists.", "StackExists")
    planned, stack = await plan_stack(checked, None), checked.loaded.stack
    stack.id = _NO_ID
    shown = shapes.stack_summary(request, stack) | shapes.stack_definition(planned.loaded)
    del shown["stack_status"], shown["stack_status_reason"]
    shown["parameters"] = swap_unknown(shown["parameters"], _NO_ID)
    shown["stack_user_project_id"] = None
    shown["outputs"] = await asyncio.to_thread(_outputs, planned.loaded.blueprint)
    place = _Place(planned.loaded, stack.name, _NO_ID, None)
    shown["resources"] = await asyncio.to_thread(_nested_lists, place, planned)
    return await asyncio.to_thread(reply, {"stack": shown})


@routes.put(f"{STACK}/preview")
@routes.patch(f"{STACK}/preview")
@auth.needs("stacks:preview_update", "stacks:preview_update_patch")
@described(body=inputs.Body, query={"show_nested": "List the resources of nested stacks too."})
async def preview_update(request: web.Request) -> web.Response:
    """The resources that an update would add, update, replace, delete and leave."""
    is_patch = request.method == hdrs.METH_PATCH
    auth.require(request, "stacks:preview_update_patch" if is_patch else "stacks:preview_update")
    services, stack = services_of(request), await stack_of(request)
    show_nested = flag(request, "show_nested")
    asked = await inputs.for_update(request, await read_body(request, inputs.Body), stack)
    checked = await submit.check_update(services, stack, asked.request, await auth.caller(request))
    planned = await plan_stack(checked, stack)
    await (sorter := _Sorter(planned.view or checked.view, show_nested)).sort(stack.id, planned)
    return await asyncio.to_thread(reply, {"resource_changes": sorter.sections})


@dataclass
class _Place:
    """A stack, as its resources' entries name it."""

    loaded: LoadedStack
    name: str
    id: str
    parent: str | None

    def below(self, name: str, planned: StackPlan) -> Self:
        return type(self)(planned.loaded, f"{self.name}-{name}", _NO_ID, name)

    @cached_property
    def dependents(self) -> Mapping[str, Sequence[str]]:
        return shapes.dependents({} if self.loaded.spec.group else self.loaded.dependencies)

    def entry(self, row: ResourceRow, metadata: Mapping[str, Any], *, secret: bool) -> Shape:
        loaded, description = self.loaded, ""
        if loaded.spec.group:
            secret = secret or bool(loaded.spec.hidden)
        elif definition := loaded.blueprint.resources.get(row.name):
            description, reads = definition.description, definition.metadata
            secret = loaded.blueprint.is_secret(reads) or bool(reads.resources)
        identity = {"tenant": loaded.stack.project, "stack_name": self.name, "stack_id": self.id}
        times = (row.created_at, row.updated_at or row.created_at) if row.id else (None, None)
        return {
            "resource_name": row.name,
            "resource_type": row.type,
            "physical_resource_id": row.physical_id or "",
            "resource_action": row.action,
            "resource_status": row.status,
            "resource_status_reason": row.reason,
            "creation_time": shapes.timestamp(times[0]),
            "updated_time": shapes.timestamp(times[1]),
            "resource_identity": identity | {"path": f"/resources/{row.name}"},
            "stack_identity": identity | {"path": ""},
            "stack_name": self.name,
            "required_by": self.dependents.get(row.name, ()),
            "description": description,
            "metadata": dict.fromkeys(metadata, MASK) if secret else swap_unknown(metadata, None),
        } | ({} if self.parent is None else {"parent_resource": self.parent})

    def new_entry(self, name: str, outcome: Outcome) -> Shape:
        target = outcome.target
        row = ResourceRow(0, "", "", name, outcome.type, 0)
        metadata = target.contents.metadata if target else {}
        attributes = dict.fromkeys(target.kind.attributes) if target and target.kind else {}
        entry = self.entry(row, metadata, secret=bool(outcome.masked))
        return entry | {"attributes": attributes}


def _outputs(blueprint: Blueprint) -> list[Shape]:
    """Those that need a resource are null."""

    def shown(expression: Expression) -> Any:
        value = blueprint.peek(expression.root)
        if not is_known(value):
            return None
        return MASK if blueprint.is_secret(expression) else value

    return [
        {
            "output_key": name,
            "output_value": shown(output.value),
            "description": output.description or UNDESCRIBED,
        }
        for name, output in blueprint.outputs.items()
    ]


def _nested_lists(place: _Place, planned: StackPlan) -> list[Any]:
    listed: list[Any] = []
    for name, outcome in planned.outcomes.items():
        if outcome.inside and not (outcome.inside.opaque or outcome.error):
            listed.append(_nested_lists(place.below(name, outcome.inside), outcome.inside))
            continue
        given = swap_unknown(outcome.target.contents.properties, None) if outcome.target else {}
        masks = dict.fromkeys(given if outcome.inside else outcome.masked.intersection(given), MASK)
        listed.append(place.new_entry(name, outcome) | {"properties": given | masks})
    return listed


@dataclass
class _Sorter:
    view: View
    show_nested: bool
    sections: dict[str, list[Shape]] = field(
        default_factory=lambda: {name: [] for name in _SECTIONS.values()}
    )

    async def sort(
        self, stack_id: str, planned: StackPlan | None, *, deleted: bool = False
    ) -> None:
        """A stored stack; with no outlook, one that is left alone or deleted whole."""
        store, loaded = self.view.store, await self.view.load(stack_id)
        place = _Place(loaded, loaded.stack.name, stack_id, loaded.stack.parent_name)
        rows = [r for r in await store.all_rows(stack_id) if r.current and r.action != "INIT"]
        outcomes = planned.outcomes if planned else {}
        gone = {each.row.id for _, each in planned.removals if each.row} if planned else set()

        async def sort_row(row: ResourceRow) -> None:
            outcome = outcomes.get(row.name)
            goes = deleted or (row.id in gone and not outcome)
            action = Action.DELETE if goes else _as_heat(planned, outcome, row)
            contents = store.contents(row)
            entry = place.entry(row, contents.metadata, secret=bool(contents.hidden))
            self.sections[_SECTIONS[action]].append(entry)
            if not self.show_nested:
                return
            inside = outcome.inside if outcome else None
            is_kept = action is Action.UPDATE
            if row.nested:
                within = inside if is_kept and inside and inside.before else None
                await self.sort(str(row.physical_id), within, deleted=not is_kept)
            if inside and not is_kept:
                self.sections["added"] += self._added(
                    place.below(row.name, inside), inside.outcomes
                )

        await by_turns(sort_row, rows)
        if planned:
            stored = {row.name for row in rows}
            new = {name: outcome for name, outcome in outcomes.items() if name not in stored}
            after = _Place(planned.loaded, place.name, stack_id, place.parent)
            self.sections["added"] += await off_loop(len(new), lambda: [*self._added(after, new)])

    def _added(self, place: _Place, outcomes: Mapping[str, Outcome]) -> Iterator[Shape]:
        for name, outcome in outcomes.items():
            inside = outcome.inside if self.show_nested else None
            inner = self._added(place.below(name, inside), inside.outcomes) if inside else ()
            yield from chain([place.new_entry(name, outcome)], inner)


def _as_heat(planned: StackPlan | None, outcome: Outcome | None, row: ResourceRow) -> Action | None:
    """Heat reads every resource as it is now, and counts every nested stack as updated."""
    action = outcome.least if outcome else None
    if planned and outcome and not action and _is_rewritten(planned, row.name):
        action = outcome.action
    return action or (Action.UPDATE if row.nested else None)


def _is_rewritten(planned: StackPlan, name: str) -> bool:
    if planned.loaded.spec.group or not planned.before:
        return False
    old = planned.before.blueprint.resources.get(name)
    return old is None or old.digest != planned.loaded.blueprint.resources[name].digest
