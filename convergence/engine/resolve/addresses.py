"""An address is the names from a root stack down to a resource, such as `web/3/port`."""

from collections.abc import Iterable, Sequence

from convergence.engine.errors import NotFound
from convergence.engine.services import Services
from convergence.planning.rows import ResourceRow
from convergence.store.model import Stack, Task
from convergence.store.queries import lookups
from convergence.store.store import Store
from convergence.template.diagnostics import Invalid


def join(*parts: str) -> str:
    return "/".join(filter(None, parts))


async def stack_at(store: Store, root: Stack, address: str) -> Stack:
    """The stack that the resource at an address holds; the root for an empty address."""
    stack = root
    for name in address.split("/") if address else ():
        row = await store.current_row((stack.id, name))
        child = (
            await store.stack(row.physical_id) if row and row.nested and row.physical_id else None
        )
        if child is None:
            raise NotFound(f"Stack {root.name} has no nested stack or group at {address}.")
        stack = child
    return stack


async def resource_at(store: Store, root: Stack, address: str) -> tuple[Stack, ResourceRow]:
    above, _, name = address.rpartition("/")
    stack = await stack_at(store, root, above)
    row = await store.current_row((stack.id, name))
    if row is None:
        raise NotFound(f"Stack {root.name} has no resource at {address}.")
    return stack, row


async def of_stacks(store: Store, ids: Iterable[str]) -> dict[str, str]:
    return {id: join(*path) for id, path in (await paths(store, ids)).items()}


async def paths(store: Store, ids: Iterable[str]) -> dict[str, tuple[str, ...]]:
    wanted = set(ids)
    links: dict[str, tuple[str | None, str]] = {}
    missing = wanted
    while missing:
        links |= (found := await lookups.parents(store, missing))
        missing = {parent for parent, _ in found.values() if parent} - links.keys()

    def path(id: str) -> tuple[str, ...]:
        parent, name = links.get(id, (None, ""))
        return (*path(parent), name) if parent else ()

    return {id: path(id) for id in wanted}


async def of_tasks(store: Store, tasks: Sequence[Task]) -> dict[int, str]:
    """By task. An operation's first task has the empty address."""
    if not tasks:
        return {}
    names = await lookups.row_names(
        store, {t.resource_id: t.stack_id for t in tasks if t.resource_id}
    )
    above = await of_stacks(store, (task.stack_id for task in tasks))
    return {
        task.id: join(above[task.stack_id], names.get(task.resource_id, "(never created)"))
        if task.resource_id
        else ""
        for task in tasks
    }


async def position(services: Services, stack: Stack, name: str) -> dict[str, object] | None:
    """Where a template defines the resource. A member is defined by its group."""
    loaded = await services.load(stack)
    if loaded.spec.group:
        parent = await services.store.stack(str(stack.parent_id))
        return await position(services, parent, str(stack.parent_name)) if parent else None
    try:
        definition = loaded.blueprint.resources.get(name)
    except Invalid:
        return None
    return definition.position._asdict() if definition else None
