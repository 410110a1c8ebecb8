"""Endless games that break no rule. They are reported beside the findings, and fail nothing."""

from dataclasses import replace

import networkx as nx

from tutor.analysis.bounds import Loop, model_of
from tutor.analysis.scenarios import as_scenario
from tutor.analysis.verifier.results import EndlessPlay
from tutor.analysis.verifier.space import Space
from tutor.analysis.verifier.tables import fitted
from tutor.analysis.work import Work
from tutor.files.house_rules import HouseRules


def find_loops(house: HouseRules) -> Work[list[EndlessPlay]]:
    model, found = model_of(house.game), []
    if model.for_loops is None:
        return []
    bounds = fitted(model.for_loops, house)
    setup = bounds.set_up(house)
    for loop in model.loops(setup.table.options):
        space = Space(setup, replace(bounds, left_out=frozenset(setup.table.actions) - loop.moves))
        yield from space.explore()
        found.append(_way_round(space, loop))
    return list(filter(None, found))


def _way_round(space: Space, loop: Loop) -> EndlessPlay | None:
    table = space.table
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_edges_from((one, to) for to, sources in enumerate(space.sources) for one in sources)
    cycles = [part for part in nx.strongly_connected_components(graph) if len(part) > 1]
    states = {n: table.ruleset.state(table, space.positions[n]) for part in cycles for n in part}
    first = min((n for n, state in states.items() if state == loop.through), default=None)
    if first is None:
        return None
    back = nx.single_target_shortest_path(graph, first)
    way_round = min((back[n] for n in graph[first] if n in back), key=len)
    way_in = space.route(first)
    moves = [step.move for step in space.played(way_in + way_round)]
    scenario = as_scenario(loop.text, space.setup, moves)
    return EndlessPlay(loop.text, loop.rule, len(way_in) + 1, scenario)
