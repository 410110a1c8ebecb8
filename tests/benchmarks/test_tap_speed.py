"""From a tap to its verdict on the screen, beside a bare ipywidgets button in the same Voila."""

from statistics import quantiles

import nbformat
import pytest

from tests.browser.conftest import address, browser  # noqa: F401
from tests.browser.pages import open_page, settle, tap, visit
from tests.browser.test_site import quick_start, wrong_answer
from tests.helpers import command, server

pytestmark = pytest.mark.bench

TAPS = 200
ONE_BUTTON = """
import ipywidgets as w
button, said = w.Button(description="Tap"), w.HTML("0")
button.on_click(lambda _: setattr(said, "value", str(int(said.value) + 1)))
w.VBox([button, said])
"""
# Resolves on the frame after the watched text has changed.
TIMED_TAP = """(button, watched) => new Promise(done => {
    const text = () => document.querySelector(watched)?.textContent, before = text();
    const watcher = new MutationObserver(() => {
        if (text() === before) return;
        watcher.disconnect();
        requestAnimationFrame(() => done(performance.now() - start));
    });
    watcher.observe(document.body, {childList: true, subtree: true, characterData: true});
    const start = performance.now();
    button.click();
})"""


def percentiles(times):
    cuts = quantiles(times, n=20)
    return cuts[9], cuts[18]


def bare_taps(page, folder):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(ONE_BUTTON)])
    nbformat.write(notebook, folder / "bare.ipynb")
    with server(command("voila"), str(folder / "bare.ipynb"), "--template=rules-tutor") as bare:
        page.goto(bare)
        button = page.get_by_role("button", name="Tap")
        times = []
        for _ in range(TAPS):
            page.wait_for_timeout(60)
            times.append(button.evaluate(TIMED_TAP, ".widget-html-content"))
    return times


def lesson_taps(page, site):
    """A wrong answer and then the right one at each step of Like's quick start, over and over."""
    times = []
    while len(times) < TAPS:
        lesson = quick_start("like")
        visit(page, site, "learn/like/quick-start")
        while not lesson.finished:
            for answer in (wrong_answer(lesson), lesson.solution()):
                button = page.get_by_role("button", name=answer.label, exact=True).first
                times.append(button.evaluate(TIMED_TAP, ".rt-key-feedback"))
                settle(page)
            tap(page, "Continue")
            lesson.advance()
        tap(page, "Start again")
    return times


def test_tap_to_verdict(browser, address, tmp_path):  # noqa: F811
    with open_page(browser) as page:
        bare = percentiles(bare_taps(page, tmp_path))
        ours = percentiles(lesson_taps(page, address))
    print(f"\nbare button: p50 {bare[0]:.0f} ms, p95 {bare[1]:.0f} ms")
    print(f"tap to verdict: p50 {ours[0]:.0f} ms, p95 {ours[1]:.0f} ms")
    print(f"ratio at p95: {ours[1] / bare[1]:.1f}; the target is 4")
    assert ours[1] <= 6 * bare[1]  # no worse than docs/figures.md says
