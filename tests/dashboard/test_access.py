"""Signing in, and a fleet behind a proxy."""

import json
import subprocess
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.dashboard.nginx import Nginx
from tests.dashboard.parts import (
    act,
    button,
    card,
    confirm,
    dialog,
    node,
    panel,
    stack_status,
)
from tests.dashboard.stacks import hook, template, thing
from tests.fakecloud import FakeCloud
from tests.support.client import Client
from tests.support.fleet import CONVERGENCE, Fleet


def sign_in(page, token):
    page.get_by_label("Token").fill(token)
    page.keyboard.press("Enter")


def test_with_tokens_a_reader_signs_in_and_gets_no_actions(tab):
    tab.tolerated = ["401", "403"]
    with Fleet(settings={"auth": "token"}) as fleet:
        reader, member = (
            subprocess.check_output(
                [CONVERGENCE, "token", "--project", "ours", "--role", role],
                env=fleet.environment(),
                text=True,
            ).strip()
            for role in ("reader", "member")
        )
        client = Client(fleet.url, "ours", member)
        client.create("web", template(one=thing()))
        page = tab.open(client, "/stacks/web")
        sign_in(page, "wrong")
        expect(page.get_by_role("alert")).to_contain_text("not valid")

        # The form outlasts a pasted link and Back.
        tab.open(client, "/stacks/other")
        expect(page).to_have_title("other · Convergence")
        expect(page.get_by_label("Token")).to_be_visible()
        page.go_back()
        expect(page).to_have_title("web · Convergence")
        sign_in(page, reader)
        expect(stack_status(page)).to_have_text("CREATE_COMPLETE")
        expect(button(page, "Check and repair")).to_have_count(0)
        expect(page.get_by_role("link", name="Workers")).to_have_count(0)
        page.goto(f"{fleet.url}/ui/#/theirs")
        expect(page.get_by_text("You may not see this")).to_be_visible()

        button(page, "Sign out").click()
        sign_in(page, member)
        page.get_by_role("link", name="web").click()
        expect(button(page, "Check and repair")).to_be_visible()
        assert not any(member in request.url for request in tab.requests)


def test_with_keystone_a_token_names_its_user_and_on_expiry_leads_to_sign_in(tab, tmp_path):
    tab.tolerated = ["401"]
    with (
        FakeCloud() as cloud,
        Fleet(settings={"auth": "keystone"}, environment=cloud.environment(tmp_path)) as fleet,
    ):
        user, project = cloud["users"].add(name="ann"), cloud["projects"].add(name="anns")
        token = cloud["tokens"].issue(user, project)["id"]
        Client(fleet.url, project["id"], token).create("web", template(one=thing()))
        page = tab.open(Client(fleet.url, project=""))
        sign_in(page, token)
        expect(page.get_by_role("row", name="web")).to_contain_text("CREATE_COMPLETE")
        expect(page.get_by_role("banner")).to_contain_text("ann · member")

        page.get_by_role("link", name="web").click()
        button(page, "Check and repair").click()
        brief = cloud["tokens"].issue(user, project)
        brief["expires_at"] = (datetime.now(UTC) + timedelta(seconds=1)).isoformat()
        with page.expect_request(lambda request: "/live" in request.url):
            page.evaluate(SWAP_TOKEN, brief["id"])
        expect(page.get_by_role("alert")).to_contain_text("has expired")
        expect(dialog(page)).to_have_count(0)
        sign_in(page, token)
        expect(stack_status(page)).to_have_text("CREATE_COMPLETE")


# The page connects again whenever its tab is shown.
SWAP_TOKEN = """token => {
  sessionStorage.setItem("token", token);
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_fleet_behind_nginx(tab):
    tab.tolerated = ["400"]
    with Fleet(workers=1) as fleet, Nginx(fleet.url) as proxy:
        client = Client(proxy.url)
        # Together their names are longer than nginx lets a URL be.
        names = [f"{number:02}{'x' * 230}" for number in range(36)]
        files = {"inner.yaml": json.dumps(template(leaf=thing()))}
        wide = template(**{name: {"type": "inner.yaml"} for name in names})
        client.create("wide", wide, files=files)
        page = tab.open(client, "/stacks/wide?" + "&".join(f"open={name}" for name in names[1:]))
        button(page, f"Open {names[0]}").click()
        expect(node(page, "leaf")).to_contain_text(["CREATE_COMPLETE"] * len(names))
        tab.open(client, f"/stacks/wide?resource={'x' * 20_000}")
        expect(panel(page)).to_contain_text("Not there")

        client.create("held", template(r=thing()), environment=hook("r"))
        tab.open(client, "/stacks/held?resource=r")
        expect(node(page, "r")).to_contain_text("PAUSED")
        fleet.workers[0].terminate()
        expect(card(page, "No worker is alive")).to_be_visible()

        button(card(page, "Paused on a hook"), "Clear hook").click()
        act(client, "held", "clear-hook", address="r", hook="pre-create")
        button(page, "Clear the hook").click()
        expect(dialog(page).get_by_role("alert")).to_contain_text("may have been cleared already")
        page.keyboard.press("Escape")
        expect(panel(page)).to_contain_text("Waits for a free worker")
        expect(node(page, "r")).to_contain_text("NOT STARTED")
        expect(button(page, "Clear hook")).to_have_count(0)

        fleet.add_worker(wait=False)
        expect(stack_status(page)).to_have_text("CREATE_COMPLETE")
        expect(card(page, "No worker is alive")).to_have_count(0)
        confirm(page, "Check and repair", "Check")
        expect(page.get_by_text("No drift")).to_be_visible()
