"""A REST collection, described as data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import parse_qs, quote, urlsplit

from convergence.providers import Failure
from convergence.providers.openstack.client.errors import CloudError, NoSuchThing
from convergence.providers.openstack.client.session import Api, Session

Json = dict[str, Any]


def segment(name: str) -> str:
    """A name as one step of a path, whatever it holds."""
    if not name.strip("."):
        raise Failure(f"{name!r} cannot name anything in a cloud.", kind="BadRequest")
    return quote(name, safe="")


def patch_of(changes: Json, *, verb: str = "replace", under: str = "") -> list[Json]:
    """The JSON Patch that sets these fields, and removes those whose value is None."""
    steps = []
    for field, value in changes.items():
        path = f"{under}/{field.replace('~', '~0').replace('/', '~1')}"
        step = {"op": "remove"} if value is None else {"op": verb, "value": value}
        steps.append(step | {"path": path})
    return steps


@dataclass(frozen=True, slots=True)
class Collection:
    api: Api
    path: str
    one: str | None
    """The key that wraps one thing in a request or a reply."""
    many: str | None
    """The key that wraps a list."""
    id_field: str = "id"
    update_method: str = "PUT"

    def under(self, parent: str) -> Self:
        """For a path with a `{}` in it."""
        return replace(self, path=self.path.format(segment(parent)))

    def at(self, api: Api) -> Self:
        return replace(self, api=api)

    def id_of(self, thing: Json) -> str:
        return str(thing[self.id_field])

    async def call(
        self, cloud: Session, method: str, *steps: str, body: Any = None, **query: Any
    ) -> Any:
        path = "/".join([self.path, *map(segment, steps)])
        return (await cloud.call(self.api, method, path, body, query=query)).json()

    async def create(self, cloud: Session, thing: Json, **beside: Any) -> Json:
        return self._unwrap(await self.call(cloud, "POST", body=self._wrap(thing) | beside))

    async def update(self, cloud: Session, id: str, changes: Json) -> None:
        await self.call(cloud, self.update_method, id, body=self._wrap(changes))

    async def patch(
        self, cloud: Session, id: str, steps: Sequence[Json], media_type: str = "application/json"
    ) -> None:
        """Send a JSON Patch."""
        path = f"{self.path}/{segment(id)}"
        await cloud.call(self.api, "PATCH", path, steps, headers={"Content-Type": media_type})

    async def get(self, cloud: Session, id: str, **query: Any) -> Json | None:
        """None if there is no such thing."""
        reply = await self.part_of(cloud, id, **query)
        return None if reply is None else self._unwrap(reply)

    async def part_of(self, cloud: Session, *steps: str, **query: Any) -> Json | None:
        """What is at a path below the collection, as it comes; None if nothing is."""
        try:
            return dict(await self.call(cloud, "GET", *steps, **query))
        except CloudError as error:
            if error.status == 404:
                return None
            raise

    async def require(self, cloud: Session, id: str) -> Json:
        if (thing := await self.get(cloud, id)) is None:
            raise NoSuchThing(self.one or "resource", id)
        return thing

    async def delete(self, cloud: Session, *steps: str, **query: Any) -> bool:
        """Whether there was anything to delete."""
        try:
            await self.call(cloud, "DELETE", *steps, **query)
        except CloudError as error:
            if error.status == 404:
                return False
            raise
        return True

    async def list(self, cloud: Session, /, *steps: str, **query: Any) -> list[Json]:
        """Every page."""
        path = "/".join([self.path, *map(segment, steps)])
        things: list[Json] = []
        while True:
            page = (await cloud.call(self.api, "GET", path, query=query)).json()
            found = page[self.many] if self.many else page
            things += found
            link = self._next_link(page) if found and self.many else None
            if link is None:
                return things
            # Only its query: behind a proxy, a service often gets its own address wrong.
            query |= parse_qs(urlsplit(link).query)

    def _next_link(self, page: Json) -> str | None:
        links = page.get(f"{self.many}_links") or page.get("links") or {}
        if isinstance(links, list):
            links = {link["rel"]: link["href"] for link in links}
        return page.get("next") or links.get("next") or None

    def _wrap(self, thing: Json) -> Json:
        return {self.one: thing} if self.one else thing

    def _unwrap(self, reply: Json) -> Json:
        thing: Json = reply[self.one] if self.one else reply
        return thing
