"""Configuration, and callers who come through Keystone."""

import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

import pytest

from api.keystone import Keystone
from convergence.providers import Failure
from convergence.providers.openstack.client.access import CloudAccess
from convergence.providers.openstack.client.stack_users import delete_trust
from tests.fakecloud.keystone import PASSWORD


async def test_with_no_cloud_the_error_says_what_to_set():
    access = CloudAccess()
    assert (access.identity, access.serves("any")) == (None, False)
    with pytest.raises(Failure, match="Set OS_CLOUD"):
        await access.connect(None)


def test_with_no_cloud_its_libraries_are_not_imported():
    script = (
        "from convergence.providers.openstack.client.access import CloudAccess;"
        "import sys; CloudAccess();"
        "print({'aiohttp', 'keystoneauth1', 'openstack'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("clouds: {other: {}}", "Cloud fake was not found"),
        ('clouds:\n  fake: {auth: {password: "hunter2}}', "not valid YAML at line 2"),
        ("clouds: {fake: {auth: {username: a, password: hunter2}}}", "auth_url"),
        ("clouds: {fake: {auth_type: none}}", "does not log in through Keystone"),
    ],
)
async def test_a_broken_clouds_file_is_explained_without_its_password(fake, tmp_path, text, reason):
    (tmp_path / "clouds.yaml").write_text(text)
    with pytest.raises(Failure, match=reason) as caught:
        await CloudAccess().connect(None)
    assert "hunter2" not in str(caught.value)


async def test_a_clouds_file_saved_on_windows_is_read_or_explained(fake, tmp_path):
    clean, file = CloudAccess().identity, tmp_path / "clouds.yaml"
    text = file.read_text()

    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert CloudAccess().identity == clean
    file.write_text(text, encoding="utf-16")
    with pytest.raises(Failure, match="is not saved as UTF-8"):
        await CloudAccess().connect(None)


def test_a_process_serves_its_own_project_and_its_own_trusts(fake, tmp_path):
    access, file = CloudAccess(), tmp_path / "clouds.yaml"
    original = file.read_text()

    def after(old, new):
        file.write_text(original.replace(old, new))
        return CloudAccess()

    trust = access.trust_identity("theirs")
    assert (access.serves(access.identity), access.serves(trust)) == (True, True)
    assert after(PASSWORD, "rotated").serves(access.identity)
    assert not after("project_name: demo", "project_name: other").serves(access.identity)
    assert not after("username: demo", "username: other").serves(trust)
    assert not after("/identity", "/elsewhere").serves(trust)
    assert PASSWORD not in access.identity
    assert fake.requests == []


@pytest.fixture
async def access(fake):
    access = CloudAccess()
    yield access
    await access.close()


@pytest.fixture
def token_of(fake):
    user, project = fake["users"].add(name="ann"), fake["projects"].add(name="anns")
    return lambda *roles: fake["tokens"].issue(user, project, roles)["id"]


async def test_a_valid_token_names_its_caller_and_is_checked_once(access, fake, token_of):
    keystone, token = Keystone(access), token_of("member")
    caller = await keystone.identify(token)

    assert (caller.user, caller.roles) == ("ann", {"member"})
    assert fake["projects"][caller.project]["name"] == "anns"
    assert await keystone.identify(token) == caller
    assert fake.count("GET", "/auth/tokens") == 1
    assert token not in repr(caller)


async def test_a_bad_token_names_no_one(access, fake, token_of):
    await (await access.connect(None)).whoami()
    fake["tokens"].lifetime = timedelta(seconds=-1)
    for token in ("", "unknown", "two\nlines", "é", token_of("member")):
        assert await Keystone(access).identify(token) is None


async def test_a_trust_acts_as_the_caller_and_is_reused_for_the_same_roles(access, fake, token_of):
    async def delegate(*roles):
        keystone = Keystone(access)
        return await keystone.delegate(await keystone.identify(token_of(*roles)))

    identity, credential = await delegate("member")

    assert access.serves(identity)
    assert await delegate("member") == (identity, credential)
    assert (await delegate("reader"))[1] != credential
    me = await (await access.connect(credential)).whoami()
    assert (me.username, me.project_name, me.role_names) == ("ann", "anns", ["member"])


async def test_a_trust_is_deleted_though_keystone_wrongly_refuses_at_first(access, fake, token_of):
    keystone = Keystone(access)
    _, credential = await keystone.delegate(await keystone.identify(token_of("member")))
    fake.fail("DELETE", "/trusts/", status=403, times=2)
    await delete_trust(await access.connect(credential), credential["trust_id"])
    assert credential["trust_id"] not in fake["trusts"]


async def test_a_stacks_trust_serves_only_its_own_user_with_at_least_its_roles(
    access, fake, token_of
):
    keystone = Keystone(access)
    owner = await keystone.identify(token_of("admin", "member"))
    _, credential = await keystone.delegate(owner)

    assert await keystone.acts_within(credential, owner)
    assert not await keystone.acts_within(credential, await keystone.identify(token_of("member")))
    assert not await keystone.acts_within(credential, replace(owner, user_id="someone else"))
    fake["trusts"].remove(fake["trusts"][credential["trust_id"]])
    assert not await keystone.acts_within(credential, owner)
