"""Finds the properties that would replace a thing, and in which an import sees no difference."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Literal, get_args, get_origin

from pydantic import BaseModel

from convergence.providers import ChecksImport, Updatable
from convergence.providers.abilities import can
from convergence.providers.openstack.client.errors import BadReference, CloudError
from convergence.providers.schema import changes_of
from convergence.providers.testing.context import Driven

OTHER = "0f0e0d0c-0000-4000-8000-000000000001"
VALID = {
    "Device": {"Device": "/dev/vdz"},
    "vlan_filter": {"vlan_filter": "4000"},
    "diskConfig": {"diskConfig": "AUTO"},
    "restart_policy": {"restart_policy": "always"},
    "payload_content_encoding": {"payload_content_encoding": "base64", "payload": "YQ=="},
    "block_device_mapping": {"block_device_mapping": [{"device_name": "vdb", "volume_id": OTHER}]},
    "block_device_mapping_v2": {
        "block_device_mapping_v2": [{"volume_id": OTHER, "boot_index": -1}]
    },
    ("OS::Neutron::SecurityGroupRule", "protocol"): {"protocol": "udp"},
    ("OS::Neutron::RouterInterface", "port"): {"port": OTHER, "subnet": None},
    **{day: {day: "2098-01-01 00:00"} for day in ("start_date", "end_date", "before_end_date")},
}
"""Changes for properties where a guess would be invalid, or the default of the service."""
DOC = Path(__file__).parents[3] / "docs/imports.md"


def documented(type):
    """The properties that the doc's table says are not compared."""
    rows = (line.split("|") for line in DOC.read_text().splitlines() if line.startswith("| `"))
    return {
        name for row in rows if f"`{type}`" in row[1] for name in re.findall(r"`(.+?)`", row[2])
    }


async def unnoticed(resource, *, only_those_set):
    """A fake gives back only the fields that it was sent, so there unset ones prove nothing."""
    if not resource.provider.has_effects:
        return set()  # It can't be imported.
    model, own = resource.provider.Properties, resource.properties
    changes, missed = changes_of(model), set()
    for attribute, field in model.model_fields.items():
        name = field.alias or attribute
        if changes[name] is Updatable or name in getattr(model, "renamed", ()):
            continue
        if only_those_set and attribute not in own.model_fields_set:
            continue
        if (value := _other(getattr(own, attribute), field.annotation)) is None:
            continue  # It can have just one value.
        change = VALID.get((resource.type, name)) or VALID.get(name) or {attribute: value}
        wrong = own.model_copy(update=change)
        if name.startswith("block_device_mapping"):
            wrong = wrong.checked()
        stranger = replace(resource.resource, properties=wrong, data={})
        if not await _is_refused(Driven(resource.context, resource.provider, stranger), name):
            missed.add(name)
    return missed


async def lost_while_unknown(resource):
    """The properties without which a plan neither finds the thing, nor says that it needs them."""
    provider, lost = resource.provider, {}
    with_no_data = Driven(resource.context, provider, replace(resource.resource, data={}))
    if not (provider.has_effects and await with_no_data.ask("observe")):
        return lost  # It can't be imported.
    changes = changes_of(provider.Properties)
    for name in (name for name in changes if changes[name] is Updatable):
        known = provider.Properties.model_construct(**resource.properties.plain() | {name: None})
        stranger = replace(resource.resource, properties=known, data={})
        importer = Driven(resource.context, provider, stranger)
        try:
            found = await importer.ask("differences", [name]) if can(provider, ChecksImport) else {}
            if name not in found:
                assert not found and await importer.ask("observe"), found
                for method in "true_id", "import_data", "parts", "wholes":
                    if hasattr(provider, method):
                        await importer.ask(method)
        except Exception as error:
            lost[name] = repr(error)
    return lost


async def _is_refused(importer, name):
    try:
        if (seen := await importer.ask("observe")) is None:
            return True
        is_checked = can(importer.provider, ChecksImport)
        found = {**seen.properties, **(await importer.ask("differences", ()) if is_checked else {})}
    except (BadReference, CloudError):
        return True  # The value names something that is not there, or not the caller's.
    own = importer.properties.plain()[name]
    return found.get(name, own) != own


def _other(value, annotation):
    """A value of that type which is not this one."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return next((each for each in reversed(arguments) if each != value and each), None)
    if origin is list:
        return [_other(value[0] if value else None, arguments[0])]
    if origin is dict:
        return {next(iter(value or ()), "other"): OTHER}
    if origin:
        return _other(value, arguments[0])
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields.items()
        needed = [(n, f) for n, f in fields if f.is_required()] or list(fields)[:1]
        other = {n: _other(getattr(value, n, None), f.annotation) for n, f in needed}
        return value.model_copy(update=other) if value else annotation.model_construct(**other)
    if annotation is bool:
        return not value
    return (value or 6) + 1 if annotation in (int, float) else OTHER
