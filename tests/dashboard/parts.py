"""The parts of the page, found as a person or a screen reader would find them."""

from tests.support.fleet import until


def stack_status(page):
    return page.get_by_role("status", name="Stack status")


def node(page, name):
    return page.locator(f'[data-slot="{name}"] > .head > a')


def panel(page):
    return page.get_by_role("complementary", name="Resource")


def card(page, title):
    return page.get_by_role("region", name=title, exact=True)


def cells(page):
    """The legend of the open group."""
    return page.locator(".group .legend li")


def cursor(page):
    return page.locator("member-grid output")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def dialog(page):
    return page.get_by_role("dialog")


def confirm(page, opener, verb):
    button(page, opener).click()
    button(dialog(page), verb).click()


def act(client, stack, action, **body):
    """As a colleague would, by the API."""
    return client.call("POST", f"/ops/v1/{client.project}/stacks/{stack}/{action}", json=body)


def progress(client, stack):
    return client.call("GET", f"/ops/v1/{client.project}/stacks/{stack}/progress")


def wait_for_hook(client, stack, address, name="pre-create"):
    until(
        lambda: {"address": address, "hook": name} in progress(client, stack)["hooks"], "the hook"
    )


def clear_hook(client, stack, address, name="pre-create"):
    wait_for_hook(client, stack, address, name)
    act(client, stack, "clear-hook", address=address, hook=name)
