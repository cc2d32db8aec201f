"""What a stack was made from, and its data as one document: export, abandon and snapshots."""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from aiohttp import web
from pydantic import BaseModel, Field

from api import auth
from api.errors import Forbidden
from api.exchange import read_body, reply, services_of
from api.heat import inputs
from api.heat.paths import STACK, loaded_stack_of, stack_of, stack_to_act_on
from api.heat.shapes import Shape, timestamp
from api.heat.stacks import outcome
from api.openapi import described
from api.site import users_files
from convergence.engine.commands import actions, submit
from convergence.engine.errors import MASK, Refused
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import snapshots
from convergence.engine.resolve.view import View
from convergence.store.model import Stack
from convergence.template.diagnostics import Invalid
from convergence.template.model.event_sinks import is_webhook
from convergence.template.model.template import Template
from convergence.template.syntax.versions import VERSION_KEYS
from convergence.validation.describe import shown_registry

routes = web.RouteTableDef()

_INLINE = "OS::Heat::Stack"
_SNAPSHOT = STACK + "/snapshots/{snapshot}"


class NewSnapshot(BaseModel):
    name: str | None = Field(None, max_length=255)


async def _view(request: web.Request, stack: Stack) -> View:
    """A view of its own, since an export reads too much to keep."""
    services = services_of(request)
    return View(services, await services.store.tree(stack.root_id))


@routes.get(f"{STACK}/template")
@auth.needs("stacks:template")
async def template(request: web.Request) -> web.Response:
    """Show a stack's template."""
    stack = await stack_of(request)
    loaded = await loaded_stack_of(request, stack)
    if auth.is_reader(request):
        if loaded.spec.group or loaded.spec.inline:
            raise Forbidden("This template is made from values, so it takes the role member.")
        return reply(without_defaults(loaded.blueprint.template, loaded.blueprint.template.hidden))
    view = await _view(request, stack)
    return reply(await snapshots.template_of(view, await view.load(stack.id)))


def without_defaults(template: Template, hidden: Collection[str]) -> Mapping[str, Any]:
    section, default = map(template.version.word, ("parameters", "default"))
    masked = {
        name: template.data[section][name] | {default: MASK}
        for name, parameter in template.parameters.items()
        if name in hidden and parameter.has_default
    }
    return {**template.data, section: template.data[section] | masked} if masked else template.data


@routes.get(f"{STACK}/environment")
@auth.needs("stacks:environment")
async def environment(request: web.Request) -> web.Response:
    """Show a stack's environment, with hidden values masked."""
    loaded = await loaded_stack_of(request, await stack_of(request))
    return reply(await asyncio.to_thread(masked_environment, loaded, auth.is_reader(request)))


def masked_environment(loaded: LoadedStack, for_reader: bool) -> Shape:
    bundle, stored = loaded.bundle, loaded.bundle.sources.environment
    hidden_here = frozenset() if loaded.spec.group else loaded.blueprint.hidden
    # A default serves every template, and is a secret if any of them hides it.
    hidden_anywhere = set(bundle.template().hidden | hidden_here)
    for key, text in bundle.sources.files.items():
        if bundle.parameter_defaults and any(version in text for version in VERSION_KEYS):
            with suppress(Invalid):
                hidden_anywhere |= bundle.template(key).hidden
    given, defaults = loaded.spec.parameters, bundle.parameter_defaults
    # An inline template may be made from values, so there is no telling what it hides.
    if for_reader and (bundle.contains(_INLINE) or _INLINE in repr(given) or loaded.spec.inline):
        hidden_anywhere |= defaults.keys()
    types = () if loaded.spec.group else (d.type for d in loaded.blueprint.resources.values())
    return {
        "encrypted_param_names": [],
        **stored,
        "event_sinks": [  # A webhook's URL is often its password.
            sink | {"target": MASK} if for_reader and is_webhook(sink) else sink
            for sink in stored.get("event_sinks") or ()
        ],
        "parameters": {k: MASK if k in hidden_here else v for k, v in given.items()},
        "parameter_defaults": {k: MASK if k in hidden_anywhere else v for k, v in defaults.items()},
        "resource_registry": shown_registry(stored, types),
    }


@routes.get(f"{STACK}/files")
@auth.needs("stacks:files")
async def files(request: web.Request) -> web.Response:
    """Show a stack's files. Environment files among them hold hidden values."""
    loaded = await loaded_stack_of(request, await stack_of(request))
    return reply(users_files(loaded.bundle.sources))


@routes.get(f"{STACK}/export")
@auth.needs("stacks:export")
async def export(request: web.Request) -> web.Response:
    """Export all that an adoption needs, secrets included."""
    stack = await stack_of(request)
    view = await _view(request, stack)
    return reply(await snapshots.export(view, await view.load(stack.id)))


@routes.delete(f"{STACK}/abandon")
@auth.needs("stacks:abandon")
async def abandon(request: web.Request) -> web.Response:
    """Export a stack and forget it, leaving its resources as they are."""
    return reply(await actions.abandon(services_of(request), await stack_to_act_on(request)))


def _shown(request: web.Request, snapshot: Mapping[str, Any]) -> Shape:
    shown = dict(snapshot)
    shown["creation_time"] = timestamp(shown.pop("created_at"))
    return shown | {"data": None} if auth.is_reader(request) else shown


@routes.post(f"{STACK}/snapshots")
@auth.needs("stacks:snapshot")
@described(body=NewSnapshot)
async def take_snapshot(request: web.Request) -> web.Response:
    """Take a snapshot."""
    stack, body = await stack_to_act_on(request), await read_body(request, NewSnapshot)
    taken = await actions.take_snapshot(services_of(request), stack, body.name)
    return reply(_shown(request, taken))


@routes.get(f"{STACK}/snapshots")
@auth.needs("stacks:list_snapshots")
async def list_snapshots(request: web.Request) -> web.Response:
    """List a stack's snapshots. A reader is not shown their data."""
    found = await actions.list_snapshots(services_of(request), await stack_of(request))
    return reply({"snapshots": [_shown(request, snapshot) for snapshot in found]})


@routes.get(_SNAPSHOT)
@auth.needs("stacks:show_snapshot")
async def show_snapshot(request: web.Request) -> web.Response:
    """Show a snapshot. A reader is not shown its data."""
    stack, id = await stack_of(request), request.match_info["snapshot"]
    found = await actions.snapshot(services_of(request), stack, id)
    return reply({"snapshot": _shown(request, found)})


@routes.delete(_SNAPSHOT)
@auth.needs("stacks:delete_snapshot")
@described(status=204)
async def delete_snapshot(request: web.Request) -> web.Response:
    """Delete a snapshot, and the backups that it made."""
    stack, id = await stack_to_act_on(request), request.match_info["snapshot"]
    await actions.delete_snapshot(services_of(request), stack, id)
    return web.Response(status=204)


@routes.post(f"{_SNAPSHOT}/restore")
@auth.needs("stacks:restore_snapshot")
@described(status=202)
async def restore(request: web.Request) -> web.Response:
    """Bring a stack back to a snapshot."""
    services, stack = services_of(request), await stack_of(request)
    await auth.require_types_of(request, stack)
    found = await actions.snapshot(services, stack, request.match_info["snapshot"])
    if not found["data"]:
        raise Refused(f"Restoring a snapshot that is {found['status']} is not supported.")
    asked = await inputs.from_export(request, found["data"], inputs.Body())
    submitted = await submit.update(services, stack, asked.request, await auth.caller(request))
    return reply(outcome(asked, submitted), status=202)
