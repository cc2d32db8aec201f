"""From definitions to what each resource should be. Runs and plans both come through here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from convergence.engine.loaded_stack import Implementation, LoadedStack
from convergence.engine.resolve.values import Lookup
from convergence.engine.threads import off_loop
from convergence.groups.base import GroupType
from convergence.groups.stacks import StackType, runs_elsewhere, sent_along
from convergence.planning.graph import Want
from convergence.providers import Failure, Properties, Provider
from convergence.providers.schema import ResourceType
from convergence.store.formats import Contents, Spec, StoredMember
from convergence.store.keyring import Keyring
from convergence.template.model.expression import Expression
from convergence.template.model.registry import refusal_by_policy
from convergence.template.syntax.nodes import UNCREATED
from convergence.validation import ignores_properties, parse_properties


@dataclass(slots=True)
class Resolved:
    """A definition's values, not yet checked against its type."""

    type: str
    properties: Mapping[str, Any]
    metadata: Mapping[str, Any]
    hidden: frozenset[str] = frozenset()
    update_policy: Mapping[str, Any] | None = None
    depends_on: Iterable[str] = ()
    policy: str = "Delete"
    external_id: str | None = None
    update_policy_is_hidden: bool = False
    import_id: str | None = None
    visible: tuple[str, ...] = ()
    """For a group whose definition holds a secret: the members' properties that hold none."""

    @property
    def secrets(self) -> list[Any]:
        values = [self.properties.get(name) for name in self.hidden]
        return [*values, self.update_policy] if self.update_policy_is_hidden else values


@dataclass(slots=True)
class Target:
    """What a resource should be: its definition, resolved."""

    type: str
    implementation: str
    """A name in the catalog, or a template's key."""
    kind: ResourceType | None
    """None for a provider template."""
    properties: Properties | None
    contents: Contents
    policy: str = "Delete"
    external_id: str | None = None
    import_id: str | None = None
    visible: tuple[str, ...] = ()


def resolve_member(stored: StoredMember, name: str, visible: Iterable[str] = ()) -> Resolved:
    properties = stored.member.properties_of(name)
    hidden = frozenset(properties).difference(visible) if stored.hidden else frozenset()
    return Resolved(stored.member.type, properties, stored.member.metadata, hidden)


def known_properties(loaded: LoadedStack, name: str) -> Any:
    """A resource's properties, as far as they follow from parameters alone."""
    return loaded.blueprint.evaluate(loaded.blueprint.resources[name].properties, UNCREATED)


def wants(loaded: LoadedStack, keyring: Keyring) -> dict[str, Want]:
    """Each resource with a digest of all but other resources that its values can depend on."""
    wanted = {}
    for name, definition in loaded.blueprint.resources.items():
        implementation = loaded.implementation(name, definition.type)
        files = None
        if not isinstance(implementation.kind, Provider):
            files = loaded.bundle.files_digest(
                [implementation.name, known_properties(loaded, name)]
            )
        digest = keyring.digest(definition.digest, implementation.name, files)
        wanted[name] = Want(definition.type, digest, loaded.dependencies[name])
    return wanted


def evaluated_properties(loaded: LoadedStack, name: str) -> Expression:
    """A resource's properties; none if its type ignores them, so that they can't fail it."""
    definition = loaded.blueprint.resources[name]
    if ignores_properties(loaded.implementation(name, definition.type).kind):
        return Expression({}, loaded.blueprint.template, definition.properties.path)
    return definition.properties


async def resolve(loaded: LoadedStack, name: str, lookup: Lookup) -> Resolved:
    blueprint = loaded.blueprint
    definition = blueprint.resources[name]
    expressions = evaluated_properties(loaded, name), definition.metadata, definition.update_policy
    properties, metadata, policy = [v or {} for v in await lookup.evaluate(blueprint, *expressions)]
    external_id, deletion_policy = await off_loop(
        0, lambda: (definition.external_id, definition.deletion_policy), loaded.stack.root_id
    )

    def is_secret(expression: Expression) -> bool:
        return blueprint.is_secret(expression) or not lookup.secret.isdisjoint(expression.resources)

    hidden: frozenset[str] = frozenset()
    if isinstance(properties, dict) and is_secret(whole := definition.properties):
        each = definition.property_expressions
        hidden = frozenset(key for key in properties if is_secret(each.get(key, whole)))
    visible: tuple[str, ...] = ()
    kind = loaded.implementation(name, definition.type).kind if hidden else None
    if isinstance(kind, GroupType) and kind.definition_key:
        own = definition.properties.entries_at(kind.definition_key, "properties")
        visible = tuple(key for key, part in own.items() if not is_secret(part))
    return Resolved(
        definition.type,
        properties,
        metadata,
        hidden,
        policy,
        definition.depends_on,
        "Retain" if external_id else deletion_policy,
        external_id,
        bool(policy) and is_secret(definition.update_policy),
        visible=visible,
    )


def known_type(loaded: LoadedStack, name: str, type: str) -> Implementation:
    found = loaded.implementation(name, type)
    # Validation can't see a type that comes from an attribute.
    if refusal := refusal_by_policy(loaded.bundle.sources.forbidden_types, type, found.name):
        raise Failure(refusal, kind="Forbidden")
    if found.is_missing:
        message = f"The Resource Type ({type}) could not be found."
        raise Failure(message, kind="StackValidationFailed")
    return found


def _for_another_service(loaded: LoadedStack, resolved: Resolved) -> Resolved:
    own = {k: v for k, v in resolved.properties.items() if k not in ("files", "environment")}
    # Any default may be for a hidden parameter.
    hidden = ["environment"] if loaded.bundle.parameter_defaults else []
    return replace(
        resolved,
        properties=own | sent_along(own, loaded.bundle, loaded.spec.inside),
        hidden=resolved.hidden.union(hidden),
    )


def make_target(
    loaded: LoadedStack,
    name: str,
    resolved: Resolved,
    overrides: dict[str, Any] | None = None,
    *,
    checked: bool = True,
) -> Target:
    """Check the values against the type, and fill in its defaults."""
    implementation = known_type(loaded, name, resolved.type)
    if runs_elsewhere(implementation.kind, resolved.properties, loaded.bundle.sources):
        implementation = loaded.implementation_for(name, resolved.type, resolved.properties)
        resolved = _for_another_service(loaded, resolved)
    kind, properties = implementation.kind, None
    values = {**resolved.properties, **(overrides or {})}
    if kind and checked and resolved.external_id is None:
        properties = parse_properties(kind.Properties, values, hidden=resolved.hidden)
        values = properties.plain()
    contents = Contents(
        values,
        dict(resolved.metadata),
        dict(resolved.update_policy or {}),
        sorted(resolved.depends_on),
        sorted(resolved.hidden),
        overrides or {},
    )
    return Target(
        resolved.type,
        implementation.name,
        kind,
        properties,
        contents,
        resolved.policy,
        resolved.external_id,
        resolved.import_id,
        resolved.visible,
    )


def child_spec(loaded: LoadedStack, name: str, target: Target) -> Spec:
    """What the stack that a resource holds is to run."""
    kind, contents = target.kind, target.contents
    path, inside = (*loaded.spec.path, name), loaded.spec.inside
    if isinstance(kind, GroupType):
        own = Spec(group=target.implementation, path=path, inside=inside)
        return replace(own, hidden=tuple(contents.hidden), visible=target.visible)
    facade = {
        "metadata": contents.metadata,
        "deletion_policy": target.policy,
        "update_policy": contents.update_policy,
    }
    if isinstance(kind, StackType):
        child = next(kind.children(contents.properties))
        hidden = tuple(child.properties) if contents.hidden else ()
        key = child.type if child.template is None else None
        secret = child.template is not None and "template" in contents.hidden
        return Spec(
            child.properties, key, child.template, None, path, inside, hidden, facade, secret
        )
    return Spec(
        contents.properties,
        target.implementation,
        path=path,
        inside=(*inside, target.type),
        hidden=tuple(contents.hidden),
        facade=facade,
    )


def fingerprint(loaded: LoadedStack, target: Target, keyring: Keyring) -> str:
    """Digest of everything that goes into a nested stack or a group."""
    contents = target.contents
    given = {key: loaded.bundle.condensed(value) for key, value in contents.properties.items()}
    values = given, contents.metadata, contents.update_policy, contents.hidden
    files = loaded.bundle.files_digest([target.implementation, contents.properties])
    return keyring.digest(target.type, target.implementation, target.policy, values, files)
