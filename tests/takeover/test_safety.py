"""What a takeover refuses, what it notices, and the way back."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from api.cli.errors import Problem
from convergence.settings import Settings
from convergence.store import tables, takeovers
from convergence.takeover.heat.crypt import Decrypter
from convergence.takeover.trees import Converter
from tests.api.kit import serving
from tests.support.engine import resource, template
from tests.takeover import dump
from tests.takeover.real_heat import body

BEHIND_US = {"heat_url": "http://127.0.0.1:1", "takeover_wait_seconds": 0}
"""Nothing is sent there: these tests ask our store, and not our API, about such projects."""


@pytest.fixture
async def api(heat, tmp_path):
    async with serving(tmp_path) as served:
        yield replace(served, project=heat.project)


def states(outcomes):
    return {name: each["state"] for name, each in outcomes.items()}


async def listed(api):
    return sorted(stack["stack_name"] for stack in (await api.get("stacks"))["stacks"])


def edit_template(heat, name, old, new):
    own = "SELECT raw_template_id FROM stack WHERE name = ?"
    edit = f"UPDATE raw_template SET template = replace(template, ?, ?) WHERE id = ({own})"
    heat.sql(edit, old, new, name)


async def test_a_dry_run_says_why_each_stack_is_not_ready_and_stores_nothing(heat, tmp_path):
    heat.sql("UPDATE stack SET status = 'IN_PROGRESS' WHERE name = 'saved'")
    heat.sql("UPDATE stack SET user_creds_id = NULL WHERE name = 'unborn'")
    edit_template(heat, "asleep", "OS::Heat::RandomString", "Acme::Widget")
    edit_template(heat, "network", "10.63.0.0/24", "10.64.0.0/24")
    edit_template(heat, "broken", '"get_attr"', '"get_param"')
    outcomes = await heat.takeover(Settings(data_dir=tmp_path / "new"), dry_run=True)
    assert outcomes.pop("app")["state"] == "ready"
    for name, words in {
        "saved": "in progress",
        "unborn": "no trust",
        "asleep": "Acme::Widget",
        "network": "subnet: the plan would not be empty; cidr",
        "broken": "its template is refused",
    }.items():
        assert outcomes[name]["state"] == "left" and words in outcomes[name]["reason"]
    assert json.loads(heat.printed.out)["settings"] == [
        {
            "option": "[DEFAULT] max_nested_stack_depth",
            "value": "6",
            "setting": "CONVERGENCE_MAX_NESTED_DEPTH",
        }
    ]
    assert not (tmp_path / "new").exists()


async def test_a_bad_stack_is_left_and_moves_once_it_is_mended(heat, api):
    heat.keep_only("network", "asleep", "saved")
    heat.sql("UPDATE resource SET uuid = 'x' || uuid WHERE name = 'port'")
    await api.create("saved", {"heat_template_version": "2021-04-16"})
    outcomes = await heat.takeover(api.services.settings)
    assert states(outcomes) == {"asleep": "moved", "network": "left", "saved": "left"}
    assert "already has a stack of that name" in outcomes["saved"]["reason"]
    heat.sql("UPDATE resource SET uuid = substr(uuid, 2) WHERE name = 'port'")
    outcomes = await heat.takeover(api.services.settings)
    assert states(outcomes) == {"asleep": "already moved", "network": "moved", "saved": "left"}


async def test_behind_us_a_project_moves_whole_or_not_at_all(heat, api):
    heat.keep_only("network", "asleep")
    heat.sql("UPDATE stack SET status = 'IN_PROGRESS' WHERE name = 'network'")
    settings = api.services.settings.model_copy(update=BEHIND_US)
    outcomes = await heat.takeover(settings)
    assert states(outcomes) == {"asleep": "left", "network": "left"}
    assert "network is not ready" in outcomes["asleep"]["reason"]
    assert await listed(api) == []
    state = await takeovers.project_state(api.services.store, heat.project)
    assert state == takeovers.ProjectState(is_moved=False, is_held=False)


@pytest.mark.parametrize("changes", [1, 2])
async def test_a_change_in_heat_is_noticed_during_the_move_and_after(
    heat, api, monkeypatch, changes
):
    """The first is copied again. The second comes while writes are held, so it went round us."""
    heat.keep_only("network")
    convert, seen = Converter.convert, []

    async def convert_while_heat_acts(self, tree):
        seen.append(tree.version)
        if len(seen) <= changes:
            heat.log_event("network")
        return await convert(self, tree)

    monkeypatch.setattr(Converter, "convert", convert_while_heat_acts)
    outcome = (await heat.takeover(api.services.settings))["network"]
    assert len(set(seen)) == 2
    if changes == 2:
        assert (outcome["reason"], await listed(api)) == ("Heat changed it while it was read", [])
        return
    assert (outcome["state"], await listed(api)) == ("moved", ["network"])
    heat.log_event("network")
    outcome = (await heat.takeover(api.services.settings))["network"]
    assert outcome["reason"] == "Heat has changed it since it moved"
    heat.keep_only()
    assert (
        "Heat has deleted it" in (await heat.takeover(api.services.settings))["network"]["reason"]
    )


class Killed(BaseException):
    pass


async def test_a_run_that_is_cut_short_at_any_commit_goes_on(
    heat, tmp_path, database_url, monkeypatch
):
    heat.keep_only("network", "saved")
    renew, commits = takeovers.Claim.renew, 0

    async def renew_or_die(*arguments, **values):
        nonlocal commits
        if (commits := commits - 1) == 0:
            raise Killed
        return await renew(*arguments, **values)

    monkeypatch.setattr(takeovers.Claim, "renew", renew_or_die)
    async with serving(tmp_path, database=database_url, worker=False) as served:
        api, outcomes, deaths = replace(served, project=heat.project), None, 0
        while outcomes is None:
            commits = deaths // 2 + 1
            try:
                outcomes = await heat.takeover(api.services.settings)
            except Killed:
                deaths += 1
            for name in await listed(api):
                found = await api.get(f"{heat.path(name)}/resources", nested_depth=5)
                assert len(found["resources"]) == len(heat.stacks[name]["resources"])
        assert deaths >= 4 and states(outcomes) == {"network": "moved", "saved": "moved"}
        commits = 0
        assert set(states(await heat.takeover(api.services.settings)).values()) == {"already moved"}
        assert set(states(await heat.takeover(api.services.settings, undo=True)).values()) == {
            "forgotten"
        }


async def test_undo_forgets_everything_unless_a_stack_has_changed(heat, api):
    heat.keep_only("saved", "asleep")
    settings, saved = api.services.settings, heat.path("saved")
    await heat.takeover(settings)
    assert set(states(await heat.takeover(settings, undo=True)).values()) == {"forgotten"}
    assert await listed(api) == (await api.get("software_configs"))["software_configs"] == []

    assert set(states(await heat.takeover(settings)).values()) == {"moved"}
    await api.ok("PUT", saved, body("fragile.yaml", value="two"))
    await api.settle(saved, "UPDATE_COMPLETE")
    outcomes = await heat.takeover(settings, undo=True)
    assert states(outcomes) == {"asleep": "ready", "saved": "left"}
    assert outcomes["saved"]["reason"].endswith("can't adopt its OS::Heat::AutoScalingGroup")
    assert await listed(api) == ["asleep", "saved"]
    file = Path(outcomes["saved"]["adopt_file"])
    data = json.loads(file.read_text())
    assert file.stat().st_mode & 0o777 == 0o600
    assert data["environment"]["parameters"] == {"value": "two"}
    assert data["resources"]["after"]["resources"]["key"]["resource_data"].keys() == {"value"}
    assert data["resources"]["breaks"]["resource_data"] == {"value": "two"}

    await api.ok("DELETE", f"{saved}/abandon")
    await api.settle(saved, "DELETE_COMPLETE")
    assert "Heat still has it" in (await heat.takeover(settings, undo=True))["saved"]["reason"]
    heat.keep_only("asleep")
    assert set(states(await heat.takeover(settings, undo=True)).values()) == {"forgotten"}


async def test_undo_leaves_no_row_of_the_project_behind(heat, api):
    store, settings = api.services.store, api.services.settings

    async def counts():
        own = (table for table in tables.metadata.sorted_tables if table is not tables.takeovers)
        return {table.name: len(await store.read(table.select())) for table in own}

    before = await counts()
    await heat.takeover(settings)
    assert (await api.get(f"/ops/v1/{api.project}/stacks/app/history"))["revisions"]
    assert set(states(await heat.takeover(settings, undo=True)).values()) == {"forgotten"}
    assert await counts() == before


async def test_undo_keeps_a_stack_whose_outputs_are_read_here(heat, api):
    heat.keep_only("saved")
    settings = api.services.settings
    await heat.takeover(settings)
    name = resource("Convergence::StackOutput", stack="saved", output="name")
    reader = await api.create("reader", template({"name": name}))
    outcome = (await heat.takeover(settings, undo=True))["saved"]
    assert outcome["state"] == "left" and "reader reads its outputs here" in outcome["reason"]
    await api.ok("DELETE", reader)
    await api.settle(reader, "DELETE_COMPLETE")
    assert states(await heat.takeover(settings, undo=True)) == {"saved": "forgotten"}
    assert not await api.services.store.read(tables.output_links.select())


async def test_what_cannot_be_read_is_refused_in_words(heat, tmp_path):
    settings = Settings(data_dir=tmp_path)
    heat.keep_only("network")
    dump.write_config(tmp_path, f"sqlite:///{heat.file}", key="another key")
    outcomes = await heat.takeover(settings, dry_run=True)
    assert "auth_encryption_key does not decrypt" in outcomes["network"]["reason"]
    heat.sql("UPDATE alembic_version SET version_num = 'f00'")
    for text, words in (
        (heat.config.read_text(), "has the schema f00"),
        ("[database]\nconnection = sqlite:///missing.db\n", "cannot read Heat's database"),
        ("[database]\nconnection = postgresql://u:hush@127.0.0.1/heat\n", "MySQL or MariaDB"),
        ("[database]\nhush\n", "a line that is no option"),
        ("[DEFAULT]\n", "no `connection`"),
    ):
        heat.config.write_text(text)
        with pytest.raises(Problem, match=words) as refusal:
            await heat.takeover(settings)
        assert "hush" not in str(refusal.value)
    assert not (tmp_path / "convergence.db").exists()


async def test_the_schema_of_heat_21_to_25_is_read_too(heat, tmp_path):
    heat.keep_only("saved")
    heat.sql("UPDATE alembic_version SET version_num = 'c6214ca60943'")
    heat.sql("DROP TABLE resource_snapshot")
    heat.sql("ALTER TABLE snapshot DROP COLUMN action")
    assert states(await heat.takeover(Settings(data_dir=tmp_path))) == {"saved": "moved"}


def test_what_old_releases_encrypted_is_decrypted():
    """Heat's own `oslo_decrypt_v1` gives the same for this text."""
    assert (
        Decrypter(dump.KEY)("oslo_decrypt_v1", "AAECAwQFBgcICQoLDA0OD8uqzKdBgLrn76lV3c8WJrw=")
        == "an old secret"
    )


@pytest.mark.parametrize("undo", [False, True])
async def test_a_moved_project_is_visited_though_heat_has_nothing_left_of_it(heat, api, undo):
    heat.keep_only("asleep")
    await heat.takeover(api.services.settings)
    heat.keep_only()
    heat.sql("DELETE FROM software_config")
    outcomes = await heat.takeover(api.services.settings, undo=undo, named=False)
    assert states(outcomes) == {"asleep": "forgotten" if undo else "left"}


@pytest.mark.parametrize("what", ["deployment", "config", "snapshot"])
async def test_undo_keeps_a_stack_whose_documents_have_changed_here(heat, api, what):
    name = "saved" if what == "snapshot" else "app"
    heat.keep_only(name)
    await heat.takeover(api.services.settings)
    if what == "deployment":
        (id,), *_ = heat.sql("SELECT id FROM software_deployment")
        await api.ok("PUT", f"software_deployments/{id}", {"output_values": {"a": 1}})
    elif what == "config":
        ((id,),) = heat.sql("SELECT id FROM software_config WHERE name LIKE 'app-mime-%'")
        await api.ok("DELETE", f"software_configs/{id}")
    else:
        ((id,),) = heat.sql("SELECT id FROM snapshot")
        await api.ok("DELETE", f"{heat.path(name)}/snapshots/{id}")
    outcome = (await heat.takeover(api.services.settings, undo=True))[name]
    assert outcome["state"] == "left" and "it has changed here" in outcome["reason"]


async def test_a_stacks_deployment_that_heat_changes_is_noticed(heat, api):
    heat.keep_only("app")
    await heat.takeover(api.services.settings)
    heat.sql("UPDATE software_deployment SET status = 'FAILED'")
    outcome = (await heat.takeover(api.services.settings))["app"]
    assert outcome["reason"] == "Heat has changed it since it moved"


async def test_deployments_of_no_stack_are_compared_too(heat, api):
    heat.keep_only("asleep")
    settings = api.services.settings.model_copy(update=BEHIND_US)
    (one, config), (two, _), _ = heat.sql("SELECT id, config_id FROM software_deployment")

    async def left(**how):
        outcomes = await heat.takeover(settings, **how)
        return {each["id"] for each in outcomes.values() if each["state"] == "left"}

    assert await left() == set()
    heat.sql("UPDATE software_deployment SET status = 'FAILED' WHERE id = ?", one)
    assert await left() == await left(dry_run=True) == {one}
    assert await left(undo=True) == await left() == await left() == set()

    await api.ok("PUT", f"software_deployments/{one}", {"status": "COMPLETE"})
    await api.ok("DELETE", f"software_deployments/{two}")
    made = await api.ok("POST", "software_deployments", {"config_id": config, "server_id": "s"})
    new = made["software_deployment"]["id"]
    assert await left() == set()
    assert await left(undo=True) == {one, two, new}
    heat.sql("UPDATE software_deployment SET status = 'COMPLETE' WHERE id = ?", one)
    heat.sql("DELETE FROM software_deployment WHERE id = ?", two)
    await api.ok("DELETE", f"software_deployments/{new}")
    assert await left(undo=True) == set()
