from io import StringIO
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import pytest

from tests.helpers import RULESETS, THREE
from tutor.draw.graph_formats import FORMATS
from tutor.draw.picture import WIDTH, ring
from tutor.engine.table import Table

GRAPHS = {key: Table(ruleset, THREE).graph for key, ruleset in RULESETS.items()}
each_graph = pytest.mark.parametrize("graph", GRAPHS.values(), ids=GRAPHS)


@pytest.mark.parametrize("players", range(3, 31))
def test_seats_fit_the_picture_and_never_overlap(players):
    seats, middle = ring(players, 90)
    assert len(seats) == players
    assert all(0 <= seat.x <= WIDTH - seat.width for seat in seats)
    for a, b in combinations([*seats, middle], 2):
        across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
        down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
        assert across <= 0 or down <= 0


@each_graph
def test_graphml_reads_back_with_moves_conditions_and_rules(graph):
    read = nx.read_graphml(StringIO(FORMATS["graphml"](graph)))
    assert list(read.edges) == list(graph.edges)
    for source, target, edge in graph.edges(data=True):
        assert read[source][target]["condition"] == edge["condition"]
        assert tuple(read[source][target]["rules"].split()) == edge["rules"]
        assert tuple(read[source][target].get("moves", "").split()) == edge["moves"]


@each_graph
def test_dot_has_every_edge(graph):
    dot = FORMATS["dot"](graph)
    assert dot.startswith("digraph ")
    assert dot.count(" -> ") == len(graph.edges)
    assert all(f'"{source}" -> "{target}" [' in dot for source, target in graph.edges)


@each_graph
def test_svg_draws_every_state_and_lists_every_edge(graph):
    groups = ElementTree.fromstring(FORMATS["svg"](graph)).findall("{*}g")
    arrows = {(g.get("data-source"), g.get("data-target")) for g in groups if g.get("data-source")}
    assert arrows == {(source, target) for source, target in graph.edges if source != target}
    words = {g.get("data-state"): " ".join(" ".join(g.itertext()).split()) for g in groups}
    for source, _, edge in graph.edges(data=True):
        assert all(
            part in words[source] for part in (edge["condition"], *edge["moves"], *edge["rules"])
        )
