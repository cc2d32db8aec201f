"""Templates that hold still when a test needs them to: a hook stands in for a clock."""

TEST = "OS::Heat::TestResource"


def template(parameters=None, **resources):
    return {
        "heat_template_version": "2021-04-16",
        "parameters": parameters or {},
        "resources": resources,
    }


def thing(after=(), **properties):
    return {"type": TEST, "depends_on": list(after), "properties": properties}


def group(count, member=None, after=(), batch=None):
    member = {key: value for key, value in (member or thing()).items() if key != "depends_on"}
    return {
        "type": "OS::Heat::ResourceGroup",
        "depends_on": list(after),
        "properties": {"count": count, "resource_def": member},
        "update_policy": {"rolling_update": {"max_batch_size": batch}} if batch else {},
    }


def scaling_group(size, **properties):
    sizes = {"min_size": 1, "max_size": 9, "desired_capacity": size}
    return {
        "type": "OS::Heat::AutoScalingGroup",
        "properties": sizes | {"resource": {"type": TEST, "properties": properties}},
    }


def hook(address, name="pre-create"):
    """An environment that pauses the resource at an address."""
    entry = {"hooks": name}
    for part in reversed(address.split("/")):
        entry = {part: entry}
    return {"resource_registry": {"resources": entry}}


OUTER = """\
heat_template_version: 2021-04-16
resources:
  first:
    type: OS::Heat::TestResource
  nodes:
    type: OS::Heat::ResourceGroup
    depends_on: first
    properties:
      count: 3
      resource_def: {type: node.yaml, properties: {index: "%index%"}}
"""
NODE = """\
heat_template_version: 2021-04-16
parameters:
  index: {type: string}
conditions:
  unlucky: {equals: [{get_param: index}, "1"]}
resources:
  port:
    type: OS::Heat::TestResource
  disk:
    type: OS::Heat::TestResource
    depends_on: port
    properties: {fail: {if: [unlucky, true, false]}}
"""
"""With `OUTER`, it fails at nodes/1/disk, which is on line 9."""
