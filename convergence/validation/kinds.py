"""What a type's name stands for: a type of the catalog, or a provider template."""

from convergence.providers.catalog import Catalog
from convergence.providers.schema import ResourceType
from convergence.template.diagnostics import Invalid, TemplateError, did_you_mean, over_limit
from convergence.template.model.bundle import Bundle
from convergence.template.model.registry import refusal_by_policy
from convergence.template.model.template import Template

Kind = ResourceType | Template


def kind_of(
    type: str, path: tuple[str, ...], inside: tuple[str, ...], bundle: Bundle, catalog: Catalog
) -> Kind:
    """Raises a `TemplateError` about the name, or `Invalid` for a file that is no template."""
    implementation = bundle.implementation(type, path, inside=inside)
    if refusal := refusal_by_policy(bundle.sources.forbidden_types, type, implementation):
        raise TemplateError(refusal, kind="Forbidden")
    if bundle.is_template(implementation):
        try:
            return bundle.template(implementation)
        except Invalid as invalid:
            if implementation in bundle.sources.files:
                raise
            raise TemplateError(invalid.message, hint=invalid.errors[0].hint) from None
    if (found := catalog.get(implementation)) is not None:
        return found
    if type in inside:
        raise includes_itself(type, bundle)
    mapped = "" if implementation == type else f", to which the registry maps {type},"
    if reason := catalog.refusals.get(implementation):
        raise TemplateError(
            f"The Resource Type ({implementation}){mapped} is unsupported: {reason.rstrip('.')}.",
            kind="ResourceTypeUnavailable",
        )
    names = [*catalog, *bundle.registry.names, *bundle.sources.files]
    raise TemplateError(
        f"The Resource Type ({implementation}){mapped} could not be found.",
        hint=did_you_mean(implementation, names, 0.85)
        or "it is unsupported; a resource_registry can map it to a template or another type",
    )


def includes_itself(name: str, bundle: Bundle) -> TemplateError:
    return over_limit(f"{name} includes itself", bundle.limits, "max_nested_depth")


def nests(kind: Kind) -> bool:
    """Whether a resource of this kind has a stack below it."""
    if isinstance(kind, Template):
        return True
    own = type(kind)
    return own.children is not ResourceType.children or own.size is not ResourceType.size


def ignores_properties(kind: Kind | None) -> bool:
    """Whether it takes any properties and reads none, as `OS::Heat::None` does."""
    if not isinstance(kind, ResourceType):
        return False
    model = kind.Properties
    return model.model_config.get("extra") == "ignore" and not model.model_fields
