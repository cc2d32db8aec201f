"""The system's Chromium, driven by Playwright."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import CHROMIUM


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        # With no graphics card Chromium would emulate one, which costs more than doing without.
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM.require(), args=["--disable-gpu"]
        )
        try:
            yield browser
        finally:
            browser.close()
