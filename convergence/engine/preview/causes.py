"""Follows a changed value back to the input that changed it."""

from functools import cache
from typing import Any

from convergence.engine.preview.outcomes import Action, Cause, Explain, Outcome, StackPlan
from convergence.template.model.expression import Expression
from convergence.template.model.template import Template
from convergence.template.paths import Path, select
from convergence.template.syntax import nodes

_LONGEST = 6
_VERBS = {
    Action.CREATE: "created",
    Action.UPDATE: "updated",
    Action.REPLACE: "replaced",
    Action.DELETE: "deleted",
    Action.ADOPT: "adopted",
    Action.IMPORT: "imported",
}


def sentence(cause: Cause) -> str:
    return ", so ".join(cause)


def then(cause: Cause, step: str) -> Cause:
    """A long chain keeps its two ends."""
    steps = (*cause, step)
    return steps if len(steps) <= _LONGEST else (*steps[:2], "...", *steps[3 - _LONGEST :])


def through(name: str, outcome: Outcome) -> Cause:
    """The cause of whatever follows from a resource's change."""
    verb = _VERBS[outcome.action or Action.UPDATE]
    return then(outcome.cause, f"{name} {'is' if outcome.certain else 'may be'} {verb}")


def under(explain: Explain, *prefix: str) -> Explain:
    """For the properties of something that a definition holds, below these properties."""
    return lambda path: explain(("properties", *prefix, *path[1:]))


def explainer(planned: StackPlan, name: str) -> Explain:
    """For a resource of a template. A group's members all ask the same, hence the cache."""

    @cache
    def explain(path: Path) -> Cause:
        if planned.before is None:
            return planned.cause
        template, old = planned.loaded.blueprint.template, planned.before.blueprint.template
        declaration = template.resources[name]
        section = getattr(declaration, str(path[0]), None)
        part = _part(section, path[1:]) if isinstance(section, Expression) else None
        within = part.path[len(declaration.path) :] if part else path
        if name in old.resources:
            written = select(old.data, (*old.resources[name].path, *within))
            if written != select(template.data, place := (*declaration.path, *within)):
                return (f"{within[-1]} changed at {_place(template, place)}",)
        return _inputs(planned, part) if part else ()

    return explain


def why_added(planned: StackPlan, name: str) -> Cause:
    if planned.before is None:
        return planned.cause
    template = planned.loaded.blueprint.template
    if name not in planned.before.blueprint.template.resources:
        return (f"{name} was added at {_place(template, template.resources[name].path)}",)
    if name in planned.before.blueprint.resources:
        return (f"an earlier operation did not get to {name}",)
    return then(_condition(planned, name), f"the condition of {name} holds")


def why_removed(planned: StackPlan, name: str) -> Cause:
    blueprint = planned.loaded.blueprint
    if name not in blueprint.template.resources:
        return (f"{name} was removed from {blueprint.template.document.name}",)
    verb = "may not" if blueprint.has_resource(name) else "does not"
    return then(_condition(planned, name), f"the condition of {name} {verb} hold")


def _condition(planned: StackPlan, name: str) -> Cause:
    template = planned.loaded.blueprint.template
    declaration = template.resources[name]
    test = Expression(declaration.condition, template, declaration.path)
    return _inputs(planned, test) or (f"{template.document.name} changed",)


def _part(whole: Expression, path: Path) -> Expression:
    """The expression at the path, or that of the function which makes it."""
    root: Any = whole.root
    place = whole.path
    for step in path:
        entries = root.entries if isinstance(root, nodes.MapOf) else root
        if not isinstance(entries, dict):
            break
        root, place = entries.get(str(step)), (*place, step)
    return Expression(root, whole.template, place)


def _inputs(planned: StackPlan, part: Expression) -> Cause:
    assert planned.before is not None
    new, old = planned.loaded.blueprint, planned.before.blueprint
    names = sorted(n for n in part.parameters if new.values.get(n) != old.values.get(n))
    for name in names:
        if planned.explain and (cause := planned.explain(("properties", name))):
            return cause
    if names:
        return (f"parameter{'s' if names[1:] else ''} {', '.join(names)} changed",)

    read = [(n, planned.outcomes[n]) for n in sorted(part.resources) if n in planned.outcomes]
    if changed := [(name, outcome) for name, outcome in read if outcome.action]:
        return through(*max(changed, key=lambda entry: entry[1].action is not Action.UPDATE))
    files, old_files = new.bundle.sources.files, old.bundle.sources.files
    for node in part.all_nodes:
        key = node.name if isinstance(node, nodes.GetFile) else None
        if key and files.get(key) != old_files.get(key):
            return (f"file {key} changed",)
    return ()


def _place(template: Template, path: Path) -> str:
    return f"{template.document.name}:{template.document.locate(path, at_key=True).line}"
