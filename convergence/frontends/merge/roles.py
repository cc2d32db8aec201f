"""Servers that play the same role become one, named after the role."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from convergence.frontends.errors import FrontendError
from convergence.frontends.merge.dialect import Dialect
from convergence.frontends.merge.draft import Conflict, Draft, Entry, same
from convergence.frontends.values import as_list, dig, rewrite

ROLE = "OpenStack::Role"
ELEMENTS = "OpenStack::ImageBuilder::Elements"
ROLE_TYPES = ("OS::Nova::Server", "AWS::EC2::Instance", "AWS::AutoScaling::LaunchConfiguration")


@dataclass(frozen=True)
class RoleMember:
    """A resource that has a role."""

    name: str
    role: str
    entry: Entry


def role_of(name: str, entry: Entry, dialect: Dialect) -> str | None:
    if dig(entry.value, dialect.type) not in ROLE_TYPES:
        return None
    metadata = entry.value.get(dialect.metadata) or {}
    if not isinstance(metadata, dict):
        raise FrontendError(f"the metadata of {name!r} must be a mapping", entry.place)
    role = metadata.get(ROLE, name)
    if not isinstance(role, str):
        raise FrontendError(f"the {ROLE} of {name!r} must be a name", entry.place)
    return role


def join_roles(draft: Draft, members: Sequence[RoleMember]) -> dict[str, RoleMember]:
    """Adds the resources to the draft. Returns the one that was kept whole for each role."""
    dialect = draft.dialect
    leads: dict[str, RoleMember] = {}
    origins: dict[tuple[str, str], Entry] = {}
    members = _without_repeats(draft, members)
    for member in members:
        holder = draft.resources.get(member.role)
        if holder is None:
            leads[member.role] = member
            draft.resources[member.role] = member.entry
        elif member.role in leads:
            _add_metadata(draft, member, (dialect.metadata,), origins)
        elif dig(holder.value, dialect.type) == "OS::Heat::StructuredConfig":
            _add_metadata(draft, member, (dialect.properties, "config"), origins)
        else:
            item = f"the role {member.role} of {member.name}"
            draft.conflicts.append(Conflict(item, holder.place, member.entry.place))
    _rename(draft, {member.name: member.role for member in members if member.name != member.role})
    return leads


def _without_repeats(draft: Draft, members: Sequence[RoleMember]) -> list[RoleMember]:
    """A server may be named again to add metadata, but not to contradict the rest of itself."""
    dialect = draft.dialect
    kept: list[RoleMember] = []
    by_name: dict[str, list[RoleMember]] = {}
    for member in members:
        earlier = by_name.setdefault(member.name, [])
        if any(same(other.entry.value, member.entry.value) for other in earlier):
            continue
        rival = draft.resources.get(member.name) if member.name != member.role else None
        if earlier and not _agrees(earlier[0], member, dialect):
            rival = earlier[0].entry
        if rival:
            item = f"{dialect.resources}.{member.name}"
            draft.conflicts.append(Conflict(item, rival.place, member.entry.place))
        else:
            earlier.append(member)
            kept.append(member)
    return kept


def _agrees(first: RoleMember, later: RoleMember, dialect: Dialect) -> bool:
    stated = {key: value for key, value in later.entry.value.items() if key != dialect.metadata}
    return first.role == later.role and all(
        same(first.entry.value.get(key), value) for key, value in stated.items()
    )


def _add_metadata(
    draft: Draft, member: RoleMember, path: tuple[str, ...], origins: dict[tuple[str, str], Entry]
) -> None:
    metadata = member.entry.value.get(draft.dialect.metadata)
    if not metadata:
        return
    holder = draft.resources[member.role]
    target = holder.value
    for key in path:
        target[key] = target.get(key) or {}
        target = target[key]
        if not isinstance(target, dict):
            raise FrontendError(f"the {key} of {member.role!r} must be a mapping", holder.place)
    for key, value in metadata.items():
        if key not in target:
            target[key] = value
            origins[member.role, key] = member.entry
        elif key == ELEMENTS:
            target[key] = as_list(target[key]) + as_list(value)
        elif key != ROLE and not same(target[key], value):
            first = origins.get((member.role, key), holder)
            item = f"the metadata key {key} of role {member.role}"
            draft.conflicts.append(Conflict(item, first.place, member.entry.place))


def _rename(draft: Draft, roles: Mapping[str, str]) -> None:
    dialect = draft.dialect

    def renamed(name: Any) -> Any:
        if isinstance(name, list):
            return [renamed(item) for item in name]
        return roles.get(name, name) if isinstance(name, str) else name

    def follow(mapping: dict[str, Any]) -> dict[str, Any]:
        for key in mapping.keys() & {dialect.get_resource, dialect.depends_on, "AllowedResources"}:
            mapping[key] = renamed(mapping[key])
        match mapping.get(dialect.get_attr):
            case [resource, *path]:
                mapping[dialect.get_attr] = [renamed(resource), *path]
        return mapping

    for entries in draft.sections.values():
        for name, entry in entries.items():
            entries[name] = Entry(rewrite(entry.value, follow), entry.place)
    for role in draft.resources.keys() & roles.values():
        _drop_wait_for_itself(role, draft.resources[role].value, dialect.depends_on)


def _drop_wait_for_itself(role: str, resource: Any, key: str) -> None:
    """One server of a role may have depended on another."""
    needed = as_list(dig(resource, key))
    if role in needed:
        resource[key] = [name for name in needed if name != role]
