import json

from convergence.store import retention
from tests.api.kit import PAIR, serving
from tests.support.engine import resource, template

STACK = "/ops/v1/demo/stacks/s"


def with_secret(default, **resources):
    parameters = {
        "password": {"type": "string", "hidden": True, "default": default},
        "size": {"type": "number", "default": 1},
    }
    return template(resources, parameters=parameters)


async def update(api, url, expect="UPDATE_COMPLETE", headers=None, **body):
    reply = await api.send("PUT", url, body, headers=headers)
    assert reply.status == 202, reply.text
    await api.settle(url, expect)
    return reply


async def test_each_revision_says_who_asked_and_what_it_changed(api):
    url = await api.create("s", PAIR)
    body = {"template": PAIR, "parameters": {"text": "two"}}
    reply = await update(api, url, headers={"X-Auth-User": "ops"}, **body)
    bad = template({"bad": resource("OS::Heat::TestResource", fail=True)})
    await update(api, url, "ROLLBACK_COMPLETE", template=bad, disable_rollback=False)

    rollback, failed, second, first = (await api.get(f"{STACK}/history"))["revisions"]
    author = {"user": "ops", "road": "heat-api"}
    author["request_id"] = reply.headers["X-Openstack-Request-Id"]
    assert second | author | {"revision": 2, "changes": ["parameters: text"]} == second
    assert (first["action"], first["changes"]) == ("CREATE", ["2 resources"])
    assert failed["status"] == "FAILED"
    assert {"added: bad", "removed: first, second"} <= set(failed["changes"])
    assert (rollback["note"], rollback["request_id"]) == ("undoes revision 3", failed["request_id"])

    operations = (await api.get(f"{STACK}/operations"))["operations"]
    events = (await api.get(f"{url}/events"))["events"]
    assert [sum(each | author == each for each in some) for some in (operations, events)] == [1, 1]


async def test_a_diff_shows_no_secret_wherever_it_was_given(member):
    def body(number):
        secret = {"password": f"given-secret-{number}"}
        return {
            "template": with_secret(
                f"line\ndefault-secret-{number}", **{f"r{number}": resource("OS::Heat::None")}
            ),
            "parameters": {"size": number},
            "environment": {"parameter_defaults": {"password": f"other-secret-{number}"}},
            "environment_files": ["env.yaml"],
            "files": {"env.yaml": json.dumps({"parameters": secret}), "run.sh": f"echo {number}"},
        }

    first = body(1)
    url = await member.create("s", first.pop("template"), **first)
    await update(member, url, **body(2))

    found = await member.get(f"{STACK}/diff", **{"from": 1})
    assert {"name": "size", "before": 1, "after": 2} in found["parameters"]
    assert {"name": "password", "before": "******", "after": "******"} in found["parameters"]
    patches = {each["name"]: each["patch"] for each in found["files"]}
    assert "+  r2:" in patches["template"]
    assert "+echo 2" in patches["run.sh"]
    assert "secret-" not in json.dumps([found, await member.get(f"{STACK}/history")])

    for_reader = await member.acting_as("reader").get(f"{STACK}/diff", **{"from": 1})
    assert [each["patch"] for each in for_reader["files"]] == [None] * len(patches)


async def test_the_newest_revisions_outlast_a_purge_and_can_be_gone_back_to(tmp_path):
    async with serving(tmp_path, revisions_kept=3) as api:
        url = await api.create("s", template(outputs={"n": 1}))
        for number in range(2, 6):
            await update(
                api,
                url,
                template=template(outputs={"n": number}),
                tags=["protected"] * (number == 5),
            )
        await retention.purge(api.services.store, 1e12, 1e12)

        listed = (await api.get(f"{STACK}/history"))["revisions"]
        assert [each["revision"] for each in listed] == [5, 4, 3]
        gone = await api.send("POST", f"{STACK}/rollback", {"revision": 2})
        assert gone.message == "The stack has no revision 2. Those that are kept are 3 to 5."
        await api.ok("POST", f"{STACK}/rollback", {"revision": 3})
        await api.settle(url, "UPDATE_COMPLETE")
        assert await api.outputs(url) == {"n": 3}
        assert (await api.get(url))["stack"]["tags"] == ["protected"]
