from convergence.engine.commands import revisions, submit
from convergence.store.formats.requests import Maintenance
from tests.support.engine import CALLER, resource, template, thing

VALUE = {"value": {"type": "string", "default": "v"}}
CHILD = template(
    {"inner": thing(value={"get_param": "value"})}, {"id": {"get_resource": "inner"}}, VALUE
)


def group(count, member, **update_policy):
    made = resource("OS::Heat::ResourceGroup", count=count, resource_def=member)
    return made | ({"update_policy": update_policy} if update_policy else {})


def scaling(size, member, **update_policy):
    sizes = {"min_size": 0, "max_size": 50, "desired_capacity": size}
    pace = {"rolling_updates": {"max_batch_size": 50}}
    made = resource("OS::Heat::AutoScalingGroup", resource=member, **sizes, **pace)
    return made | ({"update_policy": update_policy} if update_policy else {})


def protecting(*addresses):
    resources = {}
    for address in addresses:
        level = resources
        for name in address.split("/"):
            level = level.setdefault(name, {})
        level["restricted_actions"] = "delete"
    return {"resource_registry": {"resources": resources}}


async def ids(engine, name="s"):
    rows = await engine.rows(name)
    return {path: row.physical_id for path, row in rows.items() if not row.nested}


async def carry_out(engine, request, expect="UPDATE_COMPLETE", name="s"):
    await submit.update(engine.services, await engine.stack(name), request, CALLER)
    stack = await engine.rest(name)
    assert stack.state == expect, stack.reason


async def maintain(engine, **asked):
    stack = await engine.stack()
    request = await revisions.for_maintenance(engine.services, stack, Maintenance(**asked))
    await carry_out(engine, request)


async def go_back(engine, number, name="s"):
    request = await revisions.going_back_to(engine.services, await engine.stack(name), number)
    await carry_out(engine, request, name=name)
