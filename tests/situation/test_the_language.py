"""Questions, rulings, odds and lessons under the example rules and cards, and others like them."""

import re
from pathlib import Path

import pytest

import tutor
from tests.own_rules.clubs import house_with
from tests.situation.test_disagreements import from_the_game
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.direct.kinds import Reading
from tutor.files.house_rules import house_rules_of
from tutor.games.like.questions.buying import onlookers, purchases
from tutor.games.like.questions.payout import payout
from tutor.games.like.questions.walls import Walls
from tutor.learn.catalogue import course, open_lesson
from tutor.learn.puzzles.generate import make_puzzle
from tutor.play.game import match_of
from tutor.session.referee.setup_card import setup_card

EXAMPLES = Path(__file__).parents[2] / "examples"
THREE = ["Ana", "Ben", "Cho"]
SEATED = {"seat": "Al,Bo,Cy", "troll": "Cy"}
RAISE = {"role": "troll", "fans": 9, "count": 2}
LIKE_PLAY = {"phase": "discussion", "role": "troll"}


def like(rule):
    path = EXAMPLES / "rules/like" / f"{rule}.yaml"
    return house_with("like", rule) if ":" in rule else house_rules_of("like", path)


def worked(house, kind, facts):
    return Worked(Reading(kind, {key: str(value) for key, value in facts.items()}), house)


@pytest.mark.parametrize(
    ("rule", "kind", "facts", "answer"),
    [
        ("rising-price", "price", {"wanted": 2, "Friends Buyer": 1}, "9"),
        ("child-price", "price", {"role child Buyer": "yes"}, "2"),
        ("one-friend", "most-friends", {"fans": 9}, "1"),
        ("wall-limit", "launch", RAISE | {"Fans Troll wall": 4}, "no"),
        ("winner-trolls", "next-troll", SEATED | {"won by": "Bo"}, "Bo"),
        ("quiet-countdown", "play", LIKE_PLAY | {"during": "countdown"}, "no"),
        ("duel", "players", {"players": 2}, "yes"),
        ("set: friends_to_end, to: players * 4", "goal", {"players": 5}, "20"),
        ("set: hand_limit, to: usual + 2", "hand-limit", {}, "6"),
        ("set: reward_limit, to: usual * 2", "most-reward", {"rival_wall": 3}, "6"),
        ("set: starting_fans, to: players + 1", "starting-fans", {"players": 5}, "6"),
        ("forbid: play, when: card_kind = profile", "play", LIKE_PLAY | {"card": "profile"}, "no"),
        (
            "forbid: challenge, when: count > round * 2",
            "launch-limit",
            {"bound": "most", "fans": 20, "round": 7, "side": "troll"},
            "14",
        ),
    ],
)
def test_the_answer_follows_the_rule_and_rests_on_it(rule, kind, facts, answer):
    found = worked(like(rule), kind, facts)
    assert (found.answer, found.basis) == (answer, "house_rule"), found.said
    assert any(cited.startswith("house.") for cited in found.rules)


@pytest.mark.parametrize(
    ("rule", "kind", "facts", "asked"),
    [
        ("child-price", "price", {}, "the role “child”"),
        ("wall-limit", "launch", RAISE, "on a Wall"),
        ("quiet-countdown", "play", LIKE_PLAY, "Countdown running"),
        ("winner-trolls", "next-troll", SEATED, "Who won"),
        ("forbid: launch, when: by.fans / 7 = 5", "launch", {"role": "troll"}, "Fans"),
        ("forbid: launch, when: count(p.friends > 0) = 7", "launch", RAISE, "players"),
        ("forbid: launch, when: by.left = tagged", "launch", RAISE, "left"),
        ("forbid: launch, when: deck = 40", "launch", RAISE, "deck"),
        ("forbid: launch, when: 'by.profile = \"Magpie\"'", "launch", RAISE, "Magpie"),
        ("forbid: buy, when: by.lost", "buy", {"launched": "yes", "fans": 3}, ""),
        ("after: take_fan, effects: [{do: flip_for_fans}]", "free-fans", {"fans": 0}, "chance"),
    ],
)
def test_a_fact_that_only_the_rule_reads_is_asked_for(rule, kind, facts, asked):
    found = worked(like(rule), kind, facts)
    assert found.answer is None
    assert asked in found.needs


@pytest.mark.parametrize(
    ("rule", "kind", "facts", "answer"),
    [
        ("wall-limit", "countdown", {}, "yes"),
        ("wall-limit", "reward", {"reward": 3, "rival_wall": 5}, "yes"),
        ("teams", "price", {}, "3"),
        ("duel", "goal", {"players": 2}, "4"),
        ("all-losers", "breaks", {"action": "launch"}, "no"),
    ],
)
def test_a_rule_that_is_not_in_the_way_asks_nothing(rule, kind, facts, answer):
    found = worked(like(rule), kind, facts)
    assert found.answer == answer, found.said
    assert found.basis != "house_rule"


def test_a_goal_that_is_set_in_game_of_phones():
    house = house_rules_of("phones", EXAMPLES / "rules/phones/child-goal.yaml")
    roles = ({}, {"role child Player": "yes"}, {"role child Player": "no"})
    assert [worked(house, "goal", role).answer for role in roles] == [None, "3", "5"]
    assert "A child wins at 3 cards." in [step.house_rule for step in setup_card(4, house).steps]


def won_by_the_troll():
    walls = Walls()
    walls.troll.likes, walls.tagged.losers = 2, 2
    return walls


def test_a_flip_after_the_payout_is_asked_for():
    house = like("after: discussion_ends, effects: [{do: flip_for_fans, who: loser, count: 2}]")
    walls = won_by_the_troll()
    needed = payout(walls, house).outcome.needs
    assert "chance" in needed.ask
    assert payout(walls, house, {needed.key: "2"}).shares[walls.tagged].collects == 2


def test_a_game_that_ends_only_if_someone_holds_back():
    house = like("set: friends_to_end, to: 'most(p.friends if p != player) + 1'")
    walls = won_by_the_troll()
    walls.tagged.hand = 3
    assert purchases(walls, onlookers(1), house).headline == "The game can end"


def with_cards(**given):
    return tutor.Game("like", THREE, given=given, packs=[EXAMPLES / "cards/like.yaml"])


def test_the_referees_game_heeds_a_card_in_play():
    profiles = {"Ana": "Bargain Hunter", "Ben": "Private Account"}
    game = with_cards(phase="discussion", fans=3, profiles=profiles)
    assert from_the_game(game, "challenge", "can ana tag ben") == "no"
    match = match_of(with_cards(phase="new_friends", fans=2, launched=THREE, profiles=profiles))
    found = Worked(Reading("buy", {"who": "Ana"}), match.setup.house, InHand(match))
    assert (found.answer, found.basis) == ("yes", "card")


def test_the_next_troll_waits_for_the_discussion_that_names_them():
    house = EXAMPLES / "rules/like/winner-trolls.yaml"
    game = tutor.Game("like", THREE, given={"phase": "discussion", "fans": 1}, house_rules=house)
    assert game.play("challenge", "Ana", target="Cho", losers=1)
    assert game.play("launch", "Cho", likes=1)
    assert from_the_game(game, "next-troll", "") is None
    assert game.play("whats_up", "Cho")
    assert game.play("nothin", "Ana")
    assert from_the_game(game, "next-troll", "") == "Cho"


def test_the_odds_heed_a_card_in_play():
    def losses(profile):
        game = with_cards(phase="discussion", fans=1, profiles={"Ben": profile})
        assert game.play("challenge", "Ana", target="Ben", likes=1)
        ends = tutor.outcomes(game).nodes(data="payout")
        return {paid["Ben"] for _, paid in ends if paid}

    assert (losses("Good Sport"), losses("Bargain Hunter")) == ({0}, {-1})


def test_no_puzzle_or_lesson_states_a_price_that_a_rule_has_changed():
    house = like("rising-price")
    texts = [make_puzzle("like", seed, house=house).reminder for seed in (19, 32, 45)]
    for listing in course("like"):
        edition = open_lesson(listing.path, {"like": house}).edition
        texts += [stop.step.say for stop in edition.stops] + [one.text for one in edition.learned]
    stated = [text for text in texts if re.search("Friend costs? 3|3 Fans (for )?(a|each) ", text)]
    assert stated
    assert all("plus 1" in text for text in stated)


def test_allies_whom_a_rule_reads_are_asked_about_until_there_is_an_answer():
    rule = {"id": "crowd", "text": "Not in a crowd.", "forbid": "countdown"}
    rule["when"] = "count(p.wall > 0) > 2"
    house = house_rules_of("like", {"game": "like", "rules": [rule]})
    told = {"role": "troll", "more allies": "yes", "players": "3"}
    assert Worked(Reading("countdown", told), house).needs == "Whom does Onlooker help?"
    answers = (
        Worked(Reading("countdown", told | {"Onlooker helps": side}), house).answer
        for side in ("nobody", "tagged")
    )
    assert list(answers) == ["yes", "no"]
