"""From a rule's terms and comparisons to functions that read a position."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from tutor.engine.fields import THE_TABLE
from tutor.engine.own.language import TIMES, Language, Trigger
from tutor.engine.own.memory import alias, counter, recalled, times
from tutor.engine.own.rule import Comparison, Term
from tutor.engine.words import fold

# The move's fields, and what else is known only of this occasion, under the two keys below.
Occasion = Mapping[str, Any]
BEFORE, EACH = "the position before", "each player"
NOTHING: Occasion = {}

# (table, position, by, occasion) -> a value, or None for something that is not there
Reader = Callable[[Any, Any, int, Occasion], Any]
Test = Callable[..., bool]  # likewise, but the occasion may be left out

_OPERATORS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Conditions:
    """For one move or moment, at a table with these players."""

    def __init__(
        self, language: Language, word: str, trigger: Trigger, players: tuple[str, ...]
    ) -> None:
        self._language, self._word, self._trigger, self._players = language, word, trigger, players

    def field_of(self, term: Term) -> str | None:
        """The field of the move that a term depends on."""
        if term.kind != "fact" or term.value == "by":
            return None
        return self._trigger.facts.get(term.value)

    def all_hold(self, when: tuple[Comparison, ...]) -> Test:
        """A verdict tries many tables, and they share the work unless it is about their names."""
        named = any("name" in (one.left.kind, one.right.kind) for one in when)
        return _shared(
            self._language, self._word, self._trigger, self._players if named else (), when
        )

    def compiled(self, when: Sequence[Comparison]) -> Test:
        # Offers spend their time in these functions, so each does as little as it can.
        if not when:
            return lambda t, p, by, occasion=NOTHING: True
        first = self._holds(when[0])
        if not when[1:]:
            return first
        rest = self.compiled(when[1:])
        return lambda t, p, by, occasion=NOTHING: (
            first(t, p, by, occasion) and rest(t, p, by, occasion)
        )

    def reader(self, term: Term) -> Reader:
        read, plus = self._plain(term), term.plus
        if term.kind == "number" or not (term.of or plus):
            return read
        held = self._language.holdings[term.of].read if term.of else lambda p, number: number
        if term.of and (term.kind, term.value) == ("fact", "by"):
            return lambda t, p, by, occasion: None if by == THE_TABLE else held(p, by) + plus

        def value(t: Any, p: Any, by: int, occasion: Occasion) -> int | None:
            found = read(t, p, by, occasion)
            return None if found is None else held(p, found) + plus

        return value

    def _holds(self, comparison: Comparison) -> Test:
        left, right = self.reader(comparison.left), self.reader(comparison.right)
        compare, other = _OPERATORS[comparison.operator], comparison.right
        fixed = other.plus if other.kind == "number" else other.value

        def with_a_constant(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
            one = left(t, p, by, occasion)
            return one is not None and compare(one, fixed)

        def of_a_field(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
            one = occasion.get(field)
            return one is not None and compare(one, fixed)

        def holds(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
            if (one := right(t, p, by, occasion)) is None:
                return False
            own = left(t, p, by, occasion)
            return own is not None and compare(own, one)

        if other.kind not in ("number", "word"):
            return holds
        own = comparison.left
        field = "" if own.of or own.plus else self.field_of(own) or ""
        return of_a_field if field else with_a_constant

    def _plain(self, term: Term) -> Reader:
        name = term.value
        if term.kind != "fact":
            seats = {fold(player): seat for seat, player in enumerate(self._players)}
            fixed = {"number": term.plus, "word": name, "name": seats.get(fold(name))}[term.kind]
            if fixed is None:
                role = alias(name)
                return lambda t, p, by, occasion: recalled(p, role)
            return lambda t, p, by, occasion: fixed
        if name == "by":
            return lambda t, p, by, occasion: None if by == THE_TABLE else by
        if name in TIMES:
            what = counter(name, self._word)
            return lambda t, p, by, occasion: times(occasion.get(BEFORE, p), what, by)
        read = self._language.facts[name].read
        if read is None or name in self._trigger.facts:
            key = self._trigger.facts.get(name, EACH)
            return lambda t, p, by, occasion: occasion.get(key)
        return lambda t, p, by, occasion: read(t, p, occasion.get(BEFORE, p))


@lru_cache(maxsize=1024)
def _shared(
    language: Language,
    word: str,
    trigger: Trigger,
    players: tuple[str, ...],
    when: tuple[Comparison, ...],
) -> Test:
    return Conditions(language, word, trigger, players).compiled(when)
