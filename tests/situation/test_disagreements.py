"""Questions on which a feature once disagreed with the engine. They are model-written."""

import pytest

import tutor
from tests.helpers import RULESETS
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.direct.kinds import Reading
from tutor.asking.reading.in_hand import players_named
from tutor.files.house_rules import house_rules_of
from tutor.games.like.questions.buying import purchases
from tutor.games.like.questions.payout import payout
from tutor.games.like.questions.walls import Stake, Walls
from tutor.play.game import match_of

ONE_AT_A_TIME = {"forbid": "buy", "when": ["count > 1"]}
TWO_END_IT = {"after": "buy", "when": ["by.friends >= 2"], "effects": [{"do": "end_game"}]}
ONE_PURCHASE = {"forbid": "buy", "when": ["times_this_round >= 1"]}
ASKING_ENDS_IT = {"after": "whats_up", "effects": [{"do": "end_discussion"}]}
NO_TIME = {"after": "draw", "effects": [{"do": "end_responses"}]}
NOT_THE_LEADER = {"forbid": "ally", "when": ["helper.friends = most_friends"]}


def club(game, *rules):
    gallery = {rule["id"]: rule for rule in RULESETS[game].rulebook.gallery}
    own = [gallery[r] if isinstance(r, str) else {"id": "own", "text": "Ours.", **r} for r in rules]
    return {"game": game, "rules": own}


@pytest.mark.parametrize(
    ("game", "rule", "question", "answer"),
    [
        ("like", "allies-raise", "can an ally raise", "yes"),
        ("like", "allies-raise", "can an ally raise twice", "no"),
        ("like", "one-card", "i already played a card this round, can i play another", "no"),
        ("like", "one-card", "ben already played a card, can i play one in the discussion", None),
        ("like", ONE_AT_A_TIME, "i have 7 fans, how many friends can i buy", "2"),
        ("like", ONE_AT_A_TIME, "i launched and have 7 fans, can i buy 2 friends", None),
        (
            "like",
            ONE_PURCHASE,
            "I launched, I already bought a friend, I have 3 fans. May I buy another?",
            "no",
        ),
        ("like", TWO_END_IT, "how many friends end the game with 3 players", "2"),
        ("like", "last-may-buy", "i am last and did not launch, i have 3 fans, can i buy", None),
        ("like", NOT_THE_LEADER, "Cho leads and has 2 fans, can I make an alliance with her", None),
        ("like", "must-challenge", "does the troll have to challenge", "yes"),
        ("like", "more-help", "i have no fans, how many do i get from the web", "2"),
        ("like", "launch-limit", "i have 7 fans, what is the most i can launch at once", "3"),
        ("like", "catch-up", "clockwise we sit Al, Bo, Cy. Cy was troll, who's next", "Al"),
        ("like", ASKING_ENDS_IT, "the troll asked whats up, can i still raise, im tagged", "no"),
        ("phones", NO_TIME, "does the influencer respond to a download", "no"),
        ("phones", "not-yourself", "can i unfollow myself", "no"),
        ("phones", "judge-plays", "does the influencer respond to a like card", "yes"),
        (
            "phones",
            "double-downloads",
            "gus has 3 cards and wins this download round, has he won the game",
            "yes",
        ),
        (
            "phones",
            "last-draws",
            "clockwise we sit Al, Bo, Cy. Cy was influencer, who is next",
            None,
        ),
    ],
)
def test_a_question_under_an_own_rule(game, rule, question, answer):
    direct = tutor.ask(game, question, house_rules=club(game, rule)).direct
    assert (direct and direct.answer) == answer


def test_a_fact_that_only_an_own_rule_reads_is_asked_for_until_it_is_decided():
    house, real = house_rules_of("like", club("like", "last-may-buy")), {"players": "3"}
    real |= {"Friends Buyer": "0", "Friends Troll": "2", "Friends Tagged User": "1"}
    facts = {"launched": "no", "fans": "3"}
    while missing := (worked := Worked(Reading("buy", facts), house)).outcome.needs:
        facts = facts | {missing.key: real[missing.key]}
    assert (worked.answer, worked.basis) == ("yes", "house_rule")
    assert "Buyer's Friends: 0." in worked.understood


def promised(reward):
    walls = Walls()
    walls.troll.likes, walls.tagged.losers, walls.troll.hand = 2, 6, 2
    ally = walls.add_ally(0)
    ally.likes, ally.reward = 1, reward
    return walls, ally


def test_a_reward_that_an_own_rule_forbids_is_not_paid():
    walls, ally = promised(3)
    paid = payout(walls, house_rules_of("like", club("like", "small-rewards")))
    assert (paid.shares[ally].gain, paid.grounds.basis) == (1, "house_rule")
    assert "at most the Fans that they Launch" in paid.flags[0]


def test_the_ruling_and_ask_count_purchases_alike():
    walls, _ = promised(0)
    house = house_rules_of("like", club("like", ONE_AT_A_TIME))
    purse = purchases(walls, [Stake("Other", None)], house).purses[walls.troll]
    asked = Worked(Reading("most-friends", {"fans": str(purse.fans)}), house)
    assert (purse.fans, purse.most, asked.answer) == (10, 3, "3")


def test_a_deck_that_runs_out_is_our_ruling():
    reading = Reading("game-winner", {"player": "Al,Bo,Cy", "score": "2,4,3"})
    direct = Worked(reading, house_rules_of("phones", None))
    assert (direct.answer, direct.basis) == ("Bo", "ruling")


def from_the_game(game, kind, question, **facts):
    in_hand = InHand(match_of(game))
    reading = Reading(kind, players_named(question, in_hand) | facts)
    worked = Worked(reading, in_hand.game.setup.house, in_hand)
    return None if worked.ignores_a_fact else worked.answer


@pytest.mark.parametrize(
    ("question", "facts", "answer"),
    [
        ("can ben challenge?", {}, "no"),
        ("can ana challenge?", {}, "yes"),
        ("can ana tag ben", {}, "yes"),
        ("can ana tag mary jo", {}, "no"),
        ("can ben be tagged", {}, "yes"),
        ("can mary jo be tagged", {}, "no"),
        ("can ana tag a player with no fans", {"target_fans": "none"}, None),
    ],
)
def test_a_challenge_in_the_referees_game(question, facts, answer):
    given = {"phase": "discussion", "fans": {"Ana": 3, "Ben": 2}}
    game = tutor.Game("like", ["Ana", "Ben", "Mary Jo"], given=given)
    assert from_the_game(game, "challenge", question, **facts) == answer


def test_buying_is_asked_about_just_after_the_payout():
    given = {"phase": "last_call", "fans": {"Ben": 4, "Cho": 4}, "launched": ["Ana", "Ben"]}
    game = tutor.Game("like", ["Ana", "Ben", "Cho"], given=given)
    assert [from_the_game(game, "buy", f"can {who} buy?") for who in ("Ben", "Cho")] == [
        "yes",
        "no",
    ]
    assert game.position.phase == "last_call"


def test_a_win_that_is_supposed_is_played():
    game = tutor.Game("phones", ["Fay", "Gus", "Hal"], given={"cards": {"Gus": 3}, "upgrades": 1})
    assert from_the_game(game, "has-won", "has gus won") == "no"
    assert from_the_game(game, "has-won", "if Gus wins this round has he won", won="yes") == "yes"
    assert from_the_game(game, "score", "if Gus wins this round", won="yes") == "5"
