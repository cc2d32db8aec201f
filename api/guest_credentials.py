"""The credentials that guests and alarms hold, and the resources that each one reaches.

There is no table of them. A credential is kept in the private data of the resource that it was made
for, under the names that Heat uses, and so is sealed with that resource and ends with it:

- `access_key` and `secret_key` are an EC2 key pair, which describes and signals that resource.
- `user_id` is a Keystone user, one of Heat's stack users. Its tokens read that resource's metadata
  and signal it, under whatever project the path names.
- An `AWS::IAM::AccessKey` has the key's id as its physical id, and `secret_key` in its data. It
  describes other resources of its stack; `providers/builtin/iam.py` says which.

Every request names a stack and a resource, so only those rows are searched. To bring a stack over
from Heat with its credentials, keep its project, id and name, its resources' names and physical
ids, and their `resource_data`, decrypted. Nothing has to be registered, and no EC2 key is looked up
in Keystone.
"""

from collections.abc import Callable
from dataclasses import dataclass

from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.reading import Views
from convergence.planning.rows import ResourceRow
from convergence.providers import Failure
from convergence.providers.builtin import iam
from convergence.store.model import Stack
from convergence.store.queries import listings
from convergence.store.store import Store


@dataclass(frozen=True)
class SignedRequest:
    access_key: str
    is_signed_with: Callable[[str], bool]
    """Whether a secret key gives the request's signature."""


async def resource_of_key(
    store: Store, stack: Stack, name: str, signed: SignedRequest
) -> ResourceRow | None:
    """The resource of that name, if the request is signed with its own key."""
    for row in await _existing(store, stack, name):
        data = store.contents(row).data
        if data.get("access_key") == signed.access_key and _fits(signed, data.get("secret_key")):
            return row
    return None


async def resource_of_user(
    store: Store, stack: Stack, name: str, user_id: str
) -> ResourceRow | None:
    """The resource of that name, if Heat made this Keystone user for it."""
    rows = await _existing(store, stack, name)
    return next((row for row in rows if store.contents(row).data.get("user_id") == user_id), None)


async def resource_open_to_iam_key(
    views: Views, store: Store, stack: Stack, name: str, signed: SignedRequest
) -> ResourceRow | None:
    """The resource of that name, if the request is signed with an IAM key that may describe it."""
    key_row = await listings.row_of_thing(store, stack.id, signed.access_key)
    if key_row is None or key_row.implementation != iam.ACCESS_KEY or not _exists(key_row):
        return None
    view = await views.of(stack)
    key = view.resource(stack, key_row, store.contents(key_row))
    if not _fits(signed, iam.secret_of(key)):
        return None
    try:
        allowed = await iam.allowed_resources(ResourceContext(view, stack, key_row), key)
    except Failure:  # Its user or a policy has been deleted.
        return None
    for row in await _existing(store, stack, name):
        if key_row.id in row.required if allowed is None else name in allowed:
            return row
    return None


def _fits(signed: SignedRequest, secret: object) -> bool:
    """Adopted data may hold anything."""
    return bool(isinstance(secret, str) and secret and signed.is_signed_with(secret))


async def _existing(store: Store, stack: Stack, name: str) -> list[ResourceRow]:
    """A server that is being replaced still polls, so it is among them."""
    rows = await listings.rows_known_to_guests(store, stack, name)
    return [row for row in rows if _exists(row)]


def _exists(row: ResourceRow) -> bool:
    return row.contents is not None and row.state != "DELETE_COMPLETE"


async def with_its_stack(store: Store, named: Stack, row: ResourceRow) -> tuple[Stack, ResourceRow]:
    """A guest names the stack that its resource was made in, which may not hold it now."""
    moved_to = await listings.stack(store, row.stack_id) if row.stack_id != named.id else None
    return moved_to or named, row
