import json

import pytest
import yaml

from convergence.template.diagnostics import Invalid
from convergence.template.syntax.nodes import UNCREATED
from convergence.template.unknown import UNKNOWN
from tests.template.binding import bind, hot, output, value

SECTIONS = {
    "parameters": {
        "site": {"type": "json", "default": {"hosts": ["a", "b"], "80": "http"}},
        "secret": {"type": "string", "hidden": True, "default": "swordfish"},
    },
    "conditions": {"never": False, "always": {"not": "never"}},
    "resources": {"vm": {"type": "Vm"}},
}


def hot_value(text, version="2021-04-16"):
    return value(yaml.safe_load(text), version, **SECTIONS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("get_param: [site, hosts, '1']", "b"),
        ("get_param: [site, 80]", "http"),
        ("get_param: [site, nowhere, 3]", ""),
        ("get_param: OS::stack_name", "web"),
        ("get_resource: vm", "id-of-vm"),
        ("get_attr: [vm, ips, -1]", "10.0.0.2"),
        ("get_attr: [vm, ips, '0']", None),
        ("list_join: [/, [x, null], null, [{b: 1, a: 2}]]", 'x//{"a": 2, "b": 1}'),
        ("str_split: [':', 'a:b:c', '-2']", "b"),
        ("str_replace: {template: ab a b, params: {a: b, ab: 1, b: [a]}}", '1 b ["a"]'),
        ("str_replace_vstrict: {template: a, params: {a: 0}}", "0"),
        ("repeat: {for_each: {A: [p, q], B: {r: 1}}, template: {A: B}}", [{"p": "r"}, {"q": "r"}]),
        (
            "repeat: {for_each: {A: [p, q], B: [r, s]}, template: AB, permutations: no}",
            ["pr", "qs"],
        ),
        ("map_merge: [{a: 1, b: 1}, null, {b: 2}]", {"a": 1, "b": 2}),
        ("map_replace: [{a: 1, b: x}, {keys: {a: c}, values: {1: one}}]", {"c": "one", "b": "x"}),
        ("list_concat_unique: [[[1], b], null, [b, [1], c]]", [[1], "b", "c"]),
        ("filter: [[1, {a: b}], ['1', 1, {a: b}]]", ["1"]),
        ("contains: [b, {get_param: [site, hosts]}]", True),
        ("digest: [MD5, abc]", "900150983cd24fb0d6963f7d28e17f72"),
        (
            "make_url: {scheme: ws, username: a@b, host: '::1', port: 81, query: {p: /a b}}",
            "ws://a%40b@[::1]:81?p=/a+b",
        ),
        ("yaql: {expression: '$.data.select($ * 2).toSet()', data: [2, 2]}", [4]),
        ("[a, {if: [never, b]}, {k: {if: [never, c]}}]", ["a", {}]),
        ("if: [{and: [always, {or: [never, {equals: [1, 1]}]}]}, a, {list_join: []}]", "a"),
    ],
)
def test_a_function_gives_what_heat_gives(text, expected):
    assert hot_value(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("get_param: sight", "The Parameter (sight) was not provided."),
        ("list_join: [/, [1]]", "must be a string, not a number"),
        ("str_split: [':', a, 1]", "between 0 and 0"),
        ("str_replace_strict: {template: a, params: {b: 1}}", "not found in the template: b"),
        ("str_replace_vstrict: {template: a, params: {a: {}}}", "empty value for param a"),
        ("repeat: {for_each: {A: [p], B: []}, template: A, permutations: no}", "equally long"),
        ("map_replace: [{a: 1, b: 2}, {keys: {a: b}}]", "collides"),
        ("make_url: {hots: a}", "did you mean 'host'?"),
        ("yaql: {expression: '1 +'}", "Bad expression"),
        ("yaql: {expression: 1.nothing()}", "nothing"),
        ("resource_facade: metadata", "only in a nested template"),
        ("if: [nevr, 1, 2]", "did you mean 'never'?"),
        ("Fn::Join: [a, [b]]", "use list_join"),
    ],
)
def test_a_faulty_call_says_why_and_where(text, words):
    with pytest.raises(Invalid) as refusal:
        hot_value(text)
    assert words in str(refusal.value)
    assert "main.yaml:" in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "digest: [{get_param: secret}, a]",
        "digest: [{get_attr: [vm, token]}, a]",
        "yaql: {expression: int($.data), data: {get_param: secret}}",
        "get_file: {list_join: ['', [{get_param: secret}]]}",
        "if: [{get_param: secret}, 1, 2]",
    ],
)
def test_an_error_quotes_nothing_made_from_a_secret(text):
    with pytest.raises(Invalid) as refusal:
        hot_value(text)
    shown = repr(refusal.value.diagnostics)
    assert "******" in shown
    assert "swordfish" not in shown and "sesame" not in shown


def test_a_function_newer_than_the_version_is_data_with_a_warning():
    blueprint = bind(hot("newton", outputs={"o": {"value": {"list_concat": [[1]]}}}))
    assert output(blueprint) == {"list_concat": [[1]]}
    assert blueprint.template.diagnostics[0].hint == "it needs heat_template_version: 2017-09-01"


def test_unknown_values_keep_the_shape_around_them():
    reference = {"get_resource": "vm"}
    written = {"a": [1, reference], "b": {"list_join": ["", [reference]]}}
    blueprint = bind(hot(outputs={"o": {"value": written}}, **SECTIONS))
    assert output(blueprint, UNCREATED) == {"a": [1, UNKNOWN], "b": UNKNOWN}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[{Ref: Size}, {Ref: Vm}]", [64, "id-of-Vm"]),
        ("Ref: AWS::StackId", "arn:openstack:heat::demo:stacks/web/1234"),
        ("Fn::FindInMap: [Images, {Ref: Size}, name]", "big"),
        ("Fn::Select: [1, {Fn::GetAtt: [Vm, ips]}]", "10.0.0.2"),
        ("Fn::Select: [k, '{\"k\": 1}']", 1),
        ("Fn::Base64: {Fn::Join: [+, {Fn::Split: [/, a/b]}]}", "a+b"),
        ("Fn::Replace: [{x: 1}, axb]", "a1b"),
        ("Fn::MemberListToMap: [K, V, [.member.0.K=a, .member.0.V=b=c]]", {"a": "b=c"}),
        ("Fn::If: [Small, 1, 2]", 2),
    ],
)
def test_cloudformation_functions(text, expected):
    template = {
        "AWSTemplateFormatVersion": "2010-09-09",
        "Parameters": {"Size": {"Type": "Number", "Default": "64"}},
        "Mappings": {"Images": {"64": {"name": "big"}}},
        "Conditions": {"Small": {"Fn::Not": [{"Fn::Equals": [{"Ref": "Size"}, 64]}]}},
        "Resources": {"Vm": {"Type": "Vm"}},
        "Outputs": {"o": {"Value": yaml.safe_load(text)}},
    }
    assert output(bind(json.dumps(template))) == expected
