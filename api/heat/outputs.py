"""A stack's outputs."""

from collections.abc import Sequence

from aiohttp import web

from api import auth
from api.exchange import reply, views_of
from api.heat.paths import STACK, loaded_stack_of, stack_of
from api.heat.shapes import Shape
from convergence.engine.errors import NotFound
from convergence.engine.resolve import reading, values
from convergence.store.model import Stack

routes = web.RouteTableDef()


async def resolve(
    request: web.Request, stack: Stack, only: str | None = None, *, masked: bool = False
) -> Sequence[Shape]:
    loaded, view = await loaded_stack_of(request, stack), await views_of(request).of(stack)
    descriptions = await reading.output_descriptions(view, loaded)
    names = [name for name in descriptions if only in (None, name)]
    masked = masked or auth.is_reader(request)

    async def shown(name: str) -> Shape:
        value, error = await reading.output(view, loaded, name, masked=masked)
        output = {"output_key": name, "output_value": value, "description": descriptions[name]}
        return output | {"output_error": error} if error else output

    return await values.together(map(shown, names))


@routes.get(f"{STACK}/outputs")
@auth.needs("stacks:list_outputs")
async def list_outputs(request: web.Request) -> web.Response:
    """List a stack's outputs, without their values."""
    stack = await stack_of(request)
    loaded, view = await loaded_stack_of(request, stack), await views_of(request).of(stack)
    found = await reading.output_descriptions(view, loaded)
    return reply({"outputs": [{"output_key": k, "description": v} for k, v in found.items()]})


@routes.get(STACK + "/outputs/{key:[^/]+}")
@auth.needs("stacks:show_output")
async def show_output(request: web.Request) -> web.Response:
    """Show one output."""
    key = request.match_info["key"]
    if found := await resolve(request, await stack_of(request), key):
        return reply({"output": found[0]})
    raise NotFound(f"Specified output key {key} not found.", "NotFound")
