"""Values that the API shows: outputs, attributes, properties and metadata."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from convergence.engine.errors import MASK, Fault
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import group_stacks, values
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.groups.base import ScalingGroup
from convergence.planning.rows import ResourceRow
from convergence.providers import ServesMetadata
from convergence.providers.abilities import can
from convergence.store.database import Unavailable
from convergence.store.formats import Contents
from convergence.store.model import Stack
from convergence.template.diagnostics import Invalid

_SECONDS_SHARED = 5
UNDESCRIBED = "No description given"


class Views:
    """Requests share a tree's view, and the group attributes in it, until the tree changes."""

    def __init__(self, services: Services) -> None:
        self._services = services

    async def of(self, stack: Stack) -> View:
        tree = await self._services.store.tree(stack.root_id)
        # Live attributes change with no event, hence the age limit.
        scope = tree.id, tree.last_event, time.monotonic() // _SECONDS_SHARED
        return View(self._services, tree, scope)


async def output_descriptions(view: View, loaded: LoadedStack) -> dict[str, str]:
    if loaded.spec.group:
        return dict.fromkeys(await group_stacks.outputs(view, loaded), UNDESCRIBED)
    return {name: o.description or UNDESCRIBED for name, o in loaded.blueprint.outputs.items()}


async def output(
    view: View, loaded: LoadedStack, name: str, *, masked: bool = False
) -> tuple[Any, str | None]:
    """The value, or None and why there is none."""
    try:
        if loaded.spec.group:
            reading = (await group_stacks.outputs(view, loaded))[name]
            found = await group_stacks.output(view, loaded, reading)
        else:
            found = await values.output(view, loaded, name)
    except Unavailable:
        raise
    except Invalid as error:
        return None, error.message
    except Exception as error:
        return None, Fault.of(error, loaded.secrets()).text
    return MASK if masked and found.secret else found.value, None


async def attributes(
    view: View, row: ResourceRow, extra: tuple[str, ...] = (), *, masked: bool = False
) -> dict[str, Any]:
    """The declared attributes and those named; one that can't be read is null, as in Heat."""

    async def read(name: str) -> Any:
        try:
            found = await values.attribute(view, row, name)
        except Unavailable:
            raise
        except Exception:
            return None
        return MASK if masked and found.secret else found.value

    if row.implementation is None:  # It is not made yet.
        kind = (await view.load(row.stack_id)).implementation(row.name, row.type).kind
        return dict.fromkeys([*(kind.attributes if kind else ()), *extra])
    available = row.nested or row.implementation in view.services.catalog
    names = [*(await values.attribute_names(view, row) if available else ()), *extra]
    found = dict(zip(names, await values.together(map(read, names)), strict=True))
    # Some of a group's attributes mean nothing without a path, so they are shown as null.
    kind = view.services.catalog.get(row.implementation)
    return dict.fromkeys(kind.attributes if kind else ()) | found


async def shown_properties(view: View, row: ResourceRow) -> dict[str, Any]:
    contents = await view.services.whole_contents(row)
    return shown_values(contents, contents.properties)


def shown_values(contents: Contents, names: Iterable[str]) -> dict[str, Any]:
    return {
        name: MASK if name in contents.hidden else contents.properties.get(name) for name in names
    }


async def metadata(view: View, stack: Stack, row: ResourceRow) -> Mapping[str, Any]:
    contents, loaded = view.store.contents(row), await view.load(stack.id)
    definition = None if loaded.spec.group else loaded.blueprint.resources.get(row.name)
    if definition and definition.metadata.resources and row.contents:
        # It may list a group's members, which signals change with no update of this resource.
        expression = definition.metadata
        lookup = await values.Lookup.load(view, stack.id, expression.resources)
        if any(needed and needed.scaled for needed in lookup.rows.values()):
            (contents.metadata,) = await lookup.evaluate(loaded.blueprint, expression)
    kind = view.services.catalog.get(row.implementation or "")
    if isinstance(kind, ScalingGroup) and row.nested and row.physical_id:
        group = await view.stack(row.physical_id)
        return contents.metadata | await group_stacks.scaling_metadata(view, kind, group)
    if can(kind, ServesMetadata):
        context = ResourceContext(view, stack, row)
        return await kind.served_metadata(context, view.resource(stack, row, contents))
    return contents.metadata
