"""The example rules and cards: their edge cases, and their place in the editor's gallery."""

import pytest

from tests.helpers import ROOT, RULESETS, example_cases
from tests.own_rules.clubs import house_with
from tutor.files.house_rules import load_house_rules
from tutor.files.own_rules import gallery_of
from tutor.files.packs import load_pack
from tutor.play.match import Match
from tutor.scenario.check import replay

EXAMPLES = ROOT / "examples"


@pytest.mark.parametrize("game", RULESETS)
def test_each_edge_case_goes_as_it_expects(game):
    problems = {case.file: replay(case).problems for case in example_cases(game)}
    assert {file: found for file, found in problems.items() if found} == {}


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("rules/*/*.yaml")), ids=lambda p: p.stem)
def test_a_rule_has_a_case_and_is_in_the_gallery(path):
    (house,) = load_house_rules(path).values()
    gallery = gallery_of(house.ruleset)
    assert house.rules == tuple(r for r in gallery if r.id.partition(".")[0] == path.stem)
    assert (EXAMPLES / "cases" / house.game / path.name).exists()


def test_each_card_has_a_case_whose_verdicts_name_it():
    _, pack = load_pack(EXAMPLES / "cards/like.yaml", [RULESETS["like"]])
    reports = {case.file: replay(case) for case in example_cases("like")}
    assert pack.practice
    for card in pack.cards:
        report = reports[str(EXAMPLES / f"cases/cards/{card.name.lower().replace(' ', '-')}.yaml")]
        verdicts = [step.verdict for step in report.steps]
        resting = [v for v in verdicts if card.name in {rule.card for rule in v.card_rules}]
        assert resting, card.name
        assert all(card.name in verdict.reason for verdict in resting)


@pytest.mark.parametrize(
    ("rules", "most"),
    [
        (["set: friend_cost, to: 0, when: [player.friends = 0]"], 1),
        (["set: friend_cost, to: 0"], 4),  # the goal
        (["set: friend_cost, to: usual - 5"], 0),
        (["set: friend_cost, to: 0", "set: friend_cost, to: usual - 1"], 4),
    ],
)
def test_only_a_plain_zero_makes_a_friend_free(rules, most):
    given = {"phase": "new_friends", "fans": {"Ana": 0}, "launched": ["Ana"]}
    game = Match.start(house_with("like", *rules), ["Ana", "Ben", "Cho"], given=given)
    assert not game.play("buy", "Ana", count=most + 1)
    assert most == 0 or game.play("buy", "Ana", count=most)


def test_a_vote_repeats_no_rule_until_it_decides_the_card():
    (house,) = load_house_rules(EXAMPLES / "rules/phones/vote.yaml").values()
    game = Match.start(house, ["Ana", "Ben", "Cho"], given={"influencer": "Ana"}, deal=False)
    game.play("draw", "Ana", type="like")
    assert all([game.play("respond", "Ben"), game.play("respond", "Cho"), game.play("reveal")])
    votes = [("Ana", "Ben"), ("Ben", "Cho"), ("Cho", "Ben")]
    said = [game.play("call", by, rule="vote", target=target).headline for by, target in votes]
    assert said[0] == "Ana calls “Vote” on Ben. Ben's count of votes is now 1."
    assert "Ben wins the card" in said[-1]
