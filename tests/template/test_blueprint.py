import pytest

from convergence.template.unknown import UNKNOWN
from tests.template.binding import bind, hot, output

TYPES = ("string", "number", "boolean", "comma_delimited_list", "json")
TYPED = hot(parameters={name: {"type": name} for name in TYPES})


def test_given_text_is_converted_and_shown_as_text_again():
    blueprint = bind(TYPED, dict(zip(TYPES, (5, "1.50", "on", "a, b", '{"a":1}'), strict=True)))
    assert list(blueprint.parameters.values()) == ["5", 1.5, True, ["a", " b"], {"a": 1}]
    shown = blueprint.shown_parameters()
    assert [shown[name] for name in TYPES] == ["5", "1.5", "True", "a, b", '{"a": 1}']
    assert shown["OS::project_id"] == "demo"


def test_missing_and_ill_typed_values_read_unknown():
    assert set(bind(TYPED, {"number": "many", "json": "{"}).parameters.values()) == {UNKNOWN}


def test_a_provider_template_takes_lists_as_heat_passes_them():
    blueprint = bind(TYPED, {"comma_delimited_list": [{"a": 1}], "string": None}, path=("r",))
    assert blueprint.parameters["comma_delimited_list"] == [".member.0.a=1"]
    assert blueprint.parameters["string"] == ""


def test_given_beats_parameter_defaults_which_beat_the_default():
    text = hot(parameters={name: {"type": "string", "default": "own"} for name in "abc"})
    environment = {"parameter_defaults": {"a": "env", "b": "env"}}
    blueprint = bind(text, {"a": "given", "b": None}, environment=environment)
    assert blueprint.parameters == {"a": "given", "b": "env", "c": "own"}


def test_values_made_from_secrets_are_masked():
    shown = bind(TYPED, {"string": "x"}, hidden=frozenset({"string"})).shown_parameters()
    assert shown["string"] == "******"


CONDITIONAL = hot(
    parameters={"on": {"type": "boolean"}},
    conditions={"on": {"get_param": "on"}},
    resources={
        "extra": {"type": "T", "condition": "on"},
        "plain": {"type": "T"},
        "user": {
            "type": "T",
            "depends_on": "extra",
            "metadata": {"if": ["on", {}, {"peer": {"get_resource": "plain"}}]},
        },
    },
    outputs={"o": {"condition": "on", "value": {"get_resource": "extra"}}},
)


@pytest.mark.parametrize(
    ("on", "requires", "shown"), [(True, {"extra"}, "id-of-extra"), (False, {"plain"}, None)]
)
def test_conditions_choose_resources_dependencies_and_outputs(on, requires, shown):
    blueprint = bind(CONDITIONAL, {"on": on})
    assert ("extra" in blueprint.resources) is on
    assert blueprint.resources["user"].requires == requires
    assert blueprint.resources["user"].metadata.parameters == {"on"}
    assert output(blueprint) == shown


def digest(properties, given=None, **options):
    text = hot(
        parameters={name: {"type": "string", "default": "x"} for name in "ab"},
        conditions={"c": {"equals": [{"get_param": "b"}, "on"]}},
        resources={"r": {"type": "T", "properties": properties}},
    )
    return bind(text, given, **options).resources["r"].digest


def test_a_digest_follows_what_a_definition_reads_and_nothing_else():
    reads = {"p": {"get_param": "a"}, "q": {"get_file": "f"}, "r": {"if": ["c", 1, 2]}}
    files = {"f": "1", "g": "1"}
    base = digest(reads, files=files)
    assert digest(dict(reversed(reads.items())), {"b": "y"}, files=files | {"g": "2"}) == base
    assert digest(reads, {"a": "y"}, files=files) != base
    assert digest(reads, {"b": "on"}, files=files) != base
    assert digest(reads, files=files | {"f": "2"}) != base


def test_a_digest_follows_the_order_of_keys_where_the_value_does():
    def repeat(names):
        return {"p": {"repeat": {"for_each": dict.fromkeys(names, ("1", "2")), "template": "AB"}}}

    assert digest(repeat("AB")) != digest(repeat("BA"))


def test_a_closure_follows_files_through_templates_and_the_registry():
    files = {
        "outer.yaml": hot(resources={"r": {"type": "My::Inner"}}),
        "inner.yaml": hot(outputs={"o": {"value": {"get_file": "script"}}}),
        "script": "one",
        "unrelated": "one",
    }
    environment = {"resource_registry": {"My::*": "Our::*", "Our::Inner": "inner.yaml"}}

    def files_digest(**changed):
        bundle = bind(hot(), files=files | changed, environment=environment).bundle
        return bundle.files_digest(
            ["OS::Heat::ResourceGroup", {"resource_def": {"type": "outer.yaml"}}]
        )

    assert files_digest(unrelated="two") == files_digest()
    assert files_digest(script="two") != files_digest()
