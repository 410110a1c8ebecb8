"""With a game in hand, Ask answers from it, for the players who are really named."""

import pytest

import tutor
from tutor.asking.ask import reply
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.direct.kinds import Reading
from tutor.asking.reading.in_hand import players_named
from tutor.files.house_rules import HouseRules
from tutor.play.game import match_of

PLAYERS = ["Ana", "Ben", "Mary Jo", "Will"]


def in_hand(seat=None, **given):
    given = {"phase": "discussion", "fans": {"Ana": 3, "Ben": 2, "Will": 5}} | given
    return InHand(match_of(tutor.Game("like", PLAYERS, given=given)), seat)


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("will ben win", {"who": "Ben"}),
        ("can will buy", {"who": "Will"}),
        ("who will be troll", {}),
        ("can mary jo buy", {"who": "Mary Jo"}),
        ("can mary ann buy", {}),
        ("how many cards are in bens hand", {"who": "Ben"}),
        ("can i tag will", {"who": "Ana", "whom": "Will"}),
        ("ben says i cant buy, can i", {"who": "Ana"}),
        ("i wonder, can zoe buy", {}),
    ],
)
def test_names_are_matched_whole(question, named):
    assert players_named(question, in_hand(seat=0)) == named


@pytest.mark.parametrize(
    ("question", "seat", "statement"),
    [
        ("how many fans does ben have", None, "In this game now, Ben has 2 Fans in hand."),
        ("how many fans do i have", 3, "In this game now, Will has 5 Fans in hand."),
        ("who is the next troll", None, "In this game now, the next Troll is Ben."),
        ("can the troll skip the challenge", None, "Yes: the Troll may skip the Challenge."),
    ],
)
def test_the_game_answers_unless_the_question_is_a_general_one(question, seat, statement):
    assert reply(question, HouseRules("like"), in_hand(seat)).direct.statement == statement


def test_a_question_with_facts_of_its_own_is_answered_from_those():
    found = reply("i have 9 fans, how many friends can i buy", HouseRules("like"), in_hand(0))
    assert (found.direct.answer, found.direct.in_hand) == ("3", None)


def test_another_players_cards_change_no_answer():
    def answers(seat):
        reading = Reading("play", {"who": "Ben", "card": "supermodel"})
        games = (in_hand(seat, hands={"Ben": [card]}) for card in ("Supermodel", "Spam"))
        return {Worked(reading, HouseRules("like"), game).answer for game in games}

    assert len(answers(0)) == len(answers(None)) == 1
    assert answers(1) == {"yes", "no"}


def test_a_possessive_is_no_new_player():
    asked = "clockwise ana ben cho dev, only ben and cho are up and its bens turn, who picks"
    direct = tutor.ask("phones", asked).direct
    assert direct.answer == "Dev"
    assert "Bens" not in direct.understood
