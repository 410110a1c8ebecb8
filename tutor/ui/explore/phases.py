"""A phase graph to tap, and to ask the way."""

from collections.abc import Iterator
from functools import cached_property, partial

from tutor.analysis.routes import Route, moves_along, route
from tutor.analysis.writing import NAMES
from tutor.draw.graph import graph_svg
from tutor.draw.render import render
from tutor.engine.graph import place_of
from tutor.engine.table import Table
from tutor.lookup.ask import answer_by_id
from tutor.lookup.examples import transition_examples
from tutor.play.verdict import Verdict
from tutor.scenario.check import replay
from tutor.scenario.scenario import load_scenario
from tutor.spec import rules_of
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.stage import game_chips


class PhasesScreen(Screen):
    drafted = {"source": str, "target": str}

    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.game, self.house = visit, game, visit.house(game)
        self.picked: tuple[str, ...] = ()  # a state, or the two ends of an edge
        self.source = self.target = ""

    @cached_property
    def table(self) -> Table:
        return self.house.table(NAMES[: rules_of(self.game).nearest_size()])

    def draw(self, kit: Kit) -> Page:
        graph = self.table.graph
        way = route(self.table, self.source, self.target) if self.source and self.target else None
        taps = {state: partial(self._pick, state) for state in graph}
        taps |= {f"{a}>{b}": partial(self._pick, a, b) for a, b in graph.edges}
        svg = graph_svg(graph, way.path if way else (), picked=self.picked)
        details, said = self._details(kit)
        menu = render("ui/explore/menu.html", game=self.game, own=screens_of(self.game).explore)
        beside = [
            game_chips(kit, self.game, self._go),
            kit.html("explore-menu", menu),
            kit.box("way", self._way(kit, way), "rt-card"),
        ]
        parts = [
            kit.box("explore-beside", beside, "rt-stack rt-beside"),
            kit.html("phases", render("ui/explore/graph.html", svg=svg, graph=graph), taps=taps),
            details,
        ]
        if way and not said:
            said = "Yes." if way.forbidden_by is None else "Not in one move."
        return Page("Explore", [kit.box("explore", parts, "rt-explore")], said)

    def _way(self, kit: Kit, way: Route | None) -> Iterator[Widget]:
        graph = self.table.graph
        places = [("Choose…", "")] + [
            (place_of(graph, name), name)
            for name, state in graph.nodes(data=True)
            if state["kind"] == "rest"
        ]
        yield kit.html("way-title", render("ui/explore/way-title.html"))
        yield kit.select("source", "From", places, self.source, partial(self._ask, "source"))
        yield kit.select("target", "To", places, self.target, partial(self._ask, "target"))
        if way:
            text = render(
                "ui/explore/way.html",
                way=way,
                graph=graph,
                moves_along=moves_along,
                asides=screens_of(self.game).asides,
                rule=way.forbidden_by and answer_by_id(self.house, way.forbidden_by),
            )
            yield kit.html("way-answer", text)

    def _details(self, kit: Kit) -> tuple[Widget | None, str]:
        if not self.picked:
            return None, ""
        graph, state = self.table.graph, self.picked[0]
        labels = [graph.nodes[name]["label"] for name in self.picked]
        found = graph.edges[state, self.picked[1]] if self.picked[1:] else graph.nodes[state]
        title = f"{labels[0]}, again" if len(set(labels)) < len(labels) else " → ".join(labels)
        edge = (state, self.picked[1]) if self.picked[1:] else self._typical_edge(state)
        answers = [one for rule in found["rules"] if (one := answer_by_id(self.house, rule))]
        text = render(
            "ui/explore/details.html",
            game=self.game,
            title=title,
            condition=found.get("condition"),
            answers=answers,
            edge=edge,
            housed=bool(self.house.sentences()),
            example=self._example(edge),
        )
        details = kit.html("details", text, "rt-details", taps={"close": self._pick})
        return details, f"{title}. {answers[0].text}"

    def _typical_edge(self, state: str) -> tuple[str, str]:
        """One that applies the state's own rule, and a way out sooner than a way in."""
        graph = self.table.graph
        rule, edges = (
            graph.nodes[state]["rules"][0],
            [*graph.out_edges(state), *graph.in_edges(state)],
        )
        a, b = min(
            edges,
            key=lambda e: (e[0] == e[1], rule not in graph.edges[e]["rules"]),
            default=(state, state),
        )
        return a, b

    def _example(self, edge: tuple[str, str]) -> Verdict | None:
        """As its file has it, since house rules might take it along another edge."""
        if edge not in transition_examples(self.game):
            return None
        path, move = transition_examples(self.game)[edge]
        return replay(load_scenario(path, {})).steps[move - 1].verdict

    def _pick(self, *picked: str) -> None:
        self.picked = () if picked == self.picked else picked

    def _ask(self, end: str, state: str) -> None:
        setattr(self, end, state)
        self.picked = ()

    def _go(self, game: str) -> None:
        self.visit.route = f"explore/{game}"
