import gc
import json
import tracemalloc

import pytest

from convergence.limits import Limits
from convergence.template.budget import too_many
from convergence.template.diagnostics import Invalid, TemplateError
from convergence.template.functions import sandbox
from convergence.template.syntax import json_count, yaml_count
from convergence.template.syntax.document import parse
from tests.template.binding import LIMITS, value

QUICK = Limits(max_expression_seconds=0.2)


def refused_by(action, *arguments, **options):
    with pytest.raises(Invalid) as refusal:
        action(*arguments, **options)
    assert refusal.value.kind == "RequestLimitExceeded"
    return str(refusal.value)


def aliases(first, levels):
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, levels + 1)]
    return "\n".join([f"a0: &a0 {first}", *lines])


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        (aliases("x", 12), "MAX_VALUES"),
        (aliases("x" * 100_000, 4), "MAX_REQUEST_BYTES"),
        ("[" * 200_000, "MAX_DATA_DEPTH"),
        ("a: " + "[" * 200_000, "MAX_DATA_DEPTH"),
        ("- " * 200_000, "MAX_DATA_DEPTH"),
        ("[" * 101 + "]" * 101, "MAX_DATA_DEPTH"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200)), "DEPTH"),
    ],
    ids=["aliases", "text", "json", "flow", "block", "just over", "depth by aliases"],
)
def test_a_document_past_a_limit_names_the_setting(text, setting):
    assert setting in refused_by(parse, text, "t", LIMITS)


def test_a_document_just_within_the_limits_loads():
    assert parse("a: " + "[" * 99 + "]" * 99, "t", LIMITS).data["a"]
    assert parse("a: [1, 2]", "t", Limits(max_values=4)).data == {"a": [1, 2]}
    assert "MAX_VALUES" in refused_by(parse, "a: [1, 2, 3]", "t", Limits(max_values=4))


@pytest.mark.parametrize(
    "text", ['["\\",,,,[[{{", ["a"]]', "[[], { }, [\r\n\t]]", '{"a": {"b,": {"": 0}}}']
)
@pytest.mark.parametrize("chunk", [1, 2, 3, 1000])
def test_json_is_counted_exactly_before_it_is_read(text, chunk, monkeypatch):
    monkeypatch.setattr(json_count, "_CHUNK", chunk)
    assert parse(text, "t", Limits(max_values=4)).data == json.loads(text)
    assert "MAX_VALUES" in refused_by(parse, f"{text} and no JSON", "t", Limits(max_values=3))


@pytest.mark.parametrize(
    "text", ["[a, b, 'c,,,,[[']", '[a, b, c] # ,,"",,', "[[a,], b, ]", "[{a,}, b,]"]
)
def test_yaml_that_starts_like_json_is_not_counted_by_its_commas(text):
    assert parse(text, "t", Limits(max_values=4)).data


LONG_COMMENT = "# a, b: [c], - d\n" * 70_000
FOUR_VALUES = [
    "[a, 'b, c', {}]",
    "---\n- a, b\n- - c\n...\n",
    "a: |\n  - b\n  c: [d, e]\nf: g\n  - h\ni:\n",
    "[a: b, c]",
    '{a, "b: c", d: }',
    "? a\n: &x !!str b\nc: [*x]\n",
]


@pytest.mark.parametrize("text", FOUR_VALUES)
def test_the_quick_count_of_a_long_file_agrees_with_the_reader(text):
    assert parse(text, "t", Limits(max_values=4)).data
    assert "MAX_VALUES" in refused_by(parse, text, "t", Limits(max_values=3))
    assert yaml_count.measure(LONG_COMMENT + text, 3)[0] == 4
    assert yaml_count.measure(LONG_COMMENT + text, 4)[0] <= 4


@pytest.mark.parametrize(
    ("text", "values", "depth"),
    [
        ("a: [[b, [c]], {d: e}]", 8, 4),
        ("---\n- - a: b\n  - [c: d]", 7, 4),
        ("a: &a [1, 2, 3]\nb: &b [*a, *a]\nc: [*b, *b]", 33, 2),
        ("a: &a {x: 1, y: 2}\nb: {<<: *a, x: '**'}", 9, 2),
    ],
)
def test_the_quick_measure_follows_aliases_and_never_says_too_much(text, values, depth):
    assert parse(text, "t", Limits(max_values=values)).data
    assert "MAX_VALUES" in refused_by(parse, text, "t", Limits(max_values=values - 1))
    counted, deepest = yaml_count.measure(f"{LONG_COMMENT}# {',' * values}\n{text}", values)
    assert values - 2 * text.count("*") <= counted <= values
    assert deepest == depth


def test_the_quick_count_stops_at_the_limit_and_leaves_bad_syntax_to_the_reader():
    with pytest.raises(Invalid, match="MAX_VALUES") as refusal:
        parse(f"a: [{'a,' * 4_000_000}]", "t", Limits(max_values=1000))
    assert refusal.value.diagnostics[0].position == "t"
    with pytest.raises(Invalid, match="Error parsing") as refusal:
        parse(f"{LONG_COMMENT}a: b: c: d", "t", Limits(max_values=1000))
    assert refusal.value.diagnostics[0].line == 70_001


def test_a_file_that_the_quick_count_gives_up_on_is_counted_by_the_reader():
    text = f"{LONG_COMMENT}a:\n  b: [\n  1,\n  2\n  ]"
    assert parse(text, "t", Limits(max_values=5)).data == {"a": {"b": [1, 2]}}
    assert "MAX_VALUES" in refused_by(parse, text, "t", Limits(max_values=4))


@pytest.mark.parametrize(
    ("comment", "line"), [("", 1), (LONG_COMMENT, None)], ids=["short", "long"]
)
def test_a_refusal_in_a_long_file_gives_its_path_without_a_second_reading(comment, line):
    document = parse(f"a: {{b: c}}\n{comment}", "t", LIMITS)
    refusal = document.explain(("a", "b"), too_many(LIMITS))
    assert (refusal.path, refusal.line) == ("a.b", line)
    assert document.explain(("a", "b"), TemplateError("any other")).line == 1


def nested(wrap, levels, start):
    for _ in range(levels):
        start = wrap(start)
    return start


def replaced(inner):
    return {"str_replace": {"template": "x" * 100, "params": {"x": inner}}}


def repeated(inner):
    return {"repeat": {"for_each": {"A": ["a"] * 200}, "template": inner}}


@pytest.mark.parametrize(
    ("expression", "setting"),
    [
        ({"repeat": {"for_each": {k: ["a"] * 100 for k in "ABCDE"}, "template": 1}}, "MAX_VALUES"),
        (nested(repeated, 6, "A"), "MAX_VALUES"),
        (nested(replaced, 8, "x"), "MAX_REQUEST_BYTES"),
        (nested(lambda inner: {"list_join": [inner, [""] * 100]}, 8, "x"), "MAX_REQUEST_BYTES"),
        (nested(lambda inner: {"list_join": ["", [[inner]]]}, 23, '"' * 64), "MAX_REQUEST_BYTES"),
        ({"yaql": {"expression": "sequence().where($ < 0).first()"}}, "MAX_EXPRESSION_SECONDS"),
        ({"yaql": {"expression": "pow(9, 999999999)"}}, "MAX_EXPRESSION_SECONDS"),
        ({"yaql": {"expression": f"'{'a' * 50}!' =~ '(a+)+$'"}}, "MAX_EXPRESSION_SECONDS"),
        ({"yaql": {"expression": "'a' * 9999999999"}}, "MAX_VALUES"),
    ],
)
def test_an_expression_past_a_limit_names_the_setting(expression, setting):
    limits = QUICK if "yaql" in expression else LIMITS
    assert setting in refused_by(value, expression, limits=limits)


def test_yaql_works_again_after_a_refusal():
    refused_by(value, {"yaql": {"expression": "sequence().len()"}}, limits=QUICK)
    assert value({"yaql": {"expression": "range(300).sum()"}}) == 44850


def test_a_slow_pattern_is_stopped():
    with pytest.raises(TemplateError, match="MAX_EXPRESSION_SECONDS"):
        sandbox.matches("(a|aa)+$", "a" * 80 + "!", QUICK)


def test_a_pattern_too_large_to_unroll_is_still_matched():
    assert not sandbox.matches("((a{1000}){1000}){1000}", "aaa", LIMITS)
    assert sandbox.matches("b|((a{1000}){1000}){1000}", "b", LIMITS)


@pytest.mark.parametrize(
    "use",
    [
        lambda text: sandbox.check_syntax(text, Limits(max_expression_seconds=60)),
        lambda text: sandbox.matches(text, "x", Limits(max_expression_seconds=60)),
        lambda text: value({text: 1}),
    ],
    ids=["yaql expression", "pattern", "only key of a map"],
)
def test_long_text_is_not_kept_outside_the_cache_that_is_bounded_by_bytes(use):
    length = 200_000
    tracemalloc.start()
    try:
        use("1".rjust(length))
        gc.collect()
        kept = tracemalloc.take_snapshot().traces
    finally:
        tracemalloc.stop()
    assert [block for block in kept if length <= block.size < length + 100] == []
