"""Starting positions in which own rules' conditions hold, found by hill climbing."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.analysis.bounds import model_of
from tutor.analysis.verifier.goals import Goal
from tutor.engine.fields import MAX_COUNT
from tutor.engine.ruleset import ImpossibleStartError
from tutor.files.setup import Setup

_CHANGES = 200  # tried for one starting position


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
