"""One bounded table: exploring it, and checking every position and move on the way."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from tutor.analysis.moves import is_stuck
from tutor.analysis.playouts import seated
from tutor.analysis.scenarios import NAMES, as_scenario
from tutor.analysis.verifier.bounds import Bounds, Model
from tutor.analysis.verifier.endings import Endings
from tutor.analysis.verifier.results import PROPERTIES, Explored, PropertyFinding, Status, claims
from tutor.analysis.verifier.space import Space
from tutor.engine.explain import sentence
from tutor.engine.table import Step
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.match import Match
from tutor.play.offer import describe

Faults = Mapping[str, Callable[..., Any]]  # rule functions to swap, for testing the verifier


def lowered(house: HouseRules, bounds: Bounds) -> dict[str, int]:
    own = house.table(NAMES[: bounds.players]).options
    wanted = {k: min(getattr(own, k), most) for k, most in bounds.at_most.items()} | {
        **bounds.fixed
    }
    return {key: value for key, value in wanted.items() if value != getattr(own, key)}


def set_up(house: HouseRules, bounds: Bounds, faults: Faults | None = None) -> Setup:
    small = HouseRules(
        house.game, "", {**house.options, **lowered(house, bounds)}, rules=house.rules
    )
    setup = seated(Match.start(small, NAMES[: bounds.players], **bounds.start).setup)
    t = setup.table
    return replace(setup, table=small.table(t.players, *t.packs, deal=t.deal, overrides=faults))


class Inspection:
    def __init__(
        self, house: HouseRules, model: Model, bounds: Bounds, faults: Faults | None = None
    ) -> None:
        self.house, self.model, self.bounds = house, model, bounds
        self.setup = set_up(house, bounds, faults)
        self.table = self.setup.table
        self.space = Space(self.table, self.setup.position, bounds)
        self.first_in: dict[str, int] = {}  # the nearest position in each state
        self._paths: set[tuple[str, ...]] = set()
        self._findings: dict[str, PropertyFinding] = {}

    def work(self, most: int | None = None) -> Iterator[None]:
        yield from self.space.explore(self._watch, most)
        endings = Endings(self.space, self.model)
        if self.bounds.ends:
            yield from endings.decide()
        if endings.failure:
            status, number, why = endings.failure
            verb = "cannot end" if status == "refuted" else "may not be able to end"
            self._find("can_end", status, number, f"The game {verb}: {why}.")
        if not self.space.complete:
            stopped = f"The search was stopped after {self.space.explored:,} positions."
            claimed = claims(self.table, self.model.pieces)
            for name in claimed.keys() - self._findings.keys() - {"no_dead_edge"}:
                self._findings[name] = PropertyFinding(name, "unknown", self.bounds.name, stopped)

    def result(self) -> Explored:
        space, bounds = self.space, self.bounds
        return Explored(
            name=bounds.name,
            limits=bounds.limits,
            players=bounds.players,
            options=lowered(self.house, bounds),
            states=space.explored,
            transitions=space.transitions,
            cut_off=len(space.cut_off),
            complete=space.complete,
            edges=frozenset(edge for path in self._paths for edge in pairwise(path)),
            findings=tuple(self._findings[name] for name in PROPERTIES if name in self._findings),
        )

    def _watch(self, number: int, steps: Sequence[Step]) -> None:
        table, position = self.table, self.space.positions[number]
        state = table.ruleset.state(table, position)
        self.first_in.setdefault(state, number)
        if table.ruleset.is_over(position):
            if not (table.ruleset.winners(position) or table.ruleset.may_draw):
                self._find("has_winner", "refuted", number, "The game is over, and nobody has won.")
        elif "never_stuck" not in self._findings and self._is_stuck(position, steps):
            label = table.graph.nodes[state]["label"]
            blamed = dict.fromkeys(r for r, _ in table.own.ruled_out(position)) if table.own else ()
            message = f"Nobody has a move that takes the game on from “{label}”."
            message += "".join(f" House rule: {rule.text} [{rule.cited}]" for rule in blamed)
            self._find("never_stuck", "refuted", number, message)
        unaccounted, paths = self.model.unaccounted, self._paths
        for step in steps:
            if not step.legal or unaccounted(step):
                self._blame(number, self._fault(step))
            else:
                paths.add((state, *step.path))

    def _is_stuck(self, position: object, steps: Sequence[Step]) -> bool:
        """Asides, such as cards and talk, do not count, and nor do the table's own inputs."""
        actions = self.table.actions
        for step in steps:
            action = actions[type(step.move)]
            if step.legal and action.offered and not action.aside:
                return False
        return is_stuck(self.table, position)

    def _fault(self, step: Step) -> str | None:
        """The property that a step breaks."""
        if step.legal:
            return "accounted_for" if self.model.unaccounted(step) else None
        off_graph = step.events[0].clause is self.table.ruleset.off_graph
        return "on_the_graph" if off_graph else "never_stuck"

    def _blame(self, number: int, name: str | None) -> None:
        if name is None or name in self._findings:
            return
        played = self._played(number)
        position = played[-1].after if played else self.setup.position
        # Turning the table back can hide a fault that depends on the seat.
        steps = [*self.space.steps(position), *self.space.steps(self.space.positions[number])]
        step = next(step for step in steps if self._fault(step) == name)
        move = describe(self.table, step.before, step.move)
        if step.legal:
            message = f"After “{move}”, {self.model.unaccounted(step)}."
        else:
            message = f"“{move}” is offered, and refused. {sentence(self.table, step.events[0])}"
        self._record(name, "refuted", message, [*played, step])

    def _find(self, name: str, status: Status, number: int, message: str) -> None:
        if name not in self._findings:
            self._record(name, status, message, self._played(number))

    def _played(self, number: int) -> list[Step]:
        return self.space.played(self.space.route(number))

    def _record(self, name: str, status: Status, message: str, steps: list[Step]) -> None:
        scenario = as_scenario(message, self.setup, [step.move for step in steps])
        self._findings[name] = PropertyFinding(name, status, self.bounds.name, message, scenario)
