"""The steps of a translation, in order."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from convergence.frontends.documents import decode
from convergence.frontends.output import dump
from convergence.frontends.tosca import nodes, policies
from convergence.frontends.tosca.catalog import Catalog
from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.functions import Functions, Untranslatable
from convergence.frontends.tosca.hot import Template, present
from convergence.frontends.tosca.members import extract_member
from convergence.frontends.tosca.request import Hot
from convergence.frontends.tosca.software import add_software, declare_operation_outputs
from convergence.frontends.tosca.source.model import Entity
from convergence.frontends.tosca.source.package import Archive, Package, is_url
from convergence.frontends.tosca.source.topology import read_topology

Translator = TypeVar("Translator")


@dataclass(frozen=True)
class Translation:
    package: Package
    main: Template
    members: dict[str, Template]
    """By file name."""
    scripts: list[str]
    """As `get_file` names them."""
    values: dict[str, Any]
    """The given values that a parameter takes, converted for it."""
    unused: dict[str, str]
    warnings: list[str]

    def text(self) -> str:
        return dump(self.main.render())

    def member_texts(self) -> dict[str, str]:
        return {name: dump(member.render()) for name, member in self.members.items()}

    def packed_scripts(self) -> dict[str, bytes]:
        """The scripts that came in a CSAR, and so exist nowhere else."""
        if not isinstance(self.package, Archive):
            return {}
        return {key: self.package.read(key) for key in self.scripts if not is_url(key)}

    def unset_parameters(self) -> list[str]:
        return [name for name, schema in self.main.parameters.items() if "default" not in schema]

    def for_engine(self, *, fetch: bool = True) -> Hot:
        """Values that match no input are passed on too, so that the engine rejects them."""
        package = self.package
        wanted = (key for key in self.scripts if fetch or not is_url(key))
        scripts = {key: decode(package.read(key), package.label(key)) for key in wanted}
        files = scripts | self.member_texts()
        return Hot(self.text(), files, self.unused | self.values, tuple(self.warnings))


def translate(
    package: Package, given: Mapping[str, str], catalog: Callable[[], Catalog] | None
) -> Translation:
    topology = read_topology(package, given)
    parameters = {name: each.parameter() for name, each in topology.inputs.items()}
    main = Template(topology.description, parameters)
    context = Context(
        topology, given, catalog, Functions(topology), main, list(topology.service.warnings)
    )
    for node in topology.nodes.values():
        _translator_for(node, nodes.TRANSLATORS)(node, context)
    add_software(context)
    for policy in sorted(topology.policies, key=policies.signals_groups):
        _translator_for(policy, policies.TRANSLATORS)(policy, context)
    _add_outputs(context)
    declare_operation_outputs(context)
    members = {group.file: extract_member(group, context) for group in context.groups.values()}
    for template in (main, *members.values()):
        template.refuse_cycles()

    return Translation(
        package,
        main,
        members,
        scripts=list(context.functions.scripts),
        values={name: parameters[name]["default"] for name in given if name in parameters},
        unused={name: value for name, value in given.items() if name not in parameters},
        warnings=list(dict.fromkeys(context.warnings)),
    )


def _translator_for(entity: Entity, translators: Mapping[str, Translator]) -> Translator:
    for type_name in entity.lineage:
        if type_name in translators:
            return translators[type_name]
    raise entity.error(f"its type {entity.lineage[0]} has no translation to HOT")


def _add_outputs(context: Context) -> None:
    for output in context.topology.outputs:
        body = output.own.body
        try:
            value = context.functions.hot(body.get("value"), output)
        except Untranslatable as reason:
            context.warnings.append(f"{reason}, so the output {output.name!r} is dropped")
        else:
            description = present({"description": body.get("description")})
            context.template.outputs[output.name] = description | {"value": value}
