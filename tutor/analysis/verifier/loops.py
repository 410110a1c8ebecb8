"""Endless games that break no rule. They are reported beside the findings, and fail nothing."""

from dataclasses import replace

import networkx as nx

from tutor.analysis.scenarios import as_scenario
from tutor.analysis.verifier.bounds import Bounds, Loop
from tutor.analysis.verifier.results import EndlessPlay
from tutor.analysis.verifier.space import Space
from tutor.analysis.work import Work
from tutor.files.setup import Setup


def find_loop(setup: Setup, bounds: Bounds, loop: Loop) -> Work[EndlessPlay | None]:
    table = setup.table
    narrow = replace(bounds, left_out=frozenset(table.actions) - loop.moves)
    space = Space(table, setup.position, narrow)
    yield from space.explore()
    graph: nx.DiGraph[int] = nx.DiGraph({n: list(space.targets(n)) for n in range(space.explored)})
    cycles = [part for part in nx.strongly_connected_components(graph) if len(part) > 1]
    states = {n: table.ruleset.state(table, space.positions[n]) for part in cycles for n in part}
    passed = [n for n, state in states.items() if state == loop.through]
    if not passed:
        return None
    first = min(passed)
    back = nx.single_target_shortest_path(graph, first)
    way_round = min((back[n] for n in graph[first] if n in back), key=len)
    way_in = space.route(first)
    moves = [step.move for step in space.played(way_in + way_round)]
    return EndlessPlay(loop.text, loop.rule, len(way_in) + 1, as_scenario(loop.text, setup, moves))
