"""How far a position is from one in which some rules' conditions hold."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from tutor.engine.own.conditions import NOTHING, Conditions
from tutor.engine.own.language import TIMES, Trigger
from tutor.engine.own.rule import (
    COMPARISONS,
    COUNTED,
    OwnRule,
    Term,
    cards_named_by,
    formula,
    named_by,
)
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules

Gap = Callable[[Any], int]  # (position) -> 0 where a condition holds, and more the further off
_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def table_sizes(house: HouseRules, rules: Sequence[OwnRule]) -> list[int]:
    """Return the numbers of players that suit these rules best, smallest first."""
    conditions = Conditions(house.ruleset.language, "", Trigger(""), ())
    players, distances = Term("fact", "players"), {}
    for size in house.sizes:
        distances[size] = max(len(named_by(rules)) - size, 0)
        if any(rule.sets_the_table_size for rule in rules):
            distances[size] += size in house.ruleset.players
        for term in (term for rule in rules for term in rule.when):
            known = term.substituted(players, Term("number", size))
            if all(part.kind in ("number", "formula") for part in known.walk()):
                distances[size] += not conditions.all_hold((known,))(None, None, 0)
    return [size for size in distances if distances[size] == min(distances.values())]


class Goal:
    """A position in which some rules' conditions all hold."""

    def __init__(self, table: Table, rules: Sequence[OwnRule], dice: Random) -> None:
        self._table, self._language = table, table.ruleset.language
        self.numbers = {number for rule in rules for number in rule.numbers if number}
        # A seat for each role that only a move or a moment fills, such as `by` and `target`.
        read = {"by"}.union(*(rule.reads for rule in rules)) - {"p"}
        roles = [name for name, fact in self._language.facts.items() if fact.sort == "player"]
        self.seats = {role: dice.choice(table.seats) for role in roles if role in read}
        # By name, the role of whoever should hold each card that the rules belong to or mention.
        self._cards = {name: "by" for rule in rules for name in cards_named_by(rule)}
        self._cards |= {rule.card: "you" for rule in rules if rule.card}
        self.reads_the_move = False  # whether a comparison was left to the choice of a move
        self._gaps: list[Gap] = []
        for rule in rules:
            move = dice.choice(list(self._language.triggers_of(rule)))
            effect = dice.choice(rule.effects).when if rule.effects else ()
            self._gaps += [self._gap(term, move, holds=True) for term in (*rule.when, *effect)]

    def choose_seats(self, position: Any, dice: Random) -> None:
        """Give each role to the seat that brings the position nearest to the goal."""

        def distance_with(role: str, seat: int) -> int:
            self.seats[role] = seat
            return self.distance(position)

        for role in self.seats:
            seats = dice.sample(self._table.seats, len(self._table.seats))
            self.seats[role] = min((distance_with(role, s), seats.index(s), s) for s in seats)[-1]

    @property
    def holders(self) -> dict[str, int]:
        return {card: self.seats.get(role, self.seats["by"]) for card, role in self._cards.items()}

    def distance(self, position: Any) -> int:
        return sum(self.gaps(position))

    def gaps(self, position: Any) -> list[int]:
        return [gap(position) for gap in self._gaps]

    def _gap(self, term: Term, move: str, *, holds: bool) -> Gap:
        """Return the distance from where a condition holds or, if not `holds`, fails."""
        if term.is_a("not"):
            return self._gap(term.parts[0], move, holds=not holds)
        if term.is_a("any", "all"):
            term = self._spelled_out(term)
        if term.is_a("and", "or"):
            gaps = [self._gap(part, move, holds=holds) for part in term.parts]
            total: Any = sum if term.is_a("and") == holds else min
            return lambda position: total(gap(position) for gap in gaps)
        if any(map(self._is_chosen, term.walk())):
            self.reads_the_move = True
            return lambda position: 0
        if term.is_a(*COMPARISONS) and self._language.sort_of(term.parts[0]) == "number":
            excess = self._reader(formula("-", *term.parts), move, hopeful=True)
            sign = term.value if holds else _OPPOSITES[term.value]
            return lambda position: _shortfall(excess(position), sign)
        test = self._reader(term, move, hopeful=False)
        return lambda position: int(bool(test(position)) != holds)

    def _spelled_out(self, term: Term) -> Term:
        """Return `any` or `all` as an `or` or an `and`, with a part for each player."""
        one, *among = term.parts
        if among and term.is_a("any"):
            one = formula("and", one, *among)
        elif among:
            one = formula("or", one, formula("not", *among))
        each = (one.substituted(COUNTED, Term("name", name)) for name in self._table.players)
        return formula("or" if term.is_a("any") else "and", *each)

    def _is_chosen(self, term: Term) -> bool:
        """Whether a term is something that a move chooses, which no position holds."""
        if term.kind != "fact" or term.value in TIMES:
            return False
        fact = self._language.facts[term.value]
        return fact.sort != "player" and fact.read is None

    def _reader(self, term: Term, move: str, *, hopeful: bool) -> Callable[[Any], Any]:
        roles = {role: partial(self._seat, role, hopeful) for role in self.seats}
        trigger = Trigger("", derived=roles)
        read = Conditions(self._language, move, trigger, self._table.players).reader(term)
        return lambda position: read(self._table, position, self.seats["by"], NOTHING)

    def _seat(self, role: str, hopeful: bool, table: Table, position: Any, *_: object) -> Any:
        """Where nobody has a role yet, a `hopeful` reading takes whoever is meant to get it."""
        read = self._language.facts[role].read
        seat = read(table, position, position) if read else self.seats[role]
        return self.seats[role] if seat is None and hopeful else seat


def _shortfall(excess: int | None, sign: str) -> int:
    """Return how far a comparison is from holding, given its left side less its right."""
    if excess is None:
        return 1
    if sign == "!=":
        return int(excess == 0)
    gaps = {"=": abs(excess), "<": excess + 1, "<=": excess, ">": 1 - excess, ">=": -excess}
    return max(gaps[sign], 0)
