from playwright.sync_api import expect

from tests.dashboard.parts import card, node, panel, stack_status, wait_for_hook
from tests.dashboard.stacks import group, hook, template, thing

LONG = "the_production_cluster_in_the_second_region_of_the_company"

OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".card, .banner")]
  .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className)"""
SHOWS_ITS_END = """link => {
  const [text, end] = [link.firstChild.firstChild, new Range()];
  end.setStart(text, text.length - 1);
  end.setEnd(text, text.length);
  return end.getBoundingClientRect().right <= link.getBoundingClientRect().right + 1;
}"""


def test_on_a_phone_nothing_overflows_and_labels_keep_what_differs(client, tab):
    resources = template(**{LONG: group(2), "last": thing([LONG])})
    client.create(LONG, resources, environment=hook("last"), tags=LONG)
    wait_for_hook(client, LONG, "last")
    tab.page.set_viewport_size({"width": 390, "height": 800})

    page = tab.open(client)
    expect(page.get_by_role("progressbar")).to_be_in_viewport(ratio=1)
    assert page.evaluate(OVERFLOWING) == []
    tab.open(client, f"/stacks/{LONG}?open={LONG}&resource={LONG}/1&search=1")
    expect(panel(page)).to_contain_text("CREATE_COMPLETE")
    expect(card(page, "Matching resources")).to_be_visible()
    assert page.evaluate(OVERFLOWING) == []
    tab.open(client, f"/stacks/{LONG}/operations/{client.operations(LONG)[0]['id']}")
    label = card(page, "Timeline").get_by_role("link", name=f"{LONG}/1")
    assert label.evaluate("link => link.scrollWidth > link.clientWidth")
    assert label.evaluate(SHOWS_ITS_END)
    assert page.evaluate(OVERFLOWING) == []


def test_focus_enters_the_panel_and_comes_back(client, tab):
    client.create("s", template(one=thing(), nodes=group(2)))
    page = tab.open(client, "/stacks/s?open=nodes")
    expect(stack_status(page)).to_have_text("CREATE_COMPLETE")
    event = card(page, "Latest events").get_by_role("link", name="one").first
    grid = page.get_by_role("application")
    # The list of events gives way to the panel, so the focus goes back to the resource's node.
    for opener, back in ((node(page, "one"),) * 2, (grid, grid), (event, node(page, "one"))):
        opener.press("Enter")
        expect(panel(page)).to_be_focused()
        page.keyboard.press("Escape")
        expect(back).to_be_focused()
