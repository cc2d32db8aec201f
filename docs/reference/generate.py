"""Writes the pages that are made from the code: `python docs/reference/generate.py`."""

import inspect
import json
import re
from collections import defaultdict
from itertools import groupby
from pathlib import Path

from api.cli.commands.flags import shown_default
from api.heat.types import property_schemas
from convergence.limits import setting_name
from convergence.providers.catalog import Catalog
from convergence.settings import Settings
from convergence.template.syntax.versions import VERSIONS

DOCS = Path(__file__).parent.parent
NOTICE = "Made from the code by `python docs/reference/generate.py`."


def table(headings, rows):
    def line(cells):
        return "| " + " | ".join(" ".join(c.split()).replace("|", "\\|") for c in cells) + " |"

    return "\n".join([line(headings), "|---" * len(headings) + "|", *map(line, rows)])


def page(title, *blocks):
    return "\n\n".join([f"# {title}", NOTICE, *blocks]) + "\n"


def function_table(format, section):
    """A function whose form changed has a row for each form."""
    versions = [version for version in VERSIONS if version.format == format]
    dates = defaultdict(list)
    for version in versions:
        for function in getattr(version, section).values():
            dates[function.name, function.usage, function.description].append(version.date)

    def span(found):
        if format == "cfn":
            return ", ".join(found)
        if found[-1] == versions[-1].date:
            return f"from {found[0]}"
        return " to ".join(dict.fromkeys((found[0], found[-1])))

    rows = [
        (f"`{name}`", f"`{usage}`", description, span(found))
        for (name, usage, description), found in sorted(dates.items(), key=lambda item: item[0][0])
    ]
    return table(("Function", "Arguments", "What it does", "Versions"), rows)


def functions_page():
    versions = [(f"`{v.key}`", v.date, ", ".join(v.aliases)) for v in VERSIONS]
    blocks = ["## Versions", table(("Key", "Version", "Also written"), versions)]
    for format, title in ("hot", "HOT"), ("cfn", "CloudFormation"):
        blocks += f"## {title}", function_table(format, "functions")
        blocks += f"## {title} conditions", function_table(format, "condition_functions")
    return page("Template functions", *blocks)


def constraint_text(constraint):
    match constraint:
        case {"allowed_values": values}:
            return f"One of {', '.join(f'`{value}`' for value in values)}."
        case {"allowed_pattern": pattern}:
            return f"Matches `{pattern}`."
        case {"custom_constraint": name}:
            return f"Checked as `{name}`."
    ((what, bounds),) = constraint.items()
    words = {"min": "at least", "max": "at most"}
    said = ", ".join(f"{words[key]} {value}" for key, value in sorted(bounds.items(), reverse=True))
    return f"Length {said}." if what == "length" else f"{said.capitalize()}."


def property_rows(schemas, above=""):
    for key, schema in schemas.items():
        name = f"{above}[]" if key == "*" else f"{above}.{key}".lstrip(".")
        notes = [
            schema.get("description", ""),
            *map(constraint_text, schema.get("constraints", ())),
        ]
        if schema.get("required"):
            notes.insert(0, "**Required.**")
        elif schema.get("default") not in (None, "", [], {}):
            notes.append(f"Default `{json.dumps(schema['default'])}`.")
        change = "in place" if schema.get("update_allowed") else "replaces"
        change = "" if above else "refused" if schema["immutable"] else change
        if key != "*" or any(notes):
            yield f"`{name}`", schema["type"], change, " ".join(notes)
        yield from property_rows(schema.get("schema", {}), name)


def type_blocks(name, kind):
    yield f"## {name}"
    yield inspect.getdoc(kind) or ""
    if kind.setting:
        yield f"It exists only with `{setting_name(kind.setting)}`."
    if rows := list(property_rows(property_schemas(kind))):
        yield table(("Property", "Type", "A change", "Meaning"), rows)
    if kind.UpdatePolicy:
        keys = (field.alias or key for key, field in kind.UpdatePolicy.model_fields.items())
        yield f"Its `update_policy` takes {', '.join(f'`{key}`' for key in keys)}."
    if kind.attributes:
        rows = [(f"`{key}`", each.type, each.description) for key, each in kind.attributes.items()]
        yield table(("Attribute", "Type", "Meaning"), rows)


def types_page():
    catalog = Catalog(Settings.model_construct(allow_local=True))
    own = [name for name, kind in catalog.items() if kind.__module__.startswith("convergence.")]
    names = sorted(own)

    def link(name):
        return f"[{name.rpartition('::')[2]}](#{name.replace(':', '').lower()})"

    families = groupby(names, key=lambda name: name.rpartition("::")[0])
    index = [(f"`{family}`", ", ".join(map(link, members))) for family, members in families]
    blocks = [table(("Family", "Types"), index)]
    blocks += [block for name in names for block in type_blocks(name, catalog[name])]
    if catalog.refusals:
        refused = [(f"`{name}`", why) for name, why in sorted(catalog.refusals.items())]
        blocks += "## Known, but refused", table(("Type", "Why"), refused)
    return page("Resource types", *blocks)


def cli_page():
    """Only its table of settings, which ends the page, is generated."""
    rows = [
        (f"`{setting_name(name)}`", shown_default(field) or "", field.description)
        for name, field in Settings.model_fields.items()
    ]
    prose = re.split(r"(?m)^\| Variable \|", (DOCS / "cli.md").read_text())[0]
    return prose + table(("Variable", "Default", "Meaning"), rows) + "\n"


PAGES = {
    "reference/functions.md": functions_page,
    "reference/types.md": types_page,
    "cli.md": cli_page,
}

if __name__ == "__main__":
    for path, make in PAGES.items():
        (DOCS / path).write_text(make())
