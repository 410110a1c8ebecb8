"""Searches a game for faults, through the engine's own moves and chance."""

from collections.abc import Sequence
from itertools import islice

from tutor.analysis.scenarios import as_scenario
from tutor.analysis.verifier.bounds import Depth, Model
from tutor.analysis.verifier.default_model import default_model
from tutor.analysis.verifier.inspection import Faults, Inspection, set_up
from tutor.analysis.verifier.loops import find_loop
from tutor.analysis.verifier.own_rule_bounds import under_own_rules
from tutor.analysis.verifier.random_games import RandomGames
from tutor.analysis.verifier.results import PropertyFinding, SearchResult, Verification, claims
from tutor.analysis.work import Work, finished
from tutor.engine.words import listed
from tutor.files.house_rules import HouseRules
from tutor.spec import installed

_RANDOM_GAMES = {"quick": 16, "default": 48, "deep": 400}  # for each own rule
_EDGES_A_PAUSE = 200


def model_of(house: HouseRules) -> Model:
    spec = installed()[house.game]
    model = spec.load(spec.bounds, default_model(house))
    return under_own_rules(model, house) if house.rules else model


class Verifier:
    """Each search can run by itself, on any core; `conclude` puts their results together."""

    def __init__(self, house: HouseRules, depth: Depth, faults: Faults | None = None) -> None:
        self.house, self.depth, self.faults = house, depth, faults
        self.model = model_of(house)
        self.tables = self.model.tables(depth)
        # A game's own tables are chosen to cover its rules. Anything else needs random games too.
        covered = installed()[house.game].bounds and not house.rules
        self._aims = () if covered else (None, *house.rules)
        self.searches = len(self.tables) + len(self._aims)

    def search(self, index: int) -> Inspection | RandomGames:
        if index < len(self.tables):
            return Inspection(self.house, self.model, self.tables[index], self.faults)
        rule = self._aims[index - len(self.tables)]
        return RandomGames(self.house, self.model, rule, _RANDOM_GAMES[self.depth])

    def verify(self, most: int | None = None) -> Verification:
        return finished(self.work(most))

    def work(self, most: int | None = None) -> Work[Verification]:
        results = []
        for search in map(self.search, range(self.searches)):
            yield from search.work(most)
            results.append(search.result())
        return (yield from self.conclude(results))

    def conclude(self, results: Sequence[SearchResult]) -> Work[Verification]:
        bounds = self.model.for_loops or self.tables[0]
        setup = set_up(self.house, bounds, self.faults)
        allowed = []
        for loop in self.model.loops(setup.table.options):
            allowed.append((yield from find_loop(setup, bounds, loop)))
        dead_edges = [] if self.house.rules else (yield from self._dead_edges(results))
        return Verification(
            game=self.house.game,
            rules=self.house.rules,
            claims=claims(setup.table, self.model.pieces),
            tables=tuple(results),
            abstracts=tuple(self.model.abstracts),
            dead_edges=tuple(dead_edges),
            allowed=tuple(filter(None, allowed)),
        )

    def _dead_edges(self, results: Sequence[SearchResult]) -> Work[list[PropertyFinding]]:
        first = Inspection(self.house, self.model, self.tables[0], self.faults)
        graph = first.table.graph
        dead = [edge for edge in graph.edges if not any(edge in one.edges for one in results)]
        elsewhere = iter(self.model.edges_elsewhere())
        while dead and (used := set(islice(elsewhere, _EDGES_A_PAUSE))):
            dead = [edge for edge in dead if edge not in used]
            yield
        if not dead:
            return []
        if not all(one.complete for one in results):
            message = f"The search was stopped with {len(dead)} of the edges still unused."
            return [PropertyFinding("no_dead_edge", "unknown", "", message)]
        if not results[0].exhaustive:
            edges = listed([f"from {source} to {target}" for source, target in dead], "or")
            message = f"No move that was tried went {edges}. An edge case could show one."
            return [PropertyFinding("no_dead_edge", "unknown", "", message)]
        yield from first.work()
        findings = []
        for source, target in dead:
            labels = [graph.nodes[state]["label"] for state in (source, target)]
            message = "No move at any table went from “{}” to “{}”.".format(*labels)
            # As near as a game can come to showing it: the way to the edge's state.
            steps = first.space.steps_to(first.first_in.get(source, 0))
            scenario = as_scenario(message, first.setup, [step.move for step in steps])
            findings.append(PropertyFinding("no_dead_edge", "refuted", "", message, scenario))
        return findings
