"""The odds and the solver, against brute force: every flip played out in the engine."""

from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from xml.etree import ElementTree

import networkx as nx
import pytest

import tutor
from tests.helpers import HOSTILE_NAMES, THREE
from tutor.analysis.chance import ways
from tutor.files.house_rules import HouseRules
from tutor.games.like.analysis.odds import percent, troll_wins
from tutor.games.like.analysis.outcomes import solver_for
from tutor.games.like.rules.moves import Countdown, CountdownZero, Launch, WhatsUp
from tutor.play.game import match_of

TIES = ("troll", "tagged")


def discussion(troll, tagged, spare, ties="troll", names=THREE):
    """`troll` and `tagged` are Likes and Losers on the Walls."""
    fans = dict(zip(names, (sum(troll) + spare[0], sum(tagged) + spare[1], 2), strict=True))
    given = {"phase": "discussion", "fans": fans}
    game = tutor.Game("like", names, given=given, house_rules={"ties_go_to": ties})
    assert game.play("challenge", names[0], target=names[1], likes=troll[0], losers=troll[1])
    if sum(tagged):
        assert game.play("launch", names[1], likes=tagged[0], losers=tagged[1])
    return game


def made(table, position, *moves):
    for move in moves:
        step = table.step(position, move, Random(0))
        assert step.legal, move
        position = step.after
    return position


def flipped(table, position, seat, coins):
    launch = Launch(by=seat, likes=sum(coins), losers=coins.count(0))
    return made(table, position, launch) if coins else position


def ended(table, position):
    return made(table, position, Countdown(by=0), CountdownZero())


def brute_force(game):
    """The worth of each choice to the main player who is behind."""
    table, start = match_of(game).table, match_of(game).now

    @cache
    def choices(position):
        ahead = table.step(position, WhatsUp(by=0), Random(0)).legal
        seat = 1 if ahead or position.answer_due else 0
        found = {}
        if not position.answer_due:
            paid = ended(table, position).fans
            found[0] = [paid[s] - start.fans[s] - start.on_wall(s) for s in (0, 1)]
        for fans in range(1, position.fans[seat] + 1):
            flips = [value(flipped(table, position, seat, c)) for c in product((0, 1), repeat=fans)]
            found[fans] = [Fraction(sum(flip[s] for flip in flips), 2**fans) for s in (0, 1)]
        return seat, found

    def value(position):
        seat, found = choices(position)
        return max(found.values(), key=lambda gains: gains[seat])

    seat, found = choices(start)
    return {fans: gains[seat] for fans, gains in found.items()}


def test_one_fan_each_gives_the_troll_three_quarters():
    assert tutor.odds(troll_launches=1, tagged_launches=1) == Fraction(3, 4)


@pytest.mark.parametrize("ties", TIES)
def test_the_odds_are_the_share_of_all_flips_that_the_troll_wins(ties):
    for keyboard, tag_wall, a, b in product(range(3), range(3), range(4), range(4)):
        game = discussion((keyboard, 1), (tag_wall, 1), (a, b), ties)
        table, won = match_of(game).table, 0
        for coins in product((0, 1), repeat=a + b):
            position = flipped(
                table, flipped(table, match_of(game).now, 0, coins[:a]), 1, coins[a:]
            )
            won += ended(table, position).discussion_winner == 0
        assert troll_wins(table, keyboard - tag_wall, a, b) == Fraction(won, 2 ** (a + b))


def test_the_odds_follow_house_rules_and_refuse_what_is_no_count(write):
    house = write("game: like\noptions: {ties_go_to: tagged}")
    assert tutor.odds(troll_launches=1, tagged_launches=1, house_rules=house) == Fraction(1, 4)
    for count in (-1, 1000, 1.5, "2", True):
        with pytest.raises(tutor.InputError, match="'tag_wall' must be a whole number"):
            tutor.odds(tag_wall=count)


def test_only_what_is_certain_is_rounded_to_certainty():
    table = HouseRules("like").table(THREE)
    shown = [percent(troll_wins(table, *case)) for case in [(0, 9, 0), (-1, 9, 0), (0, 0, 9)]]
    assert shown == ["100%", ">99%", "<1%"]


@pytest.mark.parametrize("ties", TIES)
def test_the_solver_agrees_with_brute_force(ties):
    walls = product([(1, 0), (0, 1), (2, 1)], [(0, 0), (0, 1), (2, 0)])
    for (troll, tagged), spare in product(walls, [(0, 1), (1, 1), (1, 3), (3, 2), (4, 4)]):
        game = discussion(troll, tagged, spare, ties)
        solver = solver_for(match_of(game))
        worths = {fans: p.worth for fans, p in solver.choices(solver.now).items()}
        assert worths == brute_force(game)
        assert worths[solver.best(solver.now)] == max(worths.values())


@pytest.mark.parametrize("main", ["Ana", "Ben"])
def test_the_solver_pays_the_allies_that_there_are(main):
    game = discussion((1, 1), (1, 1), (3, 3))
    assert game.play("ally", main, helper="Cho", likes=1, reward=1, bonus=2)
    solver = solver_for(match_of(game))
    assert {fans: p.worth for fans, p in solver.choices(solver.now).items()} == brute_force(game)


def test_the_graphs_chances_add_up_and_its_best_line_is_worth_what_it_says():
    graph = tutor.outcomes(discussion((2, 0), (1, 1), (3, 4)))
    assert nx.is_directed_acyclic_graph(graph)
    assert graph.graph["complete"]

    def worth(node):
        found, edges = graph.nodes[node], graph[node]
        if found["kind"] == "end":
            assert not edges
            assert sum(found["payout"].values()) == 0
            return found["payout"]["Ben"]
        if found["kind"] == "choice":
            (best,) = [target for target in edges if edges[target]["best"]]
            return worth(best)
        assert sum(edge["chance"] for edge in edges.values()) == 1
        return sum(edge["chance"] * worth(target) for target, edge in edges.items())

    root = graph.graph["root"]
    assert all(worth(target) == edge["worth"] for target, edge in graph[root].items())
    assert "Nobody plays a card" in graph.graph["assumptions"]


def test_a_huge_discussion_is_cut_short_and_says_so(monkeypatch):
    monkeypatch.setattr("tutor.games.like.analysis.outcomes.MOST_NODES", 100)
    graph = tutor.outcomes(discussion((1, 0), (0, 1), (900, 900)))
    assert "Neither Launches more than 20 more Fans" in graph.graph["assumptions"]
    assert not graph.graph["complete"]


def test_names_stay_text_in_the_drawing():
    graph = tutor.outcomes(discussion((1, 0), (0, 1), (1, 2), names=HOSTILE_NAMES))
    drawing = ElementTree.fromstring(graph.svg())
    assert drawing.get("width") == "340"
    assert "1/2" in drawing.itertext()
    assert not drawing.findall(".//{*}img")
    assert f"{HOSTILE_NAMES[0]} wins" in graph.text()


@pytest.mark.parametrize("game", ["like", "phones"])
def test_there_are_no_outcomes_without_a_discussion(game):
    with pytest.raises(tutor.InputError, match="no live Discussion"):
        tutor.outcomes(tutor.Game(game, THREE))


def test_every_way_that_a_move_can_fall_is_found_once():
    game = discussion((1, 0), (0, 0), (0, 3))
    found = ways(match_of(game).table, match_of(game).now, Launch(by=1, fans=3))
    assert [step.move.likes for step in found] == [0, 1, 2, 3]
