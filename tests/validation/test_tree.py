import pytest

from convergence.groups.named import ResourceGroup
from convergence.limits import Limits
from convergence.template.model.blueprint import Blueprint
from convergence.validation import describe, tree, validate_nested, validate_submission
from tests.template.binding import IDENTITY, bind, hot
from tests.validation.kit import CATALOG, SmallCatalog, messages, resource, validate

CHILD = hot(
    parameters={"cores": {"type": "number"}},
    resources={"vm": resource("Vm", cores={"get_param": "cores"})},
    outputs={"address": {"value": {"get_attr": ["vm", "address"]}}},
)


def group(count, type, **properties):
    return resource("Group", count=count, member=resource(type, **properties))


def indexed_group(count, type, **properties):
    member = resource(type, **properties)
    return resource("OS::Heat::ResourceGroup", count=count, resource_def=member)


def test_each_distinct_template_gets_one_structural_pass():
    resources = {f"r{n}": resource("child.yaml", cores=n) for n in range(5)}
    resources["group"] = group(1000, "child.yaml", cores=1)
    report = validate(hot(resources=resources), files={"child.yaml": CHILD})
    assert (report.diagnostics, report.strict, report.structural) == ([], 1, 1)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (resource("child.yaml", cores=1, core=1), "did you mean 'cores'?"),
        (resource("child.yaml"), "Property cores not assigned"),
        (resource("child.yaml", cores="many"), "not a number"),
        (group(2, "Vm", coers=1), "resources.r.properties.member.properties: Unknown Property"),
        (group(2, "Absent"), "Absent"),
        (resource("broken.yaml"), "broken.yaml:"),
        (resource("Group", count=1, member={"type": "", "template": "a: b"}), "version not found"),
    ],
)
def test_a_fault_below_the_root_is_refused_at_submission(body, words):
    files = {"child.yaml": CHILD, "broken.yaml": hot(resources={"vm": resource("Vm", cores="x")})}
    assert words in messages(validate(hot(resources={"r": body}), files=files).errors)


@pytest.mark.parametrize(
    "body", [resource("child.yaml"), group(2, "child.yaml"), resource("middle.yaml")]
)
def test_only_a_draft_may_leave_out_a_nested_templates_parameter(body):
    text = hot(resources={"r": body})
    files = {"child.yaml": CHILD, "middle.yaml": hot(resources={"r": resource("child.yaml")})}
    draft = validate(text, files=files, strict=False)

    assert draft.errors == []
    assert "Property cores not assigned" in messages(draft.warnings)
    assert "Property cores not assigned" in messages(validate(text, files=files).errors)


def test_outputs_are_a_provider_templates_attributes():
    def errors(attribute):
        outputs = {"o": {"value": {"get_attr": ["r", attribute]}}}
        text = hot(resources={"r": resource("child.yaml", cores=1)}, outputs=outputs)
        return messages(validate(text, files={"child.yaml": CHILD}).errors)

    assert errors("address") == errors("resource.vm") == errors("show") == ""
    assert "did you mean 'address'?" in errors("adress")


def test_an_empty_group_is_not_looked_into():
    assert validate(hot(resources={"r": group(0, "Absent")})).diagnostics == []


def test_a_broken_constraint_warns_at_submission_and_fails_the_nested_stack():
    files = {"child.yaml": CHILD}
    text = hot(resources={"r": resource("child.yaml", cores=9)})
    report = validate(text, files=files)
    assert (report.errors, [found.file for found in report.warnings]) == ([], ["child.yaml"])

    bundle = bind(text, files=files).bundle
    for cores, errors in ((1, 0), (9, 1)):
        child = Blueprint(
            bundle, bundle.template("child.yaml"), {"cores": cores}, IDENTITY, path=("r",)
        )
        assert len(validate_nested(child, CATALOG).errors) == errors


def refusal(report):
    assert report.errors[0].kind == "RequestLimitExceeded"
    return report.errors[0].message


def test_groups_that_multiply_are_counted_exactly():
    files = {
        "row.yaml": hot(
            parameters={"n": {"type": "number"}}, resources={"g": group({"get_param": "n"}, "Vm")}
        )
    }
    text = hot(resources={"g": group(10, "row.yaml", n=20)})
    total = 1 + 10 * (1 + 1 + 20)
    assert validate(text, files=files, limits=Limits(max_resources=total)).errors == []
    over = validate(text, files=files, limits=Limits(max_resources=total - 1))
    assert "CONVERGENCE_MAX_RESOURCES" in refusal(over)


def test_resources_that_may_exclude_each_other_are_not_added_up():
    chosen = {"equals": [{"get_param": "tier"}, "big"]}
    text = hot(
        parameters={"tier": {"type": "string"}},
        resources={
            "big": group(90, "Vm") | {"condition": chosen},
            "small": group(60, "Vm") | {"condition": {"not": chosen}},
        },
    )
    assert validate(text, strict=False, limits=Limits(max_resources=100)).errors == []
    assert refusal(validate(text, {"tier": "big"}, limits=Limits(max_resources=90)))


@pytest.mark.parametrize(("common", "fits"), [(1, True), (20, False)])
def test_what_only_the_first_member_holds_is_counted_once(common, fits):
    first = {"equals": [{"get_param": "index"}, "0"]}
    member = hot(
        parameters={"index": {"type": "string"}},
        resources={
            "leader": indexed_group(50, "Vm") | {"condition": first},
            "common": indexed_group(common, "Vm"),
        },
    )
    text = hot(resources={"g": indexed_group(10, "member.yaml", index="%index%")})
    blueprint = bind(text, files={"member.yaml": member}, limits=Limits(max_resources=100))
    catalog = SmallCatalog()
    catalog.add("OS::Heat::ResourceGroup", ResourceGroup)

    assert (validate_submission(blueprint, catalog).errors == []) is fits


def test_groups_still_count_once_the_walk_has_grown_long(monkeypatch):
    monkeypatch.setattr(tree, "_MOST_WALKED", 10)
    child = hot(parameters={"n": {"type": "number"}}, resources={"g": group(10_000, "Vm")})
    text = hot(resources={f"r{n}": resource("child.yaml", n=n) for n in range(30)})
    assert "MAX_RESOURCES" in refusal(validate(text, files={"child.yaml": child}))


def test_a_billion_resources_are_refused_without_being_walked():
    files = {
        f"{n}.yaml": hot(resources={f"r{i}": {"type": f"{n + 1}.yaml"} for i in range(10)})
        for n in range(9)
    } | {"9.yaml": hot()}
    assert "MAX_RESOURCES" in refusal(validate(files["0.yaml"], files=files))
    assert "MAX_RESOURCES" in refusal(validate(hot(resources={"g": group(10**9, "Vm")})))


@pytest.mark.parametrize("type", ["loop.yaml", "My::Loop"])
def test_a_template_that_includes_itself_is_refused(type):
    text = hot(resources={"again": {"type": type}})
    environment = {"resource_registry": {"My::Loop": "loop.yaml"}}
    message = refusal(validate(text, files={"loop.yaml": text}, environment=environment))
    assert "includes itself (CONVERGENCE_MAX_NESTED_DEPTH" in message


def test_a_recursion_that_a_condition_ends_may_go_as_deep_as_the_limit():
    rest = {
        "str_split": [
            "+",
            {"str_replace": {"template": {"get_param": "n"}, "params": {"<x": "+<"}}},
            1,
        ]
    }
    text = hot(
        parameters={"n": {"type": "string"}},
        resources={
            "next": resource("self.yaml", n=rest)
            | {"condition": {"not": {"equals": [{"get_param": "n"}, "<"]}}}
        },
    )
    files = {"self.yaml": text}
    assert validate(text, {"n": "<" + "x" * 10}, files=files).errors == []
    assert "MAX_NESTED_DEPTH" in refusal(validate(text, {"n": "<" + "x" * 11}, files=files))


def test_resources_that_each_expand_within_the_limit_may_not_add_up_past_it():
    big = {"repeat": {"for_each": {"A": ["a"] * 20, "B": ["b"] * 20}, "template": "AB"}}
    text = hot(resources={f"r{n}": resource("Box", value=big) for n in range(3)})
    assert "MAX_VALUES" in refusal(validate(text, limits=Limits(max_values=1000)))


def test_nested_parameters_are_described_with_the_values_that_reach_them():
    blueprint = bind(
        hot(resources={"r": resource("child.yaml", cores=2)}), files={"child.yaml": CHILD}
    )
    shown = describe(blueprint, CATALOG, show_nested=True)
    assert shown["NestedParameters"]["r"]["Parameters"]["cores"] == {
        "Type": "Number",
        "Label": "cores",
        "Description": "",
        "NoEcho": "false",
        "Value": 2,
    }
    assert "NestedParameters" not in describe(blueprint, CATALOG)
