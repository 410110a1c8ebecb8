"""Exhaustive search of small tables, through the engine's own moves and chance."""

from collections.abc import Iterator, Sequence

from tutor.analysis.scenarios import as_scenario
from tutor.analysis.verifier.bounds import Depth, Model
from tutor.analysis.verifier.default_model import default_model
from tutor.analysis.verifier.inspection import Faults, Inspection, set_up
from tutor.analysis.verifier.loops import find_loop
from tutor.analysis.verifier.own_rule_bounds import under_own_rules
from tutor.analysis.verifier.results import Explored, PropertyFinding, Verification, claims
from tutor.engine.words import listed
from tutor.files.house_rules import HouseRules
from tutor.spec import installed


def model_of(house: HouseRules) -> Model:
    spec = installed()[house.game]
    model = spec.load(spec.bounds, default_model(house))
    return under_own_rules(model, house) if house.rules else model


class Verifier:
    """Each table can be inspected by itself, on any core; `conclude` puts the results together."""

    def __init__(self, house: HouseRules, depth: Depth, faults: Faults | None = None) -> None:
        self.house, self.faults = house, faults
        self.model = model_of(house)
        self.tables = self.model.tables(depth)

    def inspection(self, index: int) -> Inspection:
        return Inspection(self.house, self.model, self.tables[index], self.faults)

    def verify(self, most: int | None = None) -> Verification:
        return self.conclude([self._finished(n, most).result() for n in range(len(self.tables))])

    def conclude(self, explored: Sequence[Explored]) -> Verification:
        bounds = self.model.for_loops or self.tables[0]
        setup = set_up(self.house, bounds, self.faults)
        allowed = [find_loop(setup, bounds, loop) for loop in self.model.loops(setup.table.options)]
        # One for each property: a refutation before a doubt, and then the shortest.
        found = [finding for table in explored for finding in table.findings]
        shortest: dict[str, PropertyFinding] = {}
        for finding in sorted(found, key=lambda f: (f.status != "refuted", _length(f))):
            shortest.setdefault(finding.property, finding)
        return Verification(
            self.house.game,
            tuple(explored),
            tuple(self.model.abstracts),
            (*shortest.values(), *(() if self.house.rules else self._dead_edges(explored))),
            tuple(filter(None, allowed)),
            claims(setup.table, self.model.pieces),
        )

    def _finished(self, index: int, most: int | None = None) -> Inspection:
        inspection = self.inspection(index)
        for _ in inspection.work(most):
            pass
        return inspection

    def _dead_edges(self, explored: Sequence[Explored]) -> Iterator[PropertyFinding]:
        graph = set_up(self.house, self.tables[0], self.faults).table.graph
        seen = frozenset[tuple[str, str]]().union(*(table.edges for table in explored))
        dead = [edge for edge in graph.edges if edge not in seen]
        elsewhere = self.model.edges_elsewhere
        if dead and elsewhere:
            for edge in elsewhere():
                if edge in dead:
                    dead.remove(edge)
                if not dead:
                    break
        if dead and not all(table.complete for table in explored):
            message = f"The search was stopped with {len(dead)} of the edges still unused."
            yield PropertyFinding("no_dead_edge", "unknown", "", message)
        elif dead and elsewhere and explored[0].cut_off:
            edges = listed([f"from {source} to {target}" for source, target in dead], "or")
            message = f"No move that was tried went {edges}. An edge case could show one."
            yield PropertyFinding("no_dead_edge", "unknown", "", message)
        elif dead:
            first = self._finished(0)
            for source, target in dead:
                labels = [graph.nodes[state]["label"] for state in (source, target)]
                message = "No move at any table went from “{}” to “{}”.".format(*labels)
                # As near as a game can come to showing it: the way to the edge's state.
                route = first.space.route(first.first_in.get(source, 0))
                moves = [step.move for step in first.space.played(route)]
                scenario = as_scenario(message, first.setup, moves)
                yield PropertyFinding("no_dead_edge", "refuted", "", message, scenario)


def _length(finding: PropertyFinding) -> int:
    return len(finding.scenario["steps"]) if finding.scenario else 0
