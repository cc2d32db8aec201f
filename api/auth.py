"""Who is calling, and whether they may.

A route is closed unless it says otherwise: reading takes a reader, anything else a member, and
`{project}` in its path must be the caller's own.
"""

import ipaddress
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from aiohttp import hdrs, web
from yarl import URL

from api import keystone
from api.errors import Forbidden, Unauthorized
from api.exchange import Handler, bad_request, origin, require_storable, services_of
from api.tokens import Role, issue_token, read_token
from convergence.engine import actions, submit
from convergence.engine.errors import Refused
from convergence.limits import setting_name
from convergence.providers import Failure
from convergence.store.model import Stack

__all__ = [
    "KEYSTONE",
    "Principal",
    "Role",
    "caller",
    "guard",
    "is_loopback",
    "is_reader",
    "issue_token",
    "needs",
    "principal",
    "public",
    "role_needed",
    "signable",
]

H = TypeVar("H", bound=Handler)

KEYSTONE = web.AppKey("keystone", keystone.Keystone)

_HOST = re.compile(r"(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+))(?::\d{1,5})?", re.ASCII)
_KEYSTONE_ROLES = {
    "admin": Role.ADMIN,
    "member": Role.MEMBER,
    "_member_": Role.MEMBER,
    "reader": Role.READER,
}
"""The strongest first."""


@dataclass(frozen=True)
class Principal:
    project: str | None
    """None with no auth, where every project is open."""
    role: Role
    user: str | None = None
    vouched: keystone.Caller | None = None


_PRINCIPAL = web.RequestKey("principal", Principal)
_needed: dict[Handler, Role | None] = {}
_signable: set[Handler] = set()


def needs(role: Role | None) -> Callable[[H], H]:
    """Give a handler another role than its method implies."""

    def mark(handler: H) -> H:
        _needed[handler] = role
        return handler

    return mark


def public(handler: H) -> H:
    """Anyone may call it."""
    return needs(None)(handler)


def signable(handler: H) -> H:
    """A `signature` in the query stands in for a token, and the handler must check it."""
    _signable.add(handler)
    return handler


def role_needed(route: web.AbstractRoute) -> Role | None:
    if isinstance(route.resource, web.StaticResource):
        return None
    reads = route.method in (hdrs.METH_GET, hdrs.METH_HEAD)
    return _needed.get(route.handler, Role.READER if reads else Role.MEMBER)


def principal(request: web.Request) -> Principal:
    return request[_PRINCIPAL]


def is_reader(request: web.Request) -> bool:
    """Readers are shown no secret, since many secrets are the power to change something."""
    return principal(request).role is Role.READER


async def caller(request: web.Request) -> submit.Caller:
    """The caller as the engine takes one. With Keystone, this makes or finds a trust."""
    who = principal(request)
    cloud = credential = None
    if who.vouched:
        cloud, credential = await request.app[KEYSTONE].delegate(who.vouched)
    project = request.match_info["project"]
    return submit.Caller(project, who.user, origin(request), cloud, credential)


async def renew_trust(request: web.Request, stack: Stack) -> Stack:
    """For an action on a stack. A caller who can't give a trust acts through the stored one."""
    if principal(request).vouched:
        with suppress(Failure, Refused, Forbidden):
            await actions.renew_trust(services_of(request), stack, await caller(request))
    return stack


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
    role = None if match.http_exception or signed else role_needed(match.route)
    if role is not None:
        who = request[_PRINCIPAL] = await _identify(request)
        if who.project is not None and match.get("project", who.project) != who.project:
            raise Forbidden("The token is for another project.", "HTTPForbidden")
        if not who.role.covers(role):
            raise Forbidden(f"You are not authorized to do this: it takes the role {role}.")
    return await handler(request)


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
        return Principal(None, Role.ADMIN, user)

    scheme, _, bearer = headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    token = headers.get("X-Auth-Token") or (bearer if scheme.lower() == "bearer" else "")
    if not token:
        raise Unauthorized("Authentication required: send a token in X-Auth-Token.")
    if services.settings.auth == "token":
        if claims := read_token(services, token):
            return Principal(claims.project, claims.role, claims.user)
    elif vouched := await request.app[KEYSTONE].identify(token):
        for name, role in _KEYSTONE_ROLES.items():
            if name in vouched.roles:
                return Principal(vouched.project, role, vouched.user, vouched)
        raise Forbidden("The token has none of the roles reader, member and admin.")
    raise Unauthorized("The token is not valid, or has expired.")
