"""`house_rules=` takes a path, a dict of options, or a dict shaped like the file."""

import json
from fractions import Fraction

import pytest

import tutor
from tests.helpers import THREE

OPTIONS = {"ties_go_to": "tagged"}
TIE = {
    "game": "like",
    "players": THREE,
    "given": {"phase": "discussion", "fans": 1},
    "steps": [
        {"by": "Ana", "do": "challenge", "target": "Ben", "likes": 1},
        {"by": "Ben", "do": "launch", "likes": 1},
        {"by": "Ana", "do": "countdown"},
        {"do": "countdown_zero"},
    ],
}


@pytest.mark.parametrize(
    "given", [OPTIONS, {"options": OPTIONS}, {"game": "like", "options": OPTIONS}, None]
)
def test_every_spelling_is_taken_everywhere(given, write):
    given = given or write("game: like\noptions: {ties_go_to: tagged}", "house.yaml")
    case = write(json.dumps(TIE))
    game = tutor.Game("like", THREE, given=TIE["given"], house_rules=given)
    for step in TIE["steps"]:
        game.play(**step)
    games = game, tutor.load(case, house_rules=given), tutor.check(case, house_rules=given)[0].game
    assert [one.position.discussion_winner for one in games] == ["Ben"] * 3
    assert tutor.odds(troll_launches=1, tagged_launches=1, house_rules=given) == Fraction(1, 4)
    assert tutor.ask("like", "who wins a tie", house_rules=given).answers[0].basis == "house_rule"
    for widget in (tutor.ui.lesson("like", house_rules=given), tutor.ui.site(house_rules=given)):
        assert widget._visit.house("like").options == OPTIONS


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"cards_to_wni": 3}, "Did you mean 'cards_to_win'"),
        ({"cards_to_win": "many"}, "must be a whole number"),
        ({"cards_to_win": 3}, "are for phones, not like"),
        ([3], "a file's path or a dict"),
    ],
)
def test_a_mistake_is_named(given, cause, write):
    assert cause in tutor.check(write(json.dumps(TIE)), house_rules=given).problems[0]
