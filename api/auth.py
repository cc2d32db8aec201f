"""Who is calling, and whether they may.

A route is closed unless it says otherwise: reading takes the policy's rule `stacks:show`, anything
else `stacks:update`, and `{project}` in its path must be the caller's own. An administrator of the
cloud may visit other projects, to read what a reader may and to delete stacks.
"""

import ipaddress
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from aiohttp import hdrs, web
from yarl import URL

from api import guest_credentials, keystone
from api.errors import Forbidden, Unauthorized
from api.exchange import Handler, bad_request, origin, require_storable, services_of
from api.policy import Policy, Principal, defaults
from api.revocations import Revocations
from api.tokens import Role, read_token
from convergence.engine.commands import actions, submit
from convergence.engine.errors import Refused
from convergence.limits import setting_name
from convergence.planning.rows import ResourceRow
from convergence.providers import Failure
from convergence.providers.openstack.client.cloud import Cloud
from convergence.store.model import Stack
from convergence.store.queries import listings
from convergence.template.model.registry import refusal_by_policy

H = TypeVar("H", bound=Handler)

KEYSTONE = web.AppKey("keystone", keystone.Keystone)
POLICY = web.AppKey[Policy]("policy")
REVOCATIONS = web.AppKey("revocations", Revocations)

_HOST = re.compile(r"(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+))(?::\d{1,5})?", re.ASCII)
_OPEN_TO_VISITORS = {*defaults.READING, *defaults.ACROSS_PROJECTS, "service:index", "stacks:delete"}

_PRINCIPAL = web.RequestKey("principal", Principal)
_OWN_RESOURCE = web.RequestKey[tuple[Stack, ResourceRow]]("resource of a stack user")
_needed: dict[Handler, tuple[str, ...]] = {}
_signable: set[Handler] = set()


def needs(*rules: str) -> Callable[[H], H]:
    """Name a handler's rule. With several, any lets a request in, and the handler must choose."""
    if unknown := set(rules) - defaults.ROLES.keys():
        raise ValueError(f"{unknown} are not among the rules in api/policy/defaults.py")

    def mark(handler: H) -> H:
        _needed[handler] = rules
        return handler

    return mark


def public(handler: H) -> H:
    """Anyone may call it."""
    return needs()(handler)


def signable(handler: H) -> H:
    """For what a guest asks of its own resource.

    A `signature` in the query stands in for a token, and the handler must check it. The token of
    one of Heat's stack users is let in too, and the handler must act on its `own_resource`.
    """
    _signable.add(handler)
    return handler


def rules_of(route: web.AbstractRoute) -> tuple[str, ...]:
    """None for a public route."""
    if isinstance(route.resource, web.StaticResource):
        return ()
    reads = route.method in (hdrs.METH_GET, hdrs.METH_HEAD)
    return _needed.get(route.handler, ("stacks:show" if reads else "stacks:update",))


def is_identified(request: web.Request) -> bool:
    return _PRINCIPAL in request


def principal(request: web.Request) -> Principal:
    return request[_PRINCIPAL]


def own_resource(request: web.Request) -> tuple[Stack, ResourceRow] | None:
    """The resource that the path names, if the caller is the stack user that Heat made for it."""
    return request.get(_OWN_RESOURCE)


def allows(request: web.Request, rule: str) -> bool:
    who = principal(request)
    if who.confined and rule in defaults.ACROSS_PROJECTS:
        return False
    if _is_visiting(request) and rule not in _OPEN_TO_VISITORS:
        return False
    return request.app[POLICY].allows(who, rule, _own_project(request))


def require(request: web.Request, *rules: str) -> None:
    """Refuse the request unless one of the rules allows it."""
    if any(allows(request, rule) for rule in rules):
        return
    if _is_visiting(request) and _OPEN_TO_VISITORS.isdisjoint(rules):
        why = "in another project, an administrator can only read as a reader and delete stacks"
    elif principal(request).confined and rules[0] in defaults.ACROSS_PROJECTS:
        why = "the token is for one project"
    else:
        why = request.app[POLICY].explain(rules[0])
    raise Forbidden(f"You are not authorized to do this: {why}.")


def is_reader(request: web.Request) -> bool:
    """Readers are shown no secret, since many secrets are the power to change something."""
    return not allows(request, defaults.SHOW_SECRETS)


def role_of(request: web.Request) -> Role:
    """The role that comes nearest to what the policy lets the caller do."""
    if allows(request, "service:index"):
        return Role.ADMIN
    return Role.MEMBER if allows(request, "stacks:update") else Role.READER


def forbidden_types(request: web.Request) -> tuple[str, ...]:
    return request.app[POLICY].forbidden_types(principal(request), _own_project(request))


async def require_types_of(request: web.Request, stack: Stack) -> Stack:
    """Who may not use a type may not change or delete a stack that holds it either."""
    if forbidden := forbidden_types(request):
        held = await listings.types_in_tree(services_of(request).store, stack.root_id)
        if refusal := refusal_by_policy(forbidden, *sorted(held)):
            raise Forbidden(refusal)
    return stack


def _own_project(request: web.Request) -> str | None:
    return principal(request).project or request.match_info.get("project")


def _is_visiting(request: web.Request) -> bool:
    own = principal(request).project
    is_open = services_of(request).settings.auth == "none"
    return not is_open and request.match_info.get("project", own) != own


async def caller(request: web.Request) -> submit.Caller:
    """The caller as the engine takes one. With Keystone, this makes or finds a trust."""
    who = principal(request)
    cloud = credential = None
    # A visitor has no roles to delegate in this project, so the stack keeps its own trust.
    if who.vouched and not _is_visiting(request):
        cloud, credential = await _trust_for(request, who.vouched)
    project = request.match_info["project"]
    return submit.Caller(project, who.user, origin(request), cloud, credential)


async def cloud_of_caller(request: web.Request) -> Cloud:
    """The cloud as a stack that this request made would see it."""
    return await services_of(request).clouds.connect((await caller(request)).credential)


async def prepare_action(request: web.Request, stack: Stack) -> Stack:
    """Check the stack's types, and renew its trust. Who can't give one acts through the old."""
    await require_types_of(request, stack)
    if principal(request).vouched:
        with suppress(Failure, Refused, Forbidden):
            await actions.renew_trust(services_of(request), stack, await caller(request))
    return stack


async def _trust_for(
    request: web.Request, who: keystone.Caller
) -> tuple[str | None, Mapping[str, Any]]:
    """The cloud to pin the request's stack to, and the credential to act on it with."""
    identity, (cloud, held) = request.app[KEYSTONE], await _trust_of_stack(request)
    # A stack that came from Heat keeps Heat's trust while a new one would give the same.
    if held and "login" in held and await identity.acts_within(held, who, same_roles=True):
        return cloud, held
    try:
        return await identity.delegate(who)
    except keystone.TrustRefused:
        if not (held and await identity.acts_within(held, who)):
            raise
        return cloud, held


async def _trust_of_stack(request: web.Request) -> tuple[str | None, Mapping[str, Any] | None]:
    store, match = services_of(request).store, request.match_info
    reference = match.get("id") or match.get("reference") or match.get("name")
    stack = await listings.find_stack(store, match["project"], reference) if reference else None
    tree = await store.tree(stack.root_id) if stack else None
    if tree is None or tree.credential is None:
        return None, None
    return tree.cloud, store.keyring.open(tree.credential)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    match = request.match_info
    host = _HOST.fullmatch(request.host)
    if host is None:
        raise bad_request("The Host header is not a host name or an address.")
    if services_of(request).settings.auth == "none":
        _require_own_site(request, host[1] or host[2])
    require_storable(*match.values(), *request.query.keys(), *request.query.values())
    if len(match.get("project", "")) > 255:
        raise bad_request("A project's name may have 255 characters.")

    signed = match.handler in _signable and "signature" in request.query
    if not (match.http_exception or signed) and (rules := rules_of(match.route)):
        request[_PRINCIPAL] = await _identify(request)
        if not (match.handler in _signable and await _admit_stack_user(request)):
            await _enter_project(request)
            require(request, *rules)
    return await handler(request)


async def _admit_stack_user(request: web.Request) -> bool:
    who, match, store = principal(request), request.match_info, services_of(request).store
    if who.vouched is None:
        return False
    stack = await listings.stack(store, match["id"])
    if stack and stack.name == match["name"]:
        name, user_id = match["resource"], who.vouched.user_id
        if row := await guest_credentials.resource_of_user(store, stack, name, user_id):
            request[_OWN_RESOURCE] = await guest_credentials.with_its_stack(store, stack, row)
            return True
    # Heat's policy lets this role in, and leaves it to the engine to keep it to its resource.
    if "heat_stack_user" in who.roles:
        raise Forbidden("A stack user may reach only the resource that it was made for.")
    return False


async def _enter_project(request: web.Request) -> None:
    services, match = services_of(request), request.match_info
    if services.settings.auth == "none":
        return
    if not allows(request, defaults.CLOUD_ADMIN):
        if _is_visiting(request) or principal(request).project is None:
            raise Forbidden("The token is for another project.", "HTTPForbidden")
    # Heat's clients ask for any stack by its id, under the project of their own token.
    elif (id := match.get("reference") or match.get("id")) and (
        stack := await listings.stack(services.store, id)
    ):
        match["project"] = stack.project


async def is_still_valid(request: web.Request) -> bool:
    """For a reply that goes on for long: whether its token has neither expired nor been revoked."""
    try:
        await _identify(request)
    except Unauthorized:
        return False
    return True


def _require_own_site(request: web.Request, host: str) -> None:
    """With no token to lack, any page in the user's browser could otherwise call us."""
    named = URL(services_of(request).settings.public_url or "")
    if not is_loopback(host) and host.lower() != named.host:
        raise Forbidden(
            f"With no authentication the Host must be loopback, or that of "
            f"{setting_name('public_url')}."
        )
    if request.headers.get(hdrs.ORIGIN, origin(request)) != origin(request):
        raise Forbidden("With no authentication, requests from other sites are refused.")


async def _identify(request: web.Request) -> Principal:
    services, headers = services_of(request), request.headers
    if services.settings.auth == "none":
        user = headers.get("X-Auth-User", "admin")
        require_storable(user)
        return Principal(None, _with_implied(Role.ADMIN), user, is_admin_project=True)

    scheme, _, bearer = headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    token = headers.get("X-Auth-Token") or (bearer if scheme.lower() == "bearer" else "")
    if not token:
        raise Unauthorized("Authentication required: send a token in X-Auth-Token.")
    if services.settings.auth == "token":
        claims = read_token(services.store, token)
        revocations = request.app[REVOCATIONS]
        if claims and not (claims.has_expired or await revocations.is_revoked(token, claims)):
            roles, is_wide = _with_implied(claims.role), claims.cloud_admin
            return Principal(claims.project, roles, claims.user, is_wide, confined=not is_wide)
    elif vouched := await request.app[KEYSTONE].identify(token):
        roles = frozenset(name.lower() for name in vouched.roles)
        return Principal(
            vouched.project, roles, vouched.user, vouched.is_admin_project, vouched=vouched
        )
    raise Unauthorized("The token is not valid, has expired, or was revoked.")


def _with_implied(role: Role) -> frozenset[str]:
    """As Keystone puts them on a token, which is what policy files expect."""
    return frozenset(weaker.value for weaker, names in defaults.ROLE_NAMES.items() if role in names)
