"""Steering a group: rollouts, replacement, standby, and members that fail."""

from playwright.sync_api import expect

from tests.dashboard.parts import (
    act,
    button,
    card,
    cells,
    clear_hook,
    confirm,
    dialog,
    panel,
    stack_status,
)
from tests.dashboard.stacks import NODE, group, hook, template, thing


def farm(value, **policy):
    nodes = group(5, thing(value=value), batch=2)
    nodes["update_policy"] |= policy
    return template(nodes=nodes)


def test_a_rollout_is_resumed_from_one_checkpoint_and_aborted_at_the_next(client, tab):
    client.create("s", farm("old"))
    client.wait("s", "CREATE_COMPLETE")
    client.update("s", farm("new", checkpoints=[1, 3]))
    page = tab.open(client, "/stacks/s")
    paused = card(page, "Rollout paused")
    expect(paused).to_contain_text("after 1 of 5 members")
    paused.get_by_role("link", name="nodes").click()
    expect(cells(page)).to_have_text(["1 complete", "4 not changed so far"])
    button(page, "Resume").click()
    expect(dialog(page)).to_contain_text("goes on with 4 members")
    button(page, "Resume the rollout").click()

    expect(paused).to_contain_text("after 3 of 5 members")
    button(page, "Abort").click()
    expect(dialog(page)).to_contain_text("changes 3 members already reached, and leaves 2 members")
    button(page, "Abort the rollout").click()
    expect(stack_status(page)).to_have_text("ROLLBACK_COMPLETE")
    expect(paused).to_have_count(0)


def test_a_rollout_is_paused_by_hand(client, tab):
    client.create("s", farm("old"))
    client.wait("s", "CREATE_COMPLETE")
    client.update("s", farm("new"), environment=hook("nodes/2", "pre-update"))
    page = tab.open(client, "/stacks/s?open=nodes")
    expect(card(page, "Paused on a hook")).to_be_visible()
    confirm(page, "Pause", "Pause the rollout")
    expect(card(page, "Rollout paused")).to_contain_text("until it is resumed")
    clear_hook(client, "s", "nodes/2", "pre-update")
    card(page, "Progress").get_by_role("link").click()
    expect(card(page, "What it waits for")).to_contain_text("Held until the rollout is resumed")
    confirm(page, "Resume", "Resume the rollout")
    expect(page.locator(".title").get_by_role("status")).to_have_text("COMPLETE")


def test_a_member_goes_on_standby_returns_and_is_replaced(client, tab):
    tab.tolerated = ["409"]
    client.create("s", farm("old"))
    client.wait("s", "CREATE_COMPLETE")
    page = tab.open(client, "/stacks/s?open=nodes&resource=nodes/3")
    first_id = panel(page).locator(".id").first.inner_text()
    confirm(page, "Put on standby", "Put on standby")
    expect(cells(page)).to_have_text(["4 complete", "1 on standby"])
    expect(panel(page)).to_contain_text("STANDBY")
    confirm(page, "Return to service", "Return to service")
    expect(cells(page)).to_have_text(["5 complete"])

    # A colleague acts between the plan and the click.
    button(panel(page), "Replace").click()
    expect(dialog(page).get_by_role("listitem").last).to_contain_text("replacenodes/3")
    act(client, "s", "replace", addresses=["nodes/0"])
    button(dialog(page), "Replace").click()
    expect(dialog(page).get_by_role("alert")).to_contain_text("since")
    page.keyboard.press("Escape")
    expect(panel(page)).to_contain_text(first_id)
    client.wait("s", "UPDATE_COMPLETE")

    confirm(page, "Replace", "Replace")
    expect(panel(page)).not_to_contain_text(first_id)


def test_a_tolerated_failure_is_shown_with_its_attempts(client, tab):
    nodes = group(3, {"type": "node.yaml", "properties": {"index": "%index%"}})
    nodes["update_policy"] = {"failures": {"retries": 1, "tolerate": 1}}
    client.create("s", template(nodes=nodes), files={"node.yaml": NODE})
    page = tab.open(client, "/stacks/s?open=nodes&resource=nodes/1")
    expect(stack_status(page)).to_have_text("CREATE_COMPLETE")
    expect(card(page, "Completed with failures")).to_contain_text("1 member of nodes failed: 1.")
    expect(card(page, "Failures by cause").get_by_role("link")).to_have_text(["nodes/1/disk"])
    expect(cells(page)).to_have_text(["2 complete", "1 failed"])
    expect(card(page, "Last task")).to_contain_text("Attempts2")
