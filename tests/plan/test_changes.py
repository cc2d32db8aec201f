import json

import pytest

from convergence.engine.errors import Refused
from convergence.providers.schema import changes_of
from convergence.store.store import Store
from tests.plan.kit import at, brief, plan
from tests.support.engine import THING, resource, template, thing, until

TEXT = {"text": {"type": "string", "default": "one"}}
SECRET = {"text": {"type": "string", "default": "hunter2-old", "hidden": True}}
READ = {"get_param": "text"}
TWO = {"text": "two"}


def group(size, member, **rolling):
    made = resource("OS::Heat::ResourceGroup", count=size, resource_def=member)
    return made | {"update_policy": {"rolling_update": rolling} if rolling else {}}


def scaling(size, member, **more):
    sizes = {"min_size": 0, "max_size": 9, "desired_capacity": size}
    return resource("OS::Heat::AutoScalingGroup", resource=member, **sizes, **more)


async def test_a_new_stack_is_all_creates_and_nothing_is_stored(engine):
    files = {"node.yaml": template({"port": thing(value=READ)}, {}, TEXT)}
    member = resource("node.yaml", text={"get_resource": "net"})
    changes = await plan(engine, template({"net": thing(), "web": group(2, member)}), files=files)
    addresses = ["net", "web", "web/0", "web/0/port", "web/1", "web/1/port"]
    assert list(brief(changes).items()) == [(address, "create") for address in addresses]
    assert at(changes, "web/1/port")["pattern"] == "web/*/port"
    assert at(changes, "web/1/port")["properties"][0]["after"] == "(not yet known)"
    assert not engine.world.log
    await engine.up(template())  # The name is still free.


async def test_the_same_request_changes_nothing_even_with_hooks(engine):
    document = template({"a": thing(), "web": group(2, thing(value={"get_resource": "a"}))})
    environment = {"resource_registry": {"resources": {"a": {"hooks": "pre-delete"}}}}
    await engine.up(document, environment=environment)
    assert await plan(engine, document, environment=environment) == []


async def test_what_reads_a_changed_resource_is_not_certain(engine):
    resources = {
        "base": thing(value=READ),
        "by_value": thing(fixed={"get_attr": ["base", "value"]}),
        "by_id": thing(value={"get_resource": "base"}),
        "beyond": thing(value={"get_resource": "by_value"}),
    }
    await engine.up(document := template(resources, {}, TEXT))
    changes = await plan(engine, document, parameters=TWO)
    assert brief(changes) == {"base": "update", "by_value": "replace?", "beyond": "update?"}
    assert at(changes, "base")["properties"] == [
        {"name": "value", "before": "one", "after": "two", "replaces": False}
    ]
    assert at(changes, "beyond")["cause"] == (
        "parameter text changed, so base is updated, so by_value may be replaced"
    )


async def test_a_roll_is_traced_through_the_launch_configuration(engine):
    inputs = {key: {"type": "string"} for key in ("ImageId", "InstanceType")}
    server = template({"server": thing(fixed={"get_param": "ImageId"})}, {}, inputs)
    server["parameters"]["Tags"] = {"type": "comma_delimited_list"}
    launch = resource("AWS::AutoScaling::LaunchConfiguration", ImageId=READ, InstanceType="small")
    web = resource(
        "OS::Heat::InstanceGroup",
        AvailabilityZones=[],
        Size=6,
        LaunchConfigurationName={"get_resource": "launch"},
    ) | {"update_policy": {"RollingUpdate": {"MaxBatchSize": 2}}}
    web["properties"]["LoadBalancerNames"] = ["lb"]
    listed = {"Instances": {"type": "comma_delimited_list", "default": []}}
    balancer = template({"pool": thing(value={"get_param": "Instances"})}, {}, listed)
    document = template({"launch": launch, "lb": resource("lb.yaml"), "web": web}, {}, TEXT)
    extras = {
        "files": {"server.yaml": server, "lb.yaml": balancer},
        "environment": {"resource_registry": {"OS::Heat::ScaledResource": "server.yaml"}},
    }
    assert brief(await plan(engine, document, **extras))["web/(new-6)/server"] == "create"
    await engine.up(document, **extras)
    changes = await plan(engine, document, parameters=TWO, **extras)
    servers = [change for change in changes if change["pattern"] == "web/*/server"]
    assert [(c["action"], c["certain"]) for c in servers] == [("replace", True)] * 6
    assert servers[0]["cause"] == (
        "parameter text changed, so launch is replaced, so 6 members of web roll in 3 batches"
    )
    assert brief(changes)["lb/pool"] == "update?"
    assert at(changes, "lb/pool")["cause"].endswith("so web is updated")


async def test_a_cause_names_only_the_parameter_that_the_property_reads(engine):
    parameters = TEXT | {"other": {"type": "string", "default": "x"}}
    inside = {"p": thing(value=READ), "q": thing(value={"get_param": "other"})}
    files = {"inner.yaml": template(inside, {}, parameters)}
    member = resource("inner.yaml", text=READ, other={"get_param": "other"})
    await engine.up(document := template({"g": group(1, member)}, {}, parameters), files=files)
    changes = await plan(engine, document, files=files, parameters=TWO | {"other": "y"})
    assert at(changes, "g/0/p")["cause"].startswith("parameter text changed, so")
    assert at(changes, "g/0/q")["cause"].startswith("parameter other changed, so")


async def test_edits_files_and_conditions_are_causes(engine):
    def document(value, **more):
        resources = {"edited": thing(value=value), "script": thing(value={"get_file": "run.sh"})}
        resources["optional"] = thing() | {"condition": {"equals": [READ, "one"]}}
        return template(resources | more, {}, TEXT)

    await engine.up(document(1, old=thing()), files={"run.sh": "true"})
    changes = await plan(engine, document(2, new=thing()), files={"run.sh": "no"}, parameters=TWO)
    assert {change["address"]: change["cause"] for change in changes} == {
        "edited": "value changed at template:1",
        "script": "file run.sh changed",
        "new": "new was added at template:1",
        "old": "old was removed from template",
        "optional": "parameter text changed, so the condition of optional does not hold",
    }


async def test_growing_a_group_reads_none_of_its_members(engine, monkeypatch):
    await engine.up(template({"web": group(50, thing())}))
    opened, contents = [], Store.contents
    monkeypatch.setattr(Store, "contents", lambda s, r: opened.append(r.name) or contents(s, r))
    monkeypatch.delattr(Store, "all_rows")
    changes = await plan(engine, template({"web": group(51, thing())}))
    assert brief(changes) == {"web": "update", "web/50": "create"}
    assert set(opened) == {"web"}


async def test_new_members_of_a_scaling_group_have_placeholders(engine):
    await engine.up(template({"web": scaling(2, thing())}))
    grown = await plan(engine, template({"web": scaling(4, thing())}))
    assert brief(grown) == {"web": "update", "web/(new-1)": "create", "web/(new-2)": "create"}


async def test_a_spare_is_created_and_deleted(engine):
    document = template({"web": group(2, thing(value=READ), min_in_service=2)}, {}, TEXT)
    await engine.up(document)
    changes = await plan(engine, document, parameters=TWO)
    assert [c["action"] for c in changes if c["address"] == "web/2"] == ["create", "delete"]


async def test_members_that_hang_on_an_unknown_size_are_one_wildcard(engine):
    web = group({"get_attr": ["size", "value"]}, thing())
    document = template({"size": thing(value=READ), "web": web}, {}, TEXT)
    assert brief(await plan(engine, document, parameters={"text": "1"}))["web/*"] == "create?"
    await engine.up(document, parameters={"text": "1"})
    changes = await plan(engine, document, parameters={"text": "2"})
    assert brief(changes) == {"size": "update", "web": "update?", "web/*": "replace?"}


async def test_a_deleted_stack_lists_what_it_holds_and_what_is_retained(engine):
    inside = {"kept": thing() | {"deletion_policy": "Retain"}, "gone": thing()}
    await engine.up(template({"n": resource("n.yaml")}), files={"n.yaml": template(inside)})
    changes = await plan(engine, template())
    assert brief(changes) == dict.fromkeys(["n", "n/kept", "n/gone"], "delete")
    assert [change["address"] for change in changes if change.get("retained")] == ["n/kept"]


async def test_an_inline_stack_is_planned_through(engine):
    inner = json.dumps(template({"x": thing(value=READ)}, {"said": READ}, TEXT))
    resources = {
        "inline": resource("OS::Heat::Stack", template=inner, parameters={"text": READ}),
        "after": thing(fixed={"get_attr": ["inline", "outputs", "said"]}),
    }
    await engine.up(document := template(resources, {}, TEXT))
    changes = await plan(engine, document, parameters=TWO)
    assert brief(changes) == {"inline": "update", "inline/x": "update", "after": "replace"}
    assert at(changes, "inline/x")["cause"] == "parameter text changed"


async def test_a_type_that_decides_by_an_unknown_value_may_replace(engine):
    tested = resource(
        "OS::Heat::TestResource", value=READ, update_replace={"get_attr": ["switch", "value"]}
    )
    switch = thing(value={"if": [{"equals": [READ, "one"]}, False, True]})
    await engine.up(document := template({"switch": switch, "tested": tested}, {}, TEXT))
    assert brief(await plan(engine, document, parameters=TWO))["tested"] == "replace?"


async def test_hidden_values_stay_hidden(engine):
    inner = template({"x": thing(value=READ)}, {}, TEXT)
    facade = template({"x": thing(value={"resource_facade": "metadata"})})
    literal = template({"x": thing(value=READ)}, {}, SECRET)
    files = {"inner.yaml": inner, "facade.yaml": facade, "literal.yaml": literal}

    def document(word):
        joined = {"list_join": ["", [word, {"get_attr": ["random", "value"]}]]}
        resources = {
            "direct": thing(value=READ) | {"metadata": {"key": READ}},
            "random": resource("OS::Heat::RandomString"),
            "derived": thing(value=joined),
            "nested": group(1, resource("inner.yaml", text=READ)),
            "facade": resource("facade.yaml") | {"metadata": {"key": READ}},
            "literal": resource("literal.yaml", text=f"hunter2-{word}"),
        }
        return template(resources, {"random": {"get_attr": ["random", "value"]}}, SECRET)

    created = await plan(engine, document("a"), files=files)
    await engine.up(document("a"), files=files)
    changes = await plan(engine, document("b"), files=files, parameters={"text": "hunter2-new"})
    assert {"direct", "derived", "nested/0/x", "facade/x", "literal/x"} <= brief(changes).keys()
    said = json.dumps([created, changes])
    assert "hunter2" not in said
    assert (await engine.outputs())["random"] not in said


async def test_a_long_value_is_shown_as_its_changed_lines(engine):
    lines = [f"echo {n}" for n in range(200)]
    await engine.up(template({"a": thing(value="\n".join(lines))}))
    lines[100] = "reboot"
    (change,) = await plan(engine, template({"a": thing(value="\n".join(lines))}))
    assert change["properties"][0]["patch"] == [" echo 99", "-echo 100", "+reboot", " echo 101"]


async def test_what_would_fail_the_run_is_said(engine):
    document = template({"a": thing(fixed=READ)}, {}, TEXT)
    environment = {"resource_registry": {"resources": {"a": {"restricted_actions": "replace"}}}}
    await engine.up(document, environment=environment)
    (change,) = await plan(engine, document, environment=environment, parameters=TWO)
    assert (change["action"], change["error"]) == ("replace", "replace is restricted for resource.")


async def test_converge_looks_at_what_is_there(engine):
    await engine.up(document := template({"gone": thing(), "edited": thing(value=1)}))
    rows = await engine.rows()
    del engine.world.things[rows["gone"].physical_id]
    engine.world.things[rows["edited"].physical_id]["value"] = 2
    assert await plan(engine, document) == []
    changes = await plan(engine, document, converge=True)
    assert brief(changes) == {"gone": "replace", "edited": "update"}
    assert at(changes, "gone")["cause"] == "it is gone"


async def test_nothing_is_certain_while_the_stack_is_changing(engine):
    engine.world.closed.add("gate")
    await engine.submit(template({"slow": thing(gate="gate")}))
    await until(lambda: engine.world.log)
    changes = await plan(engine, template({"other": thing()}))
    assert brief(changes) == {"other": "create?", "slow": "delete?"}
    engine.world.closed.clear()


async def test_sizes_from_attributes_meet_the_limit_on_resources(engine):
    size = {"get_attr": ["size", "value"]}
    inner = template({"g": group(READ, resource(THING))}, {}, {"text": {"type": "number"}})
    await engine.up(template({"size": thing(value=100)}))
    document = template({"size": thing(value=100), "g": group(size, resource("i.yaml", text=size))})
    with pytest.raises(Refused, match="2000 resources"):
        await plan(engine, document, files={"i.yaml": inner})


async def test_every_type_is_planned_when_none_of_its_properties_is_known(engine):
    unknown = {"get_attr": ["source", "value"]}
    resources = {"source": thing()}
    for number, (name, kind) in enumerate(engine.services.catalog.items()):
        required = kind.Properties.model_json_schema(by_alias=True).get("required", ())
        resources[f"whole{number}"] = {"type": name, "properties": unknown}
        resources[f"each{number}"] = resource(
            name, **dict.fromkeys(required or changes_of(kind.Properties), unknown)
        )
    changes = await plan(engine, template(resources))
    assert [change for change in changes if "error" in change] == []
    assert {brief(changes)[name] for name in resources} == {"create"}


async def test_a_dropped_property_and_a_new_dependency_are_causes(engine):
    await engine.up(template({"a": thing(value=1), "b": thing()}))
    changes = await plan(engine, template({"a": thing(), "b": thing() | {"depends_on": "a"}}))
    assert [(change["cause"], change["certain"]) for change in changes] == [
        ("value changed at template:1", True),
        ("depends_on changed at template:1", True),
    ]


async def test_a_deployment_with_a_replacing_input_may_be_replaced(engine):
    inputs = [{"name": "text", "replace_on_change": True}]
    resources = {
        "config": resource("OS::Heat::SoftwareConfig", config="true", inputs=inputs),
        "deployment": resource(
            "OS::Heat::SoftwareDeployment",
            config={"get_resource": "config"},
            server="elsewhere",
            signal_transport="NO_SIGNAL",
            input_values={"text": READ},
        ),
    }
    await engine.up(document := template(resources, {}, TEXT))
    assert brief(await plan(engine, document, parameters=TWO)) == {"deployment": "replace?"}


async def test_a_fault_is_shown_where_all_of_the_properties_are_still_unknown(engine):
    def document(value):
        whole = {"type": THING, "properties": {"get_attr": ["source", "value"]}}
        return template({"source": thing(value={"value": value}), "user": whole})

    await engine.up(document(1))
    registry = {"resources": {"user": {"restricted_actions": ["update", "replace"]}}}
    changes = await plan(engine, document(2), environment={"resource_registry": registry})
    assert "is restricted" in at(changes, "user")["error"]


async def test_what_may_have_no_successor_in_a_replaced_stack_is_shown_as_a_delete(engine):
    maybe = thing() | {"condition": {"equals": [{"get_param": "value"}, "x"]}}
    files = {"inner.yaml": template({"maybe": maybe}, {}, {"value": {"type": "string"}})}

    def document(value, **more):
        given = {"resources": ["inner.yaml"], "resource_properties": {"value": value}}
        return template({"chain": resource("OS::Heat::ResourceChain", **given), **more})

    await engine.up(document("x"), files=files)
    changes = await plan(engine, document({"get_resource": "new"}, new=thing()), files=files)
    actions = [change["action"] for change in changes if change["address"] == "chain/0/maybe"]
    assert actions == ["create", "delete"]
