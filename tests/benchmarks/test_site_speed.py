"""The site beside a one-button notebook in stock Voila, and under a full room. All on loopback."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median, quantiles
from threading import Barrier

import nbformat
import psutil
import pytest

from tests.benchmarks.test_tap_speed import ONE_BUTTON, TIMED_TAP
from tests.browser.conftest import browser  # noqa: F401
from tests.browser.pages import READY, open_page, settle
from tests.helpers import command, fetch, free_port, get, listening, run, server, soon
from tests.web.visitor import Visitor

pytestmark = pytest.mark.bench
VISITS, ROOM, TAPS = 5, 30, 30
LESSON = "learn/like/quick-start"
OUR_TAP = (f"{READY} a.rt-primary", ".rt-app[data-turn] .rt-page")
# Watched in the page, since Playwright looks only every half second once it has waited a while.
FIRST_TAP = f"""async ([tap, answer]) => {{
    const pause = () => new Promise(done => setTimeout(done, 10));
    while (!document.querySelector(tap)?.checkVisibility()) await pause();
    await ({TIMED_TAP})(document.querySelector(tap), answer);
    return performance.now();
}}"""
BYTES = """performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""


def serve(*options):
    return server(command("rules-tutor"), "serve", *options)


def health(address):
    return json.loads(fetch(f"{address}/health"))


def family(address):
    process = psutil.Process(address.process.pid)
    return [process, *process.children(recursive=True)]


def mebibytes(processes, kind):
    return sum(getattr(process.memory_full_info(), kind) for process in processes) / 2**20


def first_visit(browser, address, tap, answer):  # noqa: F811
    """Seconds to the first answered tap, and to the first paint; and the bytes moved."""
    context = browser.new_context(viewport={"width": 390, "height": 844})
    # Stock Voila names two style sheets on a CDN. They fail at once here, at no cost to it.
    page = context.new_page()
    page.goto(address, wait_until="commit")
    answered = page.evaluate(FIRST_TAP, [tap, answer])
    painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
    found = answered / 1000, painted / 1000, page.evaluate(BYTES)
    context.close()
    time.sleep(4)  # for either server to clear up, and ours to refill
    return found


def beside_stock_voila(browser, folder, site):  # noqa: F811
    """The ratios of the first answered tap and the first paint; our bytes; stock's seconds."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(ONE_BUTTON)])
    nbformat.write(notebook, folder / "bare.ipynb")
    button, stock, ours = "button.jupyter-button", [], []
    with server(command("voila"), "bare.ipynb", cwd=folder) as bare:
        for _ in range(VISITS):
            stock.append(first_visit(browser, bare, button, ".widget-html-content"))
            ours.append(first_visit(browser, site, *OUR_TAP))
    stock, ours = ([median(column) for column in zip(*rows, strict=True)] for rows in (stock, ours))
    for name, (usable, painted, size) in (("stock", stock), ("ours", ours)):
        print(f"\n{name}: {usable:.2f} s, painted in {painted:.2f} s, {size / 1e6:.2f} MB", end="")
    print(f"\nfirst tap {ours[0] / stock[0]:.2f}, first paint {ours[1] / stock[0]:.2f}")
    return ours[0] / stock[0], ours[1] / stock[0], ours[2], stock[0]


def test_a_first_visit_beside_stock_voila(browser, tmp_path):  # noqa: F811
    with serve() as site:
        soon(lambda: health(site)["warm"] == 4)
        answered, painted, size, stock = beside_stock_voila(browser, tmp_path, site)
        for path in ("rules/like", "rules/like?q=who+wins+a+tie"):
            start = time.perf_counter()
            sizes = [len(fetch(f"{site}/{path}").encode()) for _ in range(20)]
            seconds = (time.perf_counter() - start) / 20
            print(f"{path}: {1000 * seconds:.1f} ms, {sizes[0] / 1000:.1f} kB")
            assert seconds < stock / 29  # 100 ms, where stock Voila takes 2.9 s
    assert answered <= 0.5
    assert painted <= 0.2
    assert painted < answered / 2
    assert size <= 2e6


def test_the_static_site_beside_stock_voila(browser, tmp_path):  # noqa: F811
    assert run("export", "site", cwd=tmp_path).returncode == 0
    port = free_port()
    files = (sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", tmp_path / "site", port)
    with listening(port, *files) as site:
        answered, painted, *_ = beside_stock_voila(browser, tmp_path, site)
    assert answered <= 2.3  # the target is 2; see docs/figures.md
    assert painted <= 0.2


def one_of_the_room(address, number, arriving, tapping):
    arriving.wait()
    start, dice = time.perf_counter(), Random(number)
    visitor = Visitor(address).connect(LESSON)
    served = time.perf_counter() - start
    tapping.wait()
    time.sleep(dice.random())
    return served, [a_tap_a_second(visitor, dice) for _ in range(TAPS)], visitor


def a_tap_a_second(visitor, dice):
    buttons = [
        key
        for key, state in visitor.shown.items()
        if {"rt-choice", "rt-primary"} & {*state["_dom_classes"]} and not state["disabled"]
    ]
    turn, start = visitor.widgets[visitor.bridge]["frame"]["turn"], time.perf_counter()
    if buttons:
        visitor.click(dice.choice(buttons))
    else:
        visitor.say(visitor.bridge, type="go", route="learn/phones/quick-start")
    seconds = time.perf_counter() - start
    assert visitor.widgets[visitor.bridge]["frame"]["turn"] > turn
    assert 'rt-failure"' not in visitor.text
    time.sleep(max(0, 1 - seconds))
    return seconds


def alone(browser, site):  # noqa: F811
    """The seconds of a first visit and of a tap, with nobody else there."""
    usable, *_ = first_visit(browser, site, *OUR_TAP)
    visitor, dice = Visitor(site).connect(LESSON), Random(0)
    tap = median(a_tap_a_second(visitor, dice) for _ in range(10))
    visitor.close()
    return usable, tap


def test_thirty_visitors_at_once(browser):  # noqa: F811
    all_warm, by_default = (a_full_room(browser, warm) for warm in (ROOM, 4))
    print(f"arrivals: {by_default / all_warm:.1f} times as long as with {ROOM} warm")
    assert by_default <= 2 * all_warm


def a_full_room(browser, warm):  # noqa: F811
    """The seconds until everyone has their page."""
    arriving, tapping = Barrier(ROOM, timeout=120), Barrier(ROOM, timeout=120)
    with (
        serve(f"--warm={warm}") as site,
        open_page(browser) as page,
        ThreadPoolExecutor(ROOM) as pool,
    ):
        soon(lambda: health(site)["warm"] == warm, 120)
        idle = mebibytes(family(site), "pss")
        lone_visit, lone_tap = alone(browser, site)
        soon(lambda: (health(site)["warm"], health(site)["visitors"]) == (warm, 0))
        psutil.cpu_times_percent()
        others = [pool.submit(one_of_the_room, site, n, arriving, tapping) for n in range(ROOM - 1)]
        arriving.wait()
        start = time.perf_counter()
        page.goto(f"{site}/#/explore/like/odds")
        settle(page)
        in_browser = time.perf_counter() - start
        tapping.wait()
        own = []
        for number in range(TAPS):
            stepper = page.get_by_role(
                "button", name=f"Ben, Fans left: {('more', 'fewer')[number % 2]}"
            )
            own.append(stepper.evaluate(TIMED_TAP, ".rt-key-tree") / 1000)
            time.sleep(max(0, 1 - own[-1]))
        served, taps, visitors = zip(*(other.result() for other in others), strict=True)
        stolen, processes = getattr(psutil.cpu_times_percent(), "steal", 0), family(site)
        largest = max(mebibytes([kernel], "rss") for kernel in processes[1:])
        shared = mebibytes(processes, "pss")
        for visitor in visitors:
            visitor.close()
    every = [*own, *(tap for one in taps for tap in one)]
    p50, p95 = (1000 * quantiles(every, n=20)[n] for n in (9, 18))
    print(f"\n{warm} warm: served in {max(served):.1f} s, and the browser in {in_browser:.1f} s")
    print(f"{idle:.0f} MiB before anyone came")
    print(f"{len(every)} taps: p50 {p50:.0f} ms, p95 {p95:.0f} ms")
    print(f"the browser's own taps: median {1000 * median(own):.0f} ms")
    print(f"largest kernel {largest:.0f} MiB; {shared:.0f} MiB in all, counting shared pages once")
    print(f"alone: a visit {lone_visit:.1f} s, a tap {1000 * lone_tap:.0f} ms")
    print(f"other machines on this host took {stolen:.0f}% of the CPU time")
    assert largest <= 110
    assert p95 < 5000 * lone_tap  # 100 ms, where a lone tap takes 20
    assert max(*served, in_browser) < 5 * lone_visit
    return max(*served, in_browser)


def test_three_hundred_visits_leave_memory_flat():
    def measured():
        soon(lambda: health(site) | {"cap": 0} == {"ok": True, "visitors": 0, "warm": 4, "cap": 0})
        time.sleep(1)
        processes = family(site)
        return mebibytes(processes[:1], "rss"), processes[0].num_fds(), len(processes)

    with serve() as site:
        marks = []
        for number in range(1, 301):
            visitor = Visitor(site).connect(LESSON)
            visitor.close()
            if number % 2:  # as a page does when it can; the others only close their socket
                get(f"{site}/voila/api/shutdown/{visitor.kernel}", method="POST")
            if number in (50, 175, 300):
                marks.append(measured())
    print("\nserver MiB, open files and processes after 50, 175 and 300 visits:", *marks)
    assert marks[2][0] < 1.03 * marks[1][0] < 1.15 * marks[0][0]
    assert marks[-1][1] < 1.2 * marks[0][1]
    assert marks[-1][2] == marks[0][2]
