import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from convergence.template.diagnostics import Invalid
from convergence.template.syntax.document import decode, parse
from tests.template.binding import LIMITS

YAML = "name: café\nitems:\n  - 1\n  - text: |\n      a\n      b\n"
DATA = {"name": "café", "items": [1, {"text": "a\nb\n"}]}


def load(text):
    return parse(text, "t.yaml", LIMITS)


@pytest.mark.parametrize(
    "content",
    [
        YAML.encode("utf-8-sig"),
        YAML.encode("utf-16"),
        ("\ufeff" + YAML).encode("utf-16-be"),
        YAML.replace("\n", "\r\n").encode(),
        f"%YAML 1.1\n---\n{YAML}...\n".encode(),
        f"---\n{YAML}---\n".encode(),
        json.dumps(DATA, indent="\t").encode("utf-8-sig"),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(content):
    assert load(decode(content)).data == DATA


def test_a_legacy_encoding_is_refused_with_the_cure():
    with pytest.raises(Invalid, match="save it as UTF-8"):
        decode(YAML.encode("cp1252"))


def test_dates_and_keys_become_strings():
    assert load("2001-02-03: [2001-02-03, 010, 1:30]\n80: on\nyes: ~").data == {
        "2001-02-03": ["2001-02-03", 8, 90],
        "80": True,
        "true": None,
    }


def test_merge_keys_follow_yaml_and_keep_their_positions():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  z: 3\n  <<: [*a, *b]\n"
    document = load(text)
    assert document.data == yaml.safe_load(text)
    assert document.locate(("c", "y")) == (1, 17)
    assert document.warnings == []


def test_json_with_tabs_and_emoji_has_positions():
    document = load(json.dumps({"a": "😀", "b": [1, 2]}, indent="\t"))
    assert document.locate(("b", 1)) == (5, 3)


@pytest.mark.parametrize("text", ["a: 1\na: 2", '{"a": 1,\n"a": 2}'])
def test_a_repeated_key_keeps_the_last_value_and_warns(text):
    document = load(text)
    assert document.data == {"a": 2}
    assert [(found.severity, found.line) for found in document.warnings] == [("warning", 2)]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a:\n\tb: 1", 2, "not tabs"),
        ("a:\xa01\nb: 2", 2, "no-break space"),
        ("```yaml\na: 1", 1, "neither YAML nor JSON"),
        ("a: 1\nb: !Ref x", 2, "{Ref: name}"),
        ("a: &a [*a]", 1, "undefined alias"),
        ("a: 1\n---\nb: 2", 3, "single document"),
        ("a: {{ name }}", 1, "as a key"),
        ("a: 1\nb: \x07", 2, "control characters"),
        ("a: !!int x", 1, "not a valid int"),
        ('{"a": "\\ud800"}', 1, "surrogate"),
    ],
)
def test_a_syntax_error_says_where_and_why(text, line, words):
    with pytest.raises(Invalid) as refusal:
        load(text)
    assert refusal.value.diagnostics[0].line == line
    assert str(refusal.value).startswith("Error parsing template t.yaml")
    assert words in str(refusal.value)


DOCUMENTS = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(DOCUMENTS)
def test_what_pyyaml_writes_is_read_back(data):
    assert load(yaml.safe_dump({"top": [data, data]})).data == {"top": [data, data]}
