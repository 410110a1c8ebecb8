"""The slowest taps in Ask and the quick rulings, in CPU time, beside an ordinary tap."""

from random import Random
from statistics import mean

import pytest

from tests.benchmarks.test_slowest_taps import HOUSES, fresh_heap, timed  # noqa: F401
from tests.situation.tables import worked_kinds
from tests.situation.test_every_case import random_reading
from tests.ui.driver import Driver
from tutor.games.like.questions.declarations import Declaration
from tutor.ui.quick import quick_rulings

pytestmark = pytest.mark.bench

MOST_TIMES_SLOWER = 250  # about a second


def ask_taps(page, game):
    rng = Random(0)
    for kind in worked_kinds(game):
        yield timed(page.go, f"ask/{game}/kind/{random_reading(game, kind, rng).query}"), kind


def fill_in(name, screen):
    """As much as each ruling takes."""
    if name == "discussion":
        for number in range(6):
            screen.walls.add_ally(number % 2).reward = 30
        for stake in screen.walls.stakes:
            stake.likes, stake.losers, stake.hand = 30, 30, 30
        screen.buying = True
    elif name == "declared":
        kinds = ("play", "launch", "activate", "play", "ally")
        screen.scramble.declared = [Declaration(kind, n % 2) for n, kind in enumerate(kinds)]
        screen.scramble.dead_heat = True
    elif name == "unfollow":
        screen.circle.size, screen.circle.unfollowed = 30, list(range(28))


def ruling_taps(page):
    for name in quick_rulings():
        yield timed(page.go, f"quick/{name}"), name
        fill_in(name, page.app.screen)
        yield timed(page.tick), f"{name}, filled in"


@pytest.fixture(scope="module")
def ordinary():
    """The mean of a question of each kind by the book, once everything is loaded."""
    page = Driver()
    list(ask_taps(page, "like"))
    return mean(seconds for seconds, _ in ask_taps(page, "like"))


@pytest.mark.parametrize("name", HOUSES)
def test_the_slowest_question(name, ordinary):
    house = HOUSES[name]
    page = Driver(houses={house.game: house})
    page.visit.game = house.game
    seconds, what = max([*ask_taps(page, house.game), *ruling_taps(page)])
    print(f"\n{name}: {seconds:.2f} s for {what}, {seconds / ordinary:.0f} times {ordinary:.3f} s")
    assert seconds < MOST_TIMES_SLOWER * ordinary
