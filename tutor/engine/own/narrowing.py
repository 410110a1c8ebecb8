"""Offers under own rules. The conditions that judge a move also cut the values on offer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from tutor.engine.action import BY_THE_CHECKS, Action, Check, Limits
from tutor.engine.own.conditions import Conditions, Occasion, Reader, Test
from tutor.engine.own.rule import COMPARISONS, LOGIC, OwnRule, Term, formula

_MOST_KNOWN = 1_000
_Asked = tuple[Any, Any, int]  # the table, the position and the player


class TurningPoint(NamedTuple):
    """A comparison that reads one of a move's fields."""

    field: str
    reads: set[str]  # all the fields that it does
    # Its left side less its right, if that is a straight line in the field. It then changes
    # its answer only where that line crosses 0.
    difference: Reader | None


@dataclass(frozen=True, slots=True)
class Bar:
    """Something that rules moves of one kind out."""

    holds: Test
    fields: frozenset[str]
    turns: tuple[TurningPoint, ...]
    fixed: bool  # it reads nothing but the move's fields

    @classmethod
    def of(cls, holds: Test, conditions: Conditions, rules: Sequence[OwnRule], *also: str) -> "Bar":
        when = [term for rule in rules for term in rule.when]
        turns = tuple(turn for term in when for turn in _turns(conditions, term))
        facts = [part for term in when for part in term.walk() if part.kind in ("fact", "holding")]
        fixed = all(part.kind == "fact" and conditions.is_a_plain_field(part) for part in facts)
        fields = frozenset([*(turn.field for turn in turns), *also])
        return cls(holds, fields, turns, fixed and not any(rule.card for rule in rules))


def _turns(conditions: Conditions, term: Term) -> Iterator[TurningPoint]:
    if term.is_a(*LOGIC):
        for part in term.parts:
            yield from _turns(conditions, part)
        return
    fields = conditions.fields_of(term)
    for field in fields:
        difference = formula("-", *term.parts) if term.is_a(*COMPARISONS) else None
        if difference and _is_linear(conditions, difference, field):
            yield TurningPoint(field, fields, conditions.reader(difference))
        else:
            yield TurningPoint(field, fields, None)


def _is_linear(conditions: Conditions, term: Term, field: str) -> bool:
    depending = [part for part in term.parts if field in conditions.fields_of(part)]
    if term.is_a("+", "-") or (term.is_a("*") and len(depending) < len(term.parts)):
        return all(_is_linear(conditions, part, field) for part in depending)
    return term.kind == "fact" and conditions.is_a_plain_field(term)


class Narrowing:
    """One action as it is offered: less the checks that are waived, and with these bars."""

    def __init__(self, action: Action, bars: Sequence[Bar], waived: Sequence[Check] = ()) -> None:
        subject = action.subject
        self._about = about = subject.field if subject else ""
        self._bars = [bar for bar in bars if bar.fields - {about}]  # those that cut limits
        self._fields = frozenset[str]().union(*(bar.fields for bar in self._bars))
        on_player = [bar.holds for bar in bars if not bar.fields]
        on_subject = [_on_subject(bar.holds, about) for bar in bars if bar.fields == {about}]
        self._read = [(x.field, x.allowed) for x in action.limits if x.field in self._fields]
        # Bars that read only limited fields cut the same limits alike in every position.
        self._fixed = about not in self._fields and all(bar.fixed for bar in self._bars)
        self._known: dict[object, list[Limits]] = {}
        if self._bars:
            (on_subject if subject else on_player).append(self._leaves_nothing)

        def with_own(checks: Iterable[Check], own: Iterable[Any]) -> tuple[Check, ...]:
            kept = [check for check in checks if check not in waived]
            return (*kept, *(Check(broken, BY_THE_CHECKS) for broken in own))

        self.action = replace(
            action,
            checks=with_own(action.checks, on_player),
            subject=subject and replace(subject, checks=with_own(subject.checks, on_subject)),
        )

    def choices(self, t: Any, p: Any, by: int, subject: object, limits: Limits) -> list[Limits]:
        """The parts of the book's limits in which every combination is allowed."""
        if not self._bars:
            return [limits]
        key = tuple(limits.items())
        if (found := self._known.get(key)) is None:
            read = [(field, values) for field, values in key if field in self._fields]
            parts = _split(self._bars, (t, p, by), {self._about: subject}, read)
            found = [limits | part for part in parts]
            if self._fixed and len(self._known) < _MOST_KNOWN:
                self._known[key] = found
        return found

    def _leaves_nothing(self, t: Any, p: Any, by: int, subject: object = None) -> bool:
        """Offers spend their time here. Nearly always the least of each field is allowed."""
        least = {self._about: subject}
        for field, allowed in self._read:
            if values := allowed(t, p, by, subject):
                least[field] = values[0]
        for bar in self._bars:
            if bar.holds(t, p, by, least):
                return not self.choices(
                    t, p, by, subject, self.action.limits_for(t, p, by, subject)
                )
        return False


def _split(
    bars: Sequence[Bar], at: _Asked, known: Occasion, unknown: Sequence[tuple[str, Sequence[Any]]]
) -> list[Limits]:
    """Each bar is tried as soon as the fields that it reads are known, and only where it turns."""
    if not unknown:
        return [] if any(bar.holds(*at, known) for bar in bars) else [{}]
    (field, values), *later = unknown
    later_fields = {name for name, _ in later}
    waiting, barred, cuts = [], [], set[int]()
    for bar in bars:
        own_cuts = _cuts(bar, at, known, field, values, later_fields)
        cuts |= own_cuts
        if not later_fields.isdisjoint(bar.fields):
            waiting.append(bar)
            continue
        for run in _runs(values, own_cuts):
            if bar.holds(*at, {**known, field: run[0]}):
                barred.append(run)
    parts = _runs(values, cuts)
    firsts = [part[0] for part in parts]
    closed = {value for run in barred for value in min(run, firsts, key=len) if value in run}
    groups: list[tuple[Sequence[Any], list[Limits]]] = []
    for part in parts:
        rest = [] if part[0] in closed else _split(waiting, at, {**known, field: part[0]}, later)
        if not (rest or isinstance(part, range)):
            continue
        if groups and groups[-1][1] == rest:
            part = _joined(groups.pop()[0], part)  # noqa: PLW2901
        groups.append((part, rest))
    return [{field: part, **one} for part, rest in groups for one in rest]


def _cuts(
    bar: Bar, at: _Asked, known: Occasion, field: str, values: Sequence[Any], later: set[str]
) -> set[int]:
    """The values of a field at which a bar may change its answer."""
    cuts: set[int] = set()
    for turn in bar.turns if isinstance(values, range) else ():
        if turn.field != field:
            continue
        if turn.difference is None or not turn.reads.isdisjoint(later):
            return set(values)
        start, then = (turn.difference(*at, {**known, field: n}) for n in (0, 1))
        if start is not None and (slope := int(then - start)):
            crossing = -start // slope if slope > 0 else start // -slope
            cuts.update([n for n in (crossing, crossing + 1) if n in values])
    return cuts


def _runs(values: Sequence[Any], cuts: set[int]) -> list[Sequence[Any]]:
    """A range, cut at these values. Any other values each stand alone."""
    if not isinstance(values, range):
        return [(value,) for value in values]
    return [range(*ends) for ends in pairwise(sorted({values.start, values.stop, *cuts}))]


def _joined(first: Sequence[Any], second: Sequence[Any]) -> Sequence[Any]:
    return range(first[0], second[-1] + 1) if isinstance(first, range) else (*first, *second)


def _on_subject(holds: Test, field: str) -> Any:
    return lambda t, p, by, subject: holds(t, p, by, {field: subject})
