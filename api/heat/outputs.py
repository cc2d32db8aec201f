"""A stack's outputs."""

from collections.abc import Sequence

from aiohttp import web

from api import auth
from api.exchange import reply, views_of
from api.heat.paths import STACK, frame_of, stack_of
from api.heat.shapes import Shape
from convergence.engine import reading, values
from convergence.engine.errors import MASK, NotFound
from convergence.store.model import Stack

routes = web.RouteTableDef()


async def resolve(request: web.Request, stack: Stack, only: str | None = None) -> Sequence[Shape]:
    frame = await frame_of(request, stack)
    descriptions = reading.output_descriptions(frame)
    names = [name for name in descriptions if only in (None, name)]
    if not names:
        return []
    view = await views_of(request).of(stack)

    async def shown(name: str) -> Shape:
        value, error = await reading.output(view, frame, name)
        if not error and auth.is_reader(request):
            value, is_secret = await values.output(view, frame, name)
            value = MASK if is_secret else value
        output = {"output_key": name, "output_value": value, "description": descriptions[name]}
        return output | {"output_error": error} if error else output

    return await values.together(map(shown, names))


@routes.get(f"{STACK}/outputs")
async def list_outputs(request: web.Request) -> web.Response:
    """List a stack's outputs, without their values."""
    found = reading.output_descriptions(await frame_of(request, await stack_of(request)))
    return reply({"outputs": [{"output_key": k, "description": v} for k, v in found.items()]})


@routes.get(STACK + "/outputs/{key:[^/]+}")
async def show_output(request: web.Request) -> web.Response:
    """Show one output."""
    key = request.match_info["key"]
    if found := await resolve(request, await stack_of(request), key):
        return reply({"output": found[0]})
    raise NotFound(f"Specified output key {key} not found.", "NotFound")
