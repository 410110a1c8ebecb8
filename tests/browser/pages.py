"""Using the site as a visitor does."""

import re
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

READY = ".rt-app[data-turn]:not([data-busy])"
# A pattern, since a function would make every request wait for this process.
ELSEWHERE = re.compile(r"^(?!http://127\.0\.0\.1:)")
# Every rule runs, but describing what has passed would take longer than checking it.
VIOLATIONS = """axe.run({reporter: "no-passes", resultTypes: ["violations"]})
    .then(results => results.violations)"""


@contextmanager
def open_page(browser, width=390, **options):
    """A script error or a request to another site fails the test."""
    context = browser.new_context(viewport={"width": width, "height": 844}, **options)
    context.set_default_timeout(60_000)
    faults = []

    def stay_home(route):
        faults.append(route.request.url)
        route.abort()

    context.route(ELSEWHERE, stay_home)
    context.on("weberror", lambda error: faults.append(error.error.message))
    try:
        yield context.new_page()
    finally:
        context.close()
    assert faults == []


def settle(page):
    """Wait for the kernel's answer, and for the widgets that come with it."""
    page.wait_for_selector(READY)
    page.evaluate("new Promise(done => setTimeout(() => requestAnimationFrame(done), 60))")
    assert page.locator(".rt-failure").count() == 0


def visit(page, address, route=""):
    page.goto(f"{address}/#/{route}")
    settle(page)


def tap(page, label, *, exact=False):
    page.get_by_role("button", name=label, exact=exact).first.click()
    settle(page)


def touch(page, place):
    """A place of the table, such as "fans-0". A seat is tapped by its name."""
    spot = page.locator(f'.rt-table [data-tap="{place}"]')
    (spot.locator("text").first if place.startswith("seat") else spot).click()
    settle(page)


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    settle(page)


def upload(page, button, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def assert_accessible(page):
    """axe finds nothing, every control suits a thumb, and nothing sticks out sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE_SCRIPT}\n;null")
    violations = page.evaluate(VIOLATIONS)
    assert violations == [], AxeResults({"violations": violations}).generate_report()
    cramped = page.evaluate(
        """[...document.querySelectorAll(".rt-app :is(button, a, select, input, summary)")]
        .filter(e => e.offsetParent && (e.offsetHeight < 44
            || (e.type !== "text" && e.scrollWidth > e.clientWidth + 1)))
        .map(e => e.outerHTML.slice(0, 200))"""
    )
    assert cramped == [], cramped
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
