from random import Random

import pytest

import tutor
from tests.helpers import RULESETS, SCENARIOS, THREE
from tests.own_rules.clubs import house_with
from tutor.analysis.moves import any_move
from tutor.analysis.scenarios import read_back
from tutor.analysis.simulation import RANDOM_BOTS, GameResult, Simulation
from tutor.analysis.what_if import WhatIf
from tutor.analysis.what_if.changes import change_in
from tutor.analysis.what_if.differences import shortest_difference
from tutor.analysis.what_if.effect import effect_of, in_words
from tutor.analysis.work import finished
from tutor.files.house_rules import HouseRules
from tutor.files.packs import practice_pack
from tutor.play.game import match_of
from tutor.scenario.check import replay
from tutor.scenario.scenario import load_scenario

CHANGES = [
    (game, key, value)
    for game, ruleset in RULESETS.items()
    for key, option in ruleset.rulebook.options.items()
    if not ruleset.rulebook.options[key].clock
    for book in [getattr(ruleset.book(3), key)]
    for value in option.other_than(book) or [book - 1, book + 1]
]


def difference(game, **options):
    return finished(shortest_difference(HouseRules(game, options=options)))


@pytest.mark.parametrize(("game", "key", "value"), CHANGES)
def test_each_option_has_a_game_that_the_book_passes_and_the_house_rule_fails(game, key, value):
    scenario = difference(game, **{key: value}).scenario
    assert replay(read_back(scenario, {})).ok
    house = HouseRules(game, options={key: value})
    report = replay(read_back(scenario, {game: house}))
    assert not report.ok
    assert not any(step.problems for step in report.steps[:-1])
    reading = SCENARIOS / game / "readings" / f"{key}.yaml"
    longest = len(load_scenario(reading, {}).steps) if reading.exists() else 3
    assert len(scenario["steps"]) <= longest


def test_the_shortest_of_several_differences_is_the_one_given():
    found = difference("like", ties_go_to="tagged", friend_cost=2)
    assert [step["do"] for step in found.scenario["steps"]] == ["buy"]


def test_a_number_that_differs_only_at_a_big_table_is_shown_at_one():
    assert len(difference("like", friends_to_end=4).scenario["players"]) == 7


def test_a_clock_changes_no_verdict():
    assert difference("like", countdown_seconds=5) is None


def test_a_scenario_changes_at_its_first_move_that_goes_otherwise():
    house, cases = (
        HouseRules("like", options={"ties_go_to": "tagged"}),
        SCENARIOS / "like/edge-cases",
    )
    assert change_in(cases / "tie-goes-to-the-troll.yaml", house).move == 3
    assert change_in(cases / "three-fans-a-friend.yaml", house) is None
    assert change_in(SCENARIOS / "phones/edge-cases/deck-runs-out.yaml", house) is None


def games(rng, rounds=8, favourite=0.25):
    def one():
        first = rng.randrange(4)
        place = 0 if rng.random() < favourite else rng.randint(1, 3)
        return GameResult(0, rng.randint(1, 2 * rounds - 1), first, ((first + place) % 4,))

    return [one() for _ in range(100)]


def test_the_intervals_hold_the_truth_and_luck_is_seldom_called_a_change():
    rng = Random(0)
    effects = [effect_of(games(rng), games(rng), 4, "First") for _ in range(200)]
    lengths, shares = zip(
        *((e.rounds.at_this_table, e.seats[0].by_the_book) for e in effects), strict=True
    )
    assert 180 <= sum(e.low <= 8 <= e.high for e in lengths) <= 198
    assert 180 <= sum(e.low <= 0.25 <= e.high for e in shares) <= 198
    assert sum(any(c.clear for c in (e.rounds, *e.seats)) for e in effects) <= 20


def test_a_real_change_is_put_in_words():
    rng = Random(0)
    said = in_words(effect_of(games(rng), games(rng, 4, 0.7), 4, "First Troll"))
    assert said[0].startswith("Games are shorter")
    assert said[1].startswith("First Troll wins more often")


def test_every_offer_is_as_likely_as_another_however_many_moves_it_stands_for():
    given = {"phase": "discussion", "fans": 9, "hands": 0, "profiles": None}
    game, dice = tutor.Game("like", THREE, given=given), Random(0)
    offers = match_of(game).table.offers(match_of(game).now)
    picked = [any_move(match_of(game).table, dice, match_of(game).now).word() for _ in range(3000)]
    assert picked.count("challenge") == pytest.approx(3000 / len(offers), rel=0.15)


@pytest.mark.parametrize(("minutes", "rounds", "ends"), [(9, 3, True), (None, 5, False)])
def test_a_timer_ends_a_simulated_game_or_it_is_given_up(minutes, rounds, ends, monkeypatch):
    monkeypatch.setattr("tutor.analysis.simulation.MOST_ROUNDS", 5)
    house = HouseRules("like", options={"timer_only": True, "timer_minutes": minutes})
    result = Simulation(house, 3, RANDOM_BOTS, "0").play(0)
    assert (result.rounds, bool(result.winners)) == (rounds, ends)


def test_a_pack_is_played_with_on_both_sides():
    pack = practice_pack(RULESETS["like"])
    study = WhatIf(house_with("like", "forbid: whats_up"), RANDOM_BOTS, 4, packs=[pack])
    assert study.book.table.packs == study.own.table.packs == (pack,)
    finished(study.compare())
    assert read_back(study.differences[""].scenario, {}).setup.table.packs
