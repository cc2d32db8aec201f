"""`--change-image-params`: each role gets an image parameter of its own."""

from collections.abc import Mapping, Sequence
from typing import Any

from convergence.frontends.merge.dialect import Dialect
from convergence.frontends.merge.draft import Draft
from convergence.frontends.merge.roles import RoleMember
from convergence.frontends.values import as_list, call_of, calls, dig, subject

IMAGE_PROPERTY = {"OS::Nova::Server": "image", "AWS::EC2::Instance": "ImageId"}


def name_images_after_roles(
    draft: Draft, members: Sequence[RoleMember], leads: Mapping[str, RoleMember]
) -> None:
    dialect = draft.dialect
    originals = dict(draft.parameters)
    wanted: dict[str, str] = {}
    for role in leads:
        server = draft.resources[role].value
        if (old := _image_parameter(server, dialect)) in originals:
            wanted[role] = old
            # Clear the image first, so that any use of the old parameter that remains is another's.
            _set_image(server, None, dialect)

    unused = {_image_parameter(member.entry.value, dialect) for member in members} - _used(draft)
    for name in unused:
        draft.parameters.pop(name, None)
    for role, old in wanted.items():
        draft.define(dialect.parameters, f"{role}Image", originals[old])
        _set_image(draft.resources[role].value, {dialect.get_param: f"{role}Image"}, dialect)


def _image_parameter(server: dict[str, Any], dialect: Dialect) -> str:
    """Empty if the image is anything but a parameter."""
    key = IMAGE_PROPERTY.get(server[dialect.type])
    function, name = call_of(key and dig(server, dialect.properties, key))
    return name if function == dialect.get_param and isinstance(name, str) else ""


def _set_image(server: dict[str, Any], image: Any, dialect: Dialect) -> None:
    server[dialect.properties][IMAGE_PROPERTY[server[dialect.type]]] = image


def _used(draft: Draft) -> set[str | None]:
    values = [entry.value for entries in draft.sections.values() for entry in entries.values()]
    used = {subject(name) for key, name in calls(values) if key == draft.dialect.get_param}
    for group in draft.parameter_groups:
        used.update(map(subject, as_list(dig(group.value, "parameters"))))
    return used
