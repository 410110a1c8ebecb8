"""A real export, under a sub-path of a plain file server, with Pig installed."""

import json
import marshal
import os
import re
import shutil
import sys
from contextlib import contextmanager
from importlib import import_module

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET, THRIFTY, browser, chromium  # noqa: F401
from tests.browser.pages import ELSEWHERE, assert_accessible, open_page, settle, tap, upload, visit
from tests.browser.test_scaling_out import nginx
from tests.browser.test_site import QUICK, quick_start, solve
from tests.files.test_spreadsheet import workbook
from tests.helpers import HOSTILE_NAMES, ROOT, free_port, listening, pig_installed_in, run, soon

TITLE = "Friday </script> club"
# It takes half the time. A real site is smaller, so a size that is met here is met there.
LIGHTLY_PACKED = """\
from tutor.cli.app import main
from tutor.web.startup import prepare_for_jupyter
prepare_for_jupyter()
from tutor.web.export import python
python.COMPRESSION_LEVEL = 1
main()
"""


def packed_files(folder):
    zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
    return marshal.loads(zstd.decompress(next(folder.glob("python-*/tutor.packed")).read_bytes()))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("node") and not os.environ.get("CI"):
        pytest.skip("exporting needs Node.js")
    folder = tmp_path_factory.mktemp("www")
    ruling = {"id": "calls", "text": f"Answering a call costs a Fan. {HOSTILE_NAMES[0]}"}
    house = {"game": "like", "options": {"countdown_seconds": 5}, "rulings": [ruling]}
    (folder / "house.yaml").write_text(json.dumps(house), "utf-8")
    (folder / "Our box.csv").write_text("type,text\nlike,Show a tidy desk.\n", "utf-8")
    options = ["--house-rules", "house.yaml", "--pack", "Our box.csv", "--title", TITLE]
    done = run(
        *("-c", LIGHTLY_PACKED, "export", "games/tutor", *options),
        program=sys.executable,
        cwd=folder,
        env=pig_installed_in(tmp_path_factory.mktemp("pig")),
    )
    assert done.returncode == 0, done.stderr
    port = free_port()
    with listening(
        port, sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", folder, port
    ) as address:
        yield f"{address}/games/tutor", folder / "games" / "tutor", address
    assert not re.findall(r'"GET (\S+) HTTP/1.1" 404', address.logged)


@contextmanager
def page_with_a_cache(playwright, profile):
    """A private window keeps no large file, and neither does one whose requests are routed."""
    # The service worker fetches the rule pages and more, at no fixed time after the start.
    options = {"service_workers": "block", "viewport": {"width": 390, "height": 844}}
    launch, faults = playwright.launch_persistent_context, []
    with launch(profile, executable_path=chromium(), args=THRIFTY, **options) as context:
        context.set_default_timeout(120_000)
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("request", lambda r: ELSEWHERE.match(r.url) and faults.append(r.url))
        yield context.new_page()
    assert [fault for fault in faults if not fault.startswith(("blob:", "data:"))] == []


@contextmanager
def measured(site, sizes):
    """Adds the number of bytes that the host sent meanwhile to `sizes`."""
    _, folder, files = site
    logged = len(files.logged)
    yield
    sent = re.findall(r'"GET /games/tutor/([^ ?]*)\S* HTTP/1.1" 200', files.logged[logged:])
    sizes.append(sum((folder / (name or "index.html")).stat().st_size for name in sent))


def test_what_a_first_visit_does_survives_into_a_cached_one(browser, site, tmp_path):  # noqa: F811
    address, sizes = site[0], []
    with page_with_a_cache(browser.browser_type, tmp_path) as page:
        with measured(site, sizes):
            page.goto(f"{address}/", wait_until="commit")
            expect(page.get_by_role("link", name="The rules of Game of Phones")).to_be_visible()
            expect(page.get_by_role("status").first).to_contain_text("Python")
            settle(page)
        expect(page.locator(".rt-club")).to_have_text(TITLE)
        lesson = quick_start("like")
        visit(page, address, QUICK)
        while not lesson.finished:
            solve(page, lesson)
        expect(page.locator(".rt-complete")).to_be_visible()

        visit(page, address, "ask/like")
        page.get_by_role("textbox").fill("how long is the countdown")
        page.get_by_role("textbox").press("Enter")
        expect(page.locator(".rt-direct h2")).to_contain_text("a Countdown lasts 5 seconds")
        expect(page.locator(".rt-answer").last).to_contain_text("A Countdown lasts 5 seconds.")
        assert_accessible(page)

        visit(page, address, "cards/like")
        upload(page, "Import a CSV", "box.xlsx", workbook(Cards=[["Name", "Qty"], ["Fox", 3]]))
        expect(page.locator(".rt-status")).to_contain_text("Imported 3 cards")

        visit(page, address, "house/phones/rule")
        tap(page, "Nobody unfollows themselves")
        tap(page, "Save this rule")
        visit(page, address, "house/phones/share")
        expect(page.get_by_role("img", name="QR code")).to_be_visible()

        visit(page, address, "explore/like")
        page.get_by_label("From", exact=True).select_option(index=3)
        page.get_by_label("To", exact=True).select_option(index=1)
        expect(page.get_by_text("No, play never goes that way.")).to_be_visible()
        visit(page, address, "practice")
        tap(page, "Game of Phones")
        tap(page, "Our box")
        tap(page, "Start the game")
        expect(page.locator(".rt-coach")).to_be_visible()

        page.goto("about:blank")
        with measured(site, sizes):
            visit(page, address)
        expect(page.get_by_text("1 of").first).to_be_visible()
        assert {key.split()[1] for key in page.evaluate("Object.keys(localStorage)")} == {
            "/games/tutor/"
        }
    first, cached = sizes
    assert first <= 18e6
    assert cached < first / 10


def test_it_starts_on_an_unconfigured_nginx_and_a_plug_in_has_its_place(browser, site, tmp_path):  # noqa: F811
    with on_stock_nginx(site[1], tmp_path) as address, open_page(browser) as page:
        visit(page, address)
        expect(page.locator(".rt-club")).to_have_text(TITLE)
        visit(page, address, "ask/pig/q/i rolled a one")
        expect(page.locator(".rt-answer").first).to_contain_text("you lose the points at risk")
        visit(page, address, "learn/pig/quick-start")
        tap(page, "Ana: roll a 5")
        expect(page.locator(".rt-answered")).to_contain_text("5 points at risk")
        assert_accessible(page)
        page.goto(f"{address}/rules/pig/")
        expect(page.locator('[id="pig.hold"]')).to_be_visible()


def test_the_rule_pages_are_there_at_once(browser, site):  # noqa: F811
    with open_page(browser, java_script_enabled=False) as page:
        page.goto(f"{site[0]}/")
        page.get_by_role("link", name="The rules of Like").click()
        expect(page.locator('[id="house.calls"]')).to_contain_text(HOSTILE_NAMES[0])
        assert page.get_by_role("search").count() == 0
        page.get_by_role("link", name=TITLE).click()
        assert page.url == f"{site[0]}/"


def test_no_path_of_this_machine_is_in_the_site(site):
    files = [path for path in site[1].rglob("*") if path.is_file()]
    assert not [path for path in files if str(ROOT).encode() in path.read_bytes()]
    assert not [name for name, held in packed_files(site[1]).items() if str(ROOT).encode() in held]


def on_stock_nginx(folder, tmp_path, more=""):
    port = free_port()
    types = "include /etc/nginx/mime.types; default_type application/octet-stream;"
    return nginx(
        tmp_path, port, f"{types} server {{ listen 127.0.0.1:{port}; root {folder}; {more} }}"
    )


@pytest.mark.parametrize(
    "missing", ["loader.js", "pyodide.asm.js.packed", "tutor.packed", "scripts-.*"]
)
def test_a_failure_to_start_is_shown(browser, site, tmp_path, missing):  # noqa: F811
    gone = f"location ~ /{missing}$ {{ return 404; }}"
    with on_stock_nginx(site[1], tmp_path, gone) as address, browser.new_page() as page:
        page.goto(address)
        expect(page.get_by_role("status").first).to_contain_text("Sorry", timeout=60_000)
        expect(page.get_by_role("button", name="Try again")).to_be_visible()


def test_a_page_does_not_hear_another_pages_failure(browser, site):  # noqa: F811
    with browser.new_context() as context:
        context.route("**/scripts-*", lambda _: None)  # never answered, so nothing starts
        waiting, failing = context.new_page(), context.new_page()
        waiting.route("**/worker-*", lambda route: route.fulfill(content_type="text/javascript"))
        failing.route("**/*.js.packed", lambda route: route.abort())
        for page in (waiting, failing):
            page.goto(f"{site[0]}/", wait_until="commit")
            expect(page.get_by_role("status").first).to_be_visible()
        expect(failing.get_by_role("status").first).to_contain_text("Python could not be loaded")
        expect(waiting.get_by_role("status").first).to_have_text("Setting the table…")


def test_all_that_is_shipped_has_its_licence(site):
    shipped = {name.partition("/")[0] for name in packed_files(site[1]) if ".dist-info/" in name}
    licensed = {p.relative_to(site[1]).parts[1] for p in site[1].glob("licences/**/LICEN*")}
    shipped -= {"games-0.dist-info", "rules_tutor_pig-0.1.0.dist-info"}  # ours
    assert shipped | {"pyodide", "cpython", "ask-model"} <= licensed
    assert {"pygments", "networkx"} <= {n.partition("-")[0] for n in shipped}


def test_it_installs_works_with_no_connection_and_picks_up_a_new_export(browser, site, tmp_path):  # noqa: F811
    folder, port = shutil.copytree(site[1], tmp_path / "site"), free_port()
    files = (sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", folder, port)
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path / "profile", executable_path=chromium(), args=THRIFTY) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        with listening(port, *files) as address:
            visit(page, address)
            soon(lambda: page.evaluate("caches.match('./').then(Boolean)"))
            assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
            is_kept = "caches.keys().then(([name]) => caches.open(name)).then((one) => one.keys())"
            is_kept += ".then((all) => all.some(({ url }) => url.endsWith('reader-19.piece')))"
            assert not page.evaluate(is_kept)
            visit(page, address, "ask/like/q/who wins a tie")
            soon(lambda: page.evaluate(is_kept))
        devtools.send("Network.clearBrowserCache")
        page.goto("about:blank")
        visit(page, address, "ask/like/q/how long is the countdown")
        expect(page.locator(".rt-direct h2")).to_contain_text("a Countdown lasts 5 seconds")
        index = folder / "index.html"
        index.write_text(index.read_text("utf-8").replace("<body", "<body data-new", 1), "utf-8")
        with listening(port, *files):
            page.goto("about:blank")
            page.goto(address, wait_until="commit")
            expect(page.locator("body[data-new]")).to_be_attached()
