"""The odds, the outcomes, their page and the coach, under a table's own rules."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

import tutor
from tests.helpers import RULESETS, THREE, run
from tests.own_rules.clubs import CLUB, CLUB_FILE, file_with, house_with
from tests.own_rules.random_rules import random_rules
from tests.ui.driver import Driver
from tutor.analysis.moves import random_play
from tutor.files.house_rules import house_rules_of
from tutor.games.like.analysis.advice import brief_advice
from tutor.games.like.analysis.outcomes import outcome_graph
from tutor.games.like.analysis.solver import Solver
from tutor.games.like.rules import moves as m
from tutor.games.like.rules.closing import must_answer
from tutor.games.like.rules.start import Given
from tutor.session.seats import BOT_NAMES

SEEDS = 60
NO_ANSWER = "There is no exact answer"
BONUS_LIKE = "after: launch, effects: [{do: change_wall, who: by, likes: 1, losers: 0}]"
_IN_A_DISCUSSION = ("launch", "whats_up", "nothin", "countdown", "discussion_ends", "no-raise")


def challenged(write, *rules, fans=4):
    given = {"phase": "discussion", "fans": fans}
    game = tutor.Game("like", THREE, given=given, house_rules=write(file_with("like", *rules)))
    assert game.play("challenge", "Ana", target="Ben", likes=2)
    return game


def random_house(rng):
    """Most random rules are about other moves, so those about the Discussion are preferred."""
    book, rules = RULESETS["like"].rulebook, random_rules("like", rng, 30)
    near = [r for r in rules if any(word in str(list(r.values())[2]) for word in _IN_A_DISCUSSION)]
    chosen = {rule["id"]: rule for rule in [*near[:2], *rules[:2]]}
    options = {key: rng.choice(list(one.values)) for key, one in book.options.items() if one.values}
    options = {key: {"true": True, "false": False}.get(v, v) for key, v in options.items()}
    file = {"game": "like", "options": options, "rules": list(chosen.values())}
    return house_rules_of("like", file)


def closed(table, position):
    """Every position in which the Discussion can end with no further Launch."""
    if position.discussion is None:
        return [position]
    live = position.live
    moves = [m.Nothin(by=seat) for seat in must_answer(table, position)[:1]]
    if live.countdown is not None:
        moves.append(m.CountdownZero())
    steps = [table.step(position, move, Random(0)) for move in moves]
    return [end for step in steps if step.legal for end in closed(table, step.after)]


def endings(table, position):
    found = closed(table, position)
    if position.discussion:
        kinds = (m.Countdown,) if position.live.asked is not None else (m.Countdown, m.WhatsUp)
        moves = [kind(by=seat) for kind in kinds for seat in table.seats]
        steps = [table.step(position, move, Random(0)) for move in moves]
        found += [end for step in steps if step.legal for end in closed(table, step.after)]
    return found


def follow(graph, table, start):
    """Play every edge in the engine, and return how many endings were compared."""
    seen, waiting, compared = set(), [(graph.graph["root"], start)], 0
    while waiting and len(seen) < 150:
        node, position = waiting.pop()
        if (node, position) in seen:
            continue
        seen.add((node, position))
        found = graph.nodes[node]
        if found["kind"] == "end":
            ends = endings(table, position)
            assert ends
            for end in ends:
                assert table.players[end.discussion_winner] == found["winner"]
                for seat, name in enumerate(table.players):
                    gain = end.fans[seat] - start.fans[seat] - start.on_wall(seat)
                    assert gain == found["payout"].get(name, 0)
            compared += 1
            continue
        by = table.players.index(found["by"])
        legal = {
            fans
            for fans in range(1, position.fans[by] + 1)
            if table.step(position, m.Launch(by=by, fans=fans), Random(0)).legal
        }
        yields = {0} if endings(table, position) else set()
        assert {edge["launch"] for edge in graph[node].values()} == legal | yields
        for target, edge in graph[node].items():
            if edge["launch"] == 0:
                waiting.append((target, position))
            for after, flip in graph[target].items():
                for likes in flip["likes"]:
                    move = m.Launch(by=by, likes=likes, losers=edge["launch"] - likes)
                    waiting.append((after, table.step(position, move, Random(0)).after))
    return compared


def test_every_move_in_the_graph_is_legal_and_every_payout_is_the_engines():
    tally = Counter()
    for seed in range(SEEDS):
        rng = Random(seed)
        table = random_house(rng).table(BOT_NAMES[: rng.choice([3, 4, 5])])
        given = Given(phase="discussion", fans={seat: rng.randint(3, 7) for seat in table.seats})
        position, _ = table.ruleset.start(table, given, rng)
        played = [step.after for step in islice(random_play(table, position, rng), 80)]
        live = [p for p in played if p.discussion and p.fans[p.troll] + p.fans[p.tagged] <= 9]
        for position in live[:1] + rng.sample(live, min(len(live), 2)):
            solver = Solver(table, position, effort=2_000)
            graph = outcome_graph(solver, solver.now, 5_000)
            if not graph.graph["exact"]:
                assert not graph.edges
                assert any(rule.text in graph.graph["advice"] for rule in table.rules)
                tally["declined"] += 1
                continue
            tally["endings"] += follow(graph, table, position)
            tally["answered under a rule"] += bool(solver.rules)
            if advised := re.search(r"(?:with|by) (\d+) Fan", brief_advice(solver)):
                by = solver.seats[solver.acting(solver.now)]
                assert table.step(position, m.Launch(by=by, fans=int(advised[1])), rng).legal
                tally["raises advised"] += 1
    assert tally["answered under a rule"] > tally["declined"] > 0
    assert tally["endings"] > 1_000
    assert tally["raises advised"] > 30


def test_a_raise_over_the_limit_is_no_choice(write):
    graph = tutor.outcomes(challenged(write, "forbid: launch, when: [count > 3]", fans=9))
    assert {fans for *_, fans in graph.edges(data="launch") if fans} == {1, 2, 3}
    assert "ignor" not in graph.graph["assumptions"]


def test_a_rule_that_pays_the_loser_is_in_the_payout(write):
    rule = "after: discussion_ends, effects: [{do: gain_fans, who: loser, count: 2}]"
    graph = tutor.outcomes(challenged(write, rule, fans=2))
    assert graph.graph["advice"].startswith("Ben should answer with 1 Fan. That ends 1 Fan up")


def test_a_rule_that_changes_a_wall_is_followed(write):
    graph = tutor.outcomes(challenged(write, BONUS_LIKE, fans=2))
    assert graph.graph["advice"].endswith("The chance of winning is then 75%.")


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("after: launch, effects: [{do: gain_fans}]", "go on too long"),
        ("after: nothin, effects: [{do: gain_fans}]", "how the Discussion is closed"),
        ("after: discussion_ends, effects: [{do: gain_friends, who: winner}]", "more than Fans"),
        ("forbid: launch", "cannot be answered"),
        ("forbid: nothin", "cannot always yield"),
        ("waive: like.alliance.no-raise", "an Ally may raise"),
    ],
)
def test_there_is_no_advice_where_a_rule_puts_it_out_of_reach(write, rule, reason):
    game = challenged(write, "forbid: buy", rule)
    assert game.play("ally", "Ana", helper="Cho", likes=1)
    graph = tutor.outcomes(game)
    assert reason in graph.graph["advice"]
    assert graph.graph["advice"].endswith("House rule: Our rule 1.")
    assert not graph.edges


def test_the_odds_are_given_unless_a_rule_changes_the_walls(write):
    flips = {"troll_launches": 1, "tagged_launches": 1}
    assert tutor.odds(**flips, house_rules=CLUB_FILE) == Fraction(3, 4)
    house = write(file_with("like", BONUS_LIKE))
    with pytest.raises(tutor.InputError, match=f"{NO_ANSWER}.*Our rule 0"):
        tutor.odds(**flips, house_rules=house)
    found = json.loads(run("odds", "--troll-launches=1", "--house-rules", house, "--json").stdout)
    assert found["troll_wins"] is None
    assert "Our rule 0." in found["reason"]


def test_the_page_offers_only_legal_raises():
    page = Driver("explore/like/odds", houses={"like": CLUB})
    page.tap("Ben, Fans left: more")
    assert "Launch 3 Fans" in page.text
    assert "Launch 4 Fans" not in page.text


def test_the_page_asks_for_a_fact_that_only_a_rule_reads():
    house = house_with("like", "forbid: launch, when: [round = 1, count > 1]")
    page = Driver("explore/like/odds", houses={"like": house})
    assert "Which round is it?" in page.text
    assert "should" not in page.text
    page.choose("Round", "1")
    assert "Launch 1 Fan" in page.text
    assert "Launch 2 Fans" not in page.text
    page.choose("Round", "2")
    page.reload()
    assert "Launch 2 Fans" in page.text


def test_the_page_can_be_used_under_any_rules():
    for seed in range(25):
        page = Driver("explore/like/odds", houses={"like": random_house(Random(seed))})
        page.tap("Ana, Losers showing: more")
        assert re.search(f"yield|should|that depends|{NO_ANSWER}", page.frame["announce"]), seed
