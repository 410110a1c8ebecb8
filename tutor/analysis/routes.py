"""Can play go from one state of the phase graph to another, and if not, which rule says so?"""

from fnmatch import fnmatchcase
from itertools import pairwise

import networkx as nx
from msgspec import Struct

from tutor.engine.graph import Graph, moves_from
from tutor.engine.own.graph import BY_A_RULE
from tutor.engine.table import Table


class Route(Struct, frozen=True):
    path: tuple[str, ...]  # the shortest by ordinary moves; empty if there is none
    moves: int
    by_an_aside: tuple[str, ...]  # a way in one move that needs an aside, such as a card
    forbidden_by: str | None  # the rule against going there in one ordinary move


def route(table: Table, source: str, target: str) -> Route:
    """Return the way between two states. Corrections, which can go anywhere, are left out."""
    offered = [action for action in table.actions.values() if action.offered]
    ordinary = {action.move.word() for action in offered if not action.aside}
    path = _shortest(table.graph, ordinary, source, target)
    moves = len(moves_along(table.graph, path))
    if path and moves <= 1:
        return Route(path, moves, (), None)
    every = {BY_A_RULE, *(action.move.word() for action in offered)}
    with_asides = _shortest(table.graph, every, source, target)
    shortcut = with_asides if len(moves_along(table.graph, with_asides)) == 1 else ()
    if shortcut and BY_A_RULE in table.graph[shortcut[-2]][target]["moves"]:
        return Route(shortcut, 1, (), None)
    return Route(path, moves, shortcut, _rule_against(table, source, target))


def open_at(table: Table, state: str) -> list[str]:
    """Return the players' moves that have an edge out of a state."""
    possible = moves_from(table.graph)[state]
    return [
        a.move.word() for a in table.actions.values() if a.offered and a.move.word() in possible
    ]


def closed_at(table: Table, state: str) -> dict[str | None, dict[str | None, list[str]]]:
    """Return the moves that a state lacks, by the rule in the way and where they are possible."""
    graph, possible = table.graph, moves_from(table.graph)
    nearest = list(dict.fromkeys([*nx.bfs_tree(graph, state), *graph]))
    offered = [action.move.word() for action in table.actions.values() if action.offered]
    places = {move: name for name in reversed(nearest) for move in possible[name]}
    closed: dict[str | None, dict[str | None, list[str]]] = {}
    for move in sorted(offered, key=lambda move: [*nearest, None].index(places.get(move))):
        if (there := places.get(move)) == state:
            continue
        never = (r.cited for r in table.rules if r.kind == "forbid" and move in r.on)
        rule = next(never, None) if there is None else _rule_of(graph, there, move)
        closed.setdefault(rule, {}).setdefault(there, []).append(move)
    return closed


def _rule_of(graph: Graph, state: str, move: str) -> str:
    return str(next(edge for edge in graph[state].values() if move in edge["moves"])["rules"][0])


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
    """Return each move on a path, as its condition and the state where it comes to rest."""
    conditions = [graph.edges[e]["condition"] for e in pairwise(path) if graph.edges[e]["moves"]]
    rests = [state for state in path[1:] if graph.nodes[state]["kind"] == "rest"]
    return list(zip(conditions, rests, strict=True))


def _rule_against(table: Table, source: str, target: str) -> str:
    if closing := [rule for rule in table.rules if rule.kind == "forbid" and not rule.when]:
        book = table.with_rules(())
        if (way := route(book, source, target)).forbidden_by is None:
            moves = {
                move for edge in pairwise(way.path) for move in book.graph.edges[edge]["moves"]
            }
            return next(rule.cited for rule in closing if not moves.isdisjoint(rule.on))
    for barrier in table.ruleset.barriers:
        stands = barrier.option is None or getattr(table.options, barrier.option)
        if stands and _among(source, barrier.sources) and _among(target, barrier.targets):
            return barrier.rule
    return table.ruleset.off_graph.rules[0]


def _among(state: str, patterns: str) -> bool:
    return any(fnmatchcase(state, pattern) for pattern in patterns.split())
