"""What the coach and the bots say and do under a table's own rules."""

import re
from collections import Counter
from random import Random

import pytest

from tests.helpers import THREE
from tests.learn.arena import act, answer, held_back
from tests.own_rules.clubs import house_with
from tests.own_rules.random_rules import random_rules
from tests.own_rules.test_odds import random_house
from tutor.engine.fields import MAX_COUNT
from tutor.files.house_rules import house_rules_of
from tutor.games.like.rules import moves as like
from tutor.play.match import Match
from tutor.session.by_game import practice_game
from tutor.session.saved import resumed, saved_form


def decisions(house, seed, players=4, most=150):
    """The game, each time that it waits for the human, who then plays by chance."""
    practice, rng = practice_game(house, players, "Sam", seed), Random(seed)
    for _ in range(most):
        if practice.over or practice.stuck:
            return
        if not practice.waiting:
            practice.skip()
            continue
        yield practice
        openings = [
            o for o in practice.view(0).openings if not practice.table.actions[o.kind].aside
        ]
        openings += getattr(practice.view(0), "debts", ())
        if practice.proposals_to(0):
            answer(practice, rng.random() < 0.5)
        elif held_back(practice) and (not openings or rng.random() < 0.3):
            practice.done(0)
        else:
            act(practice, rng.choice(openings).any_move(rng))


def test_the_coach_advises_only_legal_moves():
    tally = Counter()
    for seed in range(15):
        for practice in decisions(random_house(Random(seed)), seed, most=60):
            tip = practice.coach(0).odds()
            if advised := re.match(r"(?:Answer with|Raise by) (\d+)", tip):
                assert practice.trial(like.Launch(by=0, fans=int(advised[1]))).legal
            tally[tip.partition(" ")[0]] += 1
    assert tally["Answer"]
    assert tally["Unless"]


def test_the_coach_says_which_rule_leaves_it_no_advice():
    house = house_with("like", "after: nothin, effects: [{do: gain_fans}]")
    tips = {practice.coach(0).odds() for seed in range(3) for practice in decisions(house, seed)}
    assert tips - {""}
    for tip in tips - {""}:
        assert tip.startswith("There is no exact answer")
        assert "House rule: Our rule 0." in tip


@pytest.mark.parametrize("game", ["like", "phones"])
def test_the_coach_never_quotes_a_rule_of_the_book_that_an_own_rule_changes(game):
    sources = Counter()
    for seed in range(8):
        house = house_rules_of(game, {"game": game, "rules": random_rules(game, Random(seed), 3)})
        for practice in decisions(house, seed, most=50):
            source, _ = practice.coach(0).why()
            language = practice.game.ruleset.language
            if any(practice.coach(0).rule() in language.bears_on(rule) for rule in house.rules):
                assert source == "House rule"
            sources[source == "House rule"] += 1
    assert sources[True]
    assert sources[False]


def test_nobody_is_told_to_launch_for_the_right_to_buy_where_all_may_buy():
    told = 0
    for seed in range(3):
        for practice in decisions(house_with("like", "waive: like.friends.eligible"), seed):
            assert not any(practice.views.of(seat).must_launch_to_buy for seat in range(4))
            if practice.coach(0).rule() == "like.friends.eligible":
                assert practice.coach(0).why() == ("House rule", "Our rule 0.")
                told += 1
    assert told


def test_a_game_with_more_fans_than_a_move_may_name_is_played_and_saved():
    gain = "{do: gain_fans, who: player, count: 999}"
    house = house_with("like", f"after: draw, each: player, effects: [{gain}]")
    *_, practice = decisions(house, 0, players=8, most=80)
    assert max(practice.game.now.fans) > MAX_COUNT
    assert any(move.get("count") == MAX_COUNT for move in saved_form(practice)["game"]["steps"])
    assert resumed(saved_form(practice)).game.now == practice.game.now


def test_no_offer_starts_above_what_a_move_may_name():
    house = house_with(
        "like",
        "after: challenge, effects: [{do: gain_fans, who: target, count: 999}]",
        "forbid: launch, when: [count = 999]",
    )
    game = Match.start(house, THREE, given={"phase": "discussion", "fans": 5})
    assert game.play("challenge", "Ana", target="Ben", likes=1)
    launches = [offer.choices["fans"] for offer in game.offers("Ben") if offer.do == "launch"]
    assert launches == [range(1, MAX_COUNT)]
