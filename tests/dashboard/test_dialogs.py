"""A dialog says what its action will do, and acts only on what it was opened for."""

from playwright.sync_api import expect

from tests.dashboard.parts import (
    act,
    button,
    card,
    cells,
    dialog,
    stack_status,
)
from tests.dashboard.stacks import hook, scaling_group, template, thing


def test_an_open_cancel_leaves_a_later_update_alone(client, tab):
    tab.tolerated = ["409"]
    client.create("s", template(r=thing()))
    client.wait("s")
    held = hook("r", "pre-update")
    client.update("s", template(r=thing(value="mine")), environment=held)
    page = tab.open(client, "/stacks/s")
    button(page, "Cancel").click()
    expect(page.get_by_label("Roll back to the last good revision")).to_be_visible()

    client.update("s", template(r=thing(value="theirs")), environment=held)
    button(page, "Cancel the update").click()
    expect(dialog(page).get_by_role("alert")).to_contain_text("nothing was cancelled")
    assert client.status("s") == "UPDATE_IN_PROGRESS"


def test_no_rollback_is_offered_without_a_good_revision(client, tab):
    client.create("s", template(r=thing(fail=True)))
    client.wait("s", "CREATE_FAILED")
    client.update("s", template(other=thing(wait_secs=3600)))
    page = tab.open(client, "/stacks/s")
    button(page, "Cancel").click()
    expect(dialog(page)).to_contain_text("Cancel the update of s?")
    expect(dialog(page).get_by_role("checkbox")).to_have_count(0)


def test_scale_takes_what_is_typed_and_knows_when_the_size_has_moved(client, tab):
    tab.tolerated = ["409"]
    client.create("pool", template(web=scaling_group(4)))
    client.wait("pool", "CREATE_COMPLETE")
    page = tab.open(client, "/stacks/pool")
    button(page, "Open web").click()
    button(page, "Scale").click()
    page.go_back()
    expect(dialog(page)).to_have_count(0)

    page.go_forward()
    button(page, "Scale").click()
    page.keyboard.type("5")
    expect(page.get_by_label("New size")).to_have_value("5")
    expect(dialog(page)).to_contain_text("1 member will be created.")
    act(client, "pool", "scale", address="web", size=7)
    page.keyboard.press("Enter")
    expect(dialog(page).get_by_role("alert")).to_contain_text("is now 7, not 4")
    page.keyboard.press("Escape")
    expect(cells(page)).to_have_text(["7 complete"])


def test_a_stack_that_is_made_again_takes_over_the_page_but_not_its_dialog(client, tab):
    tab.tolerated = ["404"]
    client.create("s", template(old=thing()))
    page = tab.open(client, "/stacks/s")
    button(page, "Check and repair").click()
    client.delete("s")
    expect(page.locator(".title")).to_contain_text("DELETE_COMPLETE")
    client.create("s", template(new=thing()))
    expect(page.locator(".node b")).to_have_text(["new"])

    button(page, "Check").click()
    expect(dialog(page).get_by_role("alert")).to_be_visible()
    page.keyboard.press("Escape")
    expect(stack_status(page)).to_have_text("CREATE_COMPLETE")
    expect(card(page, "Operations").get_by_role("link")).to_have_text(["Create"])
