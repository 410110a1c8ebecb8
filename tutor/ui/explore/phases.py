"""The phase graph as the first page of Explore, where one can also ask the way."""

from collections.abc import Iterator
from functools import partial

from tutor.analysis.routes import Route, moves_along, route
from tutor.asking.ask import answer_by_id
from tutor.draw.render import render
from tutor.engine.graph import place_of
from tutor.ui.explore.graph import GraphScreen
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import Page, Visit


class PhasesScreen(GraphScreen):
    drafted = {"source": str, "target": str}

    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit, game)
        self.source = self.target = ""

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

    def _ask(self, end: str, state: str) -> None:
        setattr(self, end, state)
        self.picked = ()

    def _go(self, game: str) -> None:
        self.visit.route = f"explore/{game}"
