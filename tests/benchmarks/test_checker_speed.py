"""Times are compared within one run, never with a fixed number."""

import json
import time

import pytest

import tutor

pytestmark = pytest.mark.bench

PLAYERS = ["Ana", "Ben", "Cho"]


def like_round(number):
    troll, tagged, third = (PLAYERS[(number + n) % 3] for n in range(3))
    return [
        *(f"by: {name}, do: draw" for name in (troll, tagged, third)),
        f"by: {troll}, do: next_phase",
        f"by: {troll}, do: challenge, target: {tagged}, likes: 1",
        f"by: {third}, do: launch, likes: 1, expect: {{illegal: true}}",
        f"by: {tagged}, do: launch, losers: 1",
        f"by: {troll}, do: whats_up",
        f"by: {tagged}, do: nothin",
        *[f"by: {troll}, do: next_phase"] * 3,
        f"by: {troll}, do: pass_keyboard",
    ]


def scenario(rounds):
    head = f"game: like\nplayers: {PLAYERS}\ngiven: {{fans: 5}}\nsteps:\n"
    return head + "".join(f"  - {{{step}}}\n" for n in range(rounds) for step in like_round(n))


def seconds(path, *, ok):
    best = float("inf")
    for _ in range(3):
        start = time.process_time()
        (report,) = tutor.check(path)
        json.dumps(report.to_dict())
        best = min(best, time.process_time() - start)
        assert report.ok == ok, report.problems[:1]
    return best


def test_ten_times_the_steps_take_about_ten_times_as_long(write):
    small, large = (seconds(write(scenario(rounds)), ok=True) for rounds in (150, 1500))
    print(f"\n1,950 steps {small:.2f} s; 19,500 steps {large:.2f} s; ratio {large / small:.1f}")
    assert large / small < 13


def test_a_refusal_past_a_limit_is_quick(write):
    long = scenario(1500)
    head, steps = long.split("steps:\n")
    bomb = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    past_a_limit = {
        "over 1 MB": long * 50,
        "deep nesting": head + "steps: " + "[" * 900_000,
        "alias expansion": bomb + long,
        "count over 999": f"{head}steps:\n  - {{by: Ana, do: launch, likes: 1000}}\n{steps}",
    }
    whole = seconds(write(long), ok=True)
    for name, content in past_a_limit.items():
        refusal = seconds(write(content), ok=False)
        print(f"\n{name}: {refusal:.3f} s, {refusal / whole:.3f} of checking 19,500 steps", end="")
        assert refusal / whole < 0.1
