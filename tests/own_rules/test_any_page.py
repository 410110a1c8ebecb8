"""No own rules break a page, the bots or the editor."""

from contextlib import suppress
from random import Random

import pytest

from tests.helpers import RULESETS
from tests.own_rules.test_properties import house_of
from tests.ui.driver import Driver
from tests.ui.test_random_taps import tap_at_random
from tutor.analysis.moves import StuckError
from tutor.analysis.simulation import Simulation
from tutor.learn.catalogue import course
from tutor.session.by_game import practice_bots

SEEDS = range(2)
QUICK = {"like": ["discussion", "declared", "countdown"], "phones": ["unfollow"]}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", RULESETS)
def test_random_taps_under_random_rules(game, seed):
    rng = Random(seed)
    house = house_of(game, rng)
    page = Driver(f"ask/{game}/index", houses={game: house}, seed=seed)
    lesson = f"learn/{game}/{rng.choice(course(game)).slug}"
    for route in (lesson, f"explore/{game}", *(f"quick/{name}" for name in QUICK[game])):
        page.go(route)
        tap_at_random(page, rng, 15)
    for _ in range(4):
        page.go(f"puzzle/{game}")
        page.tap(page.buttons[0])
    for start, button in (
        ("referee/new", "Start following"),
        (f"practice/new/{game}", "Start the"),
    ):
        page.go(start)
        page.tap(button)
        tap_at_random(page, rng, 40)
    page.go(f"house/{game}/rule/{house.rules[0].id}")
    tap_at_random(page, rng, 4)
    assert Driver("table", page.stored).set_aside == {}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", RULESETS)
def test_the_bots_make_only_legal_moves(game, seed):
    house, dice = house_of(game, Random(seed)), Random(0)
    table = Simulation(house, 4, practice_bots(game), "0").table
    next_move, position = (
        practice_bots(game).seated(table, dice),
        table.ruleset.start(table, None, dice)[0],
    )
    with suppress(StuckError):
        for _ in range(300):
            step = table.step(position, next_move(position), dice)
            assert step.legal
            position = step.after


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", RULESETS)
def test_whatever_the_editor_builds_can_be_saved_and_opened(game, seed):
    page = Driver(f"house/{game}/rule")
    tap_at_random(page, Random(seed), 20)
    assert Driver("table", page.stored).visit.own_houses == page.visit.own_houses
