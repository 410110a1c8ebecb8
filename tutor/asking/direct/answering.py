"""From a reading to the engine's answer, or to the one fact that would decide it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from tutor.asking.direct.facts import WHO, Facts, Stated
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.direct.questions import questions_of
from tutor.engine.explain import Basis
from tutor.engine.words import capital
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.situation.outcome import EFFORT, Outcome
from tutor.situation.situation import REPEAT, Control, Situation


@dataclass(frozen=True, eq=False)
class Direct:
    """The engine's answer to a question as we read it."""

    answer: str  # "yes", "no", a whole number or a name
    worked: "Worked" = field(repr=False)
    outcome: Outcome[str] = field(repr=False)

    @property
    def said(self) -> str:
        return capital(self.answer)

    @property
    def understood(self) -> str:
        said = (str(c) for c in self.worked.controls if c.value and not c.assumed)
        return " ".join([self.worked.question, *said])

    @property
    def assumes(self) -> list[str]:
        return [str(c) for c in self.worked.controls if c.assumed and c.fact in self.worked.used]

    @cached_property
    def rules(self) -> list[str]:
        """The rule that refuses the move, then the one asked about, then the others cited."""
        cited = self.outcome.rules
        topic = kinds_of(self.worked.house.game).of(self.worked.reading.heading).rule
        decisive = cited[:1] if self.outcome.is_refused else []
        own = [rule.cited for rule in self.outcome.own_rules]
        return list(dict.fromkeys([*decisive, topic, *own, *cited]))

    @property
    def basis(self) -> Basis:
        return self.outcome.basis

    def to_dict(self) -> dict[str, Any]:
        keys = ("answer", "understood", "assumes", "rules", "basis")
        return {key: getattr(self, key) for key in keys}


class Worked:
    """A reading worked out. It has a `direct` answer, a `missing` fact or a `problem`."""

    def __init__(
        self, reading: Reading, house: HouseRules, game: Match | None = None, effort: int = EFFORT
    ) -> None:
        self.reading, self.house, self.game = reading, house, game
        self.question = kinds_of(house.game).questions[reading.heading]
        self.stated = Stated(reading, house, game.players if game else ())
        self.used = {REPEAT}  # the facts that were read
        told = {k: v for k, v in reading.facts.items() if k not in self.stated.slots}
        outcome = Outcome(self._answer, house, {REPEAT: "no"} | told | self.stated.said, effort)
        self.direct = None if outcome.answer is None else Direct(outcome.answer, self, outcome)
        self.missing, self.problem = outcome.needs, outcome.problem
        self._more_controls = [  # for facts that its kind does not have
            replace(control, assumed=control.fact == REPEAT and REPEAT not in told)
            for control in outcome.controls
            if control.fact not in self.stated.slots
        ]

    @property
    def needs(self) -> str | None:
        return self.missing.ask if self.missing else None

    @property
    def controls(self) -> list[Control]:
        own = (c for c in self.stated.controls() if self.game is None or c.fact in self.used)
        return [*own, *self._more_controls]

    @property
    def ignores_a_fact(self) -> bool:
        """Whether the question states something that a game under way has its own value for."""
        return not (self.used | {WHO}).issuperset([*self.stated.said, *self.stated.vague])

    def _answer(self, situation: Situation) -> str:
        questions, kind = questions_of(self.house.game), self.reading.kind
        if self.game:
            situation.resume(self.game.table, self.game.now)
        answering = questions.live[kind] if self.game else questions.answering(kind)
        answer = answering(situation, Facts(self.stated, situation, self.used))
        if isinstance(answer, bool):
            return "no" if answer == self.reading.opposite else "yes"
        return answer if isinstance(answer, str) else str(int(answer))
