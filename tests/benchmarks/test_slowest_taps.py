"""The slowest taps in puzzles, lessons and their list, in CPU time, beside an ordinary tap."""

import gc
from random import Random
from statistics import mean
from time import process_time

import pytest

from tests.helpers import RULESETS, SCENARIOS
from tests.own_rules.clubs import house_with
from tests.own_rules.random_rules import random_rules
from tests.ui.driver import Driver
from tutor.engine.own.rule import MOST_COMPARISONS, MOST_EFFECTS, MOST_RULES
from tutor.files.house_rules import HouseRules, house_rules_of
from tutor.files.own_rules import gallery_of
from tutor.learn.catalogue import course

pytestmark = pytest.mark.bench

MOST_TIMES_SLOWER = 70
PUZZLES = 30
NUMBERS = {
    "like": ("starting_fans", "hand_limit", "friend_cost", "friends_to_end"),
    "phones": ("cards_to_win",),
}


def with_random_rules(game, count, seed, number=None):
    options = dict.fromkeys(NUMBERS[game], number) if number else {}
    rules = random_rules(game, Random(seed), count)
    return house_rules_of(game, {"options": options, "rules": rules})


def at_every_limit(game, moves, holding):
    """All its effects apply at each of these moves, and come to nothing, so the game goes on."""
    when = ", ".join(f"round < {100 + n}" for n in range(MOST_COMPARISONS))
    pair = f"{{do: gain_{holding}, who: by}}, {{do: lose_{holding}, who: by}}"
    effects = ", ".join([pair] * (MOST_EFFECTS // 2))
    rule = f"after: [{moves}], when: [{when}], effects: [{effects}]"
    return house_with(game, *[rule] * MOST_RULES)


HOUSES = {
    "like-at-every-limit": at_every_limit("like", "draw, challenge, launch, next_phase", "fans"),
    "phones-at-every-limit": at_every_limit("phones", "draw, respond, unfollow, pick", "cards"),
    "no-time-to-respond": house_with("phones", "after: draw, effects: [{do: end_responses}]"),
    "no-challenge": house_with("like", "forbid: challenge"),
    "many-counters": house_with(
        "phones",
        "forbid: [complete, respond], when: [times_this_round >= 0, last_place != last_winner]",
        "forbid: [pick, unfollow], when: [times_this_game > times_this_round]",
    ),
    "thirty-players": house_with("phones", "forbid: sit_out, when: players >= 30"),
}
for key, ruleset in RULESETS.items():
    HOUSES[f"{key}-gallery"] = HouseRules(key, rules=gallery_of(ruleset))
    HOUSES[f"{key}-numbers-1"] = with_random_rules(key, 5, 0, number=1)
    HOUSES[f"{key}-numbers-999"] = with_random_rules(key, 5, 1, number=999)
    HOUSES[f"{key}-20-rules"] = with_random_rules(key, 20, 2)
    HOUSES[f"{key}-100-rules"] = with_random_rules(key, MOST_RULES, 3)
    HOUSES[f"{key}-100-rules-numbers-999"] = with_random_rules(key, MOST_RULES, 4, number=999)
    # These seldom apply, so nothing is cut short.
    rare = [f"forbid: draw, when: times_this_game > {n + 50}" for n in range(MOST_RULES)]
    HOUSES[f"{key}-100-rare-rules"] = house_with(key, *rare)


def timed(action, *arguments):
    start = process_time()
    action(*arguments)
    return process_time() - start


def puzzle_taps(page, game):
    for number in range(PUZZLES):
        yield timed(page.go, f"puzzle/{game}" if number % 3 else f"puzzle/{game}/{number}")
        yield timed(page.tap, page.buttons[0])
    yield timed(page.go, f"ready/{game}")


def lesson_taps(page, game):
    for listing in course(game):
        yield timed(page.go, f"learn/{game}/{listing.slug}")
        lesson = page.app.screen.lesson
        while not lesson.finished:
            yield timed(page.tap, "Continue" if lesson.solved else lesson.solution().label)


@pytest.fixture(scope="module")
def ordinary():
    """The mean of the taps in a puzzle by the book, once everything is loaded."""
    page = Driver()
    for game in RULESETS:
        page.go(f"puzzle/{game}")
        page.go(f"learn/{game}/quick-start")
    return mean(puzzle_taps(page, "like"))


@pytest.fixture(autouse=True)
def fresh_heap():
    """A kernel has one table's rules, so no tap pays for collecting the other cases' tables."""
    gc.collect()
    gc.freeze()
    yield
    gc.unfreeze()


def assert_quick(taps, ordinary):
    slowest = max(taps)
    print(f"\nslowest tap: {slowest:.2f} s, {slowest / ordinary:.0f} times {ordinary:.3f} s")
    assert slowest <= MOST_TIMES_SLOWER * ordinary


@pytest.mark.parametrize("taps", [puzzle_taps, lesson_taps])
@pytest.mark.parametrize("house", HOUSES.values(), ids=HOUSES)
def test_under_house_rules(house, taps, ordinary):
    assert_quick(taps(Driver(houses={house.game: house}), house.game), ordinary)


def test_a_list_of_200_lessons(tmp_path, ordinary):
    text = (SCENARIOS / "like/lessons/00-quick-start.yaml").read_text("utf-8")
    for number in range(200):
        own = text.replace("Quick start", f"Lesson {number}")
        (tmp_path / f"{number}.yaml").write_text(own, "utf-8")
    page = Driver("table")
    page.visit.own_lessons = tmp_path
    taps = [timed(page.go, route) for route in ("own", "own/7.yaml", "learn", "own")]
    assert "Lesson 199" in page.text
    print(f"\nfirst visit: {taps[0]:.2f} s, a later one: {taps[-1]:.2f} s")
    assert_quick(taps, ordinary)
