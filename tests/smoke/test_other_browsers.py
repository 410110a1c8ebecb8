"""The served site, a served notebook and a static site in Firefox and WebKit. `make smoke`."""

import json

import pytest

from tests.browser.pages import READY
from tests.browser.test_site import QUICK, quick_start
from tests.export.test_offline import Host
from tests.helpers import NOTEBOOKS, command, run, server, soon
from tests.smoke.browsers import BrowserError, firefox, webkit

pytestmark = pytest.mark.bench
# The first on the page, if it is ready for a tap.
APP = f"document.querySelector('.rt-app')?.closest('{READY}')"


@pytest.fixture(params=[firefox, webkit])
def page(request):
    with request.param() as page:
        yield page


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert run("export", folder).returncode == 0
    return folder


def until(page, expression):
    def holds():
        try:
            return page.evaluate(expression)
        except BrowserError:
            return False

    soon(holds, 90)


def see(page, text):
    until(page, f"{APP}?.textContent.includes({json.dumps(text)})")


def tap(page, label):
    buttons = f"[...{APP}?.querySelectorAll('button') ?? []]"
    button = f"{buttons}.find((one) => one.textContent.includes({json.dumps(label)}))"
    until(page, f"{button}?.dispatchEvent(new MouseEvent('click', {{bubbles: true}})) != null")


def take_a_step_and_come_back(page, rules):
    tap(page, quick_start("like").solution().label)
    tap(page, "Continue")
    see(page, "Step 2 of")
    page.evaluate(f"location.assign({json.dumps(rules)})")
    until(page, "Boolean(document.getElementById('like.friends.cost'))")
    page.evaluate("history.back()")
    see(page, "Step 2 of")
    tap(page, "Hint")
    see(page, "Hint:")
    assert not page.evaluate("Boolean(document.querySelector('.rt-lost'))")


def test_the_served_site(page):
    with server(command("rules-tutor"), "serve", "--warm=1") as address:
        page.goto(f"{address}/#/{QUICK}")
        take_a_step_and_come_back(page, f"{address}/rules/like")


def test_a_served_notebook(page):
    with server(command("rules-tutor"), "serve", NOTEBOOKS / "1-learn-like.ipynb") as address:
        page.goto(address)
        tap(page, quick_start("like").solution().label)
        tap(page, "Continue")
        see(page, "Step 2 of")
        assert "model not found" not in page.evaluate("document.body.innerText")


def test_the_static_site_also_on_a_stalled_connection(page, exported):
    with Host(exported) as host:
        page.goto(f"{host.address}/#/{QUICK}")
        take_a_step_and_come_back(page, f"{host.address}/rules/like/")
        until(page, "caches.match('./').then(Boolean)")
        host.stall()
        page.evaluate("location.assign('rules/like/')")
        until(page, "Boolean(document.getElementById('like.friends.cost'))")
        page.evaluate(f"location.assign('../../#/{QUICK}')")
        see(page, "Step 2 of")
