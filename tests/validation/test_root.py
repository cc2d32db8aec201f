import pytest

from convergence.template.diagnostics import Invalid
from convergence.validation import (
    check_immutable,
    check_parameters,
    cloud_questions,
    dependencies,
    parse_properties,
)
from tests.template.binding import bind, hot
from tests.validation.kit import CATALOG, Vm, messages, resource, validate

MISSPELT = """\
heat_template_version: 2021-04-16
parameters:
  image: {type: string, default: cirros}
  size: {type: numbr}
resources:
  first:
    type: Vm
    properties:
      imge: x
      volume: {get_param: imag}
      nics: [{network: n, adress: x}]
      tier: golden
  second:
    type: Folower
    depends_on: frist
  third:
    type: Box
    properties:
      value: [{get_parm: image}, {get_attr: [first, adress]}]
output: {}
"""


def test_one_run_reports_every_mistake_with_its_place_and_the_nearest_name():
    found = validate(MISSPELT).diagnostics
    assert sorted((d.line, d.column, d.severity, d.hint.split("'")[1]) for d in found) == [
        (4, 16, "error", "number"),
        (9, 7, "error", "image"),
        (10, 27, "error", "image"),
        (11, 27, "error", "address"),
        (12, 13, "error", "gold"),
        (14, 11, "error", "Follower"),
        (15, 17, "error", "first"),
        (19, 16, "warning", "get_param"),
        (19, 45, "error", "address"),
        (20, 1, "error", "outputs"),
    ]
    assert all(d.source == MISSPELT.splitlines()[d.line - 1] for d in found)


def test_a_refusal_starts_with_heats_phrase():
    with pytest.raises(Invalid) as refusal:
        validate(hot(resources={"a": resource("Box", value={"get_param": "x"})})).raise_errors()
    assert str(refusal.value).startswith(
        "Property error: : resources.a.properties.value: : The Parameter (x) was not provided."
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({}, "must contain a type key"),
        ({"type": "Retired"}, "its service was retired"),
        ({"type": "file:///etc/passwd"}, "CONVERGENCE_ALLOW_URLS"),
        ({"type": "Box"}, "Property value not assigned"),
        ({"type": "Vm", "properties": []}, "must be a map"),
        ({"type": "Vm", "deletion_policy": "Snapshot"}, "not supported"),
        ({"type": "Vm", "deletion_policy": "Retian"}, "did you mean 'Retain'?"),
        ({"type": "Vm", "condition": "absent"}, 'Invalid condition "absent"'),
        ({"type": "Vm", "external_id": "x", "depends_on": "other"}, "external"),
        (resource("Group", count=0, member={}) | {"update_policy": {"btch": 1}}, "'batch'"),
        (resource("Vm", nics=[{"network": "n", "address": "1.2.3"}]), "not an IP address"),
        (resource("Vm", image="a", volume={"get_resource": "other"}), "an image or a volume"),
        (resource("Vm", cores=[{"get_resource": "other"}]), "valid integer"),
        (resource("Box", value={"get_file": "absent"}), "No content found"),
    ],
)
def test_a_faulty_resource_is_refused(body, words):
    report = validate(hot(resources={"other": {"type": "Vm"}, "r": body}))
    assert len(report.errors) == 1
    assert words in messages(report.errors)


def test_values_of_uncreated_resources_break_no_rule():
    later = {"get_attr": ["box", "anything"]}
    vm = resource("Vm", image="a", volume=later, cores=later, tags=[later], nics=[later])
    assert validate(hot(resources={"box": resource("Box", value=1), "vm": vm})).diagnostics == []


def test_a_cycle_is_named_resource_by_resource():
    resources = {a: {"type": "Vm", "depends_on": b} for a, b in ("ab", "bc", "ca", "da")}
    [error] = validate(hot(resources=resources)).errors
    assert error.message == "Circular Dependency Found: a -> b -> c -> a"


def test_what_conditions_rule_out_is_not_checked():
    resources = {
        "off": {"type": "Absent", "condition": False},
        "on": resource("Box", value={"if": [False, {"get_resource": "on"}, 1]}),
    }
    assert validate(hot(resources=resources)).diagnostics == []


def test_a_circular_condition_is_refused():
    text = hot(
        conditions={"a": {"not": "b"}, "b": {"not": "a"}},
        resources={"r": {"type": "Vm", "condition": "a"}},
    )
    assert "Circular definition" in messages(validate(text).errors)


def test_an_output_that_can_only_fail_is_a_warning():
    report = validate(hot(outputs={"o": {"value": {"get_param": "absent"}}}))
    assert (len(report.errors), len(report.warnings)) == (0, 1)


def test_parameters_may_be_left_out_only_of_a_draft():
    text = hot(
        parameters={"n": {"type": "number"}},
        resources={"r": resource("Vm", cores={"get_param": "n"})},
    )
    assert [found.kind for found in validate(text).errors] == ["UserParameterMissing"]
    assert validate(text, strict=False).diagnostics == []


@pytest.mark.parametrize(
    ("type", "constraint", "good", "bad"),
    [
        ("number", {"range": {"min": 1, "max": "3"}}, "3", 3.5),
        ("number", {"modulo": {"step": 2, "offset": 1}}, 7, 8),
        ("json", {"length": {"min": 1}}, {"a": 1}, "{}"),
        ("string", {"allowed_values": [1, "a"]}, "1", "b"),
        ("string", {"allowed_pattern": "[a-z]+"}, "abc", "abc1"),
        ("comma_delimited_list", {"allowed_values": ["a", "b"]}, "b,a", "a,c"),
        ("string", {"custom_constraint": "net_cidr"}, "10.0.0.0/8", "10.0.0.0"),
        ("string", {"custom_constraint": "mac_addr"}, "fa:16:3e:00:00:01", "fa:16:3e:00"),
        ("string", {"custom_constraint": "dns_name"}, "a.example.", "-a.example"),
        ("string", {"custom_constraint": "iso_8601"}, "2030-01-01T00:00:00Z", "soon"),
        ("string", {"custom_constraint": "cron_expression"}, "*/5 * * * *", "61 * * * *"),
    ],
)
def test_a_constraint_tells_good_from_bad(type, constraint, good, bad):
    text = hot(parameters={"p": {"type": type, "constraints": [constraint]}})
    check_parameters(bind(text, {"p": good}))
    with pytest.raises(Invalid, match="Parameter 'p' is invalid"):
        check_parameters(bind(text, {"p": bad}))


def test_an_immutable_parameter_may_not_change():
    text = hot(parameters={"p": {"type": "number", "immutable": True}})
    check_immutable(bind(text, {"p": 1}), bind(text, {"p": "1"}))
    with pytest.raises(Invalid, match="immutable and may not be updated: p"):
        check_immutable(bind(text, {"p": 1}), bind(text, {"p": 2}))


def test_no_diagnostic_shows_a_hidden_value():
    text = """\
heat_template_version: 2021-04-16
parameters:
  key: {type: string, hidden: true, default: swordfish, constraints: [{allowed_values: [a]}]}
resources:
  a: {type: Vm, properties: {cores: {get_param: key}}}
  b: {type: Vm, properties: {image: {get_param: key}, volume: v}}
  c: {type: child.yaml, properties: {pin: swordfish}}
"""
    child = hot(parameters={"pin": {"type": "number", "hidden": True}})
    report = validate(text, files={"child.yaml": child})
    assert len(report.errors) == 4
    assert "swordfish" not in repr([report.diagnostics, [q.diagnostic for q in report.questions]])


def test_cloud_constraints_become_questions_where_the_value_is_known():
    nics = [{"network": "private"}, {"network": {"get_resource": "box"}}]
    text = hot(
        parameters={"p": {"type": "string", "constraints": [{"custom_constraint": "nova.flavor"}]}},
        resources={"box": resource("Box", value=1), "vm": resource("Vm", nics=nics)},
    )
    questions = validate(text, {"p": "tiny"}).questions
    assert [(q.constraint, q.value) for q in questions] == [
        ("nova.flavor", "tiny"),
        ("neutron.network", "private"),
    ]
    assert questions[1].diagnostic.path == "resources.vm.properties.nics.0.network"


def test_properties_are_parsed_or_refused_by_name():
    parsed = parse_properties(Vm.Properties, {"image": 7, "cores": "2"})
    assert (parsed.cores, cloud_questions(parsed)) == (2, [("glance.image", "7")])
    with pytest.raises(Invalid, match=r"^Property error: cores: .* got \*{6}$"):
        parse_properties(Vm.Properties, {"cores": 99}, hidden=frozenset({"cores"}))


def test_an_implied_dependency_is_dropped_if_it_would_close_a_cycle():
    resources = {
        "follower": {"type": "Follower"},
        "before": resource("Box", value=1),
        "after": resource("Box", value={"get_resource": "follower"}),
    }
    assert dependencies(bind(hot(resources=resources)), CATALOG)["follower"] == {"before"}


def test_a_type_may_check_its_siblings():
    assert "nothing to follow" in messages(
        validate(hot(resources={"r": {"type": "Follower"}})).errors
    )


def test_an_external_id_from_a_hidden_parameter_is_warned_of():
    parameters = {"id": {"type": "string", "hidden": True, "default": "x"}}
    body = {"type": "Vm", "external_id": {"get_param": "id"}}
    report = validate(hot(parameters=parameters, resources={"r": body}))
    assert not report.errors
    assert "stored and shown as it is" in messages(report.warnings)
