"""A cloud that is slow, overloaded, unreachable or unwilling."""

import asyncio
from datetime import timedelta
from email.utils import formatdate

import pytest

from convergence.providers import Failure, Unanswered
from convergence.providers.openstack.base import provider
from convergence.providers.openstack.client import retries, services
from convergence.providers.openstack.client.errors import ServiceFault
from convergence.providers.openstack.client.reply import Reply
from tests.fakecloud import FakeCloud
from tests.fakecloud.keystone import PASSWORD
from tests.providers.openstack import sites
from tests.support.services import free_port

NET = "OS::Neutron::Net"


@pytest.mark.parametrize("status", [429, 503])
async def test_a_create_that_was_turned_away_is_sent_again(stack, fake, status):
    fake.fail("POST", "/networks", status=status, times=3, headers={"Retry-After": "0"})
    await stack.create(NET, {"name": "mine"})
    assert (fake.count("POST", "/networks"), len(fake["networks"].where(name="mine"))) == (4, 1)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("86400", 60), (formatdate(0), 0), (formatdate(2**33), 60), ("soon", None)],
)
def test_retry_after_is_read_as_seconds_or_as_a_date(header, seconds):
    assert retries.retry_after(Reply(429, {"retry-after": header}, b"")) == seconds


async def test_a_service_that_stays_overloaded_fails_the_resource_in_its_own_words(stack, fake):
    fake.fail("POST", "/networks", status=429, times=1000, message="Slow down.")
    with pytest.raises(Failure, match=r"^Slow down\.$"):
        await stack.create(NET)


@pytest.mark.parametrize(
    ("status", "error"), [(None, Unanswered), (504, Unanswered), (500, ServiceFault)]
)
async def test_a_create_that_may_have_arrived_is_not_sent_again(stack, fake, status, error):
    fake.fail("POST", "/networks", status=status, acts=True)
    net = stack.add(NET)
    with pytest.raises(error):
        await net.run("create")

    (found,) = await net.ask("find")
    assert fake.count("POST", "/networks") == 1
    del fake["networks"][found]


async def test_reads_and_deletes_survive_a_lost_connection(stack, fake):
    reads, deletes = fake.fail("GET", "/networks/", times=2), fake.fail("DELETE", "/", acts=True)
    net = await stack.create(NET)
    await net.run("delete")
    assert (reads.hits, deletes.hits, net.reference in fake["networks"]) == (2, 1, False)


async def test_a_full_quota_is_final_and_a_thing_in_use_is_not(stack, fake):
    net, subnet = await stack.network()
    await stack.create("OS::Neutron::Port", {"network": net.reference})
    fake.quotas["networks"] = 1

    with pytest.raises(Failure, match="Quota exceeded") as full:
        await stack.create(NET)
    with pytest.raises(Failure, match="ports have an IP allocation") as in_use:
        await subnet.run("delete")

    assert (full.value.kind, full.value.retry, in_use.value.retry) == ("OverQuota", False, True)


async def test_a_volume_in_error_fails_with_cinders_message(stack, fake):
    volume = stack.add("OS::Cinder::Volume", {"size": 1})
    fake.pause()
    await volume.step("create")
    fake["volumes"][volume.reference].update(status="error", failure="No weighed backend.")
    with pytest.raises(Failure, match="No weighed backend"):
        await volume.run("create")
    fake.resume()


async def test_a_secret_that_an_error_quotes_is_masked(stack, fake, stock):
    fake.fail("POST", "/servers", status=400, message="Invalid adminPass. Value: s3cr3t-word.")
    with pytest.raises(Failure, match=r"Value: \*+\.$"):
        await stack.server(stock, admin_pass="s3cr3t-word")


async def test_one_new_token_serves_every_request_that_was_refused(stack, fake):
    await stack.create(NET)
    fake["tokens"].clear()
    await asyncio.gather(*(stack.create(NET) for _ in range(10)))
    assert fake.count("POST", "/auth/tokens") == 2


async def test_a_token_is_renewed_before_it_expires(stack, fake):
    fake["tokens"].lifetime = timedelta(seconds=20)
    first = (await stack.api.whoami()).auth_token
    assert (await stack.api.whoami()).auth_token != first


async def test_a_wrong_password_fails_the_resource_and_is_not_repeated(stack, fake):
    fake["users"].where(name="demo")[0]["password"] = "changed"
    with pytest.raises(Failure, match="requires authentication") as caught:
        await stack.create(NET)
    assert PASSWORD not in str(caught.value)
    assert fake.count("POST", "/auth/tokens") == 1
    assert await stack.api.check("glance.image", "cirros") is None


async def test_a_service_that_the_catalog_lacks_is_named(stack, fake):
    fake["tokens"].missing_services = ["key-manager"]
    with pytest.raises(Failure, match="has no key-manager service"):
        await stack.create("OS::Barbican::Secret")


async def test_an_unreachable_service_is_named(fake, tmp_path):
    fake.environment(tmp_path, network_endpoint_override=f"http://127.0.0.1:{free_port()}")
    async with sites.scratch_stack() as stack:
        with pytest.raises(Failure, match=r"The network service at .* did not answer"):
            await stack.create(NET)


async def test_each_service_gets_only_so_many_requests_at_once(fake, tmp_path):
    fake.environment(tmp_path, concurrency={"network": 3})
    fake.latency = 0.005
    async with sites.scratch_stack() as stack:
        await asyncio.gather(*(stack.create(NET) for _ in range(12)))
    assert fake.peak["network"] == 3


async def test_someone_elses_key_of_the_same_name_is_left_alone(stack, fake):
    await stack.create("OS::Nova::KeyPair", {"name": "shared", "public_key": "ssh-ed25519 AAAA"})
    mine = stack.add("OS::Nova::KeyPair", {"name": "shared", "public_key": "ssh-ed25519 BBBB"})
    with pytest.raises(Failure, match="Duplicate keypair"):
        await mine.run("create")
    await mine.run("delete")

    theirs = stack.add("OS::Nova::KeyPair", {"name": "shared", "public_key": "ssh-ed25519 AAAA"})
    with pytest.raises(Failure, match="shared already exists"):
        await theirs.run("create")
    await theirs.run("delete")
    assert fake["keypairs"]["shared"]["public_key"] == "ssh-ed25519 AAAA"


async def test_a_link_whose_answer_was_lost_is_not_failed_by_its_second_request(stack, fake):
    _, subnet = await stack.network()
    router = await stack.create("OS::Neutron::Router")
    fake.fail("PUT", "add_router_interface", acts=True)
    fake.fail("PUT", "remove_router_interface", acts=True)

    ends = {"router": router.reference, "subnet": subnet.reference}
    interface = await stack.create("OS::Neutron::RouterInterface", ends)
    assert len(fake["ports"].where(device_id=router.reference)) == 1
    await interface.run("delete")

    assert fake.count("PUT", "_router_interface") == 4


@pytest.mark.parametrize("status", [413, 500, 503])
async def test_a_healthy_server_outlasts_polls_that_fail(stack, fake, stock, status):
    polls = fake.fail("GET", "/servers/", status=status, times=retries.ATTEMPTS_IF_TURNED_AWAY + 1)
    server = await stack.server(stock)
    assert polls.hits == polls.times

    check = fake.fail("GET", "/servers/", status=status)
    assert ((await server.ask("observe")).fault, check.hits) == (None, 1)


async def test_polls_that_go_on_failing_end_with_the_services_words(stack, fake, monkeypatch):
    monkeypatch.setattr(provider.SETTINGS, "failed_polls", 1)
    polls = fake.fail("GET", "/networks/", status=500, times=1000, message="No database.")
    with pytest.raises(Failure, match="No database"):
        await stack.create(NET)
    assert polls.hits == 2 * retries.ATTEMPTS_IF_TURNED_AWAY


async def test_swifts_rate_limit_is_waited_out(stack, fake):
    fake.fail("PUT", "/object-store", status=498, times=2)
    container = await stack.create("OS::Swift::Container")
    assert (fake.count("PUT", "/object-store"), list(fake["buckets"])) == (3, [container.reference])


@pytest.mark.parametrize("status", [None, 429, 500, 503, 504])
async def test_a_login_that_keystone_could_not_answer_is_sent_again(stack, fake, status):
    fake.fail("POST", "/auth/tokens", status=status, times=2)
    await stack.create(NET)
    assert fake.count("POST", "/auth/tokens") == 3


async def test_a_keystone_that_stays_down_is_not_taken_for_a_wrong_password(stack, fake):
    fake.fail("POST", "/auth/tokens", status=502, times=1000)
    with pytest.raises(Failure, match="Keystone gave no token") as caught:
        await stack.create(NET)
    assert caught.value.kind == "ServiceUnreachable"


async def test_an_endpoint_override_may_name_the_project(fake, tmp_path):
    override = f"{fake.url}/volume/v3/%(project_id)s"
    fake.environment(tmp_path, block_storage_endpoint_override=override)
    fake["tokens"].missing_services = ["volumev3"]
    async with sites.connected() as cloud:
        assert len(await services.VOLUME_TYPES.list(cloud)) == len(fake["volume_types"])


@pytest.mark.parametrize(("no_proxy", "proxied"), [("127.0.0.0/8", 0), ("10.0.0.0/8", 1)])
async def test_no_proxy_may_hold_a_cidr(fake, monkeypatch, no_proxy, proxied):
    with FakeCloud() as proxy:
        async with sites.connected() as cloud:
            token = (await cloud.whoami()).auth_token
            proxy["tokens"][token] = fake["tokens"][token]
            monkeypatch.setenv("http_proxy", proxy.url)
            monkeypatch.setenv("no_proxy", no_proxy)
            await services.NETWORKS.list(cloud)
    assert (proxy.count("GET", "/networks"), fake.count("GET", "/networks")) == (
        proxied,
        1 - proxied,
    )
