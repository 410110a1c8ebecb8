"""Five tables of eight phones at once, beside one visitor's practice game on the same server.

Every page is a websocket client in this process, since 40 browsers would measure only themselves.
"""

import gc
import json
import select
import time
import tracemalloc
from random import Random
from statistics import quantiles

import pytest

from tests.helpers import command, server
from tests.together.phones import LocalTable, briskest, remote_table
from tests.ui.driver import taps_in
from tests.web.visitor import Visitor

pytestmark = pytest.mark.bench

EIGHT = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hana"]
TAPS = 300
TEXT = 1  # a websocket frame that is no ping
PAUSE = (0.5, 1.5)  # seconds between one table's taps


def practice_taps(address):
    visitor, dice, times = Visitor(address).connect("practice/like"), Random(0), []

    def html(key):
        shown = visitor.shown.values()
        return next((s["value"] for s in shown if f"rt-key-{key}" in s["_dom_classes"]), "")

    while len(times) < TAPS:
        if not html("bar") or html("ending"):
            visitor.say(visitor.bridge, type="go", route="practice/like")
            shown = visitor.shown.items()
            visitor.click(next(k for k, s in shown if "rt-key-start" in s["_dom_classes"]))
        own = [tap for tap in taps_in("choices", html("choices")) if "…" not in tap.description]
        key, name = ("choices", dice.choice(own).name) if own else ("bar", "skip")
        time.sleep(0.05)
        start = time.perf_counter()
        visitor.say(visitor.bridge, type="tap", key=key, name=name)
        times += [time.perf_counter() - start] * bool(own)
        visitor.heard.clear()
    visitor.close()
    return times


def table_taps(address):
    """Returns, for each tap, the time until the last of its table's phones had been sent it."""
    tables = [remote_table(address, names=EIGHT, friends_to_end=20)[1] for _ in range(5)]
    by_socket = {page.socket.sock: page for pages in tables for page in pages}
    heard = {page: [] for page in by_socket.values()}  # each frame's time, and the frame
    dice, taps, unread = Random(0), [], []
    for pages in tables:
        pages[0].tap("Start the game")
    due = [time.perf_counter() + dice.uniform(*PAUSE) for _ in tables]
    while len(taps) < TAPS or time.perf_counter() < max(due):
        for ready in select.select(list(by_socket), [], [], 0.005)[0]:
            opcode, frame = by_socket[ready].socket.recv_data_frame(True)
            unread += [(by_socket[ready], time.perf_counter(), frame.data)] * (opcode == TEXT)
        if len(taps) < TAPS and min(due) > time.perf_counter():
            continue
        for page, when, text in unread:
            page.show(frame := json.loads(text))
            heard[page].append((when, frame["version"], frame["answers"]))
            page.frames.clear()
        unread.clear()
        if len(taps) < TAPS:
            pages = tables[number := due.index(min(due))]
            due[number] = time.perf_counter() + dice.uniform(*PAUSE)
            if page := briskest(pages):
                message = json.dumps(page.aim(page.brisk()[1]))
                taps.append((time.perf_counter(), page, pages))
                page.socket.send(message)

    def shown(start, tapper, pages):
        version = next(v for when, v, answers in heard[tapper] if answers and when > start)
        times = (next(when for when, v, _ in heard[page] if v >= version) for page in pages)
        return max(times) - start

    return [shown(*tap) for tap in taps]


def test_five_tables_of_eight(capsys):
    with server(command("rules-tutor"), "serve", "--warm=1") as address:
        alone, shared = (quantiles(taps(address), n=20) for taps in (practice_taps, table_taps))
    with capsys.disabled():
        for name, cuts in (("a practice tap", alone), ("a tap on all 8 phones", shared)):
            print(f"\n{name}: median {cuts[9] * 1000:.0f} ms, p95 {cuts[18] * 1000:.0f} ms")
        print(f"ratio at p95: {shared[18] / alone[18]:.2f}")
    assert shared[18] <= 3 * alone[18]


def test_a_long_game_costs_no_more_for_each_move(tmp_path, capsys):
    table = LocalTable(tmp_path, names=EIGHT[:3], dealt=False, friends_to_end=999).start()
    taps = table.taps()

    def cost(moves):
        """The CPU time of a move, as a share of a fixed job's, since the machine's speed drifts."""
        goal, ours, fixed = table.session.moves + moves, 0, 0
        while table.session.moves < goal:
            start = time.process_time()
            next(taps)
            ours += time.process_time() - start
            start = time.process_time()
            for page in table.pages:
                page.frames.clear()
            sorted(map(str, range(3000)))
            fixed += time.process_time() - start
        return ours / fixed

    def kept(work):
        gc.collect()
        before = tracemalloc.get_traced_memory()[0]
        work()
        gc.collect()
        return tracemalloc.get_traced_memory()[0] - before

    cost(100)
    early, _, late = cost(400), cost(3000), cost(400)
    tracemalloc.start()
    cost(600)  # so that all that the caches hold is traced
    game, made = table.session.game, table.session.moves
    whole = kept(lambda: cost(300))
    bare = game.rewound(made)
    log = kept(lambda: [bare.play_move(verdict.step.move) for verdict in game.log[made:]])
    tracemalloc.stop()
    with capsys.disabled():
        print(f"\na move after 3,500 takes {late / early:.2f} of the time of one after 100")
        print(
            f"kept for a move: {whole / 300_000:.1f} kB, and {log / 300_000:.1f} kB by a bare log"
        )
    assert late <= 1.3 * early
    assert whole <= 3 * log
