"""Whatever is sent, only diagnostics come out."""

import copy
import json
import random

import pytest
import yaml

from convergence.template.diagnostics import Invalid
from convergence.template.model.environment import merge_request
from convergence.template.syntax.document import decode
from convergence.template.syntax.versions import VERSIONS
from convergence.validation import dependencies, describe, validate_submission
from tests.template.binding import LIMITS, Created, bind
from tests.validation.kit import CATALOG

TEMPLATE = """\
heat_template_version: 2021-04-16
parameter_groups: [{label: All, parameters: [p]}]
parameters:
  p: &p {type: string, default: a, constraints: [{length: {max: 3}}, {allowed_pattern: a+}]}
  n: {type: number, default: 1, constraints: [{modulo: {step: 2, offset: 1}}, {range: {min: 0}}]}
  l: {type: comma_delimited_list, default: a, hidden: true, constraints: [{allowed_values: [a]}]}
  j: {type: json, default: {a: [1]}}
  q: {<<: *p, default: "::1", constraints: [{custom_constraint: ip_addr}]}
conditions: {c: {equals: [{get_param: p}, a]}, d: {and: [c, {not: false}]}}
resources:
  vm: {type: Vm, condition: d, deletion_policy: Retain, properties: {nics: [{network: a}]}}
  child: {type: Alias, depends_on: [vm], metadata: {a: 1}, properties: {p: {get_resource: vm}}}
  g: {type: Group, update_policy: {batch: 1}, properties: {count: 2, member: {type: child.yaml}}}
outputs:
  o: {value: {if: [c, {get_attr: [vm, address]}, 1]}}
  a: {value: {list_join: [a, [{str_split: [a, bab, 0]}, {digest: [md5, a]}], [{get_file: f}]]}}
  b: {value: {repeat: {for_each: {a: [b]}, template: {a: a}, permutations: false}}}
  c: {value: {map_replace: [{map_merge: [{get_param: j}]}, {keys: {a: b}, values: {a: b}}]}}
  d: {value: {filter: [[a], {list_concat_unique: [[a], [{contains: [a, [a]]}]]}]}}
  e: {value: {str_replace: {template: a, params: {a: {make_url: {host: a, port: 1, query: {}}}}}}}
  f: {value: {yaql: {expression: $.data, data: 1}}}
"""
CFN = """\
AWSTemplateFormatVersion: 2010-09-09
Parameters: {p: {Type: String, Default: a, MinLength: 1, AllowedValues: [a], NoEcho: true}}
Mappings: {a: {a: {a: [a]}}}
Conditions: {c: {Fn::Or: [{Fn::Not: [true]}, {Fn::Equals: [{Ref: p}, a]}]}}
Resources: {vm: {Type: Vm, Condition: c, Properties: {image: {Fn::Replace: [{a: b}, a]}}}}
Outputs:
  a: {Value: {Fn::Select: [0, {Fn::FindInMap: [a, a, a]}]}}
  b: {Value: {Fn::MemberListToMap: [a, b, {Fn::Split: [a, {Fn::GetAtt: [vm, address]}]}]}}
"""
ENVIRONMENT = """\
parameter_merge_strategies: {default: deep_merge, p: overwrite}
parameters: {p: a}
parameter_defaults: {unused: 1, j: {a: [2]}, l: []}
resource_registry: {Alias: child.yaml, 'A::*': 'B::*', resources: {vm: {hooks: [pre-create]}}}
"""
CHILD = "heat_template_version: pike\nparameters: {p: {type: string, default: a}}"
FUNCTIONS = sorted({name for v in VERSIONS for name in (*v.functions, *v.condition_functions)})
ATOMS = (None, True, 0, -1, 1.5, 1e999, 10**30, "", "a", "c", "p", "vm", "{}", "[", "é€", [], {})
SYNTAX = (*(bytes([byte]) for byte in b"[]{}:,&*!|>'\"#%\t\n -?\x00\xff"), b"<<: ", b"---\n", b"!!")


class Anything(Created):
    def attribute(self, name, attribute, path):
        return "a"


def exercise(template, environment):
    """Whether the template was accepted."""
    files = {"child.yaml": CHILD, "f": "a", "env": environment}
    try:
        merged = merge_request(
            template,
            environment=None,
            environment_files=["env", "env"],
            files=files,
            parameters={},
            request_wins=False,
            limits=LIMITS,
            keep_going=True,
        )
        blueprint = bind(template, {}, files=files, environment=merged.environment)
        report = validate_submission(blueprint, CATALOG)
        for name, definition in blueprint.resources.items():
            assert definition.digest and definition.deletion_policy
            blueprint.bundle.hooks((name, name))
        blueprint.shown_parameters()
        blueprint.bundle.files_digest(template)
        dependencies(blueprint, CATALOG)
        report.raise_errors()
        describe(blueprint, CATALOG, show_nested=True)
        for output in blueprint.outputs.values():
            blueprint.evaluate(output.value, Anything())
    except Invalid as invalid:
        assert str(invalid)
        return False
    return True


def junk(rng, depth=0):
    match rng.randrange(6) if depth < 3 else 0:
        case 3:
            return [junk(rng, depth + 1) for _ in range(rng.randrange(4))]
        case 4 | 5:
            return {rng.choice([*FUNCTIONS, "a"]): junk(rng, depth + 1)}
    return copy.copy(rng.choice(ATOMS))


def places(data):
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(item, dict | list):
            yield from places(item)


def with_junk(rng, text):
    data = yaml.load(text.replace("2021-04-16", "wallaby"), yaml.CSafeLoader)
    for _ in range(rng.randint(1, 2)):
        parent, key = rng.choice(list(places(data)))
        parent[key] = junk(rng)
    return json.dumps(data, default=str)


def with_typos(rng, text):
    content = bytearray(text.encode())
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(content))
        content[start : start + rng.randrange(3)] = rng.choice(SYNTAX)
    try:
        return decode(bytes(content))
    except Invalid:
        return content.decode(errors="surrogateescape")


def test_the_seeds_are_valid():
    assert exercise(TEMPLATE, ENVIRONMENT) and exercise(CFN, ENVIRONMENT)


@pytest.mark.parametrize("spoil", [with_junk, with_typos])
def test_only_diagnostics_come_out(spoil, rounds=600):
    outcomes = set()
    for seed in range(rounds):
        rng = random.Random(seed)
        if seed % 4:
            outcomes.add(exercise(spoil(rng, CFN if seed % 4 == 1 else TEMPLATE), ENVIRONMENT))
        else:
            outcomes.add(exercise(TEMPLATE, spoil(rng, ENVIRONMENT)))
    assert outcomes == {True, False}
