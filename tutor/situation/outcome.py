"""Trying every case of a question: the answer that they all give, or the fact that decides."""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from tutor.engine.clause import Event
from tutor.engine.explain import Basis, basis_of, own_rules_in, sentence
from tutor.engine.own.rule import OwnRule
from tutor.engine.rulebook import Ruling
from tutor.files.house_rules import HouseRules
from tutor.play.verdict import Verdict, name_of_basis
from tutor.situation.situation import (
    NOT_SAID,
    Control,
    Fact,
    NoAnswerError,
    RefusedError,
    Situation,
    TooLongError,
    number_options,
)
from tutor.situation.unknown import Case, ImpossibleError

Found = TypeVar("Found")
EFFORT = 3_000  # about so many moves are judged before we ask for a fact instead
_PER_CASE = 4  # what setting up a case costs, in moves
_TOO_LONG = "Under this table's rules that has no end in sight, so we cannot work it out."
_IMPOSSIBLE = "That cannot happen under this table's rules."


class Outcome(Generic[Found]):
    """What a question comes to: an `answer`, a fact that it `needs`, or a `problem`.

    The question is run once for each case. It must return plain values that compare equal when
    they mean the same, and never None. `told` has the facts that were given, as text.
    """

    def __init__(
        self,
        question: Callable[[Situation], Found],
        house: HouseRules,
        told: Mapping[str, str] | None = None,
        effort: int = EFFORT,
    ) -> None:
        self._question, self.house, self._told = question, house, told or {}
        self.answer: Found | None = None
        self.needs: Fact | None = None
        self.problem = ""
        self._cases: list[Situation] = []  # those that are possible
        self._facts: dict[str, tuple[Fact, range]] = {}
        self._try_every_case(effort)

    @property
    def controls(self) -> list[Control]:
        """One for each fact that was told, and for the one that is needed."""
        controls = []
        keys = [*self._told, self.needs.key] if self.needs else self._told
        for key in filter(self._facts.__contains__, dict.fromkeys(keys)):
            (fact, values), text = self._facts[key], self._told.get(key, "")
            options = NOT_SAID | dict(fact.options or number_options(values[0], text, values[-1]))
            controls.append(Control(key, fact.label, text if text in options else "", options))
        return controls

    @cached_property
    def verdicts(self) -> list[Verdict]:
        """Those of `example`, so any number in them that was not told is only an example."""
        return [self.example.verdict(step.move, step.before) for step in self.example.steps]

    @cached_property
    def refusal(self) -> str:
        """Why the last move is illegal, if every case has the same words for it."""
        return self._same_refusal(self._cases)

    @cached_property
    def rules(self) -> list[str]:
        """The ids that every case cites, a refusal's first, and the own rules that matter."""
        first, *others = ([r for e in _grounds(s) for r in e.rules[:1]] for s in self._cases)
        shared = [rule for rule in first if all(rule in cited for cited in others)]
        decisive = first[-1:] if self.is_refused and first[-1] in shared else []
        return list(dict.fromkeys([*decisive, *shared, *(rule.cited for rule in self.own_rules)]))

    @property
    def is_refused(self) -> bool:
        return all(s.steps and not s.steps[-1].legal for s in self._cases)

    @cached_property
    def own_rules(self) -> list[OwnRule]:
        """Those that refuse the move, or without which the answer would be another."""
        if self.house.rules and self._differs(replace(self.house, rules=())):
            return list(dict.fromkeys(rule for s in self._cases for rule in s.own_rules))
        refusals = [_grounds(s)[-1] for s in self._cases] if self.is_refused else []
        return list(own_rules_in(refusals))

    @cached_property
    def house_rules(self) -> dict[str, Any]:
        """The changed options that a refusal quotes, or without which the answer would differ."""
        quoted = self.verdicts[-1].house_rules if self.refusal else {}
        changed = self.house.changed()
        if not changed or not self._differs(replace(self.house, options={})):
            return quoted
        deciding = {k: v for k, v in changed.items() if self._differs(self._with(k, None))}
        return quoted | deciding or changed

    @cached_property
    def rulings(self) -> list[Ruling]:
        """Those that every case cites, that any cites on the decisive rule, or that decide."""
        book = self.house.ruleset.rulebook
        by_case = [{event.clause.ruling for event in _grounds(s)} for s in self._cases]
        cited = set.intersection(*by_case)
        cited |= {
            one for one in set.union(*by_case) if one and [book.rulings[one].rule] == self.rules[:1]
        }
        readings = {(r.option, r.value) for v in self.verdicts for r in v.other_readings}
        deciding = {
            option for option, value in readings if self._differs(self._with(option, value))
        }
        return [
            ruling
            for ruling in book.rulings.values()
            if ruling.option not in self.house.changed()
            and (ruling.id in cited or ruling.option in deciding)
        ]

    @property
    def basis(self) -> Basis:
        return basis_of(bool(self.own_rules or self.house_rules), self.rulings, False)

    @property
    def basis_name(self) -> str:
        return name_of_basis(self.basis, self.rulings)

    def _try_every_case(self, effort: int) -> None:
        """Cases that differ in one fact come first, so the fact that decides is found soon."""
        landmarks = _landmarks(self.house, self._told)
        waiting: deque[tuple[int, ...]] = deque([()])
        impossible, found = [], None
        per_case = _PER_CASE + len(self.house.rules) // 3
        while waiting:
            case = Case(waiting.popleft(), landmarks)
            situation = Situation(self.house, self._told, case, effort - per_case)
            result = self._result(situation)
            self._facts = situation.facts | self._facts
            waiting += case.other_scripts()
            effort = situation.effort - int(case.work)
            if isinstance(result, TooLongError) or (waiting and effort < len(waiting)):
                self._give_up([*self._cases, situation])
                return
            if isinstance(result, ImpossibleError):
                impossible.append((situation, result))
            elif self._cases and not _agree(result, found):
                self._ask(situation, _parting(situation, self._cases))
                return
            else:
                self._cases.append(situation)
                found = result
        if not self._cases:
            self.problem = self._why_impossible(impossible)
        elif isinstance(found, NoAnswerError):
            self.needs, self.problem = found.needs, "" if found.needs else str(found)
        elif example := next(self._examples(self._cases, found), None):
            self.answer, self.example = found, example
        else:
            self._give_up(self._cases)

    def _result(self, situation: Situation) -> Any:
        try:
            return self._question(situation)
        except (ImpossibleError, NoAnswerError, TooLongError) as error:
            return error

    def _run(self, case: Case) -> tuple[Situation, Any]:
        situation = Situation(self.house, self._told, case, EFFORT)
        return situation, self._result(situation)

    def _examples(self, cases: Sequence[Situation], found: object) -> Iterator[Situation]:
        for high in (False, True):
            for one in cases:
                example, result = self._run(one.case.example(high=high))
                if _agree(result, found):
                    yield example

    def _ask(self, situation: Situation, key: str) -> None:
        self._facts[key] = situation.facts[key]
        self.needs = situation.facts[key][0]

    def _give_up(self, cases: Sequence[Situation]) -> None:
        """Ask for the fact that forked most, since knowing it leaves the fewest cases."""
        counts = Counter(fork.fact for s in cases for fork in s.case.forks)
        if counts:
            key = counts.most_common(1)[0][0]
            self._ask(next(s for s in cases if key in s.facts), key)
        else:
            self.problem = _TOO_LONG

    def _same_refusal(self, cases: Sequence[Situation]) -> str:
        """Two examples that are far apart show whether the words quote an unknown number."""
        if len({_refusal(s) and _grounds(s)[-1].clause for s in cases}) > 1:
            return ""
        examples = cases[0].case.example(), cases[-1].case.example(high=True)
        ends = [self._run(case)[0] for case in examples]
        said = {sentence(s.table, event) if (event := _refusal(s)) else "" for s in ends}
        return said.pop() if len(said) == 1 else ""

    def _why_impossible(self, errors: Sequence[tuple[Situation, ImpossibleError]]) -> str:
        """An own rule that refuses a move is the likeliest reason."""
        refused = [s for s, error in errors if isinstance(error, RefusedError)]
        by_own_rule = [s for s in refused if own_rules_in(_grounds(s)[-1:])]
        said = self._same_refusal(by_own_rule[:1] or refused) if refused else ""
        return said or next((str(error) for _, error in errors if str(error)), _IMPOSSIBLE)

    def _with(self, option: str, value: object) -> HouseRules:
        return replace(self.house, options={**self.house.options, option: value})

    def _differs(self, house: HouseRules) -> bool:
        return Outcome(self._question, house, self._told).answer != self.answer


def _landmarks(house: HouseRules, told: Mapping[str, str]) -> frozenset[int]:
    """The numbers at which an own rule's comparison may turn."""
    if not house.rules:
        return frozenset()
    numbers = {number for rule in house.rules for number in rule.numbers if number}
    numbers |= {int(text) for text in told.values() if re.fullmatch("[0-9]{1,3}", text)}
    return frozenset(n + step for n in numbers for step in (-1, 0, 1))


def _agree(one: object, other: object) -> bool:
    if isinstance(one, Exception) or isinstance(other, Exception):
        return repr(one) == repr(other)
    return one == other


def _parting(situation: Situation, others: Sequence[Situation]) -> str:
    """The fact at which a case leaves the most similar of the others."""
    forks = situation.case.forks

    def first_difference(other: Situation) -> int:
        pairs = enumerate(zip(forks, other.case.forks, strict=False))
        return next(depth for depth, (ours, theirs) in pairs if ours != theirs)

    return forks[max(map(first_difference, others))].fact


def _grounds(situation: Situation) -> list[Event]:
    """A refusal rests on its first objection alone."""
    return [e for step in situation.steps for e in (step.events if step.legal else step.events[:1])]


def _refusal(situation: Situation) -> Event | None:
    refused = situation.steps and not situation.steps[-1].legal
    return situation.steps[-1].events[0] if refused else None
