"""What a question costs, beside what the rest of a kernel costs."""

import json
import subprocess
import sys
from statistics import median, quantiles
from time import perf_counter

import pytest

import tutor
from tests.asking.measure import HELD_OUT, held_out, lines_of
from tests.helpers import SCENARIOS

pytestmark = pytest.mark.bench

MEMORY = """
import json, time, tutor, tutor.ui
def resident():
    return int(open("/proc/self/statm").read().split()[1]) / 256
tutor.ui.site()
before, start = resident(), time.perf_counter()
tutor.ask("like", "who wins a tie")
first = time.perf_counter() - start
tutor.ask("phones", "who judges first")
print(json.dumps([before, resident() - before, first]))
"""


def seconds(call, *arguments):
    start = perf_counter()
    call(*arguments)
    return perf_counter() - start


def test_time_a_question():
    asked = [*held_out(), *lines_of(HELD_OUT / "situations.jsonl")]
    cases = [(case["game"], case["question"]) for case in asked]
    times = [seconds(lambda *one: tutor.ask(*one).to_dict(), *case) for case in cases * 2][
        len(cases) :
    ]
    small = SCENARIOS / "like/edge-cases/all-in-may-recruit.yaml"
    check = median(seconds(tutor.check, small) for _ in range(50))
    p95 = quantiles(times, n=20)[18]
    print(
        f"\nmedian {median(times) * 1e3:.1f} ms, p95 {p95 * 1e3:.1f}, most {max(times) * 1e3:.1f}"
    )
    print(f"checking three moves: {check * 1e3:.1f} ms; ratio at p95 {p95 / check:.2f}")
    assert p95 < 10 * check


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_in_a_kernel():
    done = subprocess.run([sys.executable, "-c", MEMORY], capture_output=True, check=True)
    site, ask, first = json.loads(done.stdout)
    print(f"\nsite {site:.0f} MiB; Ask adds {ask:.1f}, ratio {ask / site:.2f}; first {first:.2f} s")
    assert ask < site / 2.5
