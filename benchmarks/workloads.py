"""Templates to measure with, and the outputs that prove them done."""

import json
import secrets
from dataclasses import dataclass, field
from typing import Any

Document = dict[str, Any]


def _template(resources: Document, parameters: Document | None = None, **outputs: Any) -> Document:
    return {
        "heat_template_version": "2018-08-31",
        "parameters": parameters or {},
        "resources": resources,
        "outputs": {name: {"value": value} for name, value in outputs.items()},
    }


def _resource(type: str, **properties: Any) -> Document:
    return {"type": type, "properties": properties}


def _test(value: Any, **more: Any) -> Document:
    return _resource("OS::Heat::TestResource", value=value, **more)


def _said(*names: str) -> Document:
    return {"list_join": ["", [{"get_attr": [name, "output"]} for name in names]]}


@dataclass
class Group:
    """A ResourceGroup whose members hold their index. The change adds one."""

    size: int
    salt: str = field(default_factory=lambda: secrets.token_hex(3))
    files: dict[str, str] = field(default_factory=dict)
    policy: Document = field(default_factory=dict)

    def member(self) -> Document:
        return _test(f"{self.salt}%index%")

    def template(self, changed: bool) -> Document:
        group = _resource(
            "OS::Heat::ResourceGroup", count=self.size + changed, resource_def=self.member()
        )
        resources = {"group": group | {"update_policy": self.policy}}
        return _template(resources, result={"get_attr": ["group", "output"]})

    def result(self, changed: bool) -> Any:
        return [f"{self.salt}{index}" for index in range(self.size + changed)]

    def is_right(self, output: Any, changed: bool) -> bool:
        return bool(output == self.result(changed))


class Slow(Group):
    """Each member takes 5 s to create or delete."""

    def member(self) -> Document:
        return _test(f"{self.salt}%index%", wait_secs=5)


class Waiting(Group):
    """Each member takes 1 s to create."""

    def member(self) -> Document:
        return _test(f"{self.salt}%index%", action_wait_secs={"create": 1})


class Nested(Group):
    """Each member is a stack of five resources: a diamond with a tail."""

    def member(self) -> Document:
        diamond = {
            "top": _test({"get_param": "value"}),
            "left": _test(_said("top")),
            "right": _test(_said("top")),
            "bottom": _test(_said("left", "right")),
            "tail": _test(_said("bottom")),
        }
        member = _template(diamond, {"value": {"type": "string"}}, output=_said("tail"))
        self.files["diamond.yaml"] = json.dumps(member)
        return _resource("diamond.yaml", value=f"{self.salt}%index%")

    def result(self, changed: bool) -> Any:
        return [value * 2 for value in super().result(changed)]


class Paired(Group):
    """Each nested member is given all the `refs` of another group, and picks its own."""

    def member(self) -> Document:
        parameters = {"all": {"type": "comma_delimited_list"}, "index": {"type": "number"}}
        own = {"own": _test({"get_param": ["all", {"get_param": "index"}]})}
        self.files["pick.yaml"] = json.dumps(_template(own, parameters, output=_said("own")))
        return _resource("pick.yaml", all={"get_attr": ["others", "refs"]}, index="%index%")

    def template(self, changed: bool) -> Document:
        template = super().template(changed)
        others = _resource("OS::Heat::ResourceGroup", count=self.size, resource_def=_test(""))
        template["resources"]["others"] = others
        lists = [{"get_attr": ["group", "output"]}, {"get_attr": ["others", "refs"]}]
        template["outputs"]["result"]["value"] = lists
        return template

    def is_right(self, output: Any, changed: bool) -> bool:
        return bool(output[0] == output[1] and len(set(output[0])) == self.size)


@dataclass
class Networks(Group):
    name: str = "group"
    moved: dict[str, str] = field(default_factory=dict)

    def template(self, changed: bool) -> Document:
        member = _resource("OS::Neutron::Net")
        group = _resource("OS::Heat::ResourceGroup", count=self.size, resource_def=member)
        template = _template({self.name: group}, result={"get_attr": [self.name, "refs"]})
        return template | {"moved": self.moved}


@dataclass
class Servers(Group):
    """Each member is a stack of a server and its port, on a network that is made for them."""

    image: str = ""
    flavor: str = ""

    def member(self) -> Document:
        resources = {
            "port": _resource("OS::Neutron::Port", network={"get_param": "network"}),
            "server": _resource(
                "OS::Nova::Server",
                name={"get_param": "name"},
                image=self.image,
                flavor=self.flavor,
                networks=[{"port": {"get_resource": "port"}}],
            ),
        }
        parameters = {name: {"type": "string"} for name in ("name", "network")}
        member = _template(resources, parameters, output={"get_attr": ["server", "name"]})
        self.files["server.yaml"] = json.dumps(member)
        network = {"get_attr": ["subnet", "network_id"]}
        return _resource("server.yaml", name=f"{self.salt}%index%", network=network)

    def template(self, changed: bool) -> Document:
        template, network = super().template(changed), {"get_resource": "network"}
        template["resources"] |= {
            "network": _resource("OS::Neutron::Net"),
            "subnet": _resource("OS::Neutron::Subnet", network=network, cidr="10.77.0.0/22"),
        }
        return template


class Chain(Group):
    """Each resource takes its value from the one before. The change is to the last."""

    def template(self, changed: bool) -> Document:
        links = {f"r{n}": _test(_said(f"r{n - 1}") if n else self.salt) for n in range(self.size)}
        if changed:
            links[f"r{self.size - 1}"] = _test(_said(f"r{self.size - 2}", f"r{self.size - 2}"))
        return _template(links, result=_said(f"r{self.size - 1}"))

    def result(self, changed: bool) -> Any:
        return self.salt * (1 + changed)


class Asg(Group):
    """An AutoScalingGroup with a policy that adds one. The change is to a resource beside it."""

    def template(self, changed: bool) -> Document:
        resources = {
            "group": _resource(
                "OS::Heat::AutoScalingGroup",
                min_size=self.size,
                max_size=self.size + 100,
                resource=_test(self.salt),
            ),
            "grow": _resource(
                "OS::Heat::ScalingPolicy",
                auto_scaling_group_id={"get_resource": "group"},
                adjustment_type="change_in_capacity",
                scaling_adjustment=1,
            ),
            "label": _resource("OS::Heat::Value", value=changed),
        }
        result = [{"get_attr": ["group", "current_size"]}, {"get_attr": ["label", "value"]}]
        return _template(resources, result=result)

    def result(self, changed: bool) -> Any:
        return [self.size, changed]
