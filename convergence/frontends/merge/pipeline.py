"""The steps of a merge, in order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from convergence.frontends.documents import Located
from convergence.frontends.errors import FrontendError
from convergence.frontends.merge.budget import Budget
from convergence.frontends.merge.dialect import PARAMETER_GROUPS
from convergence.frontends.merge.draft import Draft, Entry
from convergence.frontends.merge.fragments import Fragment, heading, read_fragments
from convergence.frontends.merge.images import name_images_after_roles
from convergence.frontends.merge.includes import Includer, Library
from convergence.frontends.merge.maps import flatten_maps
from convergence.frontends.merge.roles import RoleMember, join_roles, role_of
from convergence.frontends.merge.scaling import Scale, apply_scale
from convergence.frontends.values import as_list
from convergence.limits import Limits


@dataclass(frozen=True, kw_only=True)
class Options:
    hot: bool = False
    included_template_dir: Path = Path()
    master_role: str | None = None
    slave_roles: Sequence[str] = ()
    scales: Sequence[Scale] = ()
    change_image_params: bool = False
    keep_first: bool = False
    """A conflict is a warning, and the first definition stays."""
    limits: Limits = field(default_factory=Limits)


@dataclass(frozen=True)
class Merged:
    template: dict[str, Any]
    warnings: list[str]
    inputs: list[Path]
    """Every file that was read."""


def merge(paths: Sequence[str], options: Options) -> Merged:
    if options.slave_roles and not options.master_role:
        raise FrontendError("--slave-roles needs a --master-role")
    library = Library(options.included_template_dir, options.limits)
    dialect, fragments = read_fragments(paths, library, hot=options.hot)
    draft = Draft(dialect)
    includer = Includer(library, dialect)
    warnings: list[str] = []
    members: list[RoleMember] = []
    for fragment in fragments:
        warnings += fragment.unknown_sections(dialect)
        members += _add_sections(draft, fragment, includer, options)

    leads = join_roles(draft, members)
    if options.change_image_params:
        name_images_after_roles(draft, members, leads)
    # As in merge.py, the last --scale of a name is the one that counts.
    for scale in {scale.name: scale for scale in options.scales}.values():
        if scale.count and not any(map(scale.applies_to, draft.resources)):
            warnings.append(f"--scale {scale.name}: no resource's name starts with {scale.name}0")
        apply_scale(draft, scale, Budget(options.limits))

    if draft.conflicts and not options.keep_first:
        advice = "Make them agree, or pass --on-conflict first."
        raise FrontendError("\n".join([*map(str, draft.conflicts), advice]))
    warnings += (f"{conflict}, which is kept" for conflict in draft.conflicts)
    warnings += library.warnings
    return Merged(heading(fragments, dialect) | _body(draft), warnings, list(library.documents))


def _add_sections(
    draft: Draft, fragment: Fragment, includer: Includer, options: Options
) -> list[RoleMember]:
    """Returns the resources that have a role, which are not in the draft yet."""
    members = []
    content = fragment.content
    for section in draft.dialect.sections:
        entries = content.get(section) or Located()
        if not isinstance(entries, Located):
            raise FrontendError(f"{section} must be a mapping", content.places[section])
        for name, value in entries.items():
            entry = Entry(value, entries.places[name])
            if section != draft.dialect.resources:
                draft.define(section, name, entry)
            elif includer.is_file_include(value):
                included = includer.file_include(value, entry.place)
                draft.define(section, name, Entry(included, entry.place))
            elif role := role_of(name, entry, draft.dialect):
                master = options.master_role if role in options.slave_roles else None
                members.append(RoleMember(name, master or role, entry))
            else:
                draft.define(section, name, entry)
    for group in as_list(content.get(PARAMETER_GROUPS)):
        draft.parameter_groups.append(Entry(group, content.places[PARAMETER_GROUPS]))
    return sorted(members, key=lambda member: member.name)


def _body(draft: Draft) -> dict[str, Any]:
    body: dict[str, Any] = {PARAMETER_GROUPS: list(map(flatten_maps, draft.parameter_groups))}
    for section, entries in draft.sections.items():
        body[section] = {name: flatten_maps(entry) for name, entry in entries.items()}
    return {section: content for section, content in body.items() if content}
