"""Convergence at the addresses of a real Heat, and in front of it."""

import json
import os
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import openstack
import pytest

from convergence.takeover.heat.config import HeatConfig
from tests.cloud.comparison.case import FOLDER
from tests.support.fleet import CONVERGENCE, Fleet
from tests.support.services import HOST, MariaDB, free_port
from tests.takeover.real_heat import Orchestration
from tests.takeover.second_heat import SecondHeat

_OF_ONE_CONNECTION = "connection", "transfer-encoding", "content-length"


class Relay(BaseHTTPRequestHandler):
    """Passes a request on, and its reply back."""

    def exchange(self, body):
        """Gives the status, the headers and the body."""
        url = urlsplit(self.path)
        self.server.requests.append((self.command, url.path))
        return self.forward(url.netloc, self.path.partition(url.netloc)[2], body)

    def forward(self, address, path, body):
        connection = HTTPConnection(address, timeout=600)
        own = {k: v for k, v in self.headers.items() if k.lower() not in _OF_ONE_CONNECTION}
        try:
            connection.request(self.command, path, body or None, own)
            reply = connection.getresponse()
            return reply.status, reply.getheaders(), reply.read()
        finally:
            connection.close()

    def relay(self):
        status, headers, body = self.exchange(
            self.rfile.read(int(self.headers["content-length"] or 0))
        )
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in _OF_ONE_CONNECTION:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = relay


class Server(ThreadingHTTPServer):
    request_queue_size = 256


@contextmanager
def serving(handler, port=0):
    with Server((HOST, port), handler) as server:
        server.url, server.requests = f"http://{HOST}:{server.server_port}", []
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()


class Site:
    """Our processes reach the cloud through `proxy`, which notes what they ask of it."""

    def __init__(self, heat, fleet, proxy, served, admin_cloud):
        self.served = served
        """The URL of templates that both servers may fetch."""
        self.heat, self.fleet, self._proxy, self.admin_cloud = heat, fleet, proxy, admin_cloud

    def api(self, project):
        """As any client has it: at Heat's old address, whoever answers."""
        return Orchestration(project, self.fleet.url)

    def takeover(self, project, *flags):
        """Each stack's outcome, by name."""
        options = "--heat-config", self.heat.config, "--project", project.id, "--json", *flags
        done = subprocess.run(
            [CONVERGENCE, "takeover", *options],
            env=self.fleet.environment(),
            cwd=self.fleet.folder,
            capture_output=True,
            text=True,
        )
        assert done.stdout, done.stderr
        return {stack["name"]: stack for stack in json.loads(done.stdout)["stacks"]}

    def move(self, project):
        with self.no_cloud_writes():
            outcomes = self.takeover(project)
        left = {name: o["reason"] for name, o in outcomes.items() if o["state"] != "moved"}
        assert not left, left

    @contextmanager
    def no_cloud_writes(self):
        """To log in is no write, and nor is to ask Nova for the address of a console."""
        start = len(self._proxy.requests)
        yield
        assert [
            (method, path)
            for method, path in self._proxy.requests[start:]
            if method not in ("GET", "HEAD") and not path.endswith(("/tokens", "/remote-consoles"))
        ] == []

    def things_of(self, project):
        """All that the project has in the cloud, and all that Heat made for it in Keystone."""
        own = openstack.connection.Connection(session=project.session())
        keystone = openstack.connect(self.admin_cloud).identity
        mine = {"project_id": project.id}
        listings = [
            *(own.compute.servers(), own.compute.keypairs(), own.compute.server_groups()),
            *(own.network.networks(**mine), own.network.ports(**mine), own.network.ips(**mine)),
            *(own.network.routers(**mine), own.block_storage.volumes()),
            (g for g in own.network.security_groups(**mine) if g.name != "default"),
            (p for p in keystone.projects() if p.name.startswith(f"{project.id}-")),
            keystone.trusts(trustor_user_id=project.user_id),
        ]
        if own.has_service("load-balancer"):
            listings.append(own.load_balancer.load_balancers(**mine))
        if own.has_service("object-store"):
            listings.append(own.object_store.containers())
        found = [thing for listing in listings for thing in listing]
        # Our own trusts are shared by a user's stacks, and stay.
        ours = {t["id"] for t in self._trusts(keystone, project) if t.get("made_by")}
        return sorted(f"{type(t).__name__} {t.id} {t.name}" for t in found if t.id not in ours)

    def _trusts(self, keystone, project):
        query = {"trustor_user_id": project.user_id}
        return keystone.get("/OS-TRUST/trusts", params=query).json()["trusts"]


@contextmanager
def in_front_of(heat, ports, admin_cloud, templates_port=0, **options):
    equivalents = HeatConfig.read(heat.config).equivalents
    settings = {
        "auth": "keystone",
        "public_url": f"http://{HOST}:{ports[0]}",
        "cfn_port": ports[1],
        "heat_url": heat.url,
        "heat_cfn_url": heat.cfn_url,
        "takeover_wait_seconds": 120,
    }
    for each in equivalents:
        if each.setting == "CONVERGENCE_ENVIRONMENT_DIR":
            settings["environment_dir"] = each.value
    templates = partial(SimpleHTTPRequestHandler, directory=FOLDER / "served")
    with serving(Relay) as proxy, serving(templates, templates_port) as served:
        settings["allow_urls"] = served.url
        variables = {"OS_CLOUD": admin_cloud, "http_proxy": proxy.url, "no_proxy": ""}
        with Fleet(settings=settings, environment=variables, port=ports[0], **options) as fleet:
            yield Site(heat, fleet, proxy, served.url, admin_cloud)


@contextmanager
def second_site(admin_cloud, more_config="", ports=None):
    """A second Heat, with more in its heat.conf, and Convergence in front of it."""
    if not os.environ.keys() >= {"HEAT_CONFIG", "HEAT_PYTHON"}:
        pytest.skip("Set HEAT_CONFIG and HEAT_PYTHON.")
    ports = ports or (free_port(), free_port())
    with (
        MariaDB() as database,
        SecondHeat(database, "a key of thirty-two characters..", ports, more_config) as heat,
        in_front_of(heat, ports, admin_cloud) as made,
    ):
        yield made
