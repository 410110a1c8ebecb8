"""The phase graphs under house rules."""

import pytest

import tutor
from tests.helpers import THREE

PAID, ENDS, WINS = ("discussion.tie", "last_call"), ("new_friends", "over"), ("round.won", "over")


def graph(game, **options):
    return tutor.Game(game, THREE, house_rules=options).graph


@pytest.mark.parametrize(
    ("game", "options", "edge", "key", "value"),
    [
        ("like", {}, PAID, "condition", "the Troll's side is paid"),
        ("like", {"ties_go_to": "tagged"}, PAID, "condition", "the Tagged side is paid"),
        ("like", {"friends_to_end": 6}, ENDS, "condition", "someone has 6 Friends"),
        ("like", {}, ENDS, "moves", ("next_phase",)),
        ("like", {"end_check": "at_once"}, ENDS, "moves", ("buy", "next_phase")),
        ("phones", {"cards_to_win": 7}, WINS, "condition", "it makes 7 cards"),
    ],
)
def test_an_edge_follows_the_options(game, options, edge, key, value):
    assert graph(game, **options).edges[edge][key] == value


def test_what_the_options_rule_out_has_no_edge():
    assert ENDS not in graph("like", timer_only=True).edges
    edges = graph("like", agreements=False).edges(data="moves")
    assert not any("agree" in moves for *_, moves in edges)
