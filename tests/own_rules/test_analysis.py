"""`verify`, `what-if` and the graph under own rules."""

import json
from random import Random

import pytest

import tutor
from tests.helpers import THREE, run
from tests.own_rules.clubs import file_with, house_with
from tutor.analysis.moves import every_move
from tutor.analysis.playouts import Playout
from tutor.analysis.routes import route
from tutor.analysis.scenarios import opening
from tutor.analysis.trial import trial
from tutor.analysis.verifier import Verifier
from tutor.analysis.work import finished


@pytest.mark.parametrize(
    ("game", "rule", "moves"),
    [
        ("phones", "forbid: pick, when: [target = last_winner]", 7),
        ("phones", "forbid: draw, when: [times_this_game >= 1]", 6),
        ("phones", "forbid: draw, when: [round = 40]", 0),
        ("phones", "forbid: draw, when: [upgrades >= 6]", None),
        ("phones", "forbid: draw, when: [by = Zed, players >= 6]", None),
        ("like", "forbid: draw, when: [by.friends >= 2]", None),
    ],
)
def test_a_rule_that_can_stop_play_is_shown_by_a_game(game, rule, moves, write):
    club = write(file_with(game, rule), "club.yaml")
    done = run("verify", game, "--quick", "--json", "--house-rules", club)
    (stuck,) = [f for f in json.loads(done.stdout)["findings"] if f["property"] == "never_stuck"]
    assert (done.returncode, "house.r0" in stuck["message"]) == (1, True)
    assert moves in (None, len(stuck["scenario"]["steps"]))
    assert all(offer.aside for offer in tutor.load(write(json.dumps(stuck["scenario"]))).offers())


def test_harmless_rules_hold():
    house = house_with(
        "like",
        "forbid: challenge, when: [target = last_tagged]",
        "forbid: buy, when: [by.hand < 2]",
        "after: launch, when: [times_this_round = 0], effects: [{do: change_wall, likes: 1}]",
    )
    found = finished(Verifier(house, "quick").work())
    assert (found.holds, set(found.properties.values())) == (True, {"no fault found"})


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("like", "forbid: challenge, when: [target = last_tagged]"),
        ("like", "forbid: buy, when: [by = loser]"),
        ("like", "forbid: challenge, when: [target = Ben, round > 2]"),
        ("like", "forbid: countdown, when: [times_this_game > 1]"),
        ("phones", "forbid: respond, when: [by = last_winner]"),
        ("phones", "forbid: sit_out, when: [by = Ben, round >= 3]"),
    ],
)
def test_positions_that_are_taken_for_one_have_as_many_moves(game, rule):
    house = house_with(game, rule)
    abstract, setup = Verifier(house, "quick").tables[0].abstract, opening(house, 3)
    games = [Playout(setup.table, setup.position, Random(seed)) for seed in range(4)]

    def kinds(position):
        # An Agreement that promises nothing is forgotten, and cannot be honoured.
        moves = [m for m in every_move(setup.table, position) if m.word() != "honor"]
        return sorted(m.word() for m in moves if not setup.table.actions[type(m)].aside)

    for step in (s for n, game in enumerate(games) for s in game.play_to_the_end(asides=n > 1)):
        assert kinds(abstract(setup.table, step.before)) == kinds(step.before)


def test_what_if_counts_each_rule_and_plays_it_by_itself(write):
    rules = ["forbid: sit_out", "after: card_won, effects: [{do: gain_cards, who: winner}]"]
    club = write(file_with("phones", *rules, "forbid: hold, when: [round > 99]"), "club.yaml")
    found = json.loads(run("what-if", club, "--games", 40, "--json").stdout)
    sitting, double, never = found["rules"]
    assert (sitting["share_of_games"], never["share_of_games"], never["effect"]) == (1, 0, None)
    assert double["effect"]["rounds"]["change"]["high"] < 0
    assert not sitting["effect"]["rounds"]["clear"]
    assert found["difference"]["at_this_table"]["rules"] == ["house.r0"]


def test_a_simulated_game_that_is_stuck_is_a_fault(write):
    club = write(file_with("like", "forbid: pass_keyboard"), "club.yaml")
    for bots in ("random", "sensible"):
        done = run(
            "simulate", "like", "--games=3", f"--bots={bots}", "--json", "--house-rules", club
        )
        found = json.loads(done.stdout)
        assert (done.returncode, found["unfinished"], found["stuck"]) == (1, 3, 3)
        game = tutor.load(write(json.dumps(found["findings"][0]["scenario"])))
        assert game.position.phase == "keyboard"


def test_the_graph_loses_closed_edges_and_gains_an_ending():
    table = house_with(
        "like", "forbid: countdown", "after: challenge, effects: [{do: end_game}]"
    ).table(THREE)
    assert not table.graph.has_edge("discussion.raising", "discussion.countdown")
    assert table.graph["discussion.tagged"]["over"]["rules"] == ("house.r1",)
    assert route(table, "discussion.raising", "discussion.countdown").forbidden_by == "house.r0"


@pytest.mark.parametrize(
    ("rule", "warning"),
    [
        ("forbid: launch, when: [count > 3]", ""),
        ("forbid: launch, when: [count < 2]", "This can stop the game"),
        ("forbid: launch, when: [count > 3, count < 2]", "This may never apply"),
        ("forbid: buy", "The game may never end"),
    ],
)
def test_a_trial_warns(rule, warning):
    house = house_with("like", rule)
    said = trial(house, house.rules[0]).warning
    assert (said.startswith(warning), bool(said)) == (True, bool(warning))
