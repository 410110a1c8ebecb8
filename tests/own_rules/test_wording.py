"""Rules and cards, read back in plain words."""

from random import Random

import pytest

from tests.helpers import ROOT, RULESETS
from tests.own_rules.clubs import house_with
from tests.own_rules.random_rules import random_rules
from tutor.engine.own.rule import FEWEST_PLAYERS, MOST_PLAYERS
from tutor.engine.own.wording import read_back
from tutor.engine.words import fields_in
from tutor.files.club import Club
from tutor.files.house_rules import read_house_rules
from tutor.files.packs import load_pack, read_pack
from tutor.files.tree import from_python
from tutor.web.pages import Pages

LIKE = RULESETS["like"]


def reading(rule):
    return read_back(LIKE.language, house_with("like", rule).rules[0])


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("by.fans = 0", "they have no Fans"),
        ("not by.launched", "they have not Launched this round"),
        ("times_this_game >= 2", "they have done so at least 2 times earlier this game"),
        ("by.role = target.role", "the acting player has a role in common with the target"),
        ("3 < target.hand", "the target has more than 3 cards in hand"),
        ("not exists(tagged)", "there is no Tagged User"),
        ("not answered", "the Tagged User has not answered the Challenge"),
        ("by.role != red", "they do not have the role “red”"),
        ("not by.lost", "they were not on the losing side"),
        ("not exists(countdown)", "no Countdown is running"),
        (
            "all(p.fans > target.fans if p != target)",
            "every player other than the target has more Fans than the target",
        ),
        ("all(not p.launched)", "no player has Launched this round"),
        (
            "any(p.fans > p.friends)",
            "for at least one player X, X's Fan count is more than X's Friend count",
        ),
        ("count(p.role = red) > 1", "the number of players who have the role “red” is more than 1"),
        ("(round + 1) * 2 > 7", "(the round plus 1) times 2 is more than 7"),
    ],
)
def test_a_condition(when, words):
    assert reading(f"forbid: challenge, when: ['{when}']") == f"Nobody may Challenge when {words}."


def test_the_example_cards():
    cards = load_pack(ROOT / "examples/cards/like.yaml", [LIKE])[1].cards
    said = {card.name: card.read_back(LIKE.language) for card in cards}
    assert said["Swap Meet"] == "You swap hands with another player of your choice."
    assert said["Crowd Pleaser"] == "You gain 1 Fan for each Like that you have on a Wall."
    assert said["Private Account"] == "Nobody may Challenge when you are the target."
    assert said["Bargain Hunter"] == "The price of your next Friend is the usual number minus 1."


def test_the_others_are_said_to_be_other_than_whom():
    effects = "effects: [{do: gain_fans, who: others}]"
    assert "each player other than the buyer gains" in reading(f"after: buy, {effects}")


def test_the_rule_page_reads_back_a_card_that_has_no_text():
    cards = [{"name": "<Fox>", "effects": [{"do": "draw_cards", "count": 2}]}]
    pack = read_pack(from_python({"name": "Ours", "cards": cards}), LIKE)
    page = Pages(Club(packs={"like": (pack,)}), "/").rules("like")
    assert "<b>&lt;Fox&gt;</b><br>Post · You draw 2 cards." in page


def test_conditions_that_differ_only_in_their_grouping_read_differently():
    a, b, c = "round > 1", "target.lost", "by.fans > 2"
    of_p, most = "p.fans > p.hand", "most(p.fans if p.hand > round"
    whens = [
        *(f"{a} and {b} or {c}", f"{a} and ({b} or {c})", f"not {a} and {b}", f"not ({a} and {b})"),
        *(f"all({of_p}) and {a}", f"all({of_p} and {a})", f"all({of_p} if {a})"),
        *(f"all({of_p} or {a})", f"all({of_p}) or {a}", f"not all({of_p})", f"all(not {of_p})"),
        *("not all(p.lost)", "all(not p.lost)", "any(not p.lost)", "all(p.lost if p.launched)"),
        *("all(p.lost and p.launched)", "all(p.lost) and all(p.launched)"),
        *(f"{most}) + 1 > 2", f"{most} + 1) > 2", f"{most}) - 1 > 2", f"{most} - 1) > 2"),
        *("count(p.fans > round) * 2 > 1", "count(p.fans > round * 2) > 1"),
        *("round - 1 - count > 0", "round - (1 - count) > 0", "round + 1 * count > 0"),
        *("(round + 1) * count > 0", "min(round, count) + 1 > 2", "min(round, count + 1) > 2"),
        *("1 + min(round, count) > 2", "min(1 + round, count) > 2"),
        *("round + most(p.fans) > 1", "most(round + p.fans) > 1", "most(p.fans + round) > 1"),
    ]
    readings = {reading(f"forbid: challenge, when: ['{when}']") for when in whens}
    assert len(readings) == len(whens)


@pytest.mark.parametrize("game", RULESETS)
def test_any_rule_is_a_whole_sentence_of_its_own(game):
    language, seen = RULESETS[game].language, {}
    for seed in range(3):
        written = {"game": game, "rules": random_rules(game, Random(seed), 100)}
        for rule in read_house_rules(from_python(written)).rules:
            said = read_back(language, rule)
            assert said[0].isupper() and said.endswith(".")  # noqa: PT018
            assert not {"{", "_"} & set(said)
            assert said.count("(") == said.count(")")
            meaning = rule.on, rule.each, rule.to, rule.when, rule.effects
            assert seen.setdefault(said, meaning) == meaning


def test_whatever_a_cards_owner_can_do_or_have_is_worded_for_them():
    for kind in LIKE.language.effects.values():
        assert bool(kind.yours) == ("{who}" in kind.words), kind.label
        assert fields_in(kind.yours or kind.words) == fields_in(kind.words) - {"who"}
    for name, number in LIKE.language.numbers.items():
        assert number.yours or name in (FEWEST_PLAYERS, MOST_PLAYERS)


@pytest.mark.parametrize("game", RULESETS)
def test_each_statement_has_its_opposite(game):
    for name, fact in RULESETS[game].language.facts.items():
        is_a_statement = fact.sort == "truth" and not fact.derived
        assert bool(fact.absent) == bool(fact.present or is_a_statement), name
