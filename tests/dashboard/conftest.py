import uuid

import pytest
from playwright.sync_api import expect

from tests.dashboard.browser import chromium
from tests.support.client import Client
from tests.support.fleet import Fleet

PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, so it must be gone before other folders' async tests.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def server():
    with Fleet(settings={"allow_local": True}) as fleet:
        yield fleet


@pytest.fixture
def client(server):
    return Client(server.url, project=f"p{uuid.uuid4().hex[:8]}")


class Tab:
    """A page that notes every error and every request."""

    def __init__(self, page):
        self.page, self.errors, self.requests = page, [], []
        self.tolerated = ()
        """Parts of the errors that the browser itself logs for a request that is meant to fail."""
        self.origin = None
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: self.errors.append(message.text))
        page.on("request", lambda request: self.requests.append(request))

    def open(self, client, route=""):
        self.origin = client.url
        self.page.goto(f"{client.url}/ui/#/{client.project}{route}")
        return self.page


@pytest.fixture
def tab(browser):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        opened = Tab(context.new_page())
        yield opened
        assert [e for e in opened.errors if not any(part in e for part in opened.tolerated)] == []
        assert [r.url for r in opened.requests if not r.url.startswith(f"{opened.origin}/")] == []
