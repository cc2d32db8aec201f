"""What a request under /ops/v1 is about."""

from aiohttp import web

from api.exchange import find_stack
from api.ops.views.board import Board
from convergence.engine.errors import Refused
from convergence.store.model import Stack

BOARD = web.AppKey("board", Board)

STACK = "/ops/v1/{project}/stacks/{name}"


async def root_of(request: web.Request) -> Stack:
    """In the path's project, by name or id."""
    stack = await find_stack(request, request.match_info["name"])
    if stack.parent_id:
        raise Refused(f"{stack.name} is a nested stack; ask its root, {stack.root_id}.")
    return stack
