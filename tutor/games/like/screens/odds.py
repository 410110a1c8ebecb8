"""A Discussion's odds and outcomes: from the game in hand, or from numbers that are tapped in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tutor.analysis.scenarios import NAMES
from tutor.draw.render import render
from tutor.draw.tree import tree_svg, unfold
from tutor.play.match import Match
from tutor.ui.kit import Kit, Widget
from tutor.ui.layouts import titled
from tutor.ui.screen import Page, Screen, Visit
from ..analysis.odds import percent, win_chances
from ..analysis.outcomes import outcome_graph, solver_for
from ..analysis.solver import MOST_FANS, Solver, Standing

_ROWS, _NODES, _TABLE_UP_TO = 12, 300, 5
_COUNTS = {"likes": "Likes showing", "losers": "Losers showing", "spare": "Fans left"}
_ROLES = ("Troll", "Tagged")


def odds_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    source = "/".join(route)
    return OddsScreen(visit, source) if source in ("", "referee", "practice") else None


class OddsScreen(Screen):
    drafted = {"counts": list[dict[str, int]]}

    def __init__(self, visit: Visit, source: str) -> None:
        session = getattr(visit, source) if source else None
        self.visit, self.back = visit, f"{source}/game" if session else "explore/like"
        self.sides = [{"likes": 1, "losers": 0, "spare": 2}, {"likes": 0, "losers": 1, "spare": 3}]
        live = solver_for(session.game) if session else None
        self.by_hand, self.idle = live is None, bool(session) and live is None
        self.solver = live or self._staged()
        # Each step down the tree: the nearest standing, and the node under it to draw from.
        self.trail: list[tuple[Standing, str]] = []

    @property
    def counts(self) -> list[dict[str, int]]:
        return self.sides

    @counts.setter
    def counts(self, sides: list[dict[str, int]]) -> None:
        self.sides = sides
        if self.by_hand:
            self.solver, self.trail = self._staged(), []

    def draw(self, kit: Kit) -> Page:
        solver = self.solver
        standing, root = self.trail[-1] if self.trail else (solver.now, "")
        graph = outcome_graph(solver, standing, _NODES)
        root = root or graph.graph["root"]
        top = unfold(graph, root, _ROWS)
        taps = {"up": self._up}
        for place, row in enumerate(top.walk()):
            if row.folded:
                # A flip has no standing of its own; the choice that it follows has.
                choice = row.node if row.kind == "choice" else next(graph.predecessors(row.node))
                step = graph.nodes[choice]["standing"], row.node
                taps[str(place)] = partial(self.trail.append, step)
        said = graph.graph["advice"]
        tree = render(
            "like/odds-tree.html",
            svg=tree_svg(graph, root, _ROWS, taps=True),
            top=top,
            deeper=bool(self.trail),
            advice=said,
            assumptions=solver.assumptions,
        )
        chances = render(
            "like/odds-table.html",
            rows=win_chances(solver.table, standing.lead, _TABLE_UP_TO),
            names=[solver.table.players[seat] for seat in solver.seats],
            percent=percent,
            tie=self._tie,
        )
        body = [
            kit.html("idle", render("like/odds-idle.html")) if self.idle else None,
            kit.box("sides", self._sides(kit), "rt-pairs rt-sides") if self.by_hand else None,
            kit.html("tree", tree, taps=taps),
            kit.html("chances", chances),
        ]
        title = "Raise or yield?"
        page = [titled(kit, title, self.back, body)]
        return Page(title, page, said)

    @property
    def _tie(self) -> str:
        table = self.solver.table
        said = table.ruleset.rulebook.options["ties_go_to"].sentence(table.options.ties_go_to)
        return f"House rule: {said}" if "ties_go_to" in table.changed else said

    def _sides(self, kit: Kit) -> Iterator[Widget]:
        for side, (name, counts) in enumerate(zip(NAMES, self.sides, strict=False)):
            parts = [
                kit.html(
                    f"side-{side}", render("like/odds-side.html", name=name, role=_ROLES[side])
                )
            ]
            for fact, label in _COUNTS.items():
                # The Troll has Challenged with at least one Fan.
                last = not side and fact != "spare" and counts["likes"] + counts["losers"] == 1
                allowed = range(counts[fact] if last else 0, MOST_FANS + 1)
                change = partial(self._count, side, fact)
                key = f"{fact}-{side}"
                parts.append(kit.stepper(key, label, counts[fact], allowed, change, whose=name))
            yield kit.box(f"side-{side}", parts, "rt-card")

    def _count(self, side: int, fact: str, value: int) -> None:
        self.counts = [
            old | {fact: value} if n == side else old for n, old in enumerate(self.sides)
        ]

    def _up(self) -> None:
        del self.trail[-1:]

    def _staged(self) -> Solver:
        troll, tagged = self.sides
        # A player with no Fan cannot be Challenged, so that one is staged as having lost it.
        fans = {NAMES[0]: sum(troll.values()), NAMES[1]: sum(tagged.values()) or 1}
        given = {"phase": "discussion", "fans": fans}
        house = self.visit.house("like")
        game = Match.start(replace(house, rules=()), NAMES[:3], given=given)
        game.play(
            "challenge", NAMES[0], target=NAMES[1], likes=troll["likes"], losers=troll["losers"]
        )
        if tagged["likes"] or tagged["losers"]:
            game.play("launch", NAMES[1], likes=tagged["likes"], losers=tagged["losers"])
        elif not tagged["spare"]:
            game.play("adjust", effects=[{"do": "lose_fans", "who": NAMES[1]}])
        return Solver(house.table(game.players), game.now)
