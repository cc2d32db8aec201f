"""Runs a fleet, and takes the pictures in docs/images.

python -m tests.dashboard.screenshots [--all FOLDER]
"""

import argparse
import itertools
import sys
import tempfile
from pathlib import Path

from tests.dashboard.browser import chromium
from tests.dashboard.parts import act, button
from tests.support.fleet import Fleet, until
from tests.support.services import free_port

SCENE = Path(__file__).with_name("scene")
IMAGES = Path(__file__).parents[2] / "docs" / "images"
POOL = Path(__file__).parents[2] / "examples" / "web-pool"
LARGE, SMALL = {"width": 1360, "height": 900}, {"width": 390, "height": 800}
SIMULATED = "Network", "Server", "LoadBalancer", "Alarm", "Port", "Volume"


def shop(hooks=None, **parameters):
    registry = {f"Shop::{name}": "OS::Heat::TestResource" for name in SIMULATED}
    return {
        "template": (SCENE / "shop.yaml").read_text(),
        "template_name": "shop.yaml",
        "parameters": parameters,
        "files": {"database.yaml": (SCENE / "database.yaml").read_text()},
        "environment": {"resource_registry": registry | {"resources": hooks or {}}},
    }


def crowd(count):
    members = {"count": count, "resource_def": {"type": "OS::Heat::TestResource"}}
    group = {"type": "OS::Heat::ResourceGroup", "properties": members}
    return {"heat_template_version": "2021-04-16", "resources": {"nodes": group}}


class Camera:
    def __init__(self, browser, url):
        self._page, self._url = browser.new_page(device_scale_factor=1.5), url
        self._page.on("pageerror", lambda error: print(error))
        self._page.on("console", lambda message: print(message.text))

    def open(self, route, ready):
        self._page.goto(f"{self._url}/ui/#/{route}")
        self._page.locator(ready).first.wait_for()
        return self._page

    def take(self, path, size=LARGE, theme="light", **options):
        self._page.set_viewport_size(size)
        self._page.emulate_media(color_scheme=theme)
        self._page.wait_for_timeout(400)
        self._page.screenshot(path=path, **options)

    def take_all(self, folder, name):
        sizes = {"large": LARGE, "small": SMALL}
        for size, theme in itertools.product(sizes, ("light", "dark")) if folder else ():
            self.take(folder / f"{name}-{size}-{theme}.png", sizes[size], theme, full_page=True)


def photograph(fleet, camera, folder):
    client = fleet.client
    camera.open("admin", "text=No stacks yet")
    camera.take_all(folder, "empty")

    client.create("shop", **shop())
    client.wait("shop")
    client.create("shop-staging", **shop(servers=6, broken=True))
    client.wait("shop-staging")
    client.create("shop-canary", **shop({"balancer": {"hooks": "pre-create"}}, servers=12))
    client.create("render-farm", crowd(5000))
    client.wait("render-farm")

    page = camera.open("admin/stacks/shop-staging?open=database&resource=database/primary", "h3")
    camera.take_all(folder, "failure")
    page.get_by_role("button", name="Check and repair").click()
    camera.take_all(folder, "confirmation")
    page.keyboard.press("Escape")
    camera.open("admin/stacks/render-farm?open=nodes&resource=nodes/7", "canvas")
    camera.take_all(folder, "large-group")
    camera.open("admin/stacks/shop-canary?open=web", "text=Paused on a hook")
    camera.take_all(folder, "hook")
    camera.open(f"admin/stacks/shop-canary/operations/{latest(client, 'shop-canary')}", ".timeline")
    camera.take_all(folder, "operation")
    camera.open(f"admin/stacks/shop-staging/operations/{latest(client, 'shop-staging')}", ".banner")
    camera.take(IMAGES / "operation.png", LARGE | {"height": 940}, "dark")

    client.update("shop", **shop(image="shop-1.5"))
    camera.open("admin/stacks/shop?open=web", "text=Batch 5 of")
    camera.take(IMAGES / "dashboard.png", LARGE | {"height": 1130})
    if folder:
        camera.take_all(folder, "rolling")
        camera.open("admin", "table")
        camera.take_all(folder, "overview")
        fleet.workers[0].terminate()
        until(lambda: not all(worker["alive"] for worker in client.workers()), "a worker to go")
        camera.open("admin/workers", "text=GONE")
        camera.take_all(folder, "workers")
        camera.open("admin/stacks/nothing", "text=No such stack")
        camera.take_all(folder, "missing")
        page = camera.open("admin/stacks/shop", ".node")
        fleet.server.kill()
        page.get_by_role("alert").wait_for()
        camera.take_all(folder, "disconnected")


def photograph_a_canary(client, camera, folder, data):
    """The steps of docs/scaling.md."""
    given = {"port": free_port(), "folder": data, "python": sys.executable}
    pool = {
        "template": (POOL / "pool.yaml").read_text(),
        "files": {name: (POOL / name).read_text() for name in ("member.yaml", "server.py")},
    }
    client.http.headers["X-Auth-User"] = "ann"
    client.create("pool", parameters=given, **pool)
    try:
        client.wait("pool", "CREATE_COMPLETE")
        act(client, "pool", "scale", address="servers", size=5)
        until(lambda: client.operations("pool")[0]["finished_at"], "the resize")
        client.update("pool", parameters=given | {"version": "2"}, **pool)
        client.wait("pool", "UPDATE_COMPLETE")
        page = camera.open("admin/stacks/pool/history", "text=From revision")
        button(page, "Roll back").click()
        page.locator(".plan").wait_for()
        camera.take(IMAGES / "history.png", LARGE | {"height": 720})
        camera.take_all(folder, "plan")
        page.keyboard.press("Escape")
        camera.take_all(folder, "history")

        client.http.headers["X-Auth-User"] = "bob"
        client.update("pool", parameters=given | {"version": "3", "checkpoints": "1,50%"}, **pool)
        camera.open("admin/stacks/pool?open=servers", "text=after 1 of 5")
        page.get_by_text("4 not changed so far").wait_for()
        page.get_by_text("2 of about").wait_for()  # Progress is read at its own pace.
        camera.take(IMAGES / "canary.png", LARGE | {"height": 820})
        camera.take_all(folder, "canary")
        button(page, "Abort").click()
        camera.take(IMAGES / "canary-abort.png", LARGE | {"height": 420})
        page.keyboard.press("Escape")
    finally:
        client.delete("pool")
        client.wait("pool", "GONE")


def latest(client, name):
    return client.operations(name)[0]["id"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--all", type=Path, metavar="FOLDER", help="also every view, small and large, in each theme"
    )
    folder = parser.parse_args().all
    with (
        Fleet(workers=2, settings={"allow_local": True}) as fleet,
        chromium() as browser,
        tempfile.TemporaryDirectory() as data,
    ):
        camera = Camera(browser, fleet.url)
        photograph_a_canary(fleet.client, camera, folder, data)
        photograph(fleet, camera, folder)


if __name__ == "__main__":
    main()
