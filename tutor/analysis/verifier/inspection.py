"""One bounded table: exploring it, and checking every position and move on the way."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from tutor.analysis.scenarios import NAMES, as_scenario, with_named
from tutor.analysis.verifier.bounds import Bounds, Model
from tutor.analysis.verifier.checks import Breach, position_breach, rules_applied, step_breach
from tutor.analysis.verifier.endings import SpaceEndings
from tutor.analysis.verifier.results import PropertyFinding, SearchResult, Status
from tutor.analysis.verifier.space import Space
from tutor.engine.own.rule import named_by
from tutor.engine.table import Step
from tutor.files.house_rules import HouseRules
from tutor.files.setup import Setup
from tutor.play.match import Match

Faults = Mapping[str, Callable[..., Any]]  # rule functions to swap, for testing the verifier


def lowered(house: HouseRules, bounds: Bounds) -> dict[str, int]:
    """Return the options that the bounds change."""
    own = house.table(NAMES[: bounds.players]).options
    wanted = {key: min(getattr(own, key), most) for key, most in bounds.at_most.items()}
    wanted.update(bounds.fixed)
    return {key: value for key, value in wanted.items() if value != getattr(own, key)}


def set_up(house: HouseRules, bounds: Bounds, faults: Faults | None = None) -> Setup:
    options = {**house.options, **lowered(house, bounds)}
    small = HouseRules(house.game, options=options, rules=house.rules)
    setup = Match.start(small, NAMES[: bounds.players], **bounds.start).setup
    players = with_named(setup.table.players, named_by(house.rules))
    table = small.table(players, *setup.table.packs, deal=setup.table.deal, overrides=faults)
    return replace(setup, table=table)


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
        self._unseen = set(house.rules)
        self._findings: dict[str, PropertyFinding] = {}

    @property
    def progress(self) -> tuple[int, int]:
        """How many positions have been explored, and how many found."""
        return self.space.explored, len(self.space.positions)

    def work(self, most: int | None = None) -> Iterator[None]:
        yield from self.space.explore(self._check, most)
        endings = SpaceEndings(self.space, self.model)
        if self.bounds.ends and (failure := (yield from endings.first_failure())):
            number, (status, message) = failure
            self._record(("can_end", message), status, self.space.steps_to(number))

    def result(self) -> SearchResult:
        space, bounds = self.space, self.bounds
        unexplored = len(space.positions) - space.explored
        return SearchResult(
            name=bounds.name,
            limits=bounds.limits,
            players=bounds.players,
            options=lowered(self.house, bounds),
            states=space.explored,
            transitions=space.transitions,
            cut_off=len(space.cut_off) + unexplored,
            complete=not space.stopped,
            exhaustive=not unexplored,
            edges=frozenset(edge for path in self._paths for edge in pairwise(path)),
            applied=frozenset(rule.id for rule in self.house.rules if rule not in self._unseen),
            findings=tuple(self._findings.values()),
        )

    def _check(self, number: int, steps: Sequence[Step]) -> None:
        table, position = self.table, self.space.positions[number]
        state = table.ruleset.state(table, position)
        self.first_in.setdefault(state, number)
        breach = position_breach(table, position, steps)
        if breach and breach[0] not in self._findings:
            self._record(breach, "refuted", self.space.steps_to(number))
        if self._unseen:
            self._unseen.difference_update(rules_applied(table, position, steps))
        unaccounted, paths = self.model.unaccounted, self._paths
        for step in steps:
            if step.legal and not unaccounted(step):
                paths.add((state, *step.path))
            elif (breach := step_breach(self.model, table, step)) is not None:
                self._record_step(number, breach[0])

    def _record_step(self, number: int, name: str) -> None:
        """Record the step out of a position that breaks this property, in a game's real seats."""
        if name in self._findings:
            return
        played = self.space.steps_to(number)
        real = played[-1].after if played else self.setup.position
        # Turning the table back can hide a fault that depends on the seat.
        for step in (*self.space.steps(real), *self.space.steps(self.space.positions[number])):
            breach = step_breach(self.model, self.table, step)
            if breach and breach[0] == name:
                self._record(breach, "refuted", [*played, step])
                return

    def _record(self, breach: Breach, status: Status, steps: list[Step]) -> None:
        name, message = breach
        scenario = as_scenario(message, self.setup, [step.move for step in steps])
        self._findings[name] = PropertyFinding(name, status, self.bounds.name, message, scenario)
