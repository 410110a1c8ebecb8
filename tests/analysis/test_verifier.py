from dataclasses import replace as with_bounds
from functools import cache, partialmethod
from itertools import islice
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from tests.helpers import RULESETS
from tutor.analysis.bounds import model_of
from tutor.analysis.scenarios import read_back
from tutor.analysis.verifier import Verifier
from tutor.analysis.verifier.inspection import Inspection
from tutor.analysis.verifier.space import Space
from tutor.analysis.work import finished
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules
from tutor.games.like.rules import payout
from tutor.games.like.rules.graph import phase_graph
from tutor.games.like.rules.position import with_fans
from tutor.games.phones.rules import rounds
from tutor.scenario.check import replay

NUMBERS = {
    "like": {"starting_fans": 1, "hand_limit": 1, "friend_cost": 1, "friends_to_end": 1},
    "phones": {"cards_to_win": 1, "time_limit": 60},
}
EACH_VALUE = [
    (game, {key: value})
    for game, ruleset in RULESETS.items()
    for key, option in ruleset.rulebook.options.items()
    if option.values
    for value in option.other_than(getattr(ruleset.book(3), key))
]


def with_faults(faults):
    """Swap these rule functions at every table that is set up meanwhile."""
    return patch.object(HouseRules, "table", partialmethod(HouseRules.table, overrides=faults))


def verify(game, options=None, faults=None, most=None):
    with with_faults(faults):
        return finished(Verifier(HouseRules(game, options=options or {}), "quick").work(most))


by_the_book = cache(verify)


def inspect(game, faults=None, table=0, **changes):
    bounds = with_bounds(model_of(game).tables("quick")[table], **changes)
    with with_faults(faults):
        inspection = Inspection(HouseRules(game), bounds)
    list(inspection.work())
    return {finding.property: finding for finding in inspection.result().findings}


def played(finding, faults=None):
    """The finding's scenario, through the checker, on the engine as the verifier had it."""
    scenario = read_back(finding.scenario, {})
    t = scenario.setup.table
    table = Table(t.ruleset, t.players, t.chosen, t.packs, deal=t.deal, overrides=faults)
    return replay(with_bounds(scenario, setup=with_bounds(scenario.setup, table=table)))


def moves(finding):
    return [step["do"] for step in finding.scenario["steps"]]


@pytest.mark.parametrize("game", RULESETS)
def test_the_book_holds_and_uses_every_edge(game):
    found = by_the_book(game)
    assert found.holds
    assert set(found.properties.values()) == {"proved"}
    seen = set().union(*(table.edges for table in found.tables))
    assert seen == set(RULESETS[game].graph(RULESETS[game].book(3)).edges)


@pytest.mark.parametrize(("game", "options"), [*EACH_VALUE, *NUMBERS.items()], ids=str)
def test_each_option_value_holds(game, options):
    assert verify(game, options).findings == ()


def test_the_smallest_tables_have_as_many_positions_and_moves_as_they_had():
    sizes = {t.name: (t.states, t.transitions) for g in RULESETS for t in by_the_book(g).tables}
    assert sizes["One Fan each"] == (1529, 11267)
    assert sizes["Sitting out"] == (741, 2874)


@pytest.mark.parametrize("game", RULESETS)
def test_endless_play_is_reported_apart_and_really_comes_round(game):
    allowed = by_the_book(game).allowed
    assert len(allowed) == {"like": 3, "phones": 1}[game]
    for loop in allowed:
        steps = loop.scenario["steps"]
        report = played(loop)
        assert report.ok
        ends = [report.steps[n - 1].verdict for n in (loop.repeat_from - 1, len(steps))]
        first, last = (model_of(game).for_loops.abstract(v.table, v.step.after) for v in ends)
        assert first == last
    if game == "like":
        assert "challenge" not in moves(allowed[0])


def test_a_stopped_search_proves_nothing():
    found = verify("like", most=50)
    assert set(found.properties.values()) == {"unknown"}
    assert not found.holds
    assert found.result == "unknown"


def test_a_position_that_is_cut_off_is_no_dead_end():
    assert inspect("like", within=lambda p: p.phase == "setup") == {}


def test_a_position_that_is_cut_off_is_no_proof():
    within = model_of("phones").tables("quick")[0].within
    never_won = {"has_won": lambda *_: False}
    found = inspect("phones", never_won, within=lambda p: within(p) and not any(p.cards))
    assert {name: f.status for name, f in found.items()} == {"can_end": "unknown"}


def test_a_troll_who_can_never_move_on_is_stuck():
    faults = {"passer_is_not_troll": lambda *_: True}
    found = inspect("like", faults)
    assert found["can_end"].status == "refuted"
    stuck = found["never_stuck"]
    assert moves(stuck)[-3:] == ["next_phase"] * 3
    assert len(moves(stuck)) == 3 + 1 + 3 + 4  # setup, the tie, the draws, four announcements
    assert played(stuck, faults).game.position.phase == "keyboard"


def test_a_discussion_that_can_go_on_but_never_end_is_refuted():
    faults = dict.fromkeys(("answer_is_not_theirs", "counter_is_not_main"), lambda *_: True)
    found = inspect("like", faults)
    assert {name: f.status for name, f in found.items()} == {"can_end": "refuted"}


@pytest.mark.parametrize("fault", ["a Fan too many", "a lost card"])
def test_what_a_payout_makes_or_loses_is_found(fault):
    def pay_out(t, p, side, run):
        p = payout.pay_out.__wrapped__(t, p, side, run)
        if fault == "a Fan too many":
            return with_fans(p, p.troll, 1) if len(p.live.groups) > 2 else p
        return replace(p, hands=((),) * 3)

    faults = {"pay_out": pay_out}
    finding = inspect("like", faults)["accounted_for"]
    assert ("ally" in moves(finding)) == ("Fans" in finding.message) == ("Fan" in fault)
    assert played(finding, faults).ok
    if "Fan" in fault:
        assert "at the end: expected fans" in played(finding).problems[0]


def test_a_lost_upgrade_is_found():
    found = inspect("phones", {"carry_upgrade": lambda t, p, run: p})
    assert moves(found["accounted_for"]) == ["draw", "complete"]


def test_a_game_that_ends_with_no_winner_is_found(monkeypatch):
    game_over = rounds.game_over
    monkeypatch.setattr(rounds, "game_over", lambda p, winners: game_over(p, ()))
    assert moves(inspect("phones")["has_winner"]) == ["draw", "hold", "award"]


def test_a_move_off_the_graph_is_found():
    def without_ties(options):
        graph = phase_graph(options)
        graph.remove_edge("discussion.result", "discussion.tie")
        return graph

    faults = {"phase_graph": without_ties}
    finding = inspect("like", faults)["on_the_graph"]
    assert "to be legal, but it is illegal" in played(finding, faults).problems[0]


def test_a_dead_edge_is_found():
    def with_a_short_cut(options):
        graph = phase_graph(options)
        graph.add_edge("help", "update", moves=("next_phase",), condition="", rules=())
        return graph

    (finding,) = verify("like", faults={"phase_graph": with_a_short_cut}).findings
    assert (finding.property, finding.status) == ("no_dead_edge", "refuted")
    assert played(finding).game.position.phase == "help"


@pytest.mark.parametrize(
    ("game", "bounds"),
    [(g, b) for g in RULESETS for b in model_of(g).tables("default") if "Three" not in b.name],
    ids=lambda value: getattr(value, "name", value),
)
def test_positions_that_count_as_one_do_play_alike(game, bounds):
    """From real positions, with nothing abstracted, each step has its like from the stand-in."""
    setup = bounds.set_up(HouseRules(game))
    table, abstract = setup.table, bounds.abstract
    real = Space(setup, with_bounds(bounds, abstract=lambda t, p: p))
    list(real.explore(most=1500))

    def reached(position):
        here, steps = abstract(table, position), real.steps(position)
        return {(tuple(s.path), to) for s in steps if (to := abstract(table, s.after)) != here}

    for position in islice(real.positions, 0, None, len(real.positions) // 150 + 1):
        assert reached(position) == reached(abstract(table, position))
