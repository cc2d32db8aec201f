import pytest

from convergence.template.diagnostics import Invalid
from convergence.template.model.environment import merge_request, patch
from tests.template.binding import LIMITS, bind, hot

TEMPLATE = hot(
    parameters={
        "text": {"type": "string"},
        "names": {"type": "comma_delimited_list"},
        "data": {"type": "json"},
    }
)


def merge(*texts, parameters=None, request_wins=False, **options):
    files = {f"{index}.env": text for index, text in enumerate(texts)}
    return merge_request(
        TEMPLATE,
        environment=None,
        environment_files=list(files),
        files=files,
        parameters=parameters or {},
        request_wins=request_wins,
        limits=LIMITS,
        **options,
    )


def test_later_files_merge_by_each_parameters_strategy():
    merged = merge(
        "parameter_merge_strategies: {default: merge, data: deep_merge}\n"
        "parameters: {text: a, names: 'a,b', data: {k: {l: [1], x: 1}}}",
        "parameters: {text: b, names: [c], data: {k: {l: [2]}}}",
    )
    assert merged.parameters == {
        "text": "ab",
        "names": ["a", "b", "c"],
        "data": {"k": {"l": [1, 2], "x": 1}},
    }


def test_a_file_overrides_the_request_with_a_warning_unless_the_request_wins():
    merged = merge("parameters: {text: file}", parameters={"text": "request"})
    assert merged.parameters == {"text": "file"}
    assert [(found.file, found.source) for found in merged.warnings] == [("0.env", None)]
    merged = merge("parameters: {text: file}", parameters={"text": "request"}, request_wins=True)
    assert (merged.parameters, merged.warnings) == ({"text": "request"}, [])


def test_every_mistake_of_every_file_is_reported_with_a_hint():
    texts = (
        "parameter: {}\nparameters: {txt: a, text: b}",
        "resource_registry: {resources: {a: {hooks: pre-crate}}}",
    )
    with pytest.raises(Invalid) as refusal:
        merge(*texts)
    assert [(found.file, found.line, found.hint) for found in refusal.value.diagnostics] == [
        ("0.env", 1, "did you mean 'parameters'?"),
        ("0.env", 2, "did you mean 'text'?"),
        ("1.env", 1, "did you mean 'pre-create'?"),
    ]
    assert merge(*texts, keep_going=True).parameters == {"text": "b"}


def test_a_syntax_error_does_not_show_a_password():
    with pytest.raises(Invalid) as refusal:
        merge("parameters:\n  text: !swordfish")
    assert "swordfish" not in repr(refusal.value.diagnostics)


def test_files_may_not_disagree_on_a_strategy():
    with pytest.raises(Invalid, match="Conflicting merge strategy"):
        merge(
            "parameters: {text: a}",
            "parameter_merge_strategies: {text: merge}\nparameters: {text: b}",
        )


def test_a_patch_keeps_what_it_does_not_mention():
    stored = {"parameter_defaults": {"a": 1}, "resource_registry": {"A": "B", "C": "D"}}
    patched = patch(stored, {"parameter_defaults": {"b": 2}, "resource_registry": {"A": None}})
    bundle = bind(hot(), environment=patched).bundle
    assert bundle.parameter_defaults == {"a": 1, "b": 2}
    assert [bundle.implementation(name, ("r",)) for name in "AC"] == ["A", "D"]


REGISTRY = {
    "Lab::*": "OS::Heat::*",
    "Lab::Own": "own.yaml",
    "Alias": "Wrapped",
    "Wrapped": "wrapper.yaml",
    "Ping": "Pong",
    "Pong": "Ping",
    "resources": {
        "special": {"Wrapped": "other.yaml", "hooks": "pre-create"},
        "s*": {"hooks": ["post-delete"], "*": {"restricted_actions": "replace"}},
    },
}


@pytest.mark.parametrize(
    ("type", "path", "inside", "expected"),
    [
        ("Lab::Value", ("r",), (), "OS::Heat::Value"),
        ("Lab::Own", ("r",), (), "own.yaml"),
        ("OS::Quantum::Net", ("r",), (), "OS::Neutron::Net"),
        ("Alias", ("r",), (), "wrapper.yaml"),
        ("Alias", ("special",), (), "other.yaml"),
        ("Alias", ("r", "special"), (), "wrapper.yaml"),
        ("Wrapped", ("r", "real"), ("Alias",), "Wrapped"),
        ("Ping", ("r",), (), "Ping"),
    ],
)
def test_the_registry_resolves_a_type(type, path, inside, expected):
    bundle = bind(hot(), environment={"resource_registry": REGISTRY}).bundle
    assert bundle.implementation(type, path, inside=inside) == expected


def test_hooks_and_restrictions_match_by_wildcard_at_each_level():
    bundle = bind(hot(), environment={"resource_registry": REGISTRY}).bundle
    assert bundle.has_hooks
    assert bundle.hooks(("special",)) == {"pre-create", "post-delete"}
    assert bundle.hooks(("special", "inner")) == set()
    assert bundle.restricted_actions(("special", "inner")) == {"replace"}
