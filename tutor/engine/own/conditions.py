"""From a rule's terms to functions that read a position."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from tutor.engine.fields import THE_TABLE
from tutor.engine.own import memory
from tutor.engine.own.language import TIMES, Language, Trigger
from tutor.engine.own.rule import COMPARISONS, COUNTED, MOST_RULES, OVER_PLAYERS, Term, formula
from tutor.engine.words import fold

# The move's fields, and what else is known only of this occasion, under the keys below.
Occasion = Mapping[str, Any]
BEFORE, EACH, OWNER, USUAL = "the position before", "each player", "the owner", "the usual number"
_IN_TURN = "the player who is being counted"
_KEYS = {"player": EACH, "you": OWNER, "usual": USUAL, "p": _IN_TURN}
NOTHING: Occasion = {}

# (table, position, by, occasion) -> a value, or None for something that is not there
Reader = Callable[[Any, Any, int, Occasion], Any]
Test = Callable[..., bool]  # likewise, but the occasion may be left out

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    # With divmod, an unknown number can tell this from the book's own divisions.
    "/": lambda left, right: divmod(left, right)[0] if right else None,
    "min": min,
    "max": max,
}
_TOTALS: dict[str, Callable[[Any], Any]] = {
    "any": any,
    "all": all,
    "count": lambda values: sum(map(bool, values)),
    "sum": sum,
    "most": lambda values: max(values, default=None),
    "fewest": lambda values: min(values, default=None),
}


class Conditions:
    """For one move or moment, at a table with these players."""

    def __init__(
        self, language: Language, word: str, trigger: Trigger, players: tuple[str, ...]
    ) -> None:
        self._language, self._word, self._trigger, self._players = language, word, trigger, players
        self.all_hold = lru_cache(maxsize=4 * MOST_RULES)(self._all_hold)

    def fields_of(self, term: Term) -> set[str]:
        """The fields of the move that a term depends on."""
        facts = (part.value for part in term.walk() if part.kind == "fact")
        return {self._trigger.facts.get(fact, "by") for fact in facts} - {"by"}

    def is_a_plain_field(self, fact: Term) -> bool:
        return bool(self.fields_of(fact)) and fact.value not in self._trigger.derived

    def split_on(self, fact: str, when: Sequence[Term]) -> tuple[Test, Test]:
        """Return tests of the conditions that do not read a fact, and of those that do."""
        reading = tuple(term for term in when if Term("fact", fact) in term.walk())
        others = tuple(term for term in when if term not in reading)
        return self.all_hold(others), self.all_hold(reading)

    def _all_hold(self, when: tuple[Term, ...]) -> Test:
        # Offers spend their time in these functions, so each does as little as it can.
        tests = [self._test(term) for term in when]

        def all_hold(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
            for holds in tests:  # noqa: SIM110
                if not holds(t, p, by, occasion):
                    return False
            return True

        return tests[0] if len(tests) == 1 else all_hold

    def reader(self, term: Term) -> Reader:
        match term.kind:
            case "number" | "word":
                return _constant(term.value)
            case "label":
                return _constant((fold(term.value),))
            case "name":
                return self._named(term.value)
            case "fact":
                return self._fact(term.value)
            case "holding":
                return self._holding(term.value, term.parts[0])
        if term.value in OVER_PLAYERS:
            return self._over_players(term)
        if self._language.sort_of(term) == "truth":
            return self._test(term)
        left, right = map(self.reader, term.parts)
        work_out = _OPERATORS[term.value]

        def value(t: Any, p: Any, by: int, occasion: Occasion) -> Any:
            one, other = left(t, p, by, occasion), right(t, p, by, occasion)
            return None if one is None or other is None else work_out(one, other)

        return value

    def _test(self, term: Term) -> Test:
        if term.is_a(*COMPARISONS):
            return self._comparison(term.value, *term.parts)
        if term.is_a("and"):
            return self.all_hold(term.parts)
        if term.is_a("or"):
            first, *others = term.parts
            one = self._test(first)
            other = self._test(formula("or", *others) if others[1:] else others[0])
            return lambda t, p, by, occasion=NOTHING: (
                one(t, p, by, occasion) or other(t, p, by, occasion)
            )
        if term.is_a("not"):
            holds = self._test(term.parts[0])
            return lambda t, p, by, occasion=NOTHING: not holds(t, p, by, occasion)
        if term.is_a("exists"):
            there = self.reader(term.parts[0])
            return lambda t, p, by, occasion=NOTHING: there(t, p, by, occasion) not in (None, ())
        read = self.reader(term)
        return lambda t, p, by, occasion=NOTHING: bool(read(t, p, by, occasion))

    def _comparison(self, sign: str, own: Term, other: Term) -> Test:
        if self._language.sort_of(own) == "label":
            return self._label_comparison(sign, own, other)
        left, right, compare = self.reader(own), self.reader(other), _OPERATORS[sign]
        fixed = other.value

        def with_a_constant(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
            one = left(t, p, by, occasion)
            return one is not None and compare(one, fixed)

        def holds(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
            if (theirs := right(t, p, by, occasion)) is None:
                return False
            one = left(t, p, by, occasion)
            return one is not None and compare(one, theirs)

        return with_a_constant if other.kind in ("number", "word") else holds

    def _label_comparison(self, sign: str, own: Term, other: Term) -> Test:
        """A player can have several roles or cards, so `=` means that the sides share one."""
        if own.kind == "label":
            own, other = other, own
        left, right, wanted = self.reader(own), self.reader(other), sign == "="
        if (own.kind, own.value, other.kind) == ("holding", "role", "label"):
            # Only this one role is read, since a situation must ask for each that is.
            whose, role = self.reader(own.parts[0]), memory.role(other.value)

            def has_the_role(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
                seat = whose(t, p, by, occasion)
                return seat is not None and bool(memory.times(p, role, seat)) == wanted

            return has_the_role

        def share(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
            ours, theirs = left(t, p, by, occasion), right(t, p, by, occasion)
            if ours is None or theirs is None:
                return False
            return any(label in theirs for label in ours) == wanted

        return share

    def _over_players(self, term: Term) -> Reader:
        total, read = _TOTALS[term.value], self.reader(term.parts[0])
        counts = self.all_hold(term.parts[1:]) if term.parts[1:] else None
        of_numbers = self._language.sort_of(term.parts[0]) == "number"

        def values(t: Any, p: Any, by: int, occasion: dict[str, Any]) -> Iterator[Any]:
            for occasion[_IN_TURN] in t.seats:
                if counts is None or counts(t, p, by, occasion):
                    value = read(t, p, by, occasion)
                    if value is not None or not of_numbers:
                        yield value

        def over_players(t: Any, p: Any, by: int, occasion: Occasion) -> Any:
            return total(values(t, p, by, dict(occasion)))

        return over_players

    def _holding(self, name: str, player: Term) -> Reader:
        whose = self.reader(player)
        if name in TIMES:
            what = memory.counter(name, self._word)

            def times(t: Any, p: Any, by: int, occasion: Occasion) -> Any:
                seat = whose(t, p, by, occasion)
                return None if seat is None else memory.times(occasion.get(BEFORE, p), what, seat)

            return times
        holding = self._language.holding(name)
        read, is_label = holding.read, holding.sort == "label"
        if player == COUNTED and not is_label:
            return lambda t, p, by, occasion: read(t, p, occasion[_IN_TURN])

        def value(t: Any, p: Any, by: int, occasion: Occasion) -> Any:
            if (seat := whose(t, p, by, occasion)) is None:
                return None
            return _labels(read(t, p, seat)) if is_label else read(t, p, seat)

        return value

    def _named(self, name: str) -> Reader:
        seats = {fold(player): seat for seat, player in enumerate(self._players)}
        if fold(name) in seats:
            return _constant(seats[fold(name)])
        alias = memory.alias(name)
        return lambda t, p, by, occasion: memory.recalled(p, alias)

    def _fact(self, name: str) -> Reader:
        read = self._plain_fact(name)
        if self._language.facts[name].sort != "label":
            return read
        return lambda t, p, by, occasion: _labels(read(t, p, by, occasion)) or None

    def _plain_fact(self, name: str) -> Reader:
        trigger, field = self._trigger, self._trigger.facts.get(name)
        if name in trigger.derived:
            return trigger.derived[name]
        if "by" in (name, field):
            return lambda t, p, by, occasion: None if by == THE_TABLE else by
        if name in TIMES:
            what = memory.counter(name, self._word)
            return lambda t, p, by, occasion: memory.times(occasion.get(BEFORE, p), what, by)
        read = self._language.facts[name].read
        if read is None or field:
            key, default = field or _KEYS.get(name), trigger.defaults.get(name)
            return lambda t, p, by, occasion: occasion.get(key, default)  # type: ignore[arg-type]
        return lambda t, p, by, occasion: read(t, p, occasion.get(BEFORE, p))


# A verdict tries a table for each other reading of the book, and they all share these.
conditions_for = lru_cache(maxsize=256)(Conditions)


def _constant(value: object) -> Reader:
    return lambda t, p, by, occasion: value


def _labels(value: str | Sequence[str | None] | None) -> tuple[str, ...]:
    texts = [value] if isinstance(value, str) else value or ()
    return tuple([fold(text) for text in texts if text])
