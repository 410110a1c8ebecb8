"""`verify` and `what-if` say only what they showed, however far off a rule's condition is."""

import json
from dataclasses import replace
from random import Random

import pytest

from tests.helpers import ROOT, RULESETS, run
from tests.own_rules.clubs import file_with, house_with
from tests.ui.driver import Driver
from tutor.analysis.scenarios import opening, read_back
from tutor.analysis.simulation import RANDOM_BOTS
from tutor.analysis.verifier import Verifier
from tutor.analysis.verifier.goals import Goal
from tutor.analysis.verifier.inspection import Inspection
from tutor.analysis.verifier.random_games import RandomGames
from tutor.analysis.verifier.starts import StartBuilder
from tutor.analysis.what_if import WhatIf
from tutor.analysis.what_if.differences import shortest_difference
from tutor.analysis.work import finished
from tutor.files.house_rules import HouseRules, load_house_rules
from tutor.files.own_rules import gallery_of
from tutor.scenario.check import replay

ALL_ON_FOUR = "forbid: draw, when: [players >= 5, fewest_cards >= 4]"
TEN_ROUNDS = "after: round_ends, when: [round >= 10], effects: [{do: end_game}]"


def aimed_games(house, games=16, rule=None):
    """Yield the results so far of the games aimed at a rule, so that a test can stop."""
    search = RandomGames(house, rule or house.rules[0], games)
    for _ in search.work():
        yield search.result()
    yield search.result()


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("phones", ["forbid: draw, when: [players >= 25, round = 77]"]),
        ("phones", ["forbid: draw, when: [times_this_game >= 15]"]),
        ("phones", ["forbid: draw, when: [by = Zed, players = 7, round = 33, upgrades = 2]"]),
        ("phones", ["forbid: draw, when: [most_cards >= fewest_cards + 4, round < 8]"]),
        ("phones", ["forbid: pick, when: [target = last_winner, target.cards = 4, players > 8]"]),
        (
            "phones",
            [
                "forbid: respond, when: [round >= 30, by = Zed]",
                "forbid: sit_out, when: [by.cards >= 3, players >= 7]",
            ],
        ),
        ("like", ["forbid: pass_keyboard, when: [round >= 500]"]),
        ("like", ["forbid: draw, when: [fewest_friends >= 2, players = 8]"]),
        ("like", ["forbid: next_phase, when: [winner.fans >= 30, loser.friends = 3]"]),
        ("like", ["forbid: pass_keyboard, when: [times_this_game >= 6, by = Zed]"]),
    ],
    ids=str,
)
def test_a_game_that_gets_stuck_only_far_from_the_opening_is_found(game, rules):
    results = aimed_games(house_with(game, *rules))
    stuck = next(f for found in results for f in found.findings if f.property == "never_stuck")
    report = replay(read_back(stuck.scenario, {}))
    assert report.ok
    assert report.game.position.phase != "over"
    assert all(offer.aside for offer in report.game.offers())


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        *((game, rule) for game, ruleset in RULESETS.items() for rule in gallery_of(ruleset)),
        *(
            ("like", house_with("like", rule).rules[0])
            for rule in (
                "forbid: launch, when: [count > 30]",
                "forbid: play, when: [target = troll]",
            )
        ),
    ],
    ids=lambda value: getattr(value, "id", value),
)
def test_a_sound_rule_is_seen_to_apply(game, rule):
    family = [one for one in gallery_of(RULESETS[game]) if one.family == rule.family]
    house = HouseRules(game, rules=tuple(family or [rule]))
    found = next(one for one in aimed_games(house, rule=rule) if one.applied)
    assert found.findings == ()


def test_rules_that_no_real_game_brings_together_are_no_fault():
    house = house_with(
        "phones",
        "forbid: sit_out, when: [round <= 2]",
        "forbid: respond, when: [by.cards >= 4, challenge = like]",
    )
    *_, found = aimed_games(house, games=8)
    assert (found.applied, found.findings) == ({house.rules[0]}, ())


@pytest.mark.parametrize(
    "rules",
    [["forbid: draw, when: [most_cards >= 5]"], ["forbid: draw, when: [round > 10]", TEN_ROUNDS]],
    ids=str,
)
def test_no_start_is_built_beyond_the_end_of_the_game(rules):
    house, dice = house_with("phones", *rules), Random(0)
    setup = opening(house, 3)
    goal = Goal(setup.table, house.rules[:1], dice)
    start = StartBuilder(setup, goal, dice).build(varied=True)
    assert goal.distance(start.position) == 1


def test_verify_shows_a_stuck_game_with_its_last_position(write):
    done = run(
        "verify", "phones", "--quick", "--house-rules", write(file_with("phones", ALL_ON_FOUR))
    )
    assert (done.returncode, done.stdout.splitlines()[0]) == (1, "Result: refuted")
    assert "cards: Ana 4, Ben 4, Cho 4, Dev 4, Eli 4" in done.stdout
    assert "proved" not in done.stdout


def test_a_rule_that_never_applies_leaves_the_result_unknown(write):
    club = write(file_with("phones", "waive: phones.like.respond, when: [by != influencer]"))
    done = run("what-if", club, "--games=30", "--json")
    found = json.loads(done.stdout)
    verification = found["verification"]
    assert (done.returncode, verification["holds"], verification["result"]) == (1, False, "unknown")
    assert [finding["property"] for finding in verification["findings"]] == ["rules_apply"]
    assert (found["breaks"], found["scenarios"]) == (False, [])


def test_a_stuck_game_among_the_bots_overturns_a_search_that_found_nothing():
    study = WhatIf(house_with("phones", "forbid: draw, when: [round = 3]"), RANDOM_BOTS, 4)
    study.verification = finished(Verifier(study.house, "quick").conclude([]))
    assert study.verdict == "That is unknown."
    finished(study.simulate(2))
    (stuck,) = study.verification.findings
    assert (study.verdict, stuck.scenario["expect"]["round"]) == ("Yes.", 3)


def test_the_page_draws_the_position_where_play_stops():
    page = Driver("explore/phones/what-if", houses={"phones": house_with("phones", ALL_ON_FOUR)})
    while "Searching for faults" in page.text:
        page.tick()
    page.tick()
    shown = page.text.partition("Nobody has a move that takes the game on")[2]
    assert "<svg" in shown.partition("See the game that shows it")[0]
    assert "Proved" not in page.text
    assert "At this table:" in page.text


def faults_in(house, packs=(), most=400):
    """Return what short searches find, as (property, status). Most of them are cut short."""
    verifier = Verifier(house, "quick", packs)
    verifier.tables = [replace(bounds, most_positions=most) for bounds in verifier.tables]
    searches = list(map(verifier.search, range(verifier.searches)))
    for search in searches:
        list(search.work(None if isinstance(search, Inspection) else most))
    return {(f.property, f.status) for search in searches for f in search.result().findings}


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("like", ["forbid: play, when: [exists(countdown)]", "set: fewest_players, to: 4"]),
        (
            "like",
            [
                "after: challenge, effects: [{do: take_back_losers}]",
                "after: buy, effects: [{do: steal_friends, from: by.left}]",
                "forbid: pass_keyboard, when: [deck = 0]",
            ],
        ),
        ("like", ["forbid: pass_keyboard, when: [by.hand > 1]"]),
        (
            "phones",
            [
                "call: Ready, when: [by.counters.ready = 0], effects: [{do: add, counter: ready}]",
                "forbid: draw, when: [any(p.counters.ready = 0)]",
                "after: draw, effects: [{do: reset, counter: ready, who: everyone}]",
            ],
        ),
    ],
    ids=["forbidden inputs", "pieces and the deck", "play a card first", "call first"],
)
def test_what_the_small_tables_assume_makes_no_false_fault(game, rules):
    assert faults_in(house_with(game, *rules), most=150) == set()


def test_a_rule_that_fails_only_with_a_lowered_goal_is_no_fault(monkeypatch):
    monkeypatch.setattr("tutor.analysis.verifier.endings._STEPS_A_SEARCH", 500)
    house = house_with("like", "forbid: buy, when: [count < 2]")
    house = house.overridden({"buy_past_goal": False, "friends_to_end": 2}, ())
    search = Inspection(house, replace(Verifier(house, "quick").tables[0], most_positions=30))
    list(search.work())
    assert search.result().findings == ()


def test_a_pack_is_verified_card_by_card(write):
    pack = write(
        """game: like
name: Ours
cards:
  - {name: Gift, kind: post, only_when: [you.fans > 20], effects: [{do: gain_fans}]}
  - {name: Dud, kind: post, only_when: [you != you], effects: [{do: draw_cards}]}
  - {name: Hog, kind: profile, while_in_play: [{forbid: pass_keyboard, when: [by = you]}]}
""",
        "pack.yaml",
    )
    done = run("verify", "like", "--quick", "--json", "--max-positions=300", "--pack", pack)
    found = json.loads(done.stdout)
    said = {finding["property"]: finding["message"] for finding in found["findings"]}
    assert "“Hog”" in said["never_stuck"]
    assert ["Dud" in f["message"] for f in found["findings"] if f["property"] == "rules_apply"] == [
        True
    ]
    assert "proved" not in found["properties"].values()


@pytest.mark.parametrize(
    "name", ["like/teams", "like/duel", "phones/first-out", "like/winner-trolls"]
)
def test_the_game_that_differs_passes_by_the_book_and_fails_at_the_table(name):
    (house,) = load_house_rules(ROOT / f"examples/rules/{name}.yaml").values()
    found = finished(shortest_difference(house))
    assert (found is None) == (name == "like/duel")
    if found:
        assert replay(read_back(found.scenario, {})).ok
        assert not replay(read_back(found.scenario, {house.game: house})).ok
