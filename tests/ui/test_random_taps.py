"""No order of taps breaks a page, loses what it saved, or leaves a game that `check` refuses."""

from random import Random

import ipywidgets
import pytest

import tutor
from tests.helpers import HOSTILE_NAMES
from tests.ui.driver import Driver, Tap

TYPED = [*HOSTILE_NAMES, "", "3", "Supermodel", "\0"]
QUICK = [f"quick/{name}" for name in ("discussion", "unfollow", "declared", "countdown", "setup")]
PAGES = [*QUICK, "house/like", "house/phones", "cards/like/1", "cards/phones/1"]
PAGES += ["explore/like", "explore/phones", "explore/like/odds"]


def tap_at_random(page, rng, times):
    route = page.visit.route
    for _ in range(times):
        fields = (ipywidgets.Dropdown, ipywidgets.Text, ipywidgets.Textarea)
        control = rng.choice([*page.buttons, *(c for c in page.controls if isinstance(c, fields))])
        if isinstance(control, Tap | ipywidgets.Button):
            page.tap(control)
        elif isinstance(control, ipywidgets.Dropdown):
            control.index = rng.randrange(len(control.options))
        else:
            control.value = rng.choice(TYPED)
        if page.frame["tick"]:
            page.tick()
        assert "rt-failure" not in page.text
        assert "<img" not in page.text
        if page.visit.route != route:
            page.go(route)


def wander(route, seed, times):
    page = Driver(route)
    tap_at_random(page, Random(seed), times)
    reloaded = Driver(route, page.stored)
    assert reloaded.set_aside == {}
    assert reloaded.visit.own_houses == page.visit.own_houses
    assert [*filter(None, page.visit.packs.values())] == [*reloaded.visit.packs.values()]


def referee(game, seed, times, path):
    page = Driver("referee/new", seed=seed)
    page.tap(game)
    page.tap("Start following")
    tap_at_random(page, Random(seed), times)
    reloaded = Driver("referee/game", page.stored)
    assert reloaded.visit.referee.game.position == page.visit.referee.game.position
    reloaded.tap("Export as a scenario")
    path.write_text(reloaded.download["text"], "utf-8")
    assert tutor.check(path).problems == []


@pytest.mark.parametrize("route", PAGES)
def test_a_page(route):
    wander(route, 0, 60)


@pytest.mark.parametrize("game", ["Like:", "Game of Phones"])
def test_the_referee(game, tmp_path):
    referee(game, 0, 200, tmp_path / "game.yaml")
