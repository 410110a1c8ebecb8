from itertools import pairwise

import pytest

from tests.helpers import RULESETS, THREE
from tutor.analysis.routes import route
from tutor.engine.table import Table


@pytest.mark.parametrize(
    ("game", "source", "target", "moves", "rule"),
    [
        ("like", "discussion", "new_friends", 1, None),
        ("like", "discussion.countdown", "last_call", 1, None),
        ("like", "discussion.tagged", "discussion.countdown", 2, "like.challenge.accept"),
        ("like", "update", "new_friends", 3, "like.round.order"),
        ("like", "last_call", "discussion.tagged", 7, "like.challenge.once"),
        ("like", "over", "update", 0, "like.end.trigger"),
        ("like", "update", "setup", 0, "like.round.order"),
        ("phones", "respond", "decide.like", 2, "phones.round.reveal"),
        ("phones", "decide.last_two", "draw", 1, None),
    ],
)
def test_the_way_or_the_rule_against_it(game, source, target, moves, rule):
    found = route(Table(RULESETS[game], THREE), source, target)
    assert (found.moves, found.forbidden_by) == (moves, rule)


def test_a_card_is_a_short_cut_and_not_the_ordinary_way():
    found = route(Table(RULESETS["like"], THREE), "discussion.tagged", "last_call")
    assert (found.moves, found.by_an_aside[1]) == (3, "discussion.result")


# fmt: off
# Every pair of states, model-labelled from the rulebooks. A row is where play stands, and the
# columns are the same states in the same order. "+" is one move; a letter is the rule against.
LIKE = {
    "setup":                "= + + D O O O O O O O O O O E",
    "setup.tie":            "R = + D O O O O O O O O O O E",
    "update":               "O O = + O O O O O O O O O O E",
    "update.done":          "O O D = + O O O O O O O O O E",
    "discussion":           "O O O O = + L L L L S + O O E",
    "discussion.tagged":    "O O O O 1 = + A A A A A O O E",
    "discussion.raising":   "O O O O 1 1 = + + F W C O O E",
    "discussion.whats_up":  "O O O O 1 + + = W + + C O O E",
    "discussion.countdown": "O O O O 1 1 B B = + + C O O E",
    "discussion.both":      "O O O O 1 1 B B + = + C O O E",
    "last_call":            "O O O O 1 1 1 1 1 1 = + O O E",
    "new_friends":          "O O O O O O O O O O O = + O +",
    "help":                 "O O O O O O O O O O O O = + E",
    "keyboard":             "O O + D O O O O O O O O O = +",
    "over":                 "E E E E E E E E E E E E E E =",
}
PHONES = {
    "draw":            "= + R + R R R R D +",
    "respond":         "+ = + D R R R R + +",
    "respond.ready":   "+ R = D + + + + + +",
    "respond.upgrade": "+ T T = T T T T + +",
    "decide.like":     "+ D D D = J J J + +",
    "decide.unfollow": "W D D D O = + O W +",
    "decide.last_two": "+ D D D 2 2 = 2 + +",
    "decide.download": "+ D D D C C C = + +",
    "draw.settling":   "D D D D D D D D = +",
    "over":            "G G G G G G G G G =",
}
LETTERS = {
    "like": {
        "O": "round.order", "E": "end.trigger", "D": "update.draw", "R": "setup.relaunch",
        "L": "challenge.launch", "S": "discussion.optional", "1": "challenge.once",
        "A": "challenge.accept", "F": "declare.order", "W": "discussion.whats-up",
        "C": "discussion.last-call", "B": "countdown.break",
    },
    "phones": {
        "D": "round.draw", "R": "round.reveal", "T": "upgrade.together", "J": "like.judge",
        "O": "unfollow.order", "W": "unfollow.winner", "2": "unfollow.last-two",
        "C": "download.winner", "G": "goal",
    },
}
# fmt: on


@pytest.mark.parametrize(("game", "rows"), [("like", LIKE), ("phones", PHONES)])
def test_every_pair_of_states(game, rows):
    table = Table(RULESETS[game], THREE)
    assert list(rows) == [name for name, kind in table.graph.nodes(data="kind") if kind == "rest"]
    for source, row in rows.items():
        for target, mark in zip(rows, row.split(), strict=True):
            found = route(table, source, target)
            rule = None if mark in "=+" else f"{game}.{LETTERS[game][mark]}"
            assert (found.forbidden_by, found.moves == 1) == (rule, mark == "+"), (source, target)
            assert rule is None or rule in table.ruleset.rulebook.rules
            assert all(edge in table.graph.edges for edge in pairwise(found.path))


def test_a_game_that_only_the_timer_ends_cites_the_timer():
    table = Table(RULESETS["like"], THREE, {"timer_only": True})
    assert route(table, "new_friends", "over").forbidden_by == "like.timer"
