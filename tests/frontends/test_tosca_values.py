import pytest

from tests.frontends.builders import compute, derived, node, properties, software


def parameter(desk, schema, *words):
    desk.topology({}, inputs={"x": schema})
    return desk.translated(*words)["parameters"]["x"]


@pytest.mark.parametrize(
    ("schema", "text", "hot_type", "default"),
    [
        ({"type": "string"}, "007=a", "string", "007=a"),
        ({"type": "string"}, "", "string", ""),
        ({"type": "integer"}, "0", "number", 0),
        ({"type": "float"}, "0.5", "number", 0.5),
        ({"type": "boolean"}, "False", "boolean", False),
        ({"type": "PortDef"}, "443", "number", 443),
        ({"type": "version"}, "22.10", "string", "22.10"),
        ({"type": "scalar-unit.size"}, "1025 MiB", "number", 2),
        ({"type": "list"}, "a, b", "comma_delimited_list", ["a", "b"]),
        (
            {"type": "list", "entry_schema": {"type": "integer"}},
            "1,2",
            "comma_delimited_list",
            [1, 2],
        ),
        ({"type": "map"}, '{"a": 1}', "json", {"a": 1}),
    ],
)
def test_a_given_value_is_converted_to_its_inputs_type(desk, schema, text, hot_type, default):
    assert parameter(desk, schema, "--parameters", f"x={text}") == {
        "type": hot_type,
        "default": default,
    }


@pytest.mark.parametrize(
    ("type", "tosca", "hot"),
    [
        ("integer", {"greater_than": 0}, {"range": {"min": 1}}),
        ("integer", {"less_than": 9}, {"range": {"max": 8}}),
        ("float", {"less_than": 0.5}, {"range": {"max": 0.5}}),
        ("integer", {"in_range": [2, "UNBOUNDED"]}, {"range": {"min": 2}}),
        ("scalar-unit.size", {"greater_or_equal": "2 GB"}, {"range": {"min": 2}}),
        ("integer", {"equal": 0}, {"allowed_values": [0]}),
        ("string", {"valid_values": ["a", "b"]}, {"allowed_values": ["a", "b"]}),
        ("string", {"length": 3}, {"length": {"min": 3, "max": 3}}),
        ("string", {"max_length": 3}, {"length": {"max": 3}}),
        ("string", {"pattern": "[a-z]+"}, {"allowed_pattern": "[a-z]+"}),
    ],
)
def test_constraints_carry_over(desk, type, tosca, hot):
    assert parameter(desk, {"type": type, "constraints": [tosca]})["constraints"] == [hot]


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        ({"type": "integer"}, "two"),
        ({"type": "boolean"}, "maybe"),
        ({"type": "float"}, "nan"),
        ({"type": "map"}, "[1]"),
        ({"type": "PortDef"}, "70000"),
        ({"type": "scalar-unit.size"}, "12"),
        ({"type": "integer", "constraints": [{"greater_than": 0}]}, "0"),
        ({"type": "scalar-unit.size", "constraints": [{"less_than": "1 GB"}]}, "1 GiB"),
    ],
)
def test_a_value_that_does_not_fit_names_its_input(desk, schema, text):
    desk.topology({}, inputs={"x": schema})
    assert "input 'x'" in desk.untranslated("--parameters", f"x={text}")


def test_a_value_for_no_input_is_remarked_on_and_a_malformed_one_refused(desk):
    desk.topology({})
    desk.translated("--parameters", "typo=1;")
    assert "no input 'typo'" in desk.stderr
    assert "item 2 is not NAME=VALUE" in desk.untranslated("--parameters", "a=1;b")


def test_matching_sees_the_exact_value_of_an_input_and_needs_one(desk):
    nodes = {"s": compute(host={"mem_size": {"get_input": "memory"}})}
    desk.topology(nodes, inputs={"memory": {"type": "scalar-unit.size"}})
    assert properties(desk.translated("--parameters", "memory=100 MB"), "s")["flavor"] == "m1.micro"
    assert "without a value for the input 'memory'" in desk.untranslated()


def service(desk, value, **app_properties):
    types = {"node_types": {"App": derived("SoftwareComponent", settings="map", a="string")}}
    create = {"implementation": "app.sh", "inputs": {"values": [value]}}
    app = software(("host", "s"), type="App", create=create) | {
        "properties": {"settings": {"ports": [80, {"get_input": "port"}]}, **app_properties},
        "artifacts": {"page": "www/index.html"},
    }
    nodes = {
        "app": app,
        "keys": software(("host", "s"), create="keys.sh"),
        "s": compute(host={"num_cpus": 2}),
    }
    desk.topology(nodes, types=types, inputs={"port": {"type": "integer"}})


@pytest.mark.parametrize(
    ("tosca", "hot"),
    [
        ({"get_property": ["SELF", "settings", "ports", 0]}, 80),
        ({"get_property": ["app", "settings", "ports", 1]}, {"get_param": "port"}),
        ({"get_property": ["HOST", "host", "num_cpus"]}, 2),
        ({"get_property": ["SELF", "host", "num_cpus"]}, 2),
        (
            {"get_attribute": ["HOST", "public_address"]},
            {"get_attr": ["s", "networks", "private", 0]},
        ),
        ({"get_artifact": ["SELF", "page"]}, {"get_file": "www/index.html"}),
        ({"token": ["a:b", ":", 1]}, {"str_split": [":", "a:b", 1]}),
        ({"join": [["a", "b"], "-"]}, {"list_join": ["-", ["a", "b"]]}),
        (
            {"concat": [":", {"get_input": "port"}]},
            {
                "str_replace": {
                    "template": "$s0$s1",
                    "params": {"$s0": ":", "$s1": {"get_param": "port"}},
                }
            },
        ),
    ],
)
def test_functions_are_translated_at_any_depth(desk, tosca, hot):
    service(desk, tosca)
    assert properties(desk.translated(), "app_create_deploy")["input_values"] == {"values": [hot]}


def test_an_operations_output_is_declared_on_its_config(desk):
    service(desk, {"get_operation_output": ["keys", "Standard", "create", "public"]})
    hot = desk.translated()
    assert properties(hot, "keys_create_config")["outputs"] == [{"name": "public"}]
    assert properties(hot, "app_create_deploy")["input_values"] == {
        "values": [{"get_attr": ["keys_create_deploy", "public"]}]
    }


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ({"get_input": "nope"}, "no input 'nope'"),
        ({"get_property": ["nobody", "a"]}, "'nobody' is not a node"),
        ({"get_property": ["SELF", "settings", "ports", 7]}, "no entry 7"),
        ({"get_property": ["SELF", "a"]}, "defined by itself"),
        ({"get_attribute": ["s", "state"]}, "no counterpart in HOT"),
    ],
)
def test_a_function_that_finds_nothing_names_the_node(desk, value, words):
    service(desk, value, a={"concat": ["x", {"get_property": ["SELF", "a"]}]})
    message = desk.untranslated()
    assert "node 'app'" in message
    assert words in message


def test_an_output_with_no_translation_is_dropped_with_a_warning(desk):
    outputs = {"state": {"value": {"get_attribute": ["s", "state"]}}, "zero": {"value": 0}}
    desk.topology({"s": node("Compute")}, outputs=outputs)
    assert desk.translated()["outputs"] == {"zero": {"value": 0}}
    assert "output 'state'" in desk.stderr
