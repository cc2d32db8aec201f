"""What a server says without a stack: its types' schemas, and its replies to requests.yaml."""

import json
from pathlib import Path

import yaml

from tests.cloud.comparison.case import hot
from tests.support.client import Refused

REQUESTS = yaml.safe_load(Path(__file__).with_name("requests.yaml").read_text())


def reply(client, request):
    body = {key: value for key, value in request.items() if key not in ("path", "inner")}
    if "template" in body:
        files = {"inner.yaml": json.dumps(hot(request["inner"]))} if "inner" in request else {}
        body = {"stack_name": "name", **body, "template": hot(body["template"]), "files": files}
    try:
        found = client.call("POST" if body else "GET", request["path"], json=body or None)
    except Refused as refusal:
        return {"status": refusal.status, "type": json.loads(refusal.text)["error"]["type"]}
    if functions := found.get("template_functions"):  # The descriptions are each server's own.
        return sorted(function["functions"] for function in functions)
    return found


def listed_types(client):
    return set(client.call("GET", "resource_types")["resource_types"])


def schema(client, type):
    """What a template's author relies on. The descriptions are each server's own."""
    shown = client.call("GET", f"resource_types/{type}")
    return {
        "support": [shown["support_status"][key] for key in ("status", "version")],
        "attributes": dict.fromkeys(shown["attributes"].keys() - {"show"}, True),
        "properties": {
            name: {key: given.get(key, False) for key in ("update_allowed", "immutable")}
            for name, given in shown["properties"].items()
        },
    }
