from collections import Counter

import pytest

from convergence.engine.commands import actions, signals
from convergence.engine.resolve.root_cause import root_cause
from convergence.engine.steps import grouping
from convergence.providers import Failure, Pending
from convergence.template.diagnostics import Invalid
from tests.changes.kit import VALUE, group, ids, scaling
from tests.support.engine import THING, resource, template, thing, until

PAIR = template(
    {
        "port": thing(value="port"),
        "server": thing(value={"get_param": "value"}, uses=[{"get_resource": "port"}]),
        "address": thing(value="address", uses=[{"get_resource": "server"}]),
    },
    parameters=VALUE,
)
FILES = {"pair.yaml": PAIR}
REFS = {"refs": {"get_attr": ["web", "refs"]}}


def chain(count, member, **update_policy):
    given = {"resources": [member["type"]] * count, "resource_properties": member["properties"]}
    return resource("OS::Heat::ResourceChain", **given) | {"update_policy": update_policy}


SHAPES = pytest.mark.parametrize("shape", [group, scaling, chain])
MEMBERS = pytest.mark.parametrize("type", [THING, "pair.yaml"])


@pytest.fixture
def failures(engine, monkeypatch):
    """By value, how many more boots fail. Each leaves its thing, as a server in error does."""
    left = Counter()

    class Flaky(engine.world.provider()):
        def outcome(self, id, resource):
            value = resource.properties.value
            if resource.progress is None and left[str(value)] > 0:
                left[value] -= 1
                engine.world.things[id]["doomed"] = True
                return Pending(0, physical_id=id)
            if engine.world.things[id].pop("doomed", False):
                raise Failure(f"No valid host for {id}")
            return super().outcome(id, resource)

    engine.register(THING, Flaky)
    monkeypatch.setattr(grouping, "_LONGEST_BACKOFF", 0.02)
    return left


@SHAPES
@MEMBERS
async def test_a_member_that_fails_is_deleted_and_then_made_again(engine, failures, shape, type):
    failures["v"] = 2
    web = shape(3, resource(type, value="v"), failures={"retries": 2})
    stack = await engine.up(template({"web": web}, REFS), files=FILES)
    assert stack.reason == "Stack CREATE completed successfully"
    assert engine.world.values()["v"] == len((await engine.outputs())["refs"]) == 3
    assert set(engine.world.things) == set((await ids(engine)).values())
    boots = [verb for verb, name in engine.world.log if name not in ("port", "address")]
    assert boots.count("delete") == 2
    assert boots[-1] == "create"


@SHAPES
@MEMBERS
@pytest.mark.parametrize("mend", ["update", "repair"])
async def test_tolerated_members_are_named_left_out_and_made_again(
    engine, failures, shape, type, mend
):
    failures["v"] = 1
    web = shape(4, resource(type, value="v"), failures={"tolerate": "25%"})
    document = template({"web": web, "user": thing(value=REFS["refs"])}, REFS)
    stack = await engine.up(document, files=FILES)
    states = await engine.states()
    (failed,) = [path for path in states if "FAILED" in states[path] and path.count("/") == 1]
    assert f"but 1 member of web failed: {failed[4:]}. The error: No valid host" in stack.reason
    assert len((await engine.outputs())["refs"]) == 3

    if mend == "update":
        await engine.submit(document, files=FILES)
    else:
        await actions.check_for_drift(engine.services, stack, repair=True)
    assert (await engine.rest()).reason == "Stack UPDATE completed successfully"
    user = engine.world.things[(await ids(engine))["user"]]
    assert len(user["value"]) == 4
    assert set(engine.world.things) == set((await ids(engine)).values())


@MEMBERS
async def test_past_the_tolerance_it_stops_without_waiting_for_the_rest(engine, failures, type):
    failures["v"], engine.world.closed = 2, {"slow"}
    web = group(4, resource(type, value="v"), failures={"tolerate": 1})
    await engine.submit(template({"web": web, "slow": thing(gate="slow")}), files=FILES)
    (operation,) = await until(lambda: ended(engine))
    engine.world.closed = set()
    cause = await root_cause(engine.services, operation)
    assert cause["message"].endswith("(2 members have failed for good, and the group tolerates 1)")
    await engine.rest()


async def ended(engine):
    return [operation for operation in await engine.operations() if operation.finished_at]


async def test_the_same_error_many_times_over_stops_the_group_before_any_retry(engine, failures):
    failures["v"] = 1000
    web = group(60, thing(value="v"), failures={"retries": 5})
    stack = await engine.up(template({"web": web}), expect="CREATE_FAILED")
    assert "(20 members failed with the same error, so the group has stopped)" in stack.reason
    assert engine.world.calls("delete") == []


async def test_a_failed_replacement_leaves_the_member_that_it_was_to_replace(engine, failures):
    def document(fixed):
        return template({"web": group(2, thing(value="v", fixed=fixed), failures={"tolerate": 1})})

    await engine.up(document(1))
    failures["v"] = 1
    await engine.up(document(2))
    assert Counter(made["fixed"] for made in engine.world.things.values()) == {1: 1, 2: 2}
    await engine.up(document(2))
    assert Counter(made["fixed"] for made in engine.world.things.values()) == {2: 2}


async def test_a_member_that_has_served_is_not_deleted_whole_for_a_retry(engine, failures):
    def document(value):
        member = resource("pair.yaml", value=value)
        return template({"web": group(1, member, failures={"retries": 1})})

    await engine.up(document("old"), files=FILES)
    failures["new"] = 1
    await engine.up(document("new"), files=FILES)
    assert engine.world.calls("delete") == ["server"]


async def test_a_group_takes_the_failure_of_a_group_inside_its_member(engine, failures):
    failures["v"] = 1
    inner = template({"nodes": group(2, thing(value="v"), batch_create={"max_batch_size": 1})})
    web = group(1, resource("inner.yaml"), failures={"retries": 1})
    await engine.up(template({"web": web}), files={"inner.yaml": inner})
    assert engine.world.values() == {"v": 2}


async def test_a_resize_retries_too(engine, failures):
    await engine.up(template({"web": scaling(1, thing(value="v"), failures={"retries": 1})}))
    failures["v"] = 2
    await signals.scale(engine.services, (await engine.rows())["web"], 3)
    await engine.rest()
    assert set((await engine.states()).values()) == {"CREATE_COMPLETE"}
    assert engine.world.values() == {"v": 3}


@pytest.mark.parametrize("amount", ["101%", -1, "some", 1.5, "٣"])
async def test_an_amount_is_a_count_or_a_share(engine, amount):
    with pytest.raises(Invalid, match="a count such as 3"):
        await engine.submit(template({"web": scaling(1, thing(), failures={"tolerate": amount})}))


@pytest.mark.parametrize(
    ("retries", "has_served", "most"), [(1, False, 1), (0, False, 2), (2, True, 2)]
)
async def test_the_things_of_a_member_that_keeps_failing_do_not_pile_up(
    engine, failures, retries, has_served, most
):
    def document(fixed):
        policy = {"retries": retries, "tolerate": 1}
        return template({"web": group(1, thing(value="v", fixed=fixed), failures=policy)})

    if has_served:
        await engine.up(document(1))
    failures["v"] = 1000
    for _ in range(4):
        await engine.up(document(2))
    assert len(engine.world.things) == most
    assert ("thing-1" in engine.world.things) == has_served


async def test_the_count_is_told_whichever_member_is_named(engine):
    member = resource("OS::Heat::TestResource", fail=True)
    await engine.up(
        template({"web": group(40, member, failures={"retries": 1})}), expect="CREATE_FAILED"
    )
    (operation,) = await ended(engine)
    cause = await root_cause(engine.services, operation)
    assert cause["message"].endswith("with the same error, so the group has stopped)")


async def test_a_group_that_tolerates_all_tolerates_its_spares_too(engine, failures):
    def document(value):
        rolling = {"max_batch_size": 1, "min_in_service": 2}
        policy = {"failures": {"tolerate": "100%"}, "rolling_update": rolling}
        return template({"web": group(2, thing(fixed=value, value=value), **policy)})

    await engine.up(document("old"))
    failures["v"] = 1000
    assert "3 members of web failed" in (await engine.up(document("v"))).reason
