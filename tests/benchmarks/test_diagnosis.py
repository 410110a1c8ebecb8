"""How well beliefs are diagnosed in simulated learners, and how fast puzzles are made."""

from functools import cache
from random import Random
from statistics import mean, median, quantiles
from time import process_time

import pytest

from tests.learn.simulated import BELIEFS, chosen_question, first_diagnosis
from tutor.learn.progress import LearnerRecord
from tutor.learn.puzzles import choose, generate
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.choose import next_puzzle
from tutor.learn.puzzles.diagnosis import answer
from tutor.learn.puzzles.generate import make_puzzle

pytestmark = pytest.mark.bench

LEARNERS, SOUND_LEARNERS, GUESSERS = 200, 1000, 1000
# Making puzzles is most of the cost, so the learners share this many of each kind.
VARIANTS = 250


@pytest.fixture
def pool(monkeypatch):
    remembered = cache(generate.puzzle_at)
    monkeypatch.setattr(choose, "_VARIANTS", VARIANTS)
    monkeypatch.setattr(choose, "puzzle_at", remembered)
    monkeypatch.setattr(generate, "puzzle_at", remembered)


def random_question(game, record, rng):
    return make_puzzle(game, rng.randrange(VARIANTS * len(syllabus_of(game).kinds)))


def diagnosed(game, ask, learners, **how):
    return mean(
        first_diagnosis(game, None, n, ask=ask, **how)[0] is not None for n in range(learners)
    )


def measure(game, ask):
    by_20, by_40, wrong, lengths = {}, {}, [], []
    for belief in BELIEFS[game]:
        results = [first_diagnosis(game, belief, n, ask=ask) for n in range(LEARNERS)]
        right = [asked for named, asked in results if named == belief]
        by_20[belief] = sum(asked <= 20 for asked in right) / LEARNERS
        by_40[belief] = len(right) / LEARNERS
        wrong += [named not in (None, belief) for named, _ in results]
        lengths += right
    worst, sound = min(by_40, key=by_40.get), diagnosed(game, ask, SOUND_LEARNERS)
    print(
        f"\n{game}, {ask.__name__}: named within 20 {mean(by_20.values()):.1%}, "
        f"within 40 {mean(by_40.values()):.1%}, worst belief {by_40[worst]:.1%} ({worst}), "
        f"named wrongly {mean(wrong):.1%}, median {median(lengths):g} questions, "
        f"sound learners diagnosed {sound:.1%}"
    )
    return mean(by_20.values()), by_40[worst], sound


@pytest.mark.usefixtures("pool")
@pytest.mark.parametrize("game", BELIEFS)
def test_simulated_learners_are_diagnosed(game):
    by_20, worst_by_40, sound = measure(game, chosen_question)
    at_random = measure(game, random_question)[0]
    assert by_20 >= 0.9
    assert worst_by_40 >= 0.9
    assert sound <= 0.05
    assert by_20 > at_random


@pytest.mark.usefixtures("pool")
@pytest.mark.parametrize("game", BELIEFS)
def test_guessers_are_seldom_diagnosed(game):
    lengths = [first_diagnosis(game, None, n, slip=1, questions=200)[1] for n in range(GUESSERS)]
    by_40, by_200 = (mean(n is not None and n <= most for n in lengths) for most in (40, 200))
    print(f"\n{game}: guessers diagnosed within 40 {by_40:.1%}, within 200 {by_200:.1%}")
    careless = diagnosed(game, chosen_question, SOUND_LEARNERS, slip=0.3)
    print(f"{game}: no belief, 30% of answers at random, diagnosed {careless:.1%}")
    assert by_200 < 0.05


def milliseconds(call, *args):
    start = process_time()
    result = call(*args)
    return 1000 * (process_time() - start), result


@pytest.mark.parametrize("game", BELIEFS)
def test_choosing_a_puzzle_costs_about_as_much_as_making_a_few(game):
    making = [milliseconds(make_puzzle, game, seed)[0] for seed in range(10_000, 10_300)]
    choosing, record, rng = [], LearnerRecord(), Random(0)
    for _ in range(200):
        taken, (seed, _) = milliseconds(next_puzzle, game, record, rng)
        choosing.append(taken)
        puzzle = make_puzzle(game, seed)
        answer(record, puzzle, rng.randrange(len(puzzle.choices)))
    for name, times in (("make_puzzle", making), ("next_puzzle", choosing)):
        p95 = quantiles(times, n=20)[-1]
        print(f"\n{game}, {name}: median {median(times):.1f} ms of CPU, p95 {p95:.1f} ms")
    assert median(choosing) < 10 * median(making)
