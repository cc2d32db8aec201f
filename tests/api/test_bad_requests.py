"""Whatever is sent, the answer is a refusal that says why."""

import json

from yarl import URL

from tests.api.kit import PAIR, serving
from tests.support.engine import resource, template

ODD_VALUES = [True, -1, 10**30, 1.5, "", "a\0b", "\ud800", [], [[]], ["a\0"], {"a\0": {"b": [1]}}]


async def test_no_value_in_a_body_fails_the_server(either):
    url = await either.create("web", PAIR)
    config = (await either.ok("POST", "software_configs", {}))["software_config"]["id"]
    stack_keys = (
        "template template_url parameters environment environment_files files files_container "
        "timeout_mins disable_rollback tags adopt_stack_data template_name"
    )
    targets = [
        ("POST", "stacks", {"template": PAIR, "stack_name": "web"}, f"stack_name {stack_keys}"),
        ("PATCH", url, {}, "template parameters clear_parameters converge tags timeout_mins"),
        ("PATCH", f"{url}/resources/first", {"mark_unhealthy": True}, "resource_status_reason"),
        ("POST", f"{url}/resources/first/signal", {}, "unset_hook other"),
        ("POST", f"{url}/snapshots", {}, "name"),
        ("POST", "software_configs", {}, "name inputs outputs options"),
        (
            "POST",
            "software_deployments",
            {"config_id": config, "server_id": "vm"},
            "config_id server_id",
        ),
    ]
    for method, path, base, keys in targets:
        for value in ODD_VALUES:
            for body in (value, *(base | {key: value} for key in keys.split())):
                reply = await either.send(method, path, data=json.dumps(body))
                assert reply.status < 500, (method, path, body)


async def test_no_text_in_a_path_or_query_fails_the_server(either):
    url = await either.create("web", PAIR)
    project = f"{either.url}/v1/demo"
    keys = "name limit marker sort_dir sort_keys tags id type nested_depth with_attr show_deleted"
    for text in ("%00", "%ED%A0%80", "%FF", "-1", "9" * 30, "(", "%25"):
        paths = [f"{either.url}/v1/{text}/stacks", f"{project}/stacks/{text}"]
        paths += [f"{project}/stacks/web/{text}", f"{project}/software_configs/{text}"]
        paths += [f"{url}/{part}/{text}" for part in ("resources", "outputs", "snapshots")]
        lists = (
            f"{project}/stacks",
            f"{project}/resource_types",
            f"{url}/events",
            f"{url}/resources",
        )
        paths += [f"{path}?{key}={text}" for path in lists for key in keys.split()]
        for path in paths:
            async with either.session.get(URL(path, encoded=True)) as response:
                assert response.status < 500, path


async def test_a_name_that_no_database_can_hold_is_refused(api):
    for name, type in (("a\0b", "My::Type"), ("a" * 256, "My::Type"), ("a", "My::\0")):
        odd = {name: resource(type)}
        environment = {"resource_registry": {"My::*": "OS::Heat::None"}}
        body = {"stack_name": "web", "template": template(odd), "environment": environment}
        reply = await api.send("POST", "stacks", body)
        assert (reply.status, "NUL" in reply.text) == (400, True)


async def test_a_body_over_a_limit_is_refused_with_the_setting(tmp_path):
    async def in_chunks():
        for _ in range(10):
            yield b" " * 1000

    async with serving(tmp_path, worker=False, max_request_bytes=5000) as api:
        for data, setting in [
            (b" " * 5001, "CONVERGENCE_MAX_REQUEST_BYTES"),
            (in_chunks(), "CONVERGENCE_MAX_REQUEST_BYTES"),
            (b"[" * 2000 + b"]" * 2000, "CONVERGENCE_MAX_DATA_DEPTH"),
        ]:
            reply = await api.send("POST", "stacks", data=data)
            assert reply.error == (400, "RequestLimitExceeded")
            assert setting in reply.message


async def test_a_body_is_read_however_it_was_saved(api):
    text = json.dumps({"template": PAIR | {"description": "Café"}}, ensure_ascii=False, indent="\t")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert (await api.ok("POST", "validate", data=text.encode(encoding)))[
            "Description"
        ] == "Café"
    assert (
        "not valid JSON" in (await api.send("POST", "validate", data=text.encode("cp1252"))).message
    )


async def test_a_wrong_method_is_told_the_right_ones(api):
    wrong, options = await api.send("DELETE", "stacks"), await api.send("OPTIONS", "stacks")
    assert (wrong.error, options.status) == ((405, "HTTPMethodNotAllowed"), 204)
    assert wrong.headers["Allow"] == options.headers["Allow"] == "GET,HEAD,POST"
    assert (await api.send("GET", "nowhere")).error == (404, "HTTPNotFound")
