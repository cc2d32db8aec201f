"""Signals, wait conditions and `DescribeStackResource`. The rest of that API is not served."""

import re
from collections.abc import MutableMapping, Sequence
from urllib.parse import parse_qsl, unquote

from aiohttp import hdrs, web
from cachetools import LRUCache

from api import auth, guest_credentials
from api.cfn.replies import XML, CfnError, access_denied, cfn_reply, wants_json, with_cfn_errors
from api.cfn.signatures import Parameters, Signature, read_signature
from api.exchange import read_bytes, read_json, require_storable, services_of, views_of
from api.heat import service, shapes
from api.openapi import described
from convergence.engine.commands import signals
from convergence.engine.resolve import reading
from convergence.planning.rows import ResourceRow
from convergence.store.model import Stack
from convergence.store.queries import listings
from convergence.template.model.blueprint import Identity

routes = web.RouteTableDef()

STACK_OF_KEY = web.AppKey[MutableMapping[str, str]]("stack of an access key")
DESCRIBED_PROJECT = web.RequestKey("project of the described stack", str)

_LONGEST_FORM = 2**16
_ARN = re.compile(
    "arn:openstack:heat::(?P<project>[^:]*):stacks/(?P<name>[^/]+)/(?P<id>[^/]+)"
    "(?:/resources/(?P<resource>[^/]+))?"
)
_ARN_IN_PATH = "{arn:arn(?::|%3[Aa]).*}"
"""No wider than this, since `signal` could also be the name of a project."""
_SIGNED = {
    "AWSAccessKeyId": "The id of an EC2 key.",
    "Signature": "Of version 2. One of version 4 is taken too.",
    "ContentType": "`JSON` for a reply in JSON.",
}


@routes.post(f"/v1/signal/{_ARN_IN_PATH}")
@auth.public
@described(query=_SIGNED)
@with_cfn_errors
async def signal(request: web.Request) -> web.Response:
    """Signal a resource, with a URL that is signed with the resource's EC2 key."""
    await _deliver(request)
    return web.Response()


@routes.put(f"/v1/waitcondition/{_ARN_IN_PATH}")
@auth.public
@described(query=_SIGNED, media=XML)
@with_cfn_errors
async def signal_handle(request: web.Request) -> web.Response:
    """Signal a wait condition's handle, with a URL that is signed with the handle's EC2 key."""
    stack, row = await _deliver(request)
    rows = await listings.rows_named(services_of(request).store, stack.id, row.name)
    signalled = next((each for each in rows if each.id == row.id), row)
    metadata = await reading.metadata(await views_of(request).of(stack), stack, signalled)
    return cfn_reply({"resource": row.name, "metadata": metadata}, as_json=wants_json(request))


async def _deliver(request: web.Request) -> tuple[Stack, ResourceRow]:
    """The URL does not expire: a guest or an alarm keeps it for as long as the resource lives."""
    services = services_of(request)
    signature = read_signature(request, request.query, await read_bytes(request))
    arn = _ARN.fullmatch(request.match_info["arn"])
    if arn and arn["resource"] and (stack := await _stack_of(request, arn)):
        name = _decoded(arn["resource"])
        if row := await guest_credentials.resource_of_key(services.store, stack, name, signature):
            body = await read_json(request)
            if isinstance(body, dict) and "unset_hook" in body:
                raise access_denied()
            stack, row = await guest_credentials.with_its_stack(services.store, stack, row)
            await signals.signal(services, stack, row, body)
            return stack, row
    raise access_denied()


@routes.get("/v1")
@routes.get("/v1/")
@routes.post("/v1")
@routes.post("/v1/")
@auth.public
@described(
    query={
        "Action": "`DescribeStackResource`.",
        "StackName": "The stack's name, id or ARN.",
        "LogicalResourceId": "The resource's name.",
        **_SIGNED,
    },
    media=XML,
)
@with_cfn_errors
async def describe_stack_resource(request: web.Request) -> web.StreamResponse:
    """Show a resource with its metadata, to a request that is signed with an EC2 key.

    A POST has the parameters in a form. A GET with no `Action` describes version 1 of the API.
    """
    if request.method != hdrs.METH_POST and "Action" not in request.query:
        return await service.show_version(request)
    body = await read_bytes(request)
    parameters = _parameters(request, body)
    signature = read_signature(request, parameters, body)
    if parameters.get("Action") != "DescribeStackResource":
        raise CfnError(400, "InvalidAction", "The only action is DescribeStackResource")
    stack, row = await _resource_to_describe(request, parameters, signature)
    request[DESCRIBED_PROJECT] = stack.project
    signature.require_recent(services_of(request).settings.ec2_signature_seconds)

    view = await views_of(request).of(stack)
    loaded = await view.load(stack.id)
    definition = None if loaded.spec.group else loaded.blueprint.resources.get(row.name)
    detail = {
        "Description": definition.description if definition else "",
        "LastUpdatedTimestamp": shapes.timestamp(row.updated_at or row.created_at),
        "LogicalResourceId": row.name,
        "Metadata": await reading.metadata(view, stack, row),
        "PhysicalResourceId": row.physical_id or "",
        "ResourceStatusReason": row.reason,
        "ResourceType": row.type,
        "StackId": Identity(stack.name, stack.id, stack.project).arn,
        "StackName": stack.name,
        "ResourceStatus": row.state,
    }
    result = {"DescribeStackResourceResult": {"StackResourceDetail": detail}}
    as_json = parameters.get("ContentType") == "JSON"
    return cfn_reply({"DescribeStackResourceResponse": result}, as_json=as_json)


def _parameters(request: web.Request, body: bytes) -> Parameters:
    if len(body) > _LONGEST_FORM:
        raise CfnError(400, "InvalidParameterValue", "The form is longer than any valid one")
    is_form = request.content_type == "application/x-www-form-urlencoded"
    form = parse_qsl(body.decode(errors="replace"), keep_blank_values=True) if is_form else []
    require_storable(*(value for _, value in form))
    return {**request.query, **dict(form)}


async def _resource_to_describe(
    request: web.Request, parameters: Parameters, signature: Signature
) -> tuple[Stack, ResourceRow]:
    for required in ("StackName", "LogicalResourceId"):
        if not parameters.get(required):
            raise CfnError(400, "MissingParameter", f"The parameter {required} is missing")
    store, views = services_of(request).store, views_of(request)
    name = parameters["LogicalResourceId"]
    for stack in await _stacks_known_as(request, parameters["StackName"], signature):
        if row := (
            await guest_credentials.resource_of_key(store, stack, name, signature)
            or await guest_credentials.resource_open_to_iam_key(
                views, store, stack, name, signature
            )
        ):
            request.app[STACK_OF_KEY][signature.access_key] = stack.id
            return await guest_credentials.with_its_stack(store, stack, row)
    raise access_denied()


async def _stacks_known_as(
    request: web.Request, reference: str, signature: Signature
) -> Sequence[Stack]:
    """A name says nothing of the project, so it may fit many. The key's last stack comes first."""
    if arn := _ARN.fullmatch(reference):
        return [stack] if (stack := await _stack_of(request, arn)) else []
    found = await listings.stacks_known_as(services_of(request).store, reference)
    likely = request.app[STACK_OF_KEY].get(signature.access_key)
    return sorted(found, key=lambda stack: stack.id != likely)


async def _stack_of(request: web.Request, arn: re.Match[str]) -> Stack | None:
    stack = await listings.stack(services_of(request).store, _decoded(arn["id"]))
    named = _decoded(arn["project"]), _decoded(arn["name"])
    return stack if stack and (stack.project, stack.name) == named else None


def _decoded(part: str) -> str:
    """An ARN's parts are quoted, and the whole is quoted again in a URL."""
    require_storable(text := unquote(part))
    return text


def install(app: web.Application) -> None:
    app[STACK_OF_KEY] = LRUCache(100_000)
    app.add_routes(routes)
