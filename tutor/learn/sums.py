"""How a number came about, as a sum of what the engine's events added and took away."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.engine.clause import Clause
from tutor.engine.explain import move_facts
from tutor.engine.table import Step, Table
from tutor.engine.words import counted, listed

_BEFORE = "from before"


class Addend(NamedTuple):
    """What one kind of event does to a number."""

    sign: int  # 0 for something that is worth saying, and changes nothing
    words: str  # {n} is the amount
    whose: str = "who"  # the fact that names the player, for a number that each player has
    amount: str = "count"  # the fact that holds it; without that fact, it is 1


@dataclass(frozen=True)
class Tally:
    """The terms of one field of the position, by the note or by the note's kind."""

    terms: Mapping[Clause | str, Sequence[Addend]]
    start: Callable[[Any], str] = lambda position: _BEFORE  # follows the number that it began at


class Sum(NamedTuple):
    total: int
    terms: str

    def sentence(self, noun: str | None) -> str:
        return f"{counted(self.total, noun) if noun else self.total}: {self.terms}."


def sum_of(
    table: Table, steps: Sequence[Step], field: str, seat: int | None, tally: Tally | None
) -> Sum | None:
    """How these steps bring a number of the position about, unless it is blank at either end."""
    first, total = (_value(table, p, field, seat) for p in (steps[0].before, steps[-1].after))
    if type(first) is not int or type(total) is not int:
        return None
    amounts: Counter[tuple[int, str]] = Counter()
    for sign, words, amount in _terms(table, steps, seat, tally) if tally else ():
        amounts[sign, words] += amount
    if first + sum(sign * amount for (sign, _), amount in amounts.items()) != total:
        # The game does not itemize this change.
        change = (1, "{n} more") if total > first else (-1, "{n}")
        amounts = Counter({change: abs(total - first)})

    start = tally.start(steps[0].before) if tally else _BEFORE
    added = [f"the {first} {start}" if first else f"none {start}"]
    taken: list[str] = []
    for (sign, words), amount in amounts.items():
        if amount:
            (taken if sign < 0 else added).append(words.replace("{n}", str(amount), 1))
    if not first and added[1:] and taken:
        del added[0]
    if taken:
        return Sum(total, f"{listed(added)}, less {listed(taken)}")
    return Sum(total, listed(added) if added[1:] else f"{added[0]}, with no change")


def _value(table: Table, position: object, field: str, seat: int | None) -> object:
    value = getattr(table.ruleset.look(table, position), field, None)
    return value.get(seat) if isinstance(value, dict) else value


def _terms(
    table: Table, steps: Sequence[Step], seat: int | None, tally: Tally
) -> Iterator[tuple[int, str, int]]:
    for event in (event for step in steps if step.legal for event in step.events):
        for term in tally.terms.get(event.clause) or tally.terms.get(event.clause.kind, ()):
            facts: dict[str, Any] = move_facts(table, event.position, event.move)
            facts |= event.facts
            whose = facts.get(term.whose)
            if seat is None or seat in (whose if isinstance(whose, tuple) else [whose]):
                words = table.worded(term.words, facts | {"n": "{n}"})
                yield term.sign, words, facts.get(term.amount, 1)
