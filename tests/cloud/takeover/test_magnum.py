"""Magnum's own driver has Heat make a cluster, which moves before the driver's next step.

The driver is `magnum_driver.py` in CALLERS, which expects the fake cloud's rig. `Rig` gives it the
same routes on the real cloud.
"""

import base64
import json
import os
import re
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import openstack
import pytest
import yaml

from tests.callers.programs import programs
from tests.cloud.takeover.stage import Relay, serving

pytestmark = pytest.mark.timeout(7200)


class Rig(Relay):
    def exchange(self, body):
        cluster = self.server.cluster
        if self.path.endswith("/auth/tokens"):
            return self._answer(cluster.token(self.server.url), cluster.api.session.get_token())
        if self.path == "/rig/servers":
            cluster.move_once_it_is_made()
            return self._answer({"servers": cluster.servers()})
        if found := re.fullmatch(r"/rig/discovery/(\d+)/_config/size", self.path):
            return self._answer({"node": {"value": found[1]}})
        if self.path.startswith("/network/"):
            return self._answer(cluster.cloud.network.get(self.path.split("/", 3)[3]).json())
        if not self.path.startswith("/v1/"):
            return 404, [], b""
        if self.command == "POST" and self.path.endswith("/stacks"):
            request = json.loads(body) | {"timeout_mins": 90}
            cluster.request = cluster.request or request
            body = json.dumps(request).encode()
            self.headers.replace_header("Content-Length", str(len(body)))
        return self.forward(urlsplit(cluster.api.root).netloc, self.path, body)

    def _answer(self, document, token=""):
        return 200, [("X-Subject-Token", token)], json.dumps(document).encode()


class Cluster:
    def __init__(self, site, project):
        self.site, self.project, self.api = site, project, site.api(project)
        self.cloud = openstack.connection.Connection(session=self.api.session)
        self._admin = openstack.connect(site.admin_cloud)
        self.request = self.findings = None

    def token(self, rig):
        """With the rig in the catalog, in place of Heat and Magnum."""
        own = {"X-Subject-Token": self.api.session.get_token()}
        found = self.cloud.identity.get("/auth/tokens", headers=own).json()
        catalog = {service["type"]: service for service in found["token"]["catalog"]}
        like = catalog["orchestration"]["endpoints"]
        for type, path in ("orchestration", f"v1/{self.project.id}"), ("container-infra", "magnum"):
            endpoints = [each | {"url": f"{rig}/{path}"} for each in like]
            catalog[type] = {"type": type, "name": type, "id": type, "endpoints": endpoints}
        found["token"]["catalog"] = list(catalog.values())
        return found

    def servers(self):
        return [
            {"id": each.id, "name": each.name, "status": each.status}
            | {"user_data": base64.b64decode(each.user_data or "").decode()}
            for each in self._admin.compute.servers(all_projects=True, project_id=self.project.id)
        ]

    def move_once_it_is_made(self):
        made = self.api.call("GET", "stacks")["stacks"][0]
        if self.findings is not None or made["stack_status"] != "CREATE_COMPLETE":
            return
        self.findings, stack = {}, f"stacks/{made['stack_name']}/{made['id']}"
        before = self._seen(stack)
        self.site.move(self.project)
        request = {key: value for key, value in self.request.items() if key != "stack_name"}
        with self.site.no_cloud_writes():
            after, plan = self._seen(stack), self.api.plan(stack, request)
            self.api.update(stack, request)
        self.findings = {"before": before, "after": after, "plan": plan}

    def _seen(self, stack):
        things = sorted(each["physical_resource_id"] for each in self.api.resources(stack))
        return {"outputs": self.api.outputs(stack), "things": things}


def test_magnum_goes_on_with_a_cluster_that_has_moved(site, project, tmp_path):
    if "CALLERS" not in os.environ or not programs("magnum").exists():
        pytest.skip("Set CALLERS, and run `python -m tests.callers.programs`.")
    cluster = Cluster(site, project)
    public = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBTqbokpTEPW8TARHv0M0Efs4Bcmm5MNYIGfLP3Wa1r/"
    key = cluster.cloud.compute.create_keypair(name="rig", public_key=public)
    with serving(Rig) as rig:
        rig.cluster = cluster
        login = dict.fromkeys(["username", "password", "project_name"], "-") | {"auth_url": rig.url}
        (tmp_path / "clouds.yaml").write_text(yaml.safe_dump({"clouds": {"rig": {"auth": login}}}))
        variables = {"OS_CLIENT_CONFIG_FILE": str(tmp_path / "clouds.yaml"), "OS_CLOUD": "rig"}
        driver = Path(os.environ["CALLERS"]) / "magnum_driver.py"
        done = subprocess.run(
            [programs("magnum") / "python", "-B", driver, cluster.api.root, "plain"],
            env=os.environ | variables | {"RIG": rig.url, "WAIT": "3600"},
        )
    cluster.cloud.compute.delete_keypair(key)
    assert cluster.findings["plan"] == {}
    assert cluster.findings["after"] == cluster.findings["before"]
    assert done.returncode == 0
