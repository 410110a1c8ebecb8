"""Trying every case of a question: the answer that they all give, or the fact that decides."""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from math import prod
from typing import Any, Generic, TypeVar

from tutor.engine.clause import Event
from tutor.engine.explain import Basis, basis_of, own_rules_in, sentence
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.rule import FEWEST_PLAYERS, MOST_PLAYERS, OwnRule
from tutor.engine.rulebook import Ruling
from tutor.files.house_rules import HouseRules
from tutor.play.verdict import Verdict, name_of_basis
from tutor.situation.heeding import WHOLE_TABLE, Heeded, UnheededError, worked_comparisons
from tutor.situation.situation import (
    NOT_SAID,
    PLAYERS,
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
_MOST_SETTINGS = 4  # that are tried one by one. Of more, all are cited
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
        self.mover = ""  # the player whose move is asked about, where a fact is needed
        self._effort = effort
        # A rule that sets a number makes no event, and questions read such numbers directly.
        self._heeded = Heeded(house.ruleset.language, [r for r in house.rules if r.kind == "set"])
        while True:
            self._cases: list[Situation] = []  # those that are possible
            self._facts: dict[str, tuple[Fact, range]] = {}
            with suppress(UnheededError):
                self._try_every_case()
                break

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
    def touches(self) -> set[str]:
        """The ids that any case cites."""
        return {rule for s in self._cases for event in _grounds(s) for rule in event.rules}

    @property
    def is_refused(self) -> bool:
        return all(s.steps and not s.steps[-1].legal for s in self._cases)

    @cached_property
    def own_rules(self) -> list[OwnRule]:
        """Those that refuse the move, or without which the answer would be another."""
        sizing = [r for r in self.house.rules if r.on[0] in (FEWEST_PLAYERS, MOST_PLAYERS)]
        others = [rule for rule in self.house.rules if rule not in sizing]
        found = own_rules_in([_grounds(s)[-1] for s in self._cases] if self.is_refused else [])
        if self.refusal:  # whose words may quote a number that a rule sets
            found = (*found, *self.verdicts[-1].own_rules)
        if others and self._without(others) != self.answer:
            applied = [rule for s in self._cases for rule in s.own_rules]
            found = (
                *found,
                *applied,
                *self._deciding(list(filter(self._is_silent, others)), applied),
            )
        # That the book would not seat so many players changes no answer.
        if sizing and self._without(sizing) not in (None, self.answer):
            found = (*found, *sizing)
        return list(dict.fromkeys(found))

    @cached_property
    def card_rules(self) -> list[OwnRule]:
        """Those of the cards in play that it rests on, in a game under way."""
        if not (self.example.steps and self.example.table.card_rules):
            return []
        return list(dict.fromkeys(rule for one in self.verdicts for rule in one.card_rules))

    @cached_property
    def house_rules(self) -> dict[str, Any]:
        """The changed options that a refusal quotes, or without which the answer would differ."""
        quoted = self.verdicts[-1].house_rules if self.refusal else {}
        changed = self.house.changed()
        if not self._rests_on_options:
            return quoted
        deciding = {k: v for k, v in changed.items() if self._differs(self._with(k, None))}
        return quoted | deciding or changed

    @cached_property
    def _rests_on_options(self) -> bool:
        return bool(self.house.changed()) and self._differs(replace(self.house, options={}))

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
        if self._rests_on_options or self.own_rules or self.house_rules:
            return "house_rule"
        return basis_of(False, self.rulings, bool(self.card_rules))

    @property
    def basis_name(self) -> str:
        return name_of_basis(self.basis, self.rulings)

    def _try_every_case(self) -> None:
        """Cases that differ in one fact come first, so the fact that decides is found soon."""
        landmarks = _landmarks(self.house, self._told)
        waiting: deque[tuple[int, ...]] = deque([()])
        impossible, found = [], None
        per_case = _PER_CASE + len(self.house.rules) // 3
        while waiting:
            case = Case(waiting.popleft(), landmarks)
            effort = self._effort - per_case
            situation = Situation(self.house, self._told, case, effort, self._heeded)
            result = self._result(situation)
            self._facts = situation.facts | self._facts
            waiting += case.other_scripts()
            effort = self._effort = situation.effort - int(case.work)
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
        situation = Situation(self.house, self._told, case, EFFORT, self._heeded)
        return situation, self._result(situation)

    def _examples(self, cases: Sequence[Situation], found: object) -> Iterator[Situation]:
        for high in (False, True):
            for one in cases:
                example, result = self._run(one.case.example(high=high))
                if _agree(result, found):
                    yield example

    def _ask(self, situation: Situation, key: str) -> None:
        self._facts[key] = situation.facts[key]
        self.needs, self.mover = situation.facts[key][0], situation.mover

    def _give_up(self, cases: Sequence[Situation]) -> None:
        """Ask for the fact that forked most, since knowing it leaves the fewest cases."""
        counts = Counter(fork.fact for s in cases for fork in s.case.forks)
        if counts:
            is_crowded = PLAYERS.key in counts and self._heeded.read([WHOLE_TABLE])
            key = PLAYERS.key if is_crowded else counts.most_common(1)[0][0]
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

    def _is_silent(self, rule: OwnRule) -> bool:
        """Whether it can change a move and leave no event, by setting a number or a next leader."""
        effects = self.house.ruleset.language.effects
        return rule.kind == "set" or any(effects[one.do].remembers for one in rule.effects)

    def _deciding(self, silent: list[OwnRule], applied: list[OwnRule]) -> list[OwnRule]:
        """Which of the silent rules matter. Two may each be enough."""
        if not silent or (applied and self._without(silent) == self.answer):
            return []
        if not 1 < len(silent) <= _MOST_SETTINGS:
            return silent
        return [rule for rule in silent if self._without([rule]) != self.answer] or silent

    def _without(self, rules: Sequence[OwnRule]) -> Found | None:
        kept = tuple(rule for rule in self.house.rules if rule not in rules)
        return Outcome(self._question, replace(self.house, rules=kept), self._told).answer

    def _differs(self, house: HouseRules) -> bool:
        return Outcome(self._question, house, self._told).answer != self.answer


def _landmarks(house: HouseRules, told: Mapping[str, str]) -> frozenset[int]:
    """The numbers at which an own rule's comparison may turn."""
    if not house.rules:
        return frozenset()
    numbers: set[int] = set()
    for rule in house.rules:
        own = rule.numbers - {0}
        numbers |= own
        for term in worked_comparisons(house.ruleset.language, rule):
            numbers.update(n for a, b in combinations(own, 2) for n in (a + b, abs(a - b)))
            if term.is_a("*", "/"):
                numbers.add(min(prod(own) * max(own, default=1), MAX_COUNT - 1))
    numbers = {number for number in numbers if number < MAX_COUNT}  # which means "never"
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
