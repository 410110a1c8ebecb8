"""What every quick ruling gives: the result in words, and what it rests on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from tutor.engine.explain import sentence
from tutor.engine.rulebook import Rule
from tutor.engine.table import Step
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.situation.outcome import Outcome
from tutor.situation.situation import Situation

Told = Mapping[str, str] | None  # the facts that a ruling has asked for besides its own


@dataclass(frozen=True, kw_only=True)
class QuickRuling:
    headline: str
    detail: str = ""
    flags: tuple[str, ...] = ()  # facts that the rules do not allow
    outcome: Outcome[Any] | None = field(default=None, compare=False)

    @classmethod
    def on(cls, question: Callable[[Situation], Self], house: HouseRules, told: Told) -> Self:
        """The ruling that every case gives, or else one that asks for what decides."""
        outcome = Outcome(question, house, told)
        if outcome.answer is not None:
            return replace(outcome.answer, outcome=outcome)
        if outcome.needs:
            return cls(headline="That depends", detail=outcome.needs.ask, outcome=outcome)
        return cls(headline="That cannot be ruled on", detail=outcome.problem, outcome=outcome)

    @property
    def grounds(self) -> Outcome[Any] | None:
        """What it rests on, once there is a result."""
        return self.outcome if self.outcome and self.outcome.answer is not None else None

    @property
    def rules(self) -> list[Rule]:
        if not (grounds := self.grounds):
            return []
        book = grounds.house.ruleset.rulebook
        ids = [*grounds.rules, *(ruling.rule for ruling in grounds.rulings)]
        ids += [book.options[key].rule for key in grounds.house_rules]
        return [book.rules[rule] for rule in dict.fromkeys(ids) if rule in book.rules]

    @property
    def house_sentences(self) -> list[str]:
        """The table's rules that it rests on, but for those that a flag already quotes."""
        if not (grounds := self.grounds):
            return []
        sentences = grounds.house.sentences()
        used = [*grounds.house_rules, *(rule.cited for rule in grounds.own_rules)]
        quoted = " ".join([self.detail, *self.flags])
        return [sentences[key] for key in used if key in sentences and sentences[key] not in quoted]

    @property
    def written(self) -> list[WrittenRuling]:
        """The table's own rulings on these rules, which no engine can apply."""
        ids = {rule.id for rule in self.rules}
        rulings = self.grounds.house.rulings if self.grounds else ()
        return [ruling for ruling in rulings if ruling.amends in ids]

    @property
    def summary(self) -> str:
        """The result in full. Two readings differ when this does."""
        return f"{self.headline}. {self.detail}".strip()


def said(s: Situation, step: Step, *rules: str) -> str:
    """Why a move is illegal, or what these rules make of a legal one."""
    events = [e for e in step.events if not step.legal or not set(rules).isdisjoint(e.rules[:1])]
    shown = events if step.legal else events[:1]
    return " ".join(sentence(s.table, event) for event in shown if event.clause.text)
