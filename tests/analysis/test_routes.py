from itertools import pairwise, permutations

import pytest

from tests.helpers import THREE
from tutor.analysis.routes import route
from tutor.engine.table import Table
from tutor.games import RULESETS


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
    assert (found.moves, found.by_a_card[1]) == (3, "discussion.result")


@pytest.mark.parametrize("game", RULESETS)
def test_every_answer_is_a_real_path_or_a_real_rule(game):
    table = Table(RULESETS[game], THREE)
    states = [name for name, kind in table.graph.nodes(data="kind") if kind == "rest"]
    for source, target in permutations(states, 2):
        found = route(table, source, target)
        assert all(edge in table.graph.edges for edge in pairwise(found.path))
        assert (found.moves == 1) != (found.forbidden_by in table.ruleset.rulebook.rules)
