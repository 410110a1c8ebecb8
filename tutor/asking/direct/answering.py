"""From a reading to the engine's answer, or to the one fact that would decide it."""

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.asking.direct.facts import WHO, Facts, Stated
from tutor.asking.direct.kinds import CLAIMS, UNSAID, YES_OR_NO, Reading, kinds_of
from tutor.asking.direct.questions import questions_of, stating
from tutor.asking.direct.statement import statement
from tutor.engine.explain import Basis
from tutor.engine.rulebook import Ruling
from tutor.engine.words import capital, fields_in, fold
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.play.verdict import name_of_basis
from tutor.situation.outcome import EFFORT, Outcome
from tutor.situation.situation import REPEAT, Control, NoAnswerError, Situation

_ON_AN_ASSUMPTION = EFFORT // 25  # the work spent on finding whether one decides the answer


@dataclass(frozen=True)
class InHand:
    """A game under way, and the seat of whoever asks. With no seat, only public facts are used."""

    game: Match
    seat: int | None = None


class Worked:
    """A reading worked out. It has an `answer`, a fact that it `needs` or a `problem`."""

    def __init__(
        self,
        reading: Reading,
        house: HouseRules,
        in_hand: InHand | None = None,
        effort: int = EFFORT,
    ) -> None:
        self.reading, self.house, self.in_hand = reading, house, in_hand
        self.kind = kinds_of(house.game).of(reading.heading)
        self.stated = Stated(reading, house, in_hand.game.players if in_hand else ())
        self.used = {REPEAT}  # the facts that were read
        self.outcome = self._outcome(effort)
        self.found = self.outcome.answer  # to the kind's own question, whichever way it was put
        self.answer = self.found and self._as_asked(self.found)  # yes, no, a number or a name
        self.needs = self.outcome.needs.ask if self.outcome.needs else None
        self.problem = self.outcome.problem

    def __repr__(self) -> str:
        return f"<{self.question} {self.said}>"

    @property
    def question(self) -> str:
        if claim := self.stated.claim:
            value = self.stated.said.get(claim, "that")
            return f"{self.kind.asks} Is it {'not ' if self.reading.opposite else ''}{value}?"
        if self.reading.opposite:
            return self.kind.opposite or f"{self.kind.asks} Is it right to say no?"
        return self.kind.asks

    @property
    def alternatives(self) -> dict[str, str]:
        """The questions that may be chosen in its place, by heading, and this one."""
        kinds, live = kinds_of(self.house.game), questions_of(self.house.game).live
        found = kinds.questions
        if self.in_hand:
            found = {name: kinds.kinds[name].asks for name in live}
        return found | {self.reading.heading: self.question}

    @property
    def answer_is(self) -> str:
        return YES_OR_NO if self.stated.claim else self.kind.answer

    @cached_property
    def statement(self) -> str:
        """The answer as a sentence that is true even if the question was misread."""
        deciding = [name for name in self.stated.assumed if self._decides(name)]
        told = [name for name in self.stated.told if name in self.used]
        others = [c for c in self.controls if c.fact not in self.stated.slots and c.value]
        sentence = statement(
            self.stated,
            self.found or "",
            {*told, *deciding},
            others,
            is_ours=self.basis == "house_rule",
        )
        if self.answer_is == YES_OR_NO:
            return f"{capital(self.answer or '')}: {sentence}"
        return capital(sentence)

    @property
    def said(self) -> str:
        """The result in a sentence, whichever of the three it is."""
        return self.statement if self.answer else self.needs or self.problem

    @property
    def controls(self) -> list[Control]:
        """One for each fact of its kind, then one for each other fact that the engine read."""
        own = [c for c in self.stated.controls() if self.in_hand is None or c.fact in self.used]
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
        decisive = cited[:1] if self.outcome.is_refused else []
        own = [rule.cited for rule in self.outcome.own_rules]
        return list(dict.fromkeys([*decisive, self.kind.rule, *own, *cited]))

    @property
    def touches(self) -> set[str]:
        """Those rules, and any that it rests on in only some cases."""
        return {*self.rules, *self.outcome.touches} if self.answer else set()

    @property
    def rulings(self) -> list[Ruling]:
        source = self.kind.plain and stating(self.house, self.kind.plain)
        return [source] if isinstance(source, Ruling) else self.outcome.rulings

    @property
    def basis(self) -> Basis:
        if self.kind.plain and fields_in(self.kind.plain.says) & self.house.changed().keys():
            return "house_rule"
        basis = self.outcome.basis
        return "ruling" if basis == "rulebook" and self.rulings else basis

    @property
    def basis_name(self) -> str:
        return name_of_basis(self.basis, self.rulings)

    @property
    def ignores_a_fact(self) -> bool:
        """Whether the question states something that a game under way has its own value for."""
        stated = (name for name, text in self.reading.facts.items() if text != UNSAID)
        return not (self.used | {WHO}).issuperset(stated)

    def _outcome(self, effort: int) -> Outcome[str]:
        """A holding that only an own rule reads is the player's, once we know their seat."""
        slots, facts = kinds_of(self.house.game).facts, self.reading.facts
        besides = {name: text for name, text in facts.items() if name not in self.stated.slots}
        told = {REPEAT: "no"} | besides | self.stated.said
        while True:
            outcome = Outcome(self._answer, self.house, told, effort)
            held = {
                f"{slots[n].holding} {outcome.mover}": besides[n] for n in besides if n in slots
            }
            key = outcome.needs.key if outcome.needs else ""
            if key in told or key not in held:
                return outcome
            told = told | {key: held[key]}

    def _answer(self, situation: Situation) -> str:
        questions, kind = questions_of(self.house.game), self.reading.kind
        answering = questions.answering(self.house.game, kind)
        if self.in_hand:
            game = self.in_hand.game
            situation.resume(game.table, game.view(self.in_hand.seat).engine_position)
            answering = questions.live[kind]
        facts = Facts(self.stated, situation, self.used, questions.answering)
        answer = answering(situation, facts)
        if isinstance(answer, bool):
            return "yes" if answer else "no"
        if claim := self.stated.claim:
            self.used.add(claim)
            if claim not in self.stated.said:
                raise facts.missing(claim)
            is_a_role = claim == CLAIMS["name"] and not self.stated.names(str(answer))
            if is_a_role:
                raise NoAnswerError(f"It is the {answer}, and we were not told who that is.")
        return answer if isinstance(answer, str) else str(int(answer))

    def _as_asked(self, found: str) -> str:
        if claim := self.stated.claim:
            holds = fold(self.stated.said[claim]) in fold(found).replace(" and ", ", ").split(", ")
        elif self.kind.answer == YES_OR_NO:
            holds = found == "yes"
        else:
            return found
        return "no" if holds == self.reading.opposite else "yes"

    def _decides(self, assumed: str) -> bool:
        if assumed not in self.used:
            return False
        without = Reading(self.reading.heading, {**self.reading.facts, assumed: UNSAID})
        return Worked(without, self.house, self.in_hand, _ON_AN_ASSUMPTION).found != self.found
