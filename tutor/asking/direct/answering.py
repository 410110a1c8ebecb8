"""From a reading to the engine's answer, or to the one fact that would decide it."""

from dataclasses import replace
from functools import cached_property

from tutor.asking.direct.facts import WHO, Facts, Stated
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.direct.questions import questions_of
from tutor.engine.explain import Basis
from tutor.engine.words import capital
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.situation.outcome import EFFORT, Outcome
from tutor.situation.situation import REPEAT, Control, Situation


class Worked:
    """A reading worked out. It has an `answer`, a fact that it `needs` or a `problem`."""

    def __init__(
        self, reading: Reading, house: HouseRules, game: Match | None = None, effort: int = EFFORT
    ) -> None:
        self.reading, self.house, self.game = reading, house, game
        self.question = kinds_of(house.game).questions[reading.heading]
        self.stated = Stated(reading, house, game.players if game else ())
        self.used = {REPEAT}  # the facts that were read
        told = {k: v for k, v in reading.facts.items() if k not in self.stated.slots}
        told = {REPEAT: "no"} | told | self.stated.said
        self.outcome = Outcome(self._answer, house, told, effort)
        self.answer = self.outcome.answer  # "yes", "no", a whole number or a name
        self.needs = self.outcome.needs.ask if self.outcome.needs else None
        self.problem = self.outcome.problem

    def __repr__(self) -> str:
        return f"<{self.question} {self.said}>"

    @property
    def said(self) -> str:
        """The result in a sentence, whichever of the three it is."""
        return capital(self.answer) if self.answer else self.needs or self.problem

    @property
    def controls(self) -> list[Control]:
        """One for each fact of its kind, then one for each other fact that the engine read."""
        own = [c for c in self.stated.controls() if self.game is None or c.fact in self.used]
        return own + [
            replace(control, assumed=control.fact == REPEAT and REPEAT not in self.reading.facts)
            for control in self.outcome.controls
            if control.fact not in self.stated.slots
        ]

    @property
    def understood(self) -> str:
        said = (str(control) for control in self.controls if control.value and not control.assumed)
        return " ".join([self.question, *said])

    @property
    def assumes(self) -> list[str]:
        return [str(c) for c in self.controls if c.assumed and c.fact in self.used]

    @cached_property
    def rules(self) -> list[str]:
        """The rule that refuses the move, then the one asked about, then the others cited."""
        if not self.answer:
            return []
        cited = self.outcome.rules
        topic = kinds_of(self.house.game).of(self.reading.heading).rule
        decisive = cited[:1] if self.outcome.is_refused else []
        own = [rule.cited for rule in self.outcome.own_rules]
        return list(dict.fromkeys([*decisive, topic, *own, *cited]))

    @property
    def basis(self) -> Basis:
        return self.outcome.basis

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
