"""The phase graph: the authority on which move may lead from which state to which."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeAlias

import networkx as nx
from msgspec import Struct

if TYPE_CHECKING:
    Graph: TypeAlias = nx.DiGraph[str]
else:
    Graph = nx.DiGraph


class State(Struct, frozen=True):
    name: str
    phase: str
    label: str
    rules: str
    # "rest": a position can stand here. "passing" and "outcome": a move only goes through.
    kind: str = "rest"


class Edge(Struct, frozen=True):
    source: str
    target: str
    moves: str  # none on an edge out of a state that is only passed through
    condition: str
    rules: str


class Barrier(Struct, frozen=True):
    """The rule against going from any of these states to any of those in one move."""

    sources: str  # names, in which * stands for anything
    targets: str
    rule: str
    option: str | None = None  # it stands only while this option is on


def build_graph(
    name: str, phases: Mapping[str, str], states: Iterable[State], edges: Iterable[Edge]
) -> Graph:
    """States keep their order, which is the order of play and of the drawing."""
    graph = Graph(name=name, phases=phases)
    for state in states:
        rules = tuple(state.rules.split())
        graph.add_node(
            state.name, phase=state.phase, label=state.label, kind=state.kind, rules=rules
        )
    for edge in edges:
        moves, rules = tuple(edge.moves.split()), tuple(edge.rules.split())
        graph.add_edge(edge.source, edge.target, moves=moves, condition=edge.condition, rules=rules)
    return graph


def place_of(graph: Graph, state: str) -> str:
    """A state in words, after the name of its phase if that is another."""
    phase, label = graph.graph["phases"][graph.nodes[state]["phase"]], graph.nodes[state]["label"]
    return label if label == phase else f"{phase}: {label}"


def moves_from(graph: Graph) -> dict[str, frozenset[str]]:
    return {
        state: frozenset(move for edge in graph[state].values() for move in edge["moves"])
        for state in graph
    }


def hops(graph: Graph, moves: Iterable[str]) -> frozenset[tuple[str, str, str]]:
    """Every (source, move, target) that the graph allows."""
    any_move = tuple(moves)
    return frozenset(
        (source, move, target)
        for source, target, edge in graph.edges(data=True)
        for move in edge["moves"] or any_move
    )
