"""Can play go from one state of the phase graph to another, and if not, which rule says so?"""

from itertools import pairwise

import networkx as nx
from msgspec import Struct

from tutor.engine.action import BY_THE_CHECKS
from tutor.engine.explain import AnyTable
from tutor.engine.graph import Graph


class Route(Struct, frozen=True):
    path: tuple[str, ...]  # the shortest by ordinary moves; empty if there is none
    moves: int
    by_a_card: tuple[str, ...]  # a way in one move that needs a card or a Superpower
    forbidden_by: str | None  # the rule against going there in one ordinary move


def route(table: AnyTable, source: str, target: str) -> Route:
    """Corrections are left out: the table can make those from anywhere."""
    offered = [action for action in table.actions.values() if action.offered]
    ordinary = {action.move.word() for action in offered if not action.aside}
    path = _shortest(table.graph, ordinary, source, target)
    moves = len(moves_along(table.graph, path))
    if path and moves <= 1:
        return Route(path, moves, (), None)
    with_cards = _shortest(table.graph, {a.move.word() for a in offered}, source, target)
    shortcut = with_cards if len(moves_along(table.graph, with_cards)) == 1 else ()
    return Route(path, moves, shortcut, _rule_against(table, source, target, path))


def _shortest(graph: Graph, moves: set[str], source: str, target: str) -> tuple[str, ...]:
    def cost(_source: str, _target: str, edge: dict[str, tuple[str, ...]]) -> int | None:
        if not edge["moves"]:  # part of the move that came before
            return 0
        return None if moves.isdisjoint(edge["moves"]) else 1

    try:
        return tuple(nx.dijkstra_path(graph, source, target, cost))
    except nx.NetworkXNoPath:
        return ()


def moves_along(graph: Graph, path: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each move's condition, and the state where it comes to rest."""
    conditions = [graph.edges[e]["condition"] for e in pairwise(path) if graph.edges[e]["moves"]]
    rests = [state for state in path[1:] if graph.nodes[state]["kind"] == "rest"]
    return list(zip(conditions, rests, strict=True))


def _rule_against(table: AnyTable, source: str, target: str, path: tuple[str, ...]) -> str:
    """What the engine cites against the move that would arrive, if it were made now."""
    graph, ruleset = table.graph, table.ruleset
    here, there = graph.nodes[source], graph.nodes[target]
    possible = {move for edge in graph[source].values() for move in edge["moves"]}
    made = [moves for edge in pairwise(path) if (moves := graph.edges[edge]["moves"])]
    if made and made[-1][0] not in possible:
        action = next(a for a in table.actions.values() if a.move.word() == made[-1][0])
        objection = table.untimely(action, source)[0]
        if objection is not BY_THE_CHECKS:
            return objection.rules[0]
    if here["phase"] == there["phase"]:
        return str(here["rules"][0])
    return ruleset.closed.get(here["phase"], ruleset.off_graph).rules[0]
