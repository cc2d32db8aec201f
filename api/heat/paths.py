"""Heat's paths, and the stacks and resources that they name."""

from urllib.parse import quote

from aiohttp import web

from api import auth
from api.exchange import number, origin, services_of
from convergence.engine.errors import NotFound, Refused
from convergence.engine.loaded_stack import LoadedStack
from convergence.planning.rows import IN_PROGRESS, ResourceRow
from convergence.store.model import Stack
from convergence.store.queries import listings

PROJECT = "/v1/{project}"
STACKS = f"{PROJECT}/stacks"
# The router's own pattern refuses braces, which a resource's name, and so a stack's, may hold.
STACK = STACKS + "/{name:[^/]+}/{id}"
RESOURCE = STACK + "/resources/{resource:[^/]+}"


def stack_href(root: str, project: str, name: str, id: str) -> str:
    return f"{root}/v1/{quote(project, '')}/stacks/{quote(name, '')}/{id}"


def href_of(request: web.Request, stack: Stack) -> str:
    return stack_href(origin(request), stack.project, stack.name, stack.id)


def resource_href(stack: str, name: str) -> str:
    return f"{stack}/resources/{quote(name, '')}"


async def stack_of(request: web.Request) -> Stack:
    match = request.match_info
    stack = await listings.stack(services_of(request).store, match["id"])
    if stack is None or (stack.project, stack.name) != (match["project"], match["name"]):
        raise NotFound(f"The Stack ({match['name']}) could not be found.")
    return stack


async def loaded_stack_of(request: web.Request, stack: Stack) -> LoadedStack:
    """For the template alone: pollers share it, so its `stack` may be out of date."""
    key = stack.id, stack.sources, stack.spec
    services = services_of(request)
    loaded = await services.cache.get(key, lambda: services.load(stack), LoadedStack.size)
    services.keep_bundle(stack.sources, loaded.bundle)
    return loaded


async def awaited_rows(request: web.Request, stack: Stack) -> list[ResourceRow]:
    """Stand-ins for a new stack's rows, which Heat's clients expect before a worker makes them."""
    if (stack.action, stack.status) != ("CREATE", IN_PROGRESS):
        return []
    loaded = await loaded_stack_of(request, stack)
    definitions = {} if loaded.spec.group else loaded.blueprint.resources
    return [
        ResourceRow(0, stack.root_id, stack.id, name, definition.type, stack.created_at)
        for name, definition in definitions.items()
    ]


async def row_of(
    request: web.Request, stack: Stack, *, or_physical_id: bool = False
) -> ResourceRow:
    store, name = services_of(request).store, request.match_info["resource"]
    if rows := await listings.rows_named(store, stack.id, name):
        return rows[0]
    for row in await awaited_rows(request, stack):
        if row.name == name:
            return row
    if or_physical_id and (thing := await listings.row_of_thing(store, stack.id, name)):
        return thing
    message = f"The Resource ({name}) could not be found in Stack {stack.name}."
    raise NotFound(message, "ResourceNotFound")


def nested_depth(request: web.Request) -> int:
    if request.query.get("nested_depth") == "MAX":
        return services_of(request).settings.max_nested_depth
    return number(request, "nested_depth") or 0


def window(request: web.Request) -> listings.Window:
    """Newest first, unless the request names an order."""
    direction = request.query.get("sort_dir") or ("asc" if "sort_keys" in request.query else "desc")
    if direction.lower() not in ("asc", "desc"):
        raise Refused(f'Unknown sort_dir "{direction}", must be one of: asc, desc.', "ValueError")
    return listings.Window(direction.lower() == "desc", number(request, "limit"))


def filters(request: web.Request, columns: dict[str, str]) -> dict[str, list[str]]:
    """The query's values by column; `columns` has the column of each key."""
    found: dict[str, list[str]] = {}
    for key, value in request.query.items():
        if key in columns:
            column = columns[key]
            is_word = column in ("action", "status")
            found.setdefault(column, []).append(value.upper() if is_word else value)
    return found


async def stack_to_act_on(request: web.Request) -> Stack:
    return await auth.prepare_action(request, await stack_of(request))
