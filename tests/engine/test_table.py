from random import Random

import networkx as nx
import pytest

from tests.helpers import RULESETS, THREE
from tutor.engine.action import Action, Limit
from tutor.engine.clause import Objection
from tutor.engine.explain import Explanation
from tutor.engine.table import Table
from tutor.games.like.rules import moves
from tutor.games.like.rules.position import TAG_WALL
from tutor.games.like.rules.start import Given
from tutor.games.phones.rules import moves as phone_moves

LIKE, PHONES = RULESETS["like"], RULESETS["phones"]
TIED_DISCUSSION = [
    moves.Challenge(by=0, target=1, likes=1),
    moves.Launch(by=1, likes=1),
    moves.WhatsUp(by=0),
    moves.Nothin(by=1),
]


def start(table):
    given = Given(phase="discussion", fans={0: 3, 1: 3, 2: 3}) if table.ruleset is LIKE else None
    return table.ruleset.start(table, given, Random(0))[0]


def play(table, script):
    position, steps = start(table), []
    for move in script:
        steps.append(table.step(position, move, Random(0)))
        position = steps[-1].after
    return steps


def without_edge(ruleset, source, target):
    graph = Table(ruleset, THREE).graph.copy()
    graph.remove_edge(source, target)
    return Table(ruleset, THREE, graph=graph)


@pytest.mark.parametrize(
    ("source", "target", "refused"),
    [
        ("discussion", "discussion.tagged", 0),
        ("discussion.tagged", "discussion.raising", 1),
        ("discussion.raising", "discussion.whats_up", 2),
        ("discussion.whats_up", "discussion.result", 3),
        ("discussion.result", "discussion.tie", 3),
        ("discussion.tie", "last_call", 3),
    ],
)
def test_a_move_is_refused_once_its_edge_is_removed(source, target, refused):
    assert all(step.legal for step in play(Table(LIKE, THREE), TIED_DISCUSSION))
    steps = play(without_edge(LIKE, source, target), TIED_DISCUSSION[: refused + 1])
    assert [step.legal for step in steps] == [True] * refused + [False]
    assert steps[-1].after == steps[-1].before


def test_removing_one_edge_leaves_the_same_move_along_another():
    table = without_edge(PHONES, "draw", "respond.upgrade")
    assert not play(table, [phone_moves.Draw(by=0, type="upgrade")])[0].legal
    assert play(table, [phone_moves.Draw(by=0, type="like")])[0].legal


def test_a_move_with_no_edge_is_not_offered():
    def offered(table):
        return {offer.action.move for offer in table.offers(start(table))}

    table = without_edge(LIKE, "discussion", "discussion.tagged")
    assert offered(Table(LIKE, THREE)) - offered(table) == {moves.Challenge}


def test_a_queued_move_follows_the_graph_too():
    table = without_edge(LIKE, "discussion", "discussion.tagged")
    assert not play(table, [moves.Queue(moves=(TIED_DISCUSSION[0],))])[0].legal


def test_the_path_goes_through_the_discussions_outcome():
    last = play(Table(LIKE, THREE), TIED_DISCUSSION)[-1]
    assert last.path == ["discussion.result", "discussion.tie", "last_call"]


def test_positions_are_values():
    first, second = (play(Table(LIKE, THREE), TIED_DISCUSSION) for _ in range(2))
    assert len({step.after for step in first + second}) == len(TIED_DISCUSSION)
    with pytest.raises(AttributeError):
        first[0].after.round = 2


def test_one_named_rule_function_can_be_swapped():
    believer = Table(LIKE, THREE, overrides={"leading_side": lambda table, discussion: TAG_WALL})
    script = [*TIED_DISCUSSION[:2], moves.WhatsUp(by=1), moves.Nothin(by=0)]
    assert play(believer, script)[-1].after.discussion_winner == 1
    assert play(Table(LIKE, THREE), script)[-1].after.discussion_winner is None


def test_a_swapped_check_changes_offers_and_verdicts_alike():
    believer = Table(LIKE, THREE, overrides={"challenger_is_not_troll": lambda *_: False})
    challengers = [
        o.by for o in believer.offers(start(believer)) if o.action.move is moves.Challenge
    ]
    assert challengers == [0, 1, 2]
    assert play(believer, [moves.Challenge(by=2, target=1, likes=1)])[0].legal


def test_judging_builds_no_words(monkeypatch):
    monkeypatch.setattr("tutor.engine.table.fill", lambda *_: 1 / 0)
    table = Table(LIKE, THREE)
    explanation = Explanation(table, start(table), TIED_DISCUSSION[0], Random)
    assert explanation.step.legal
    with pytest.raises(ZeroDivisionError):
        _ = explanation.summary


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_the_graph_is_whole(ruleset):
    graph = Table(ruleset, THREE).graph
    words = {action.move.word() for action in ruleset.actions if not action.bundle}
    assert {move for *_, moves in graph.edges(data="moves") for move in moves} == words
    assert {phase for _, phase in graph.nodes(data="phase")} == set(ruleset.phases)
    for source, _, edge in graph.edges(data=True):
        assert edge["condition"]
        assert edge["rules"]
        assert set(edge["rules"]) <= set(ruleset.rulebook.rules)
        assert bool(edge["moves"]) == (graph.nodes[source]["kind"] == "rest")
    first = next(iter(graph))
    assert all(nx.has_path(graph, first, s) and nx.has_path(graph, s, "over") for s in graph)


def test_house_rules_shape_the_graph():
    assert Table(LIKE, THREE).graph.has_edge("new_friends", "over")
    assert not Table(LIKE, THREE, {"timer_only": True}).graph.has_edge("new_friends", "over")


def test_a_second_limit_on_a_field_narrows_the_first():
    def limit(allowed):
        return Limit("count", lambda *_: allowed, Objection("like.friends.cost"))

    for first, second, both in (
        (range(1, 6), range(3, 9), range(3, 6)),
        ((1, 2, 4), range(2, 9), (2, 4)),
    ):
        action = Action(move=moves.Buy, label="", apply=None, limits=(limit(first), limit(second)))
        assert action.limits_for(None, None, 0, None) == {"count": both}
