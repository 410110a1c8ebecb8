"""The service worker, on small sites that have an export's shape and no Python to start."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.helpers import soon
from tutor.web.export.offline import make_installable

PAGE = "<!DOCTYPE html><html><head><link rel=icon href=data:,></head><body>{}</body></html>"
TUTOR = """<p>page {0}</p><script src="python-{0}/loader.js"></script>
<script src="build/1.js"></script><div class="rt-app" data-turn="1"></div>"""


class Host(ThreadingHTTPServer):
    """A static host that can stall, or answer everything with an error."""

    status = None

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Files, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.flowing = Event()
        self.flowing.set()
        self.stall = self.flowing.clear
        Thread(target=self.serve_forever, args=(0.05,)).start()

    def handle_error(self, *_):
        """A browser hangs up on a request that has stalled."""

    def __exit__(self, *_):
        self.flowing.set()
        self.shutdown()
        self.server_close()


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.flowing.wait()
        del self.headers["If-Modified-Since"]  # these exports are less than a second apart
        if self.server.status:
            self.send_error(self.server.status)
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def log_message(self, *_):
        pass


def export(site, name, rules=None):
    shutil.rmtree(site, ignore_errors=True)
    for path, text in {
        "index.html": PAGE.format(TUTOR.format(name)),
        f"python-{name}/loader.js": f"document.write('<p>python {name}</p>')",
        f"python-{name}/reader-0.piece": f"reader {name}",
        "build/1.js": f"document.write('<p>script {name}</p>')",
        "rules/like/index.html": PAGE.format(f"<p>rules {rules or name}</p>"),
    }.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_text(text, "utf-8")
    make_installable(site, f"python-{name}", "Club")


@pytest.fixture
def host(tmp_path):
    export(tmp_path, "old")
    with Host(tmp_path) as host:
        yield host


@pytest.fixture
def page(browser, host):  # noqa: F811
    with browser.new_context(base_url=host.address) as context:
        page = context.new_page()
        assert_tutor(page, "/", "old")
        wait_until_kept(page, "/", "old")
        yield page


def assert_tutor(page, address, name):
    page.goto(address)
    expect(page.locator("p")).to_have_text([f"page {name}", f"python {name}", f"script {name}"])


def assert_rules(page, address, name):
    page.goto(f"{address}rules/like/")
    expect(page.locator("p")).to_have_text(f"rules {name}")


def wait_until_kept(page, address, rules):
    read = "url => caches.match(url).then(found => found?.text() ?? '')"
    soon(lambda: f"rules {rules}" in page.evaluate(read, f"{address}rules/like/"))
    soon(lambda: page.evaluate(read, address))


def test_a_new_export_shows_at_once_and_is_the_one_that_is_kept(page, host, tmp_path):
    assert_rules(page, "/", "old")
    export(tmp_path, "new")
    assert_tutor(page, "/", "new")
    wait_until_kept(page, "/", "new")
    host.status = 503
    assert_rules(page, "/", "new")
    assert_tutor(page, "/index.html?from=qr", "new")
    assert len(page.evaluate("caches.keys()")) == 1


def test_new_rules_are_kept_though_only_their_page_was_opened(page, host, tmp_path):
    export(tmp_path, "old", rules="changed")
    assert_rules(page, "/", "changed")
    wait_until_kept(page, "/", "changed")
    host.status = 503
    assert_tutor(page, "/", "old")
    assert_rules(page, "/", "changed")


def test_it_opens_on_a_stalled_connection(page, host):
    host.stall()
    assert_tutor(page, "/#/learn", "old")


@pytest.mark.parametrize("late", ["rules/like/index.html", "python-new/loader.js"])
def test_an_export_that_is_half_uploaded_does_not_replace_a_whole_one(page, host, tmp_path, late):
    export(tmp_path, "new")
    (tmp_path / late).write_text("", "utf-8")
    (worker,) = page.context.service_workers
    worker.evaluate("update()")
    host.status = 503
    assert_tutor(page, "/", "old")
    assert_rules(page, "/", "old")


def test_a_site_in_a_folder_of_another_is_kept_apart(page, host, tmp_path):
    export(tmp_path / "b", "inner")
    assert_tutor(page, "/b/", "inner")
    wait_until_kept(page, "/b/", "inner")
    host.status = 503
    for address, name in (("/", "old"), ("/b/", "inner")):
        assert_tutor(page, address, name)
        assert_rules(page, address, name)
