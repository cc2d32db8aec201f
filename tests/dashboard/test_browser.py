"""The dashboard in a real browser. `tab` fails any test with a console error or outside request."""

import re

from playwright.sync_api import expect

from tests.dashboard.parts import clear_hook, confirm, node, panel, stack_status
from tests.dashboard.stacks import NODE, OUTER, group, hook, scaling_group, template, thing


def test_a_stack_is_followed_from_an_empty_project_to_success(client, tab):
    page = tab.open(client)
    expect(page.get_by_text("No stacks yet")).to_be_visible()

    resources = template(net=thing(), server=thing(after=["net"]))
    client.create("web", resources, environment=hook("server"))
    page.get_by_role("link", name="web").click()
    expect(stack_status(page)).to_have_text("CREATE_IN_PROGRESS")
    expect(node(page, "net")).to_contain_text("CREATE_COMPLETE")
    expect(node(page, "server")).to_contain_text("PAUSED")
    expect(page.locator("graph-edges path").first).to_have_attribute("d", re.compile(r"^M[\d.]+ "))

    confirm(page, "Clear hook", "Clear the hook")
    expect(stack_status(page)).to_have_text("CREATE_COMPLETE")
    expect(node(page, "server")).to_contain_text("CREATE_COMPLETE")

    client.delete("web")
    expect(stack_status(page)).to_have_text("DELETE_COMPLETE")
    expect(page.get_by_text("No resources")).to_be_visible()


def test_a_failure_leads_with_its_root_cause_and_opens_the_way_to_it(client, tab):
    client.create("deep", OUTER, files={"node.yaml": NODE}, environment=hook("first"))
    page = tab.open(client, "/stacks/deep")
    expect(stack_status(page)).to_have_text("CREATE_IN_PROGRESS")
    clear_hook(client, "deep", "first")

    expect(stack_status(page)).to_have_text("CREATE_FAILED")
    cause = page.get_by_role("region", name="Root cause")
    expect(cause).to_contain_text("node.yaml:9")
    cause.get_by_role("link", name="nodes/1/disk").click()
    expect(node(page, "disk")).to_contain_text("CREATE_FAILED")
    expect(panel(page)).to_contain_text("Test Resource failed")

    cause.get_by_role("link", name="Timeline").click()
    on_the_path = page.locator(".timeline .critical .who")
    expect(on_the_path).to_have_text(
        ["deep", "first", "nodes", "nodes/1", "nodes/1/port", "nodes/1/disk"]
    )
    page.get_by_role("navigation", name="Sections").get_by_text("Stacks").click()
    expect(page.get_by_role("region", name="Recent failures")).to_contain_text("deep")


def test_a_member_of_a_large_group_is_reached_by_keyboard_and_has_a_url(client, tab):
    client.create("farm", template(nodes=group(520, thing(value="n%index%"))))
    client.wait("farm", "CREATE_COMPLETE")
    page = tab.open(client, "/stacks/farm")
    page.get_by_role("button", name="Open nodes").press("Enter")
    grid = page.get_by_role("application", name="Members of nodes")
    for key in ("End", "ArrowLeft", "Enter"):
        grid.press(key)
    expect(panel(page).get_by_role("heading", level=2)).to_have_text("nodes/518")

    page.reload()
    expect(panel(page).get_by_role("region", name="Attributes")).to_contain_text("n518")
    page.keyboard.press("Escape")
    expect(panel(page)).to_have_count(0)
    grid.click(position={"x": 5, "y": 5})
    expect(panel(page).get_by_role("heading", level=2)).to_have_text("nodes/0")


COLOURS = """canvas => [0, 2, 5].map((cell) => {
  const pitch = canvas.height;
  return canvas.getContext("2d").getImageData((cell + 0.5) * pitch, pitch / 6, 1, 1).data.join();
})"""


def test_a_rolling_update_is_seen_to_move_through_the_grid(client, tab):
    tab.tolerated = ["getImageData"]
    client.create("roll", template(nodes=group(6, thing(value="old"), batch=2)))
    client.wait("roll", "CREATE_COMPLETE")
    page = tab.open(client, "/stacks/roll?open=nodes")
    expect(page.locator(".group .legend")).to_have_text("6 complete")
    complete, *_ = page.locator("canvas").evaluate(COLOURS)

    newer = template(nodes=group(6, thing(value="new"), batch=2))
    client.update("roll", newer, environment=hook("nodes/2", "pre-update"))
    expect(page.locator(".group .legend li")).to_have_text(["3 complete", "3 not changed so far"])
    expect(page.get_by_text("Batch 2 of 3")).to_be_visible()
    assert sorted(c == complete for c in page.locator("canvas").evaluate(COLOURS)) == [0, 0, 1]

    clear_hook(client, "roll", "nodes/2", "pre-update")
    expect(stack_status(page)).to_have_text("UPDATE_COMPLETE")
    assert page.locator("canvas").evaluate(COLOURS) == [complete] * 3


def test_actions_ask_first_and_then_act(client, tab):
    client.create("pool", template(web=scaling_group(2)))
    client.wait("pool", "CREATE_COMPLETE")
    page = tab.open(client, "/stacks/pool?open=web")
    confirm(page, "Check and repair", "Go back")
    page.get_by_role("button", name="Scale").click()
    page.get_by_label("New size").fill("5")
    page.keyboard.press("Enter")
    expect(page.locator(".group .legend")).to_have_text("5 complete")

    confirm(page, "Check and repair", "Check")
    expect(page.get_by_role("region", name="Operations").get_by_role("link")).to_have_text(
        ["Drift check", "Resize", "Create"]
    )
    client.update("pool", template(web=scaling_group(3)), environment=hook("web", "pre-update"))
    confirm(page, "Cancel", "Cancel the update")
    expect(stack_status(page)).to_have_text("UPDATE_FAILED")
    expect(page.get_by_text("Update was cancelled")).to_be_visible()


def test_names_and_messages_with_html_stay_text(client, tab):
    name, value = '<img src=x onerror="alert(1)"><b>&amp; ?#%', "</dd><script>alert(2)</script>"
    resources = template(first=thing(value=value), **{name: thing(["first"], fail=True)})
    client.create("markup", resources, tags="<i>tag")
    page = tab.open(client, "/stacks/markup")
    page.get_by_role("region", name="Root cause").get_by_role("link", name=name).click()
    expect(panel(page).get_by_role("heading", level=2)).to_have_text(name)
    expect(page.locator(".node b")).to_have_text(["first", name])
    node(page, "first").click()
    expect(panel(page).get_by_role("region", name="Properties")).to_contain_text(value)
    expect(page.locator(".tag")).to_have_text("<i>tag")
    expect(page.locator("main img, main script")).to_have_count(0)


def test_search_theme_and_workers(client, tab):
    for name in ("alpha_1", "alphax1", "beta"):
        client.create(name, template())
    page = tab.open(client)
    expect(page.locator("td.name")).to_have_count(3)
    page.keyboard.press("/")
    page.keyboard.type("A_1")
    expect(page.locator("td.name")).to_have_text(["alpha_1"])

    page.get_by_role("button", name="Use the dark theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(13, 16, 23)")
    expect(page.get_by_role("searchbox")).to_have_value("A_1")
    page.get_by_role("link", name="Workers").click()
    expect(page.get_by_role("row", name=client.workers()[0]["id"])).to_contain_text("ALIVE")


def test_a_stack_that_is_not_there_yet_shows_up_by_itself(client, tab):
    tab.tolerated = ["404"]
    page = tab.open(client, "/stacks/soon")
    expect(page.get_by_text("No such stack")).to_be_visible()
    client.create("soon", template(one=thing()))
    expect(stack_status(page)).to_have_text("CREATE_COMPLETE")


def test_the_page_says_when_it_is_cut_off_and_resumes_without_repeats(server, client, tab):
    tab.tolerated = ["net::ERR_"]
    client.create("web", template(a=thing(), b=thing(after=["a"])), environment=hook("b"))
    page = tab.open(client, "/stacks/web")
    events = page.get_by_role("region", name="Latest events").get_by_role("listitem")
    expect(events).to_have_count(4)

    assert server.server.terminate() == 0
    expect(page.get_by_role("alert")).to_contain_text("connection to the server is lost")
    server.start_server()
    clear_hook(client, "web", "b")
    expect(stack_status(page)).to_have_text("CREATE_COMPLETE")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(events).to_have_count(len(client.events("web")))
    assert tab.requests[-1].headers["last-event-id"].endswith(":4")
