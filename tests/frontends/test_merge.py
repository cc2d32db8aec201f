from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from convergence.frontends.errors import Place
from convergence.frontends.merge.draft import Entry
from convergence.frontends.merge.maps import flatten_maps

EXAMPLES = Path(__file__).parents[2] / "examples" / "merge"
NONE = {"type": "OS::Heat::None"}


def hot(version="2016-10-14", **sections):
    return {"heat_template_version": version, **sections}


def server(role=None, image=None, **metadata):
    body = {"type": "OS::Nova::Server", "metadata": metadata}
    if role:
        metadata["OpenStack::Role"] = role
    return body | ({"properties": {"image": image}} if image else {})


def test_sections_merge_by_name_under_the_newest_version(desk):
    size = {"size": {"type": "number"}}
    desk.write("a.yaml", hot("rocky", description="A", parameters=size, resources={"x": NONE}))
    desk.write("b.yaml", hot("2017-02-24", parameters=size, conditions={"on": True}))
    assert desk.template("merge", "a.yaml", "./b.yaml") == hot(
        "rocky",
        description="A,./b.yaml",
        parameters=size,
        conditions={"on": True},
        resources={"x": NONE},
    )


def test_a_release_name_is_older_than_a_later_date(desk):
    desk.write("a.yaml", hot("newton"))
    desk.write("b.yaml", hot("2018-08-31"))
    assert desk.template("merge", "a.yaml", "b.yaml")["heat_template_version"] == "2018-08-31"


def test_every_conflict_is_reported_with_both_files_and_lines(desk):
    desk.write("a.yaml", "parameters:\n  p: {default: 1}\noutputs:\n  o: {value: 1}\n")
    desk.write("b.yaml", "outputs:\n  __include__: {path: c.yaml}\nparameters:\n  p: {}\n")
    desk.write("c.yaml", "\n# An output\nn: {value: 0}\no: {value: true}\n")
    message = desk.refusal("merge", "--hot", "a.yaml", "b.yaml", "--output", "out.yaml")
    assert "b.yaml:4: parameters.p conflicts with its definition at a.yaml:2" in message
    assert "c.yaml:3: outputs.o conflicts with its definition at a.yaml:4" in message


def test_on_conflict_first_keeps_the_first_and_warns(desk):
    desk.write("a.yaml", hot(outputs={"o": {"value": 1}}))
    desk.write("b.yaml", hot(outputs={"o": {"value": 2}}))
    merged = desk.template("merge", "--on-conflict", "first", "a.yaml", "b.yaml")
    assert merged["outputs"] == {"o": {"value": 1}}
    assert "warning: b.yaml:3: outputs.o" in desk.stderr


def test_the_two_formats_do_not_mix(desk):
    desk.write("hot.yaml", hot())
    desk.write("cfn.yaml", {"Resources": {}})
    desk.write("bare.yaml", {"resources": {"x": NONE}})
    assert "cfn.yaml:1: Resources" in desk.refusal("merge", "hot.yaml", "cfn.yaml")
    assert "pass --hot" in desk.refusal("merge", "bare.yaml")


def test_a_misspelt_section_is_not_dropped_in_silence(desk):
    desk.write("a.yaml", hot(ouputs={"o": {"value": 1}}))
    desk.template("merge", "a.yaml")
    assert "a.yaml:2: ouputs is not a section" in desk.stderr


def test_substitution_is_simultaneous_and_stops_at_the_next_include(desk):
    a, b = {"get_param": "a"}, {"get_param": "b"}
    desk.write("lib/outer.yaml", {"pair": [a, b], "__include__": {"path": "inner.yaml"}})
    desk.write("lib/inner.yaml", {"deep": a, "own": "lost"})
    include = {"path": "outer.yaml", "params": {"a": b, "b": a}}
    desk.write("a.yaml", hot(outputs={"o": {"own": "kept", "__include__": include}}))
    merged = desk.template("merge", "a.yaml", "--included-template-dir", "lib")
    assert merged["outputs"]["o"] == {"own": "kept", "pair": [b, a], "deep": a}


def test_a_subkey_may_be_an_index_and_a_file_may_include_another_part_of_itself(desk):
    desk.write("list.yaml", [{"x": 0}, {"__include__": {"path": "list.yaml", "subkey": 0}, "y": 1}])
    desk.write("a.yaml", hot(outputs={"o": [{"__include__": {"path": "list.yaml", "subkey": 1}}]}))
    assert desk.template("merge", "a.yaml")["outputs"] == {"o": [{"x": 0, "y": 1}]}


def test_a_file_include_reaches_through_includes_and_takes_no_role(desk):
    desk.write("lib.yaml", {"resources": {"__include__": {"path": "servers.yaml"}}})
    desk.write("servers.yaml", {"s": server("other")})
    included = {"type": "FileInclude", "Path": "lib.yaml", "SubKey": "resources.s"}
    desk.write("a.yaml", hot(resources={"mine": included}))
    assert desk.template("merge", "a.yaml")["resources"] == {"mine": server("other")}


@pytest.mark.parametrize(
    ("resource", "words"),
    [
        ({"__include__": {"path": "gone.yaml"}}, "there is no file gone.yaml"),
        ({"__include__": {"path": "a.yaml"}}, "cycle: a.yaml -> a.yaml"),
        ({"__include__": "a.yaml"}, "takes a mapping of path"),
        ({"__include__": {"path": "a.yaml", "subkey": "heat_template_version"}}, "not a mapping"),
        ({"type": "FileInclude", "Path": "a.yaml", "SubKey": "resources.r"}, "cycle"),
        ({"type": "FileInclude", "Path": "a.yaml", "SubKey": "resources.q"}, "'resources.q'"),
        ({"type": "FileInclude"}, "'Path'"),
        ({"Merge::Map": [1]}, "takes one mapping"),
    ],
)
def test_a_bad_directive_is_refused_with_its_place(desk, resource, words):
    desk.write("a.yaml", hot(resources={"r": resource}))
    message = desk.refusal("merge", "a.yaml")
    assert message.startswith("error: a.yaml:")
    assert words in message


def test_includes_that_multiply_stop_at_the_limit(desk, monkeypatch):
    monkeypatch.setenv("CONVERGENCE_MAX_VALUES", "5000")
    for level in range(15):
        twice = [{"__include__": {"path": f"{level + 1}.yaml"}} for _ in range(2)]
        desk.write(f"{level}.yaml", {"outputs": {"o": twice}})
    desk.write("15.yaml", {"leaf": 1})
    assert "CONVERGENCE_MAX_VALUES" in desk.refusal("merge", "--hot", "0.yaml")
    desk.write("a.yaml", hot(resources={"Web0": NONE}))
    assert "CONVERGENCE_MAX_VALUES" in desk.refusal("merge", "a.yaml", "--scale", "Web=999999999")


def test_slave_roles_fold_into_the_master_and_references_follow(desk):
    elements = "OpenStack::ImageBuilder::Elements"
    api = server(image="one", port=80, **{elements: ["base"]}) | {"depends_on": ["db"]}
    user = NONE | {"depends_on": "db", "properties": {"AllowedResources": ["api", "x"]}}
    desk.write(
        "a.yaml", hot(resources={"db": server(None, "two", **{elements: ["base"]}), "api": api})
    )
    desk.write("b.yaml", hot(resources={"user": user}, outputs={"o": {"get_attr": ["db", "db"]}}))
    merged = desk.template(
        "merge", "a.yaml", "b.yaml", "--slave-roles", "api", "db", "--master-role", "all"
    )
    assert merged["resources"] == {
        "all": server(image="one", port=80, **{elements: ["base", "base"]}) | {"depends_on": []},
        "user": NONE | {"depends_on": "all", "properties": {"AllowedResources": ["all", "x"]}},
    }
    assert merged["outputs"] == {"o": {"get_attr": ["all", "db"]}}


def test_a_metadata_conflict_names_the_file_that_set_the_key(desk):
    for name, metadata in {"a": {}, "b": {"port": 1}, "c": {"port": 2}}.items():
        desk.write(f"{name}.yaml", hot(resources={name: server("web", **metadata)}))
    message = desk.refusal("merge", "a.yaml", "b.yaml", "c.yaml")
    assert "c.yaml:3: the metadata key port of role web conflicts" in message
    assert "at b.yaml:3" in message


def test_a_server_named_twice_may_add_metadata_but_not_change_its_properties(desk):
    desk.write("a.yaml", hot(resources={"web": server(image="one", a=1)}))
    desk.write("b.yaml", hot(resources={"web": server(b=2)}))
    desk.write("c.yaml", hot(resources={"web": server(image="two")}))
    merged = desk.template("merge", "a.yaml", "b.yaml")
    assert merged["resources"] == {"web": server(image="one", a=1, b=2)}
    assert "resources.web conflicts" in desk.refusal("merge", "a.yaml", "c.yaml")


def test_a_role_adds_to_a_structured_config_but_never_vanishes_into_another_type(desk):
    desk.write("mixin.yaml", hot(resources={"extra": server("base", ntp="pool")}))
    desk.write("config.yaml", hot(resources={"base": {"type": "OS::Heat::StructuredConfig"}}))
    desk.write("other.yaml", hot(resources={"base": NONE}))
    merged = desk.template("merge", "mixin.yaml", "config.yaml")
    assert merged["resources"]["base"]["properties"]["config"]["ntp"] == "pool"
    assert "role base of extra" in desk.refusal("merge", "mixin.yaml", "other.yaml")


def test_image_parameters_take_their_roles_names_and_stay_if_still_used(desk):
    parameters = {name: {"default": name} for name in ("shared", "shown", "dbImage")}
    resources = {
        "web": server(image={"get_param": "dbImage"}),
        "db": server(image={"get_param": "shared"}),
        "log": server(image={"get_param": "shown"}),
        "fixed": server(image="cirros"),
    }
    outputs = {"o": {"value": {"get_param": "shown"}}}
    desk.write("a.yaml", hot(parameters=parameters, resources=resources, outputs=outputs))
    merged = desk.template("merge", "a.yaml", "--change-image-params")
    assert {name: each["default"] for name, each in merged["parameters"].items()} == {
        "shown": "shown",
        "dbImage": "shared",
        "logImage": "shown",
        "webImage": "dbImage",
    }
    assert merged["resources"]["db"]["properties"] == {"image": {"get_param": "dbImage"}}
    assert merged["resources"]["fixed"] == resources["fixed"]


def test_scaling_repeats_keys_and_items_and_numbers_what_is_inside_a_copy(desk):
    peers = {"Merge::Map": {"N0": {"Ref": "N0"}}}
    resources = {
        "N0": {"Type": "T", "DependsOn": "N0Disk", "Metadata": {"N0Key": ["N0"], "peers": peers}},
        "Last": {"DependsOn": "N0", "Metadata": {"one": {"Fn::GetAtt": ["N0", "ip"]}}},
    }
    desk.write("a.yaml", {"Resources": resources})
    merged = desk.template("merge", "a.yaml", "--scale", "N=3,0,")["Resources"]
    assert list(merged) == ["N1", "N2", "Last"]
    assert merged["N2"] == {
        "Type": "T",
        "DependsOn": "N2Disk",
        "Metadata": {"N2Key": ["N2"], "peers": [{"Ref": "N1"}, {"Ref": "N2"}]},
    }
    assert merged["Last"] == {
        "DependsOn": ["N1", "N2"],
        "Metadata": {"one": {"Fn::GetAtt": ["N1", "ip"]}},
    }
    assert "Resources.Last refers to N0" in desk.refusal("merge", "a.yaml", "--scale", "N=0")


def test_a_copy_does_not_overwrite_what_has_its_name(desk):
    desk.write("a.yaml", hot(resources={"N0": NONE, "N1": {"type": "Mine"}}))
    assert "resources.N1 conflicts" in desk.refusal("merge", "a.yaml", "--scale", "N=2")


@pytest.mark.parametrize("scale", ["N", "N=-1", "=2", "N=2,x", "N=2,,1"])
def test_a_malformed_scale_is_quoted_back(desk, scale):
    assert f"--scale {scale}:" in desk.refusal(
        "merge", desk.write("a.yaml", hot()), "--scale", scale
    )


def flattened(values):
    return flatten_maps(Entry({"Merge::Map": dict(enumerate(values))}, Place("a.yaml")))


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.data())
def test_a_map_comes_out_in_one_order_however_it_was_written(data):
    ordered = [None, -1, 2.5, 3, {"z": 0}, {"a": 1, "b": 1}, {"a": "x", "b": 0}, [], [1, 9], [2]]
    ordered += ["N10", "N2", "n1"]
    assert flattened(data.draw(st.permutations(ordered))) == ordered


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_gives_the_same_bytes(desk, encoding):
    text = "heat_template_version: 2016-10-14\noutputs:\n  é:\n    value: |\n      a\n      b\n"
    desk.template("merge", desk.write("a.yaml", text))
    clean = desk.stdout
    desk.template("merge", desk.write("a.yaml", text.replace("\n", "\r\n").encode(encoding)))
    assert desk.stdout == clean


def test_text_that_looks_like_another_type_stays_text(desk):
    outputs = {"o": {"value": ["no", "0123", "2020-01-01", "1.0", "it's", "null", " a\n b "]}}
    desk.write("a.yaml", hot(outputs=outputs))
    assert desk.template("merge", "a.yaml")["outputs"] == outputs


@pytest.mark.parametrize("content", ["a: [", "- a list", "", "resources: [1]"])
def test_a_file_that_is_no_template_is_named(desk, content):
    assert "a.yaml" in desk.refusal("merge", "--hot", desk.write("a.yaml", content))


def test_the_output_never_replaces_an_input(desk):
    desk.write("a.yaml", hot())
    assert "this is an input" in desk.refusal("merge", "a.yaml", "--output", "./a.yaml")
    assert desk.read("a.yaml") == hot()


def test_the_example_merges_and_scales(desk):
    fragments = [str(EXAMPLES / name) for name in ("network.yaml", "web.yaml")]
    options = ["--included-template-dir", str(EXAMPLES), "--scale", "Web=3,1"]
    assert desk.run("merge", *fragments, *options, "--output", "site.yaml") == 0
    resources = desk.read("site.yaml")["resources"]
    assert resources.keys() == {"network", "subnet", "Web0", "Web0Port", "Web2", "Web2Port"}
    assert resources["Web2"]["properties"]["networks"] == [{"port": {"get_resource": "Web2Port"}}]
