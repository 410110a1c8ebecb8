"""The slowest tap of a practice game and of the odds page, beside an ordinary tap."""

import json
from random import Random
from statistics import median
from time import process_time

import pytest

from tests.benchmarks.test_slowest_taps import HOUSES
from tests.own_rules.clubs import house_with
from tests.ui.driver import Driver
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.rule import MOST_RULES
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.session.by_game import practice_game
from tutor.session.seats import BOT_NAMES

pytestmark = pytest.mark.bench
TAPS = 120
MOST_TIMES_SLOWER = 150

DOUBLE = (
    "after: [draw, challenge, launch, next_phase, buy, pass_keyboard, whats_up], each: player, "
    "effects: [{do: gain_fans, who: player, count: player.fans}]"
)
RICH = "after: setup_ends, each: player, effects: [{do: gain_fans, who: player, count: 999}]"
SMALL_REWARDS = "forbid: ally, when: [reward > count]"
LIMITS = [f"forbid: [challenge, launch, ally], when: [count = {5 + 2 * n}]" for n in range(97)]
GIFT = (
    "after: [draw, challenge, launch, next_phase, whats_up, nothin], each: player, "
    "effects: [{do: gain_fans, who: player}, {do: lose_fans, who: player}]"
)
NO_LOSS = (
    "after: [draw, respond, unfollow], each: player, "
    "effects: [{do: lose_cards, who: player, count: 0}]"
)
LONG_GAME = {"starting_fans": MAX_COUNT, "friend_cost": MAX_COUNT, "friends_to_end": MAX_COUNT}
TABLES = {
    "Fans double": (house_with("like", DOUBLE), 8),
    "999 Fans": (HouseRules("like", options=LONG_GAME), 8),
    "999 Fans, small rewards": (house_with("like", RICH, SMALL_REWARDS), 8),
    "999 Fans, 100 limits": (house_with("like", RICH, SMALL_REWARDS, "forbid: buy", *LIMITS), 8),
    "100 effects": (house_with("like", *[GIFT] * MOST_RULES), 8),
    "2,000 effects": (HOUSES["like-at-every-limit"], 8),
    "Phones, 2,000 effects": (HOUSES["phones-at-every-limit"], 30),
    "Phones, 100 effects": (house_with("phones", *[NO_LOSS] * MOST_RULES), 30),
}


def seconds(action, *arguments):
    start = process_time()
    action(*arguments)
    return process_time() - start


def practice_taps(house, players, seed):
    """The CPU seconds of each tap: a tick, Skip ahead, or one of the human's choices."""
    page, rng = Driver("practice", houses={house.game: house}), Random(seed)
    page.visit.practice = practice = practice_game(house, players, "Sam", seed)
    times = [seconds(page.go, "practice/game")]
    while len(times) < TAPS and not practice.over:
        buttons = [b for b in page.buttons if getattr(b, "key", "") in ("choices", "flag")]
        confirm = [b for b in page.buttons if "rt-key-confirm" in getattr(b, "_dom_classes", ())]
        if buttons or confirm:
            times.append(seconds(page.tap, rng.choice(confirm or buttons)))
        elif practice.stuck:
            break
        elif len(times) % 40 < 30:
            times.append(seconds(page.tick))
        else:
            times.append(seconds(page.tap, "Skip ahead"))
    return times


def odds_taps(house, players):
    """By hand up to the steppers' limit, and then from a game with 999 Fans each."""
    page = Driver("explore/like/odds", houses={"like": house})
    times = []
    for fans in (5, 10, 20):
        page.app.screen.counts = [{"likes": 1, "losers": 1, "spare": fans}] * 2
        times.append(seconds(page.app.redraw))
    given = {"phase": "discussion", "fans": MAX_COUNT}
    game = Match.start(house, BOT_NAMES[:players], given=given)
    assert game.play("challenge", "Ana", target="Ben", likes=1)
    page.go("referee/new")
    page.upload(json.dumps(game.to_dict()))
    times.append(seconds(page.go, "explore/like/odds/referee"))
    assert "Likes showing" not in page.text
    return times


@pytest.mark.parametrize("name", TABLES)
def test_the_slowest_tap(name, capsys):
    ordinary = median(practice_taps(HouseRules("like"), 4, 0))
    house, players = TABLES[name]
    slowest = {"practice": max(practice_taps(house, players, 0))}
    if house.game == "like":
        slowest["odds"] = max(odds_taps(house, players))
    with capsys.disabled():
        for page, time in slowest.items():
            print(f"\n{name}, {page}: {time:.2f} s, {time / ordinary:.0f} times {ordinary:.4f} s")
    assert max(slowest.values()) < MOST_TIMES_SLOWER * ordinary
