"""The ways that a live Discussion can go, as a networkx graph."""

from collections import deque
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
from .advice import advice, assumptions, signed
from .odds import NoExactAnswerError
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
    """Build the graph breadth first. A choice beyond `most_nodes` is left with no edges.

    Where there is no exact answer, the graph is its root alone, and its advice says why.
    """
    builder = _GraphBuilder(solver)
    graph = builder.graph
    try:
        graph.graph.update(advice=advice(solver, standing), root=builder.node_for(standing))
    except NoExactAnswerError as error:
        graph.graph.update(advice=error.cause, root=builder.choice(standing), exact=False)
    while graph.graph["exact"] and builder.waiting and len(graph) < most_nodes:
        builder.expand(*builder.waiting.popleft())
    graph.graph.update(assumptions=assumptions(solver), complete=not builder.waiting)
    nx.freeze(graph)
    return graph


class _GraphBuilder:
    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.graph = OutcomeGraph(name="Ways the Discussion can go", exact=True)
        self.names = [solver.table.players[seat] for seat in solver.seats]
        self.waiting: deque[tuple[str, Standing]] = deque()

    def node_for(self, standing: Standing) -> str:
        return self.choice(standing) if self.solver.launches(standing) else self._end(standing)

    def choice(self, standing: Standing) -> str:
        node = f"stage {standing.stage}, lead {standing.lead}"
        if node not in self.graph:
            side, position = self.solver.acting(standing), self.solver.position(standing)
            name, spare = self.names[side], [position.fans[seat] for seat in self.solver.seats]
            behind = f"is {abs(standing.lead)} behind" if standing.lead else "is losing a tie"
            left = f"{counted(spare[side], 'Fan')} left, to {spare[1 - side]}"
            self.graph.add_node(
                node,
                kind="choice",
                by=name,
                standing=standing,
                label=f"{name} {'must answer' if position.answer_due else behind}",
                detail=f"{name} has {left} for {self.names[1 - side]}",
            )
            self.waiting.append((node, standing))
        return node

    def expand(self, node: str, standing: Standing) -> None:
        side, best = self.solver.acting(standing), self.solver.best(standing)
        for fans, prospect in self.solver.choices(standing).items():
            if fans == YIELD:
                target, label = self._end(standing), "Yield"
            else:
                target, label = f"{node}, Launch {fans}", f"Launch {counted(fans, 'Fan')}"
                detail = f"worth {signed(prospect.worth)} to {self.names[side]}"
                self.graph.add_node(target, kind="chance", label="", detail=detail)
                self._add_flips(target, standing, fans)
            self.graph.add_edge(
                node, target, label=label, launch=fans, worth=prospect.worth, best=fans == best
            )

    def _add_flips(self, node: str, standing: Standing, fans: int) -> None:
        """Flips that lead to the same node share an edge."""
        by_target: dict[str, list[int]] = {}
        for likes, after in enumerate(self.solver.flips(standing, fans)):
            by_target.setdefault(self.node_for(after), []).append(likes)
        for target, flips in by_target.items():
            chance = Fraction(sum(ways_to_flip(fans)[likes] for likes in flips), 1 << fans)
            label = counted(flips[0], "Like") if flips[0] else "No Like"
            if len(flips) > 1:
                label = f"{flips[0]} to {flips[-1]} Likes"
            self.graph.add_edge(node, target, label=label, likes=tuple(flips), chance=chance)

    def _end(self, standing: Standing) -> str:
        ending = self.solver.ending(standing)
        assert ending is not None
        winner, node = self.names[ending.side], f"side {ending.side} wins {ending.gains}"
        if node not in self.graph:
            seats = [group.seat for group in self.solver.start.live.groups]
            seats += [seat for seat, gain in enumerate(ending.gains) if gain]
            payout = {self.solver.table.players[seat]: ending.gains[seat] for seat in seats}
            detail = ", ".join(f"{name} {signed(gain)}" for name, gain in payout.items())
            self.graph.add_node(
                node,
                kind="end",
                winner=winner,
                payout=payout,
                label=f"{winner} wins",
                detail=detail,
            )
        return node
