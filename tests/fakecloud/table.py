"""One REST collection in memory."""

import copy
import sys
import uuid
from dataclasses import dataclass
from typing import Any

from aiohttp import web


class Refusal(Exception):
    def __init__(self, status, message, document=None):
        super().__init__(message)
        self.status = status
        self.document = document
        """The reply, if it is not in the service's usual shape."""


@dataclass
class Call:
    request: web.Request
    body: Any
    token: dict | None

    def __getitem__(self, name):
        return self.request.match_info[name]

    @property
    def microversion(self):
        version = self.request.headers.get("OpenStack-API-Version", "any 0.0").split()[1]
        return sys.maxsize if version == "latest" else int(version.split(".")[1])


def route(method, path):
    """Marks a table's method as the handler of a path below the table's, or with `//` its root."""

    def mark(handler):
        handler.routes = [*getattr(handler, "routes", ()), (method, path)]
        return handler

    return mark


class Table(dict):
    """Things by id. A subclass says what is special in `make`, `change`, `remove` and `view`."""

    root = ""
    path = ""
    one = None
    many = None
    key = None
    """Its name in the cloud, where another table has the same `many`."""
    wrapped = True
    id_field = "id"
    update_method = "PUT"
    statuses = (201, 200, 204)
    """Of a create, an update and a delete."""
    required = ()
    defaults = {}
    strict = False
    """Whether fields beyond `required` and `defaults` are refused."""
    read_only = ()
    unique = ()
    over_quota = 409
    quota_message = "Quota exceeded for resources: ['{}']."
    duplicate_message = "Duplicate {}."

    def __init__(self, cloud):
        self.cloud = cloud

    def routes(self):
        for name in dir(type(self)):
            for method, path in getattr(getattr(type(self), name), "routes", ()):
                method = self.update_method if method == "UPDATE" else method
                path = path[1:] if path.startswith("//") else self.path + path
                yield method, self.root + path, getattr(self, name)

    def new(self, fields):
        return fields

    def make(self, thing):
        pass

    def change(self, thing, changes):
        thing.update(changes)

    def remove(self, thing):
        del self[thing["id"]]

    def view(self, thing):
        return thing

    def matches(self, thing, field, value):
        if field == "tags":
            return value in thing["tags"]
        return str(thing.get(field)) == value

    def links(self, url):
        return {f"{self.many}_links": [{"rel": "next", "href": url}]}

    def next_page(self, url, page, remaining):
        """Its URL, if the service links to one."""
        return url.update_query(marker=page[-1]["id"]) if remaining else None

    def need(self, id):
        if id not in self:
            raise Refusal(
                404, f"{self.one.replace('_', ' ').capitalize()} {id} could not be found."
            )
        return self[id]

    def where(self, **fields):
        return [t for t in self.values() if all(t.get(k) == v for k, v in fields.items())]

    def add(self, **given):
        if len(self) >= self.cloud.quotas.get(self.many, float("inf")):
            raise Refusal(self.over_quota, self.quota_message.format(self.one))
        thing = self.new({"id": str(uuid.uuid4()), **copy.deepcopy(self.defaults), **given})
        if self.unique and self.where(**{field: thing.get(field) for field in self.unique}):
            raise Refusal(409, self.duplicate_message.format(self.one))
        self.make(thing)
        self[thing["id"]] = thing
        return thing

    def answer(self, thing):
        return {self.one: self.view(thing)} if self.wrapped else self.view(thing)

    def checked(self, given, *, required=(), refused=()):
        known = {*self.required, *self.defaults} if self.strict else given.keys()
        if wrong := sorted(given.keys() - known | given.keys() & set(refused)):
            raise Refusal(400, f"Unrecognized attribute(s) '{', '.join(wrong)}'")
        if missing := sorted(set(required) - given.keys()):
            raise Refusal(400, f"Required attribute(s) '{', '.join(missing)}' not specified")
        return given

    def given(self, call):
        return call.body[self.one] if self.wrapped else call.body

    def parent(self, call):
        """The fields that a nested collection's path gives."""
        return {k: v for k, v in call.request.match_info.items() if k.endswith("_id")}

    def listable(self, call):
        return self.where(**self.parent(call))

    @route("POST", "")
    def post(self, call):
        given = self.checked(self.given(call), required=self.required)
        return self.statuses[0], self.answer(self.add(**given, **self.parent(call)))

    @route("GET", "/{id}")
    def show(self, call):
        thing = self.need(call["id"])
        if any(thing.get(field, id) != id for field, id in self.parent(call).items()):
            raise Refusal(404, f"{call['id']} could not be found there.")
        return self.answer(thing)

    @route("UPDATE", "/{id}")
    def put(self, call):
        thing = self.need(call["id"])
        self.change(thing, self.checked(self.given(call), refused=self.read_only))
        return self.statuses[1], self.answer(thing)

    @route("DELETE", "/{id}")
    def delete(self, call):
        self.remove(self.need(call["id"]))
        return self.statuses[2], None

    @route("GET", "")
    def index(self, call):
        query = dict(call.request.query)
        query.pop("fields", None)
        marker, offset = query.pop("marker", ""), int(query.pop("offset", 0))
        size = min(int(query.pop("limit", self.cloud.page_size)), self.cloud.page_size)
        things = [
            thing
            for thing in sorted(self.listable(call), key=lambda thing: thing["id"])
            if thing["id"] > marker and all(self.matches(thing, *pair) for pair in query.items())
        ][offset:]
        page = things[:size]
        listed = {self.many: [self.view(thing) for thing in page]}
        if len(page) == size and (url := self.next_page(call.request.url, page, things[size:])):
            listed |= self.links(str(url))
        return listed
