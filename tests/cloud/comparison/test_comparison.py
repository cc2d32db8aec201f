"""The same requests go to the cloud's own Heat and to our server, and the replies must agree.

What may differ is in allowed.yaml. With no orchestration service in the catalog, all is skipped.
"""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import openstack
import pytest
from keystoneauth1.exceptions import EndpointNotFound

from api.heat.support import is_listed
from convergence.providers.openstack.client.services import SECRETS
from tests.cloud.comparison import replies
from tests.cloud.comparison.case import CASES, FOLDER
from tests.cloud.comparison.differences import normalised, unexplained
from tests.cloud.comparison.recording import Recording
from tests.providers.openstack import sites
from tests.providers.openstack.sites import PATIENCE
from tests.support.client import Client
from tests.support.fleet import Fleet
from tests.support.services import HOST

CASES_AT_ONCE = int(os.environ.get("CLOUD_CASES_AT_ONCE", 4))
REFUSED_BY_KEYSTONE = "not authorized to perform the requested action: identity:"
"""A threaded Keystone now and then judges a request by another's token. Such a case is rerun."""
NOT_RUN = {
    "OS::Neutron::MeteringLabel": "Heat lists it whether or not Neutron has the extension",
    "OS::Neutron::MeteringRule": "The same",
    "OS::Octavia::Quota": "Heat 27 can't create one: it passes its client a wrong argument",
    "AWS::ElasticLoadBalancing::LoadBalancer": "Heat's waits for a guest that runs HAProxy",
    "OS::Glance::WebImage": "Glance downloads only from the ports 80 and 443",
}


@pytest.fixture(scope="module")
def heat_url():
    with openstack.connect() as connection:
        try:
            return connection.session.get_endpoint(service_type="orchestration").split("/v1/")[0]
        except EndpointNotFound:
            pytest.skip("The cloud has no Heat.")


@pytest.fixture(scope="module")
def served():
    """A URL for templates that the servers fetch. A Heat on another machine can't reach it."""
    handler = partial(SimpleHTTPRequestHandler, directory=FOLDER / "served")
    with ThreadingHTTPServer((HOST, 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://{HOST}:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def clients(heat_url, served, admin_cloud, trustee):
    """Gives a client of Heat and one of ours, with one fresh token."""
    settings = {"auth": "keystone", "allow_urls": served}
    with Fleet(settings=settings, environment=trustee) as ours:

        def connect(admin=False):
            with openstack.connect(admin_cloud if admin else None) as connection:
                login = connection.current_project_id, connection.auth_token
            return [Client(url, *login, timeout=PATIENCE) for url in (heat_url, ours.url)]

        yield connect


@pytest.fixture(scope="module")
def common_types(clients):
    """Heat lists only the types whose services the cloud has."""
    return set.intersection(*map(replies.listed_types, clients(admin=True)))


@pytest.fixture(scope="module")
def schemas(clients):
    both = clients(admin=True)
    return cache(lambda type: [replies.schema(client, type) for client in both])


def test_every_type_that_both_can_run_is_in_a_case(common_types):
    covered = set().union(*(case.types for case in CASES))
    assert sorted(common_types - covered - NOT_RUN.keys()) == []


def test_the_types_have_the_same_schemas(common_types, schemas):
    heat, ours = ({type: schemas(type)[side] for type in common_types} for side in (0, 1))
    assert not (found := unexplained({"types": heat}, {"types": ours})), "\n".join(found)


@pytest.mark.parametrize("name", replies.REQUESTS)
def test_a_request_gets_the_same_reply(clients, name):
    heat, ours = (
        normalised({name: replies.reply(client, replies.REQUESTS[name])}, {client.url: "<server>"})
        for client in clients()
    )
    assert not (found := unexplained(heat, ours)), "\n".join(found)


async def delete_ordered_secrets(cloud):
    """What Barbican makes for an order outlives the order, with both servers."""
    for secret in await SECRETS.list(cloud, mode="cbc"):
        if secret["name"].startswith("compare-"):
            await SECRETS.delete(cloud, secret["secret_ref"].rpartition("/")[2])


@pytest.fixture(scope="module")
def recordings(request, clients, common_types, schemas, stock, served):
    """Gives a case's recordings. Most of a run is waiting, so the chosen cases run side by side."""

    def attributes(type):
        """Those of both servers, less a group's that need the name of a member's attribute."""
        if type not in common_types:
            return []
        heat, ours = (schema["attributes"].keys() for schema in schemas(type))
        need_path = {"attributes", "outputs_list", *(["outputs"] if "Group" in type else [])}
        return sorted((heat & ours) - need_path)

    def record(case):
        named = {type for type in case.types if type.startswith(("OS::", "AWS::"))}
        if missing := {type for type in named - common_types if is_listed(type, "", None)}:
            pytest.skip(f"The cloud lacks {', '.join(sorted(missing))}.")
        names, is_admin = asdict(stock) | {"served": served}, case.read().get("admin")
        for _ in range(3):
            runs = [Recording(c, case, names, attributes) for c in clients(is_admin)]
            with ThreadPoolExecutor() as both:
                runs = list(both.map(Recording.run, runs))
            if not any(REFUSED_BY_KEYSTONE in str(run.steps) for run in runs):
                break
        return runs

    tests = [item for item in request.session.items if "recordings" in item.fixturenames]
    with ThreadPoolExecutor(CASES_AT_ONCE) as pool:
        cases = [test.callspec.params["case"] for test in tests]
        yield {case: pool.submit(record, case) for case in cases}
        pool.shutdown(cancel_futures=True)
    if "OS::Barbican::Order" in common_types:
        sites.ask(delete_ordered_secrets)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_stack_is_the_same_at_every_step(case, recordings, tmp_path):
    heat, ours = (normalised(run.steps, run.labels) for run in recordings[case].result())
    (tmp_path / "recordings.json").write_text(json.dumps({"heat": heat, "ours": ours}, indent=1))
    # Two servers that both fail a case would agree, and prove nothing.
    for step, status in case.statuses.items():
        for stack in (heat[step]["stack"], ours[step]["stack"]):
            assert stack["stack_status"] == status, stack["stack_status_reason"]
    assert not (found := unexplained(heat, ours)), "\n".join(found)
