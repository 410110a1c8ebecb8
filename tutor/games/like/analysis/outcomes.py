"""The ways that a live Discussion can go, as a networkx graph."""

from collections import deque
from collections.abc import Iterator
from fractions import Fraction

import networkx as nx

from tutor.analysis.chance import ways_to_flip
from tutor.draw.tree import tree_svg, tree_text
from tutor.engine.graph import Graph
from tutor.engine.words import counted
from tutor.files.errors import InputError
from tutor.play.game import Game, match_of
from tutor.play.match import Match
from ..rules.position import Position
from .advice import advice, signed
from .solver import YIELD, Solver, Standing

MOST_NODES = 20_000


class OutcomeGraph(Graph):
    """A frozen `networkx.DiGraph` that starts at `graph["root"]`, and draws itself."""

    def svg(self) -> str:
        return tree_svg(self, self.graph["root"])

    def text(self) -> str:
        return tree_text(self, self.graph["root"])

    _repr_svg_ = svg

    def __repr__(self) -> str:
        return f"<OutcomeGraph of {counted(len(self), 'node')}: {self.graph.get('advice')}>"


def outcomes(game: Game) -> OutcomeGraph:
    """The ways that the game's Discussion can go from here, with best play marked."""
    solver = solver_for(match_of(game))
    if solver is None:
        raise InputError("this game has no live Discussion: it needs a Challenge that is not over.")
    return outcome_graph(solver, solver.now, MOST_NODES)


def solver_for(game: Match) -> Solver | None:
    now = game.now
    return Solver(game.table, now) if isinstance(now, Position) and now.discussion else None


def outcome_graph(solver: Solver, standing: Standing, most_nodes: int) -> OutcomeGraph:
    """Breadth first. A choice that is beyond `most_nodes` is left with no edges."""
    builder = _Builder(solver)
    graph = builder.graph
    graph.graph.update(
        name="Ways the Discussion can go",
        root=builder.node_for(standing),
        advice=advice(solver, standing),
        assumptions=solver.assumptions,
    )
    while builder.waiting and len(graph) < most_nodes:
        builder.open(*builder.waiting.popleft())
    graph.graph["complete"] = not builder.waiting
    nx.freeze(graph)
    return graph


class _Builder:
    def __init__(self, solver: Solver) -> None:
        self.solver, self.graph = solver, OutcomeGraph()
        self.names = [solver.table.players[seat] for seat in solver.seats]
        self.waiting: deque[tuple[str, Standing]] = deque()

    def node_for(self, standing: Standing) -> str:
        side, (troll, tagged) = self.solver.acting(standing), standing.spare
        if not standing.spare[side]:
            return self._end(standing)
        node, name = f"{troll} and {tagged} left, lead {standing.lead}", self.names[side]
        if node not in self.graph:
            behind = f"is {abs(standing.lead)} behind" if standing.lead else "is losing a tie"
            left = f"{counted(standing.spare[side], 'Fan')} left, to {standing.spare[1 - side]}"
            self.graph.add_node(
                node,
                kind="choice",
                by=name,
                standing=standing,
                label=f"{name} {'must answer' if standing.answer_due else behind}",
                detail=f"{name} has {left} for {self.names[1 - side]}",
            )
            self.waiting.append((node, standing))
        return node

    def open(self, node: str, standing: Standing) -> None:
        side, best = self.solver.acting(standing), self.solver.best(standing)
        for fans, prospect in self.solver.choices(standing).items():
            target = self._end(standing) if fans == YIELD else f"{node}, Launch {fans}"
            label = "Yield" if fans == YIELD else f"Launch {counted(fans, 'Fan')}"
            if fans != YIELD:
                detail = f"worth {signed(prospect.worth)} to {self.names[side]}"
                self.graph.add_node(target, kind="chance", label="", detail=detail)
                self.graph.add_edges_from(self._flips(target, standing, side, fans))
            self.graph.add_edge(
                node, target, label=label, launch=fans, worth=prospect.worth, best=fans == best
            )

    def _flips(
        self, node: str, standing: Standing, side: int, fans: int
    ) -> Iterator[tuple[str, str, dict[str, object]]]:
        """Flips that come to the same end share an edge."""
        by_target: dict[str, list[int]] = {}
        for likes in range(fans + 1):
            by_target.setdefault(self.node_for(standing.after(side, fans, likes)), []).append(likes)
        for target, flips in by_target.items():
            chance = Fraction(sum(ways_to_flip(fans)[likes] for likes in flips), 1 << fans)
            label = counted(flips[0], "Like") if flips[0] else "No Like"
            if len(flips) > 1:
                label = f"{flips[0]} to {flips[-1]} Likes"
            yield node, target, {"label": label, "likes": tuple(flips), "chance": chance}

    def _end(self, standing: Standing) -> str:
        solver, (troll, tagged) = self.solver, standing.spare
        side = solver.ahead(standing.lead)
        node = f"{troll} and {tagged} left, {('Troll', 'Tagged User')[side]} wins"
        if node not in self.graph:
            gains, players = solver.payout(standing.spare, side), solver.table.players
            payout = {players[g.seat]: gains[g.seat] for g in solver.position.live.groups}
            self.graph.add_node(
                node,
                kind="end",
                winner=self.names[side],
                payout=payout,
                label=f"{self.names[side]} wins",
                detail=", ".join(f"{name} {signed(gain)}" for name, gain in payout.items()),
            )
        return node
