"""Replies and leniencies that callers rely on. Each expected value is what Heat 27 gives."""

import json

import pytest

from tests.api.kit import group, link, serving
from tests.support.engine import resource, template

TEST, NONE = "OS::Heat::TestResource", "OS::Heat::None"


async def own_stack(api, url, name):
    return link((await api.get(f"{url}/resources/{name}"))["resource"], "nested")


async def accepted(api, document, **body):
    """The outputs of a stack that is created, and the text of the warnings about it."""
    made = await api.ok("POST", "stacks", {"stack_name": "s", "template": document, **body})
    await api.settle(url := link(made["stack"], "self"), "CREATE_COMPLETE")
    return await api.outputs(url), "\n".join(found["message"] for found in made["warnings"])


async def test_a_groups_stack_has_an_output_for_each_attribute_that_is_read(api):
    member = resource(TEST, value="v%index%")
    read = {
        "a": ["output"],
        "b": ["attributes", "output"],
        "c": ["resource.1.output"],
        "d": ["refs", 0],
    }
    document = template(
        {"g": resource("OS::Heat::ResourceGroup", count=2, resource_def=member)},
        {key: {"get_attr": ["g", *path]} for key, path in read.items()},
    )
    url = await own_stack(api, await api.create("s", document), "g")
    members = (await api.get(f"{url}/resources"))["resources"]
    ids = {each["resource_name"]: each["physical_resource_id"] for each in members}

    assert await api.outputs(url) == {
        "refs_map": ids,
        "refs": [ids["0"], ids["1"]],
        "output": ["v0", "v1"],
        "attributes, output": {"0": "v0", "1": "v1"},
        "resource.1.output": "v1",
    }
    assert (await api.get(f"{url}/outputs/refs_map"))["output"]["output_value"] == ids
    # Its template, run as a stack of its own, gives the same values.
    copy = await api.outputs(await api.create("copy", await api.get(f"{url}/template")))
    assert copy.keys() == (await api.outputs(url)).keys()
    assert copy["attributes, output"] == {"0": "v0", "1": "v1"}


async def test_a_hidden_value_is_in_a_groups_template_but_in_no_output_for_a_reader(member):
    secret = {"get_param": "secret"}
    definition = resource(TEST, value=secret)
    document = template(
        {"g": resource("OS::Heat::ResourceGroup", resource_def=definition)},
        {"a": {"get_attr": ["g", "output"]}, "b": {"get_attr": ["g", "output", secret]}},
        {"secret": {"type": "string", "hidden": True, "default": "hunter2"}},
    )
    url = await own_stack(member, await member.create("s", document), "g")
    reader = member.acting_as("reader")

    written = (await member.get(f"{url}/template"))["resources"]
    assert written == {"0": resource(TEST, value="hunter2")}
    assert (await reader.send("GET", f"{url}/template")).status == 403
    assert (await reader.outputs(url))["output"] == "******"
    assert "hunter2" not in (await reader.send("GET", url)).text


async def test_a_scaling_groups_metadata_tells_of_its_last_resize(api):
    scaling = resource(
        "OS::Heat::AutoScalingGroup", min_size=1, max_size=3, resource={"type": TEST}
    )
    policy = resource(
        "OS::Heat::ScalingPolicy",
        auto_scaling_group_id={"get_resource": "g"},
        adjustment_type="change_in_capacity",
        scaling_adjustment=1,
    )
    url = await api.create("s", template({"g": scaling, "up": policy}))

    async def reasons():
        metadata = (await api.get(f"{url}/resources/g/metadata"))["metadata"]
        assert metadata["scaling_in_progress"] is False
        return list(metadata["cooldown_end"].values())

    assert await reasons() == ["ExactCapacity : 1"]
    await api.ok("POST", f"{url}/resources/up/signal")
    await api.settle(await own_stack(api, url, "g"), "UPDATE_COMPLETE")
    assert await reasons() == ["change_in_capacity : 1"]


async def test_a_required_property_that_is_null_has_its_empty_value(api):
    parts = [{"config": {"get_attr": ["off", "config"]}}, {"config": None}]
    resources = {"off": resource(NONE), "mime": resource("OS::Heat::MultipartMime", parts=parts)}
    _, warnings = await accepted(api, template(resources))
    assert 'parts.1.config: null is read as ""' in warnings


async def test_a_fraction_is_cut_where_an_integer_belongs(api):
    resources = {"g": group(2.9, NONE), "r": resource("OS::Heat::RandomString", length=3.5)}
    read = {"refs": {"get_attr": ["g", "refs"]}, "text": {"get_attr": ["r", "value"]}}
    outputs, warnings = await accepted(api, template(resources, read))
    assert (len(outputs["refs"]), len(outputs["text"])) == (2, 3)
    assert "count: 2.9 is cut to a whole number" in warnings


@pytest.mark.parametrize(
    ("value", "warning"),
    [
        ({"get_param": "absent"}, "The Parameter (absent) was not provided"),
        ({"get_file": "absent"}, "No content found"),
        ({"get_attr": ["v", "absent"]}, "The Referenced Attribute (v absent)"),
        ({"str_split": [",", "a", 5]}, "str_split"),
        ({"str_split": [",", {"get_attr": ["v", "value"]}]}, ""),
    ],
)
async def test_properties_that_nothing_reads_cannot_fail_a_stack(api, value, warning):
    document = template({"v": resource("OS::Heat::Value", value=1), "off": resource(NONE, x=value)})
    assert warning in (await accepted(api, document))[1]
    await api.ok("POST", "stacks/preview", {"stack_name": "other", "template": document})


async def test_properties_that_nothing_reads_must_still_name_real_resources(api):
    document = template({"off": resource(NONE, x={"get_resource": "absent"})})
    reply = await api.send("POST", "stacks", {"stack_name": "s", "template": document})
    assert reply.status == 400
    assert 'reference "absent"' in reply.message


async def test_an_attribute_of_a_member_of_an_empty_group_is_null(api):
    value = resource("OS::Heat::Value", value={"get_attr": ["g", "resource.0.output"]})
    document = template({"g": group(0, TEST), "v": value}, {"v": {"get_attr": ["v", "value"]}})
    assert (await accepted(api, document))[0] == {"v": None}


async def test_a_default_of_the_wrong_type_is_an_error_only_when_it_is_used(api):
    document = template({}, {"n": {"get_param": "n"}}, {"n": {"type": "number", "default": "x"}})
    refused = await api.send("POST", "stacks", {"stack_name": "s", "template": document})
    assert refused.status == 400
    assert "Invalid default" in refused.message

    outputs, warnings = await accepted(api, document, parameters={"n": 1})
    assert outputs == {"n": 1}
    assert "Invalid default" in warnings


@pytest.mark.parametrize(("parameters", "expected"), [([], "old"), ([["p", "new"]], "new")])
async def test_parameters_may_be_a_list_of_pairs(api, parameters, expected):
    document = template({}, {"p": {"get_param": "p"}}, {"p": {"type": "string", "default": "old"}})
    assert (await accepted(api, document, parameters=parameters))[0] == {"p": expected}


async def test_a_nested_stack_fails_when_its_own_timeout_runs_out(either):
    def document(seconds):
        inner = template(
            {"slow": resource(TEST, action_wait_secs={"update": seconds}, value=seconds)}
        )
        stack = resource(
            "AWS::CloudFormation::Stack", TemplateURL="inner.yaml", TimeoutInMinutes=minutes
        )
        return {"template": template({"inner": stack}), "files": {"inner.yaml": inner}}

    minutes = 7
    url = await either.create("s", **document(0))
    nested = await own_stack(either, url, "inner")
    assert (await either.get(nested))["stack"]["timeout_mins"] == 7
    assert (await either.services.store.stack(nested.rpartition("/")[2])).deadline is None

    minutes = 0.001
    await either.ok("PUT", url, document(3000))
    await either.settle(url, "UPDATE_FAILED")
    assert (await either.get(nested))["stack"]["stack_status_reason"] == "Timed out"
    assert "resources.inner: Timed out" in (await either.get(url))["stack"]["stack_status_reason"]


async def test_a_stack_with_a_hidden_tag_is_listed_only_on_request(tmp_path):
    async with serving(tmp_path, worker=False, hidden_stack_tags="system, quiet") as api:
        await api.begin("plain", template({}), tags="other")
        await api.begin("hidden", template({}), tags="other,quiet")
        for query, names in ({}, {"plain"}), ({"show_hidden": "true"}, {"plain", "hidden"}):
            assert {s["stack_name"] for s in (await api.get("stacks", **query))["stacks"]} == names


async def test_validation_forgives_nested_properties_and_the_errors_that_it_is_told_to(api):
    inner = template({"r": resource(TEST, unknown=1)})
    body = {"template": template({"n": resource("n.yaml")}), "files": {"n.yaml": inner}}
    (warning,) = (await api.ok("POST", "validate", body))["warnings"]
    assert "Unknown Property unknown" in warning["message"]

    body = {"template": template({"r": resource("Local::File")})}
    for codes, status in ("", 400), ("12345", 400), ("12345,99001", 200):
        assert (await api.send("POST", f"validate?ignore_errors={codes}", body)).status == status


@pytest.mark.parametrize(
    ("written", "status"),
    [
        (resource("OS::Heat::StructuredConfig", config=["a list"]), 200),
        (resource("OS::Heat::RandomString", length=0), 200),
        (resource("OS::Heat::Value"), 200),
        (resource(TEST, unknown=1), 400),
    ],
)
async def test_validation_only_warns_of_values_unless_it_is_strict(api, written, status):
    body = {"template": template({"r": written})}
    reply = await api.send("POST", "validate", body)
    assert reply.status == status and "Property error" in reply.text
    assert (await api.send("POST", "validate?strict=true", body)).status == 400
    assert (await api.send("POST", "stacks", body | {"stack_name": "s"})).status == 400


async def test_types_are_filtered_by_heats_support_status(api):
    async def listed(**query):
        return (await api.get("resource_types", **query))["resource_types"]

    assert await listed(support_status="UNSUPPORTED") == ["OS::Neutron::ExtraRoute"]
    assert await listed(version="11.0.0") == ["OS::Heat::Delay"]
    assert "OS::Heat::SoftwareDeployments" not in await listed()
    shown = await api.get("resource_types/OS::Heat::SoftwareDeployments")
    assert shown["support_status"]["status"] == "HIDDEN"


async def test_a_config_shows_its_record_but_not_to_a_reader(member):
    config = resource("OS::Heat::SoftwareConfig", config="true", options={"key": "value"})
    url = f"{await member.create('s', template({'c': config}))}/resources/c"
    shown = (await member.get(url))["resource"]
    assert shown["attributes"]["id"] == shown["physical_resource_id"]
    assert shown["attributes"]["options"] == {"key": "value"}
    assert "options" not in (await member.acting_as("reader").send("GET", url)).text


@pytest.mark.parametrize(("concurrent", "required_by"), [(False, ["1"]), (True, [])])
async def test_a_member_of_a_chain_is_required_by_the_next(api, concurrent, required_by):
    chain = resource("OS::Heat::ResourceChain", resources=[NONE, NONE], concurrent=concurrent)
    url = await own_stack(api, await api.create("s", template({"c": chain})), "c")
    assert (await api.get(f"{url}/resources/0"))["resource"]["required_by"] == required_by
    written = (await api.get(f"{url}/template"))["resources"]["1"]
    assert written.get("depends_on") == (None if concurrent else ["0"])


async def test_a_preview_has_the_outputs_that_need_no_resource(api):
    parameters = {
        "text": {"type": "string", "default": "a"},
        "secret": {"type": "string", "default": "hunter2", "hidden": True},
    }
    read = {name: {"get_param": name} for name in parameters} | {"r": {"get_attr": ["r", "output"]}}
    body = {"stack_name": "s", "template": template({"r": resource(TEST)}, read, parameters)}
    stack = (await api.ok("POST", "stacks/preview", body))["stack"]
    outputs = {output["output_key"]: output["output_value"] for output in stack["outputs"]}
    assert outputs == {"text": "a", "secret": "******", "r": None}
    assert stack["stack_user_project_id"] is None


@pytest.mark.parametrize(
    ("path", "kind"),
    [("stacks?sort_dir=sideways", "ValueError"), ("resource_types?support_status=x", "Invalid")],
)
async def test_a_bad_filter_has_heats_type_of_error(api, path, kind):
    assert (await api.send("GET", path)).error == (400, kind)


async def test_a_failed_nested_stack_is_referred_to_by_its_arn(api):
    files = {"n.yaml": template({"r": resource(TEST, fail=True)})}
    document = template({"n": resource("n.yaml")}, {"n": {"get_resource": "n"}})
    url = await api.create("s", document, "CREATE_FAILED", files=files)
    path = (await own_stack(api, url, "n")).partition("/stacks/")[2]
    assert await api.outputs(url) == {"n": f"arn:openstack:heat::demo:stacks/{path}"}


async def test_an_inline_stack_shows_its_stacks_record_beside_its_outputs(api):
    inner = json.dumps(template({}, {"said": "a"}))
    url = await api.create("s", template({"n": resource("OS::Heat::Stack", template=inner)}))
    shown = (await api.get(f"{url}/resources/n"))["resource"]
    assert shown["attributes"]["id"] == shown["physical_resource_id"]
    assert shown["attributes"]["stack_status"] == "CREATE_COMPLETE"
    assert shown["attributes"]["outputs"] == {"said": "a"}


async def test_the_stack_of_an_instance_group_names_its_members_in_references(api):
    instances = resource(
        "OS::Heat::InstanceGroup",
        AvailabilityZones=["nova"],
        LaunchConfigurationName={"get_resource": "launch"},
        Size=1,
    )
    launch = resource("AWS::AutoScaling::LaunchConfiguration", ImageId="i", InstanceType="f")
    registry = {"resource_registry": {"OS::Heat::ScaledResource": NONE}}
    url = await api.create("s", template({"launch": launch, "g": instances}), environment=registry)
    url = await own_stack(api, url, "g")
    (only,) = (await api.get(f"{url}/resources"))["resources"]
    expected = {only["resource_name"]: only["physical_resource_id"]}
    assert (await api.outputs(url))["references"] == expected
