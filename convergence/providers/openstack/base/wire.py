"""Properties to a service's JSON, and back."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args, get_origin

from convergence.providers import Constraint, Updatable
from convergence.providers.openstack.base.fields import Fields
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.names import KINDS

Resolve = Callable[[str, str], Awaitable[str]]


@dataclass(frozen=True, slots=True)
class Wiring:
    """How one property travels."""

    attribute: str
    name: str
    """In templates."""
    field: str
    """In requests."""
    updatable: bool
    is_list: bool
    refers_to: str | None
    nested: type[Fields] | None


@cache
def wirings(model: type[Fields]) -> tuple[Wiring, ...]:
    found = []
    for attribute, info in model.model_fields.items():
        name = info.alias or attribute
        field = model.wire.get(name, name)
        if field is None or name in model.renamed:
            continue
        parts = [*info.metadata, *_parts(info.annotation)]
        references = (p.name for p in parts if isinstance(p, Constraint) and p.name in KINDS)
        models = (p for p in parts if isinstance(p, type) and issubclass(p, Fields))
        found.append(
            Wiring(
                attribute,
                name,
                field,
                updatable=Updatable in info.metadata,
                is_list=any(get_origin(part) is list for part in parts),
                refers_to=next(references, None),
                nested=next(models, None),
            )
        )
    return tuple(found)


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


async def to_wire(values: Fields, resolve: Resolve) -> Json:
    """The properties that are set, under the service's names, with ids in place of names."""

    async def convert(value: Any, refers_to: str | None) -> Any:
        if isinstance(value, Fields):
            return await to_wire(value, resolve)
        if isinstance(value, list):
            return [await convert(item, refers_to) for item in value]
        return await resolve(refers_to, value) if refers_to else value

    body = {}
    for wiring in wirings(type(values)):
        value = getattr(values, wiring.attribute, None)
        # An optional parameter that is left empty names nothing.
        if value is not None and not (wiring.refers_to and value == ""):
            body[wiring.field] = await convert(value, wiring.refers_to)
    return body


def from_wire(wiring: Wiring, live: Any) -> Any:
    if wiring.nested is None or live is None:
        return live
    if isinstance(live, list):
        return [from_wire(wiring, item) for item in live]
    return as_properties(wiring.nested, live)


def as_properties(model: type[Fields], live: Json) -> Json:
    """A map of the service's, under the names that templates use."""
    return {part.name: from_wire(part, live.get(part.field)) for part in wirings(model)}


def covers(live: Any, wanted: Any) -> bool:
    """Whether `live` has all that is wanted. Services add fields to maps, and reorder lists."""
    if isinstance(wanted, Mapping):
        return isinstance(live, Mapping) and all(covers(live.get(k), v) for k, v in wanted.items())
    if isinstance(wanted, list):
        live = live or []
        return len(live) == len(wanted) and all(
            any(covers(item, want) for item in live) for want in wanted
        )
    return bool(live == wanted or str(live) == str(wanted) or (live is None and wanted == ""))
