"""What an operator comes to the page to ask."""

import json
import re

from playwright.sync_api import expect

from tests.dashboard.parts import (
    act,
    button,
    card,
    cells,
    clear_hook,
    confirm,
    cursor,
    dialog,
    node,
    panel,
    stack_status,
    wait_for_hook,
)
from tests.dashboard.stacks import NODE, OUTER, group, hook, scaling_group, template, thing


def test_where_is_this_server(client, tab):
    def farm(*removed):
        nodes = group(520)
        nodes["properties"]["removal_policies"] = [{"resource_list": list(removed)}]
        return template(nodes=nodes)

    client.create("other", template(one=thing()))
    client.create("farm", farm())
    client.wait("farm", "CREATE_COMPLETE")
    path = f"/ops/v1/{client.project}/stacks/farm/resource?address=nodes/511"
    page = tab.open(client)
    page.get_by_role("searchbox").fill(client.call("GET", path)["physical_id"])
    found = card(page, "Matching resources")
    expect(found.locator("td.name")).to_have_text(["nodes/511OS::Heat::TestResource in farm"])
    found.get_by_role("link").click()
    expect(cursor(page)).to_have_text("511 complete")

    page.get_by_role("searchbox").fill("nodes/7")
    found.get_by_role("link", name="nodes/7", exact=True).click()
    expect(cursor(page)).to_have_text("7 complete")
    page.go_back()
    expect(cursor(page)).to_have_text("511 complete")

    # The grid looks the same after this update, but its cells have other names.
    grid = page.get_by_role("application")
    grid.press("End")
    expect(cursor(page)).to_have_text("519 complete")
    client.update("farm", farm("3"))
    expect(stack_status(page)).to_have_text("UPDATE_COMPLETE")
    grid.press("End")
    expect(cursor(page)).to_have_text("520 complete")


def test_why_was_it_slow(client, tab):
    """The slow member is in the middle batch, and starts after a hundred other tasks."""
    member = json.dumps(template(vm=thing()))
    nodes = group(6, {"type": "member.yaml"}, after=["crowd"])
    nodes["update_policy"] = {"batch_create": {"max_batch_size": 2}}
    resources, held = template(crowd=group(110), nodes=nodes), hook("nodes/3/vm")
    client.create("slow", resources, files={"member.yaml": member}, environment=held)
    wait_for_hook(client, "slow", "nodes/3/vm")
    page = tab.open(client, f"/stacks/slow/operations/{client.operations('slow')[0]['id']}")
    slowest = card(page, "Slowest resources").get_by_role("link").first
    expect(slowest).to_have_text("nodes/3/vm")

    confirm(page, "Clear hook", "Clear the hook")
    expect(page.locator(".title").get_by_role("status")).to_have_text("COMPLETE")
    expect(slowest).to_have_text("nodes/3/vm")
    path = " ".join(page.locator(".timeline .critical .who").all_inner_texts())
    batches = r"nodes/[01] nodes/[01]/vm nodes/3 nodes/3/vm nodes/[45] nodes/[45]/vm"
    assert re.fullmatch(rf"slow crowd crowd/\d+ nodes {batches}", path)


def test_what_failed(client, tab):
    held = hook("nodes/*/disk")
    client.create("deep", OUTER, files={"node.yaml": NODE}, environment=held)
    for member in "021":
        wait_for_hook(client, "deep", f"nodes/{member}/disk")
    clear_hook(client, "deep", "nodes/1/disk")
    page = tab.open(client, "/stacks/deep?open=nodes")
    expect(cells(page)).to_have_text(["1 failed", "2 cancelled"])
    button(page, "Next failure").click()
    expect(panel(page).get_by_role("heading", level=2)).to_have_text("nodes/1")

    client.create("marked", template(nodes=group(4)))
    client.wait("marked", "CREATE_COMPLETE")
    nodes = client.path(client.resources("marked")[0]["physical_resource_id"])
    for member, reason in enumerate(["No route to 10.0.0.1", "No route to 10.0.0.2", "Disk full"]):
        mark = {"mark_unhealthy": True, "resource_status_reason": reason}
        client.call("PATCH", f"{nodes}/resources/{member}", json=mark)
    tab.open(client, "/stacks/marked")
    causes = card(page, "Failures by cause").get_by_role("listitem")
    expect(causes).to_contain_text([re.compile("^2 resources.*No route"), "Disk full"])


def test_the_overview_counts_and_filters_more_stacks_than_it_lists(client, tab):
    for number in range(200):
        client.create(f"a{number}", template())
    for name in ("z1", "z2"):
        client.create(name, template(**{f"disk_{name}": thing(fail=True)}))
        client.wait(name, "CREATE_FAILED")
    page = tab.open(client)
    expect(page.locator(".tile").first).to_have_text("Stacks2022 failed")
    expect(card(page, "Failed stacks by cause")).to_contain_text("2 stacks")
    page.get_by_role("link", name="Failed 2").click()
    expect(page.locator("td.name")).to_have_text(["z1", "z2"])


def test_what_has_drifted(client, tab, tmp_path):
    file = {"path": {"get_param": "path"}, "content": "hello"}
    inner = template({"path": {"type": "string"}}, motd={"type": "Local::File", "properties": file})
    member = {"type": "member.yaml", "properties": {"path": f"{tmp_path}/%index%"}}
    files = {"member.yaml": json.dumps(inner)}
    client.create("site", template(hosts=group(3, member)), files=files)
    client.wait("site", "CREATE_COMPLETE")
    (tmp_path / "1").unlink()
    page = tab.open(client, "/stacks/site?open=hosts")
    expect(cells(page)).to_have_text(["3 complete"])
    expect(page.get_by_text("No drift")).to_have_count(0)

    confirm(page, "Check and repair", "Check")
    expect(cells(page)).to_have_text(["2 complete", "1 drifted"])
    expect(node(page, "hosts")).to_contain_text("DRIFTED")
    expect(card(page, "Drift").get_by_role("listitem")).to_have_text("hosts/1/motdLocal::Filegone")
    tab.open(client, "?status=drifted")
    expect(page.get_by_role("row", name="site")).to_contain_text("1 drifted")

    page.go_back()
    button(page, "Check and repair").click()
    page.get_by_label("Then repair").check()
    button(page, "Check").click()
    expect(page.get_by_text("No drift")).to_be_visible()
    expect(cells(page)).to_have_text(["3 complete"])


def test_how_far_is_it(client, tab):
    resources = template(a=thing(), b=thing(), c=thing(), db=thing(["a", "b", "c"]))
    resources["resources"]["nodes"] = group(20, after=["db"])
    held = {"db": {"hooks": "pre-create"}, "nodes": {"1*": {"hooks": "pre-create"}}}
    client.create("late", resources, environment={"resource_registry": {"resources": held}})
    page = tab.open(client, "/stacks/late")
    # The members count before their group has begun.
    expect(card(page, "Progress")).to_contain_text(re.compile(r"3 of about 25 tasks.*12%"))
    clear_hook(client, "late", "db")
    expect(card(page, "Progress")).to_contain_text(re.compile(r"13 of 25 tasks.*52%"))

    client.create("pool", template(web=scaling_group(3, action_wait_secs={"delete": 3600})))
    client.wait("pool", "CREATE_COMPLETE")
    act(client, "pool", "scale", address="web", size=1)
    tab.open(client)
    row = page.get_by_role("row", name="pool")
    expect(row).to_contain_text("UPDATE_IN_PROGRESS")
    expect(row.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "0")
    row.get_by_role("link").click()
    expect(card(page, "Progress")).to_contain_text("Resize0 of 3 tasks")


def test_what_changed_and_who_did_it(client, tab):
    def release(user, version, **more):
        client.http.headers["X-Auth-User"] = user
        resources = template({"v": {"type": "string"}}, r=thing(value={"get_param": "v"}), **more)
        (client.update if version != "one" else client.create)(
            "s", json.dumps(resources, indent=1), {"v": version}
        )

    release("ann", "one")
    client.wait("s", "CREATE_COMPLETE")
    page = tab.open(client, "/stacks/s")
    page.get_by_role("link", name="History").click()
    expect(page.get_by_text("Nothing to compare")).to_be_visible()

    release("bob", "<two>", extra=thing(fail=True))
    revisions = card(page, "Revisions").get_by_role("listitem")
    expect(revisions).to_contain_text(
        [re.compile("UPDATE_FAILED.*by bob through Heat's API.*added: extra"), "by ann"]
    )
    diff = card(page, "From revision 1 to 2")
    expect(diff).to_contain_text('v"one" → "<two>"')
    expect(diff.locator(".added", has_text='"extra"')).to_be_visible()

    button(revisions.last, "Roll back").click()
    expect(dialog(page).get_by_role("listitem").filter(has_text="value")).to_contain_text("update")
    assert len(client.operations("s")) == 2
    button(dialog(page), "Roll back").click()
    expect(revisions.first).to_contain_text(re.compile("Revision 3.*COMPLETE.*from the dashboard"))
    revisions.last.get_by_role("link", name="Compare with current").click()
    expect(card(page, "From revision 1 to 3")).to_contain_text("No difference")


def test_a_failed_update_shows_what_it_tried_and_one_attempt(client, tab):
    """A task is claimed again after a hook, which is no new attempt."""
    client.create("s", template(r=thing(value="one")))
    client.wait("s")
    client.update("s", template(r=thing(value="two")), environment=hook("r", "pre-update"))
    clear_hook(client, "s", "r", "pre-update")
    page = tab.open(client, "/stacks/s?resource=r")
    expect(card(page, "Changed by the last update")).to_contain_text("valuetwo")
    expect(card(page, "Last task")).to_contain_text("Attempts1Worker")

    client.update("s", template(r=thing(value="three", fail=True)))
    expect(card(page, "What the failed update tried")).to_contain_text("valuethree")
    expect(card(page, "Changed by the last update")).to_have_count(0)
