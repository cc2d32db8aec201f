"""The template formats, and what each version allows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from convergence.limits import Limits
from convergence.template.diagnostics import TemplateError, did_you_mean
from convergence.template.functions import data, text
from convergence.template.functions.base import Check, Function, UsageError, a_list
from convergence.template.syntax.nodes import FACADE_KEYS


def _facade(*choices: str) -> Check:
    def check(arguments: Any, limits: Limits) -> None:
        if arguments not in choices:
            raise UsageError(f"expected one of {', '.join(choices)}")

    return check


GET_PARAM = Function("get_param", "NAME or [NAME, KEY, ...]", "Gives a parameter, or a part of it.")
GET_RESOURCE = Function("get_resource", "NAME", "Gives a resource's reference, usually its id.")
# Heat's API tests compare this one description word for word.
GET_FILE = Function("get_file", "KEY", "A function for including a file inline.")
GET_ATTR_NAMED = Function(
    "get_attr",
    "[RESOURCE, ATTRIBUTE, KEY, ...]",
    "Gives an attribute of a resource, or a part of it.",
    check=a_list(2),
)
GET_ATTR_THEN_SELECT = replace(
    GET_ATTR_NAMED, description="Gives an attribute, then picks from it."
)
GET_ATTR = replace(
    GET_ATTR_NAMED,
    description="Gives an attribute of a resource, a part of it, or with no name all attributes.",
    check=a_list(1),
)
FACADE = Function(
    "resource_facade",
    " or ".join(FACADE_KEYS),
    "Gives a section of the resource that this nested template implements.",
    check=_facade(*FACADE_KEYS),
)
IF_ELSE = Function(
    "if", "[CONDITION, IF_TRUE, IF_FALSE]", "Chooses a value by a condition.", check=a_list(3, 3)
)
IF = replace(
    IF_ELSE,
    description="Chooses a value by a condition; with no third item, false omits the value.",
    check=a_list(2, 3),
)
NOT = Function("not", "CONDITION", "Negates a condition.")
AND = Function("and", "[CONDITION, CONDITION, ...]", "Holds if all hold.", check=a_list(2))
OR = Function("or", AND.usage, "Holds if any holds.", check=a_list(2))
REF = Function("Ref", "NAME", "Gives a parameter, or a resource's reference.")
CFN_GET_ATT = Function(
    "Fn::GetAtt", "[RESOURCE, ATTRIBUTE]", "Gives an attribute of a resource.", check=a_list(2, 2)
)
CFN_FIND = Function(
    "Fn::FindInMap", "[MAPPING, KEY, KEY]", "Looks a value up in Mappings.", check=a_list(3, 3)
)
CFN_FACADE = replace(
    FACADE,
    name="Fn::ResourceFacade",
    usage=" or ".join(FACADE_KEYS.values()),
    check=_facade(*FACADE_KEYS.values()),
)
CFN_IF = replace(IF_ELSE, name="Fn::If")
CFN_NOT = replace(NOT, name="Fn::Not", usage="[CONDITION]", check=a_list(1, 1))
CFN_AND = replace(AND, name="Fn::And")
CFN_OR = replace(OR, name="Fn::Or")

SUCCESSORS = {
    "Ref": "get_param or get_resource",
    "Fn::Join": "list_join",
    "Fn::Split": "str_split",
    "Fn::Replace": "str_replace",
    "Fn::Select": "a path in get_param or get_attr",
    "Fn::ResourceFacade": "resource_facade",
}


@dataclass(frozen=True)
class Version:
    key: str
    date: str
    format: Literal["hot", "cfn"]
    aliases: tuple[str, ...] = ()
    functions: Mapping[str, Function] = field(default_factory=dict)
    condition_functions: Mapping[str, Function] = field(default_factory=dict)
    removed: frozenset[str] = frozenset()
    """Functions of earlier versions, which are errors here rather than plain data."""

    @property
    def name(self) -> str:
        """As the API lists it: `heat_template_version.2021-04-16`."""
        return f"{self.key}.{self.date}"

    @property
    def alias_names(self) -> list[str]:
        return [f"{self.key}.{alias}" for alias in self.aliases]

    def since(self, date: str) -> bool:
        return self.format == "hot" and self.date >= date

    def word(self, name: str) -> str:
        """A keyword as this format spells it: `depends_on` or `DependsOn`."""
        return name if self.format == "hot" else name.title().replace("_", "")

    def then(
        self,
        date: str,
        *added: Function,
        alias: str | None = None,
        conditions: tuple[Function, ...] = (),
        removed: tuple[Function, ...] = (),
    ) -> "Version":
        gone = self.removed | {function.name for function in removed}
        kept = {name: function for name, function in self.functions.items() if name not in gone}
        return replace(
            self,
            date=date,
            aliases=(alias,) if alias else (),
            functions=kept | {function.name: function for function in added},
            condition_functions={**self.condition_functions, **{f.name: f for f in conditions}},
            removed=gone,
        )


def _history() -> list[Version]:
    borrowed = (
        *(REF, CFN_FACADE, data.CFN_ZONES, data.CFN_MEMBER_LIST),
        *(text.CFN_JOIN, text.CFN_SPLIT, text.CFN_REPLACE, text.CFN_BASE64),
    )
    versions = [
        Version("heat_template_version", "", "hot").then(
            "2013-05-23",
            *(GET_PARAM, GET_RESOURCE, GET_ATTR_THEN_SELECT, GET_FILE, FACADE),
            *(text.JOIN_ONE, text.REPLACE_SCALARS, data.CFN_SELECT, *borrowed),
        )
    ]

    def release(date: str, *added: Function, **changes: Any) -> None:
        versions.append(versions[-1].then(date, *added, **changes))

    release("2014-10-16", GET_ATTR_NAMED, removed=borrowed)
    release("2015-04-30", data.REPEAT_LISTS, text.DIGEST)
    release("2015-10-15", GET_ATTR, text.JOIN, text.REPLACE, text.SPLIT, removed=(data.CFN_SELECT,))
    release("2016-04-08", data.MAP_MERGE)
    release(
        "2016-10-14",
        *(data.REPEAT_MAPS, data.YAQL, data.MAP_REPLACE, IF_ELSE),
        alias="newton",
        conditions=(GET_PARAM, data.EQUALS, NOT, AND, OR),
    )
    release("2017-02-24", data.FILTER, text.REPLACE_STRICT, alias="ocata")
    release(
        "2017-09-01",
        *(data.REPEAT, data.CONCAT, data.CONCAT_UNIQUE, data.CONTAINS),
        *(text.MAKE_URL, text.REPLACE_VERY_STRICT),
        alias="pike",
        conditions=(data.YAQL, data.CONTAINS),
    )
    release("2018-03-02", alias="queens")
    release("2018-08-31", alias="rocky")
    release("2021-04-16", IF, alias="wallaby")

    cfn = (*borrowed, CFN_GET_ATT, CFN_FIND, data.CFN_SELECT)
    return [
        Version("AWSTemplateFormatVersion", "", "cfn").then(
            "2010-09-09",
            *(*cfn, CFN_IF),
            conditions=(REF, CFN_FIND, data.CFN_EQUALS, CFN_NOT, CFN_AND, CFN_OR),
        ),
        Version("HeatTemplateFormatVersion", "", "cfn").then("2012-12-12", *cfn),
        *versions,
    ]


VERSIONS = _history()
LATEST = VERSIONS[-1]
VERSION_KEYS = tuple(dict.fromkeys(version.key for version in VERSIONS))
BY_NAME = {name: version for version in VERSIONS for name in (version.name, *version.alias_names)}


def version_of(document: Mapping[str, Any]) -> Version:
    """The version that a template declares."""
    present = [key for key in VERSION_KEYS if key in document]
    if not present:
        near = (key for key in document if did_you_mean(key, VERSION_KEYS, 0.8))
        hint = did_you_mean(next(near, ""), VERSION_KEYS)
        raise TemplateError(
            "Template format version not found.",
            kind="HTTPBadRequest",
            hint=hint or f"start with {LATEST.key}: {LATEST.date}",
        )
    if len(present) > 1:
        raise _invalid(f"Ambiguous versions ({', '.join(present)})")
    key, given = present[0], document[present[0]]
    if version := BY_NAME.get(f"{key}.{given}"):
        return version
    known = sorted(name.partition(".")[2] for name in BY_NAME if name.startswith(key))
    raise _invalid(
        f'"{key}: {{}}". "{key}" should be one of: {", ".join(known)}',
        given,
        hint=did_you_mean(given, known),
    )


def _invalid(why: str, *quoted: Any, hint: str | None = None) -> TemplateError:
    return TemplateError(
        f"The template version is invalid: {why}", *quoted, kind="InvalidTemplateVersion", hint=hint
    )
