"""From a rule's terms and comparisons to functions that read a position."""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tutor.engine.fields import THE_TABLE
from tutor.engine.own.language import TIMES, Language, Trigger
from tutor.engine.own.memory import counter, times
from tutor.engine.own.rule import Comparison, Term
from tutor.engine.words import fold

# The move's fields, and what else is known only of this occasion, under the two keys below.
Occasion = Mapping[str, Any]
BEFORE, EACH = "the position before", "each player"

# (table, position, by, occasion) -> a value, or None for something that is not there
Reader = Callable[[Any, Any, int, Occasion], Any]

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
        self, language: Language, word: str, trigger: Trigger, players: Sequence[str]
    ) -> None:
        self._language, self._word, self._trigger, self._players = language, word, trigger, players

    def field_of(self, term: Term) -> str | None:
        """The field of the move that a term depends on."""
        if term.kind != "fact" or term.value == "by":
            return None
        return self._trigger.facts.get(term.value)

    def all_hold(self, when: Sequence[Comparison]) -> Reader:
        tests = [self._holds(comparison) for comparison in when]
        if len(tests) == 1:
            return tests[0]

        def holds(t: Any, p: Any, by: int, occasion: Occasion) -> bool:
            for test in tests:  # noqa: SIM110 - offers spend their time here
                if not test(t, p, by, occasion):
                    return False
            return True

        return holds

    def reader(self, term: Term) -> Reader:
        read, plus = self._plain(term), term.plus
        if term.kind == "number" or not (term.of or plus):
            return read
        held = self._language.holdings[term.of].read if term.of else lambda p, number: number

        def value(t: Any, p: Any, by: int, occasion: Occasion) -> int | None:
            found = read(t, p, by, occasion)
            return None if found is None else held(p, found) + plus

        return value

    def _holds(self, comparison: Comparison) -> Reader:
        left, right = self.reader(comparison.left), self.reader(comparison.right)
        compare = _OPERATORS[comparison.operator]

        def holds(t: Any, p: Any, by: int, occasion: Occasion) -> bool:
            if (one := left(t, p, by, occasion)) is None:
                return False
            other = right(t, p, by, occasion)
            return other is not None and compare(one, other)

        return holds

    def _plain(self, term: Term) -> Reader:
        name = term.value
        if term.kind != "fact":
            seats = {fold(player): seat for seat, player in enumerate(self._players)}
            fixed = {"number": term.plus, "word": name, "name": seats.get(fold(name))}[term.kind]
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
