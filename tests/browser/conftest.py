import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import open_page
from tests.helpers import command, server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
QUIET += ["--disable-gpu"]  # with none, Chromium would emulate one
# A test's page is gone before optimising its scripts or sweeping a small heap has paid off.
V8 = "--no-opt --no-maglev --no-wasm-dynamic-tiering --no-wasm-tier-up --min-semi-space-size=32"
THRIFTY = [*QUIET, f"--js-flags={V8}"]

expect.set_options(timeout=30_000)


def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Chromium is not on PATH: install it, or set CHROMIUM to its path")
    return path


@pytest.fixture(scope="module")
def browser(request):
    # The headless shell is the same engine with no windows, and takes half the time.
    path = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or chromium()
    options = QUIET if request.node.get_closest_marker("bench") else THRIFTY
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=options)


@pytest.fixture(scope="session")
def address():
    """The site. A traceback in its log fails the run."""
    chromium()
    with server(command("rules-tutor"), "serve") as address:
        yield address


@pytest.fixture
def phone(browser):
    with open_page(browser) as page:
        yield page
