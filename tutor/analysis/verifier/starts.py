"""Starting positions in which own rules' conditions hold, found by hill climbing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.analysis.bounds import model_of
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.conditions import NOTHING, Conditions
from tutor.engine.own.language import TIMES, Trigger
from tutor.engine.own.rule import OwnRule, Term, named_by
from tutor.engine.ruleset import ImpossibleStartError
from tutor.engine.table import Table
from tutor.files.setup import Setup
from tutor.spec import rules_of

_CHANGES = 200  # tried for one starting position


def table_sizes(game: str, rules: Sequence[OwnRule]) -> list[int]:
    """Return the numbers of players that suit these rules best, smallest first."""

    def value(term: Term, size: int) -> int | None:
        if term.kind == "number":
            return term.plus
        return size + term.plus if (term.kind, term.value) == ("fact", "players") else None

    distances = {}
    for size in rules_of(game).players:
        distances[size] = max(len(named_by(rules)) - size, 0)
        for one in (comparison for rule in rules for comparison in rule.when):
            distances[size] += _gap(value(one.left, size), one.operator, value(one.right, size))
    return [size for size in distances if distances[size] == min(distances.values())]


def _gap(left: Any, operator: str, right: Any) -> int:
    """Return how far a comparison is from holding: 0 if it holds."""
    if left is None or right is None:
        return 1
    if operator == "!=":
        return int(left == right)
    if isinstance(left, str):
        return int(left != right)
    excess: int = left - right
    gaps = {"=": abs(excess), "<": excess + 1, "<=": excess, ">": 1 - excess, ">=": -excess}
    return max(gaps[operator], 0)


class Goal:
    """A position in which some rules' conditions all hold."""

    def __init__(self, table: Table, rules: Sequence[OwnRule], dice: Random) -> None:
        self._table, self._language = table, table.ruleset.language
        self.numbers = {abs(t.plus) for rule in rules for t in rule.terms() if t.plus}
        # A seat for each role that only a move or a moment fills, such as `by` and `target`.
        roles = [name for name, fact in self._language.facts.items() if fact.sort == "player"]
        self.seats = {role: dice.choice(table.seats) for role in roles}
        self._comparisons: list[tuple[Term, Conditions]] = []
        self.reads_the_move = False  # whether a comparison was left to the choice of a move
        for rule in rules:
            move = dice.choice(list(self._language.triggers_of(rule)))
            conditions = Conditions(self._language, move, Trigger(""), table.players)
            for comparison in rule.when:
                if self._is_chosen(comparison.left) or self._is_chosen(comparison.right):
                    self.reads_the_move = True
                else:
                    self._comparisons.append((comparison, conditions))

    def choose_seats(self, position: Any, dice: Random) -> None:
        """Give each role to the seat that brings the position nearest to the goal."""

        def distance_with(role: str, seat: int) -> int:
            self.seats[role] = seat
            return self.distance(position)

        for role in self.seats:
            seats = dice.sample(self._table.seats, len(self._table.seats))
            self.seats[role] = min((distance_with(role, s), seats.index(s), s) for s in seats)[-1]

    def distance(self, position: Any) -> int:
        return sum(self.gaps(position))

    def gaps(self, position: Any) -> list[int]:
        gaps = []
        for comparison, conditions in self._comparisons:
            left = self._value(comparison.left, conditions, position)
            right = self._value(comparison.right, conditions, position)
            gap = _gap(left, comparison.operator, right)
            is_a_number = self._language.sort_of(comparison.left) == "number"
            gaps.append(gap if is_a_number else min(gap, 1))
        return gaps

    def _is_chosen(self, term: Term) -> bool:
        """Whether a term is a number that a move chooses, which no position holds."""
        if term.kind != "fact" or term.value in TIMES:
            return False
        fact = self._language.facts[term.value]
        return fact.sort == "number" and fact.read is None

    def _value(self, term: Term, conditions: Conditions, position: Any) -> Any:
        if term.kind != "fact" or term.value not in self.seats:
            return conditions.reader(term)(self._table, position, self.seats["by"], NOTHING)
        read = self._language.facts[term.value].read
        seat = read(self._table, position, position) if read else self.seats[term.value]
        if not term.of:
            return seat
        if seat is None:  # nobody has the role yet, so look at who is meant to get it
            seat = self.seats[term.value]
        return self._language.holdings[term.of].read(position, seat) + term.plus


class StartBuilder:
    """Changes one field of a scenario's `given` at a time, and keeps what nears the goal."""

    def __init__(self, setup: Setup, goal: Goal, dice: Random) -> None:
        self._setup, self._goal, self._dice = setup, goal, dice
        self._table = table = setup.table
        self._fields = model_of(table.ruleset.key).starts
        endings = [r for r in table.rules if r.kind == "after" and r.ends_the_game and r.when]
        self._endings = [Goal(table, [rule], dice) for rule in endings]

    def build(self, *, varied: bool) -> Setup:
        """Return the nearest start found. A `varied` one also differs in what no rule reads."""
        table, goal = self._table, self._goal
        given: dict[str, Any] = {"round": 1, **self._fields.numbers}
        for field, usual in self._fields.per_player.items():
            given[field] = dict.fromkeys(table.seats, usual)
        if self._fields.roles:  # most moves are the leader's
            leader = self._dice.choice([goal.seats["by"], self._dice.choice(table.seats)])
            given[self._fields.roles[0]] = leader
        best = self._started(given) or self._setup
        gaps = goal.gaps(best.position)
        for _ in range(_CHANGES):
            changed = given | self._one_change(given, gaps)
            if (setup := self._started(changed)) is None:
                continue
            new_gaps = goal.gaps(setup.position)
            better = sum(new_gaps) < sum(gaps) or (varied and sum(new_gaps) == sum(gaps))
            if better and not self._would_have_ended(setup.position):
                given, best, gaps = changed, setup, new_gaps
        return self._setup if self._would_have_ended(best.position) else best

    def _one_change(self, given: dict[str, Any], gaps: list[int]) -> dict[str, Any]:
        dice, fields, seats = self._dice, self._fields, self._table.seats
        field = dice.choice(["round", *fields.numbers, *fields.per_player, *fields.roles])
        seat = dice.choice([*self._goal.seats.values(), *seats])
        if field in fields.roles:
            return {field: seat}
        now = given[field][seat] if field in fields.per_player else given[field]
        gap, mentioned = dice.choice([1, *gaps]), dice.choice([1, *sorted(self._goal.numbers)])
        # A multiple is for a move's own numbers: to buy 5 of a thing, one needs 5 times its price.
        multiple = (mentioned + 1) * dice.randint(1, 5)
        number = dice.choice([now + gap, now - gap, mentioned, multiple, dice.randrange(5)])
        number = min(max(number, 0), MAX_COUNT)
        if field not in fields.per_player:
            return {field: number}
        return {field: given[field] | dict.fromkeys(dice.choice([[seat], seats]), number)}

    def _started(self, given: dict[str, Any]) -> Setup | None:
        """Return that start, in a round late enough for its numbers. None if no game has it."""
        table, ruleset = self._table, self._table.ruleset
        with suppress(ImpossibleStartError):
            asked = ruleset.given(**given)
            earliest = self._fields.earliest_round(table, asked)
            if earliest is not None and earliest <= MAX_COUNT:
                asked = with_fields(asked, round=max(earliest, given["round"]))
                position, filled = ruleset.start(table, asked, Random(0))
                return replace(self._setup, given=filled, position=position)
        return None

    def _would_have_ended(self, position: Any) -> bool:
        """Whether one of the table's own rules would have ended the game in an earlier round."""
        for ending in self._endings:
            for number in {position.round - 1, *ending.numbers}:
                earlier = with_fields(position, round=number)
                for seat in self._table.seats if 0 < number < position.round else ():
                    ending.seats = dict.fromkeys(ending.seats, seat)
                    if ending.distance(earlier) == 0:
                        return True
        return False
