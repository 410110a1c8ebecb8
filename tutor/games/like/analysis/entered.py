"""The solver for a Discussion of which only the Walls and the main players' Fans are known."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from tutor.analysis.scenarios import NAMES
from tutor.engine.own.rule import read_by
from tutor.files.house_rules import HouseRules
from tutor.situation.outcome import Outcome
from tutor.situation.situation import Situation
from tutor.situation.unknown import unnamed_cards
from ..rules.moves import Launch
from ..rules.position import KEYBOARD, TAG_WALL, Group, Position
from ..rules.start import Given, in_discussion, start
from .odds import NoExactAnswerError, rules_on
from .solver import TRIGGERS, Solver


class EnteredDiscussion:
    """It has a `solver` only if the search comes out the same whatever the unknown facts are.

    `counts` has each side's `likes`, `losers` and `spare` Fans.
    """

    def __init__(
        self, house: HouseRules, counts: Sequence[Mapping[str, int]], told: Mapping[str, str]
    ) -> None:
        self.counts, self.told = counts, told
        self.solver: Solver | None = None
        self._rules = rules_on(house.rules, *TRIGGERS)
        self._certain: object = None
        outcome = Outcome(self._solve, house, told)
        self.controls, self.problem = outcome.controls, outcome.problem
        if outcome.needs:
            self.problem = f"Under your table's own rules, that depends. {outcome.needs.ask}"
        if outcome.answer is None:
            self.solver = None

    def _solve(self, s: Situation) -> object:
        any_size = any(rule.each or "players" in rule.reads for rule in self._rules)
        s.seat(*NAMES[:2], ..., size=None if any_size else 3)
        s.start(self._position(s))
        if self._certain is not None:
            return self._certain
        self.solver = solver = Solver(s.table, s.position, 2 * s.effort)
        try:
            solver.best(solver.now)
            found: object = solver.findings
        except NoExactAnswerError as error:
            found = error.cause
        s.effort = solver.effort // 2
        if not s.case.forks:  # no unknown fact was read, so one search is enough
            self._certain = found
        return found

    def _position(self, s: Situation) -> Position:
        troll, tagged = (
            Group(side, side, self.counts[side]["likes"], self.counts[side]["losers"])
            for side in (KEYBOARD, TAG_WALL)
        )
        s.has_done(Launch, troll.seat, 0, troll.size - 1)
        s.has_done(Launch, tagged.seat, min(tagged.size, 1), tagged.size)
        position, _ = start(s.table, Given(), Random(0))
        fans = s.holdings("Fans", {seat: side["spare"] for seat, side in enumerate(self.counts)})
        position = replace(position, round=s.round(), fans=fans, friends=s.holdings("Friends"))
        if "hand" in read_by(self._rules):  # otherwise a card that is drawn changes nobody's Fans
            sizes = s.holdings("cards", most=s.table.options.hand_limit)
            position = replace(position, hands=tuple(map(unnamed_cards, sizes)))
        return in_discussion(position, troll, tagged)
