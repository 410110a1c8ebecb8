"""One bounded table: exploring it, and checking every position and move on the way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.analysis.applying import rules_applied
from tutor.analysis.bounds import Bounds, model_of
from tutor.analysis.verifier.checks import position_fault, step_fault
from tutor.analysis.verifier.endings import first_dead_end
from tutor.analysis.verifier.results import Fault, PropertyFinding, SearchResult
from tutor.analysis.verifier.space import Space
from tutor.engine.table import Step
from tutor.files.house_rules import HouseRules


class Inspection(Space):
    def __init__(self, house: HouseRules, bounds: Bounds) -> None:
        super().__init__(bounds.set_up(house), bounds)
        self.house, self._unaccounted = house, model_of(house.game).unaccounted
        # A rule may go wrong only with the numbers that the bounds have lowered. That is no fault.
        real = house.table(self.table.players).options
        lowered = bounds.lowered(house) if house.rules else {}
        self._real = (
            self.table.variant(**{key: getattr(real, key) for key in lowered}) if lowered else None
        )
        self._paths: set[tuple[str, ...]] = set()
        self._unseen = set(house.rules)
        self._findings: dict[str, PropertyFinding] = {}

    @property
    def progress(self) -> tuple[int, int]:
        """How many positions have been explored, and how many found."""
        return self.explored, len(self.positions)

    def work(self, most: int | None = None) -> Iterator[None]:
        yield from self.explore(self._check, most)
        if self.bounds.ends and (found := (yield from first_dead_end(self, self._real))):
            self._record(*found)

    def result(self) -> SearchResult:
        unexplored = len(self.positions) - self.explored
        return SearchResult(
            name=self.bounds.name,
            limits=self.bounds.in_words,
            players=self.bounds.players,
            options=self.bounds.lowered(self.house),
            states=self.explored,
            transitions=self.transitions,
            cut_off=len(self.cut_off) + unexplored,
            complete=not self.stopped,
            exhaustive=not unexplored,
            edges=frozenset(edge for path in self._paths for edge in pairwise(path)),
            applied=frozenset(self.house.rules) - self._unseen,
            findings=tuple(self._findings.values()),
        )

    def _check(self, number: int, steps: Sequence[Step]) -> None:
        table, position = self.table, self.positions[number]
        fault = position_fault(table, position, steps)
        if fault and (self._real is None or position_fault(self._real, position)):
            self._record(number, fault)
        if self._unseen:
            self._unseen.difference_update(rules_applied(table, position, steps, self._unseen))
        state = table.ruleset.state(table, position)
        for step in steps:
            if step.legal and not self._unaccounted(step):
                self._paths.add((state, *step.path))
            elif fault := step_fault(table, step):
                self._record(number, fault, step)

    def _record(self, number: int, fault: Fault, last: Step | None = None) -> None:
        """Record a fault of a position, or of the `last` step out of it, in a game's real seats."""
        if fault.property in self._findings:
            return
        steps = self.steps_to(number)
        if last is not None:
            # If turning the table back hides the fault, it is shown as it was found.
            for step in self.steps(steps[-1].after if steps else self.setup.position):
                if (real := step_fault(self.table, step)) and real.property == fault.property:
                    fault, last = real, step
                    break
            steps.append(last)
        self._findings[fault.property] = fault.shown_by(self.setup, steps, self.bounds.name)
