"""A phase graph to tap: for a state, the moves out of it, and why the others are closed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar

from tutor.analysis.routes import Route, closed_at, moves_along, open_at, route
from tutor.analysis.scenarios import names_for, nearest_size
from tutor.asking.ask import answer_by_id
from tutor.asking.examples import transition_examples
from tutor.draw.graph import graph_svg
from tutor.draw.render import render
from tutor.engine.graph import place_of
from tutor.engine.table import Table
from tutor.engine.words import label_of
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.scenario.check import replay
from tutor.scenario.scenario import load_scenario
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import Page, Screen, Visit


class GraphScreen(Screen):
    drafted: ClassVar[Mapping[str, Any]] = {"picked": tuple[str, ...]}

    def __init__(self, visit: Visit, game: str, live: Match | None = None, phase: str = "") -> None:
        """`live` is a game whose way is marked. With a `phase`, only that one is drawn."""
        self.visit, self.game, self.live, self.phase = visit, game, live, phase
        self.house = live.setup.house if live else visit.house(game)
        self.picked: tuple[str, ...] = ()  # a state, or the two ends of an edge

    @cached_property
    def table(self) -> Table:
        if self.live:
            return self.live.table
        return self.house.table(names_for(nearest_size(self.house)))

    def draw(self, kit: Kit) -> Page:
        path = self.live.graph().graph["path"] if self.live else ()
        details, said = self.details(kit)
        parts = [self.picture(kit, path), details]
        return Page("Phase graph", [kit.box("explore", parts, "rt-explore rt-alone")], said)

    def picture(self, kit: Kit, path: Sequence[str]) -> Widget:
        graph = whole = self.table.graph
        if self.phase:
            own = [state for state in whole if whole.nodes[state]["phase"] == self.phase]
            shown = {*own, *(target for _, target in whole.out_edges(own))}
            graph = whole.copy()
            graph.remove_nodes_from(set(whole) - shown)
        taps = {state: partial(self._pick, state) for state in graph}
        taps |= {f"{a}>{b}": partial(self._pick, a, b) for a, b in graph.edges}
        svg = graph_svg(graph, path, picked=self.picked, now=path[-1] if self.live else "")
        return kit.html("phases", render("ui/explore/graph.html", svg=svg, graph=graph), taps=taps)

    def details(self, kit: Kit) -> tuple[Widget | None, str]:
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
            moves=None if self.picked[1:] else self._moves(state),
        )
        details = kit.html("details", text, "rt-details", taps={"close": self._pick})
        return details, f"{title}. {answers[0].text}"

    def _moves(self, state: str) -> str:
        labels, live = screens_of(self.game).move_form.labels, self.live
        return render(
            "ui/explore/moves.html",
            graph=self.table.graph,
            passing=self.table.graph.nodes[state]["kind"] != "rest",
            offers=live.offers() if live and live.position.state == state else None,
            open=open_at(self.table, state),
            closed=closed_at(self.table, state),
            named=lambda moves: ", ".join(labels.get(move) or label_of(move) for move in moves),
            rule=partial(answer_by_id, self.house),
        )

    def _typical_edge(self, state: str) -> tuple[str, str]:
        """Return an edge to illustrate a state: at best one that leaves it under its own rule."""
        graph = self.table.graph
        rule = graph.nodes[state]["rules"][0]
        edges = [*graph.out_edges(state), *graph.in_edges(state)]

        def demerits(edge: tuple[str, str]) -> tuple[bool, bool]:
            return edge[0] == edge[1], rule not in graph.edges[edge]["rules"]

        return min(edges, key=demerits, default=(state, state))

    def _example(self, edge: tuple[str, str]) -> Verdict | None:
        """Return a move along an edge, judged without house rules, which might divert it."""
        if edge not in transition_examples(self.game):
            return None
        path, move = transition_examples(self.game)[edge]
        return replay(load_scenario(path, {})).steps[move - 1].verdict

    def _pick(self, *picked: str) -> None:
        self.picked = () if picked == self.picked else picked


class PhasesScreen(GraphScreen):
    """The first page of Explore, where one can also ask the way between two states."""

    drafted = {"source": str, "target": str}
    source = target = ""  # the states between which the way is asked

    def draw(self, kit: Kit) -> Page:
        way = route(self.table, self.source, self.target) if self.source and self.target else None
        details, said = self.details(kit)
        menu = render("ui/explore/menu.html", game=self.game, own=screens_of(self.game).explore)
        beside = [
            kit.game_chips(self.game, self._go),
            kit.html("explore-menu", menu),
            kit.box("way", self._way(kit, way), "rt-card"),
        ]
        parts = [
            kit.box("explore-beside", beside, "rt-stack rt-beside"),
            self.picture(kit, way.path if way else ()),
            details,
        ]
        if way and not said:
            said = "Yes." if way.forbidden_by is None else "Not in one move."
        return Page("Explore", [kit.box("explore", parts, "rt-explore")], said)

    def _way(self, kit: Kit, way: Route | None) -> Iterator[Widget]:
        graph = self.table.graph
        resting = [name for name in graph if graph.nodes[name]["kind"] == "rest"]
        places = [("Choose…", ""), *((place_of(graph, name), name) for name in resting)]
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

    def _ask(self, end: str, state: str) -> None:
        setattr(self, end, state)
        self.picked = ()

    def _go(self, game: str) -> None:
        self.visit.route = f"explore/{game}"
