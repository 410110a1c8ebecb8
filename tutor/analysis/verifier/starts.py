"""Starting positions in which own rules' conditions hold, found by hill climbing."""

from contextlib import suppress
from random import Random
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.analysis.bounds import model_of
from tutor.analysis.scenarios import restarted
from tutor.analysis.verifier.goals import Goal
from tutor.engine.fields import MAX_COUNT
from tutor.engine.ruleset import ImpossibleStartError
from tutor.files.setup import Setup

_CHANGES, _CHANGES_TO_SHOW = 200, 50  # tried for one starting position
_DEAREST, _RICHEST = 5, 200


class StartBuilder:
    """Changes one field of a scenario's `given` at a time, and keeps what nears the goal."""

    def __init__(self, setup: Setup, goal: Goal, dice: Random, *, to_show: bool = False) -> None:
        """A start `to_show` a rule is found sooner, and a rule may be about to end its game."""
        self._to_show = to_show
        self._changes = _CHANGES_TO_SHOW if to_show else _CHANGES
        self._setup, self._goal, self._dice = setup, goal, dice
        self._table = table = setup.table
        self._fields = model_of(table.ruleset.key).starts
        endings = [r for r in table.rules if r.kind == "after" and r.ends_the_game and r.when]
        self._endings = [Goal(table, [rule], dice) for rule in endings if not to_show]

    def build(self, *, varied: bool) -> Setup:
        """Return the nearest start found. A `varied` one also differs in what no rule reads."""
        table, goal = self._table, self._goal
        given: dict[str, Any] = {"round": 1, **self._fields.numbers}
        for field, usual in self._fields.per_player.items():
            given[field] = dict.fromkeys(table.seats, usual)
        if goal.reads_the_move and self._fields.supply:
            plenty = _DEAREST * (max(goal.numbers, default=1) + 1)
            given[self._fields.supply] = dict.fromkeys(table.seats, min(plenty, _RICHEST))
        if self._fields.roles:  # most moves are the leader's
            leader = self._dice.choice([goal.seats["by"], self._dice.choice(table.seats)])
            given[self._fields.roles[0]] = leader
        best = self._started(given) or self._setup
        gaps = goal.gaps(best.position)
        for _ in range(self._changes):
            if not (varied or any(gaps)):
                break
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
        table, fields = self._table, self._fields
        with suppress(ImpossibleStartError):
            asked = fields.with_cards(table, table.ruleset.given(**given), self._goal.holders)
            setup = restarted(self._setup, asked)
            earliest = fields.earliest_round(table, setup.position)
            if earliest is None and self._to_show:
                earliest = 1 if self._goal.distance(setup.position) == 0 else None
            if earliest is not None and earliest <= given["round"]:
                return setup
            if earliest is not None and earliest <= MAX_COUNT:
                return restarted(setup, with_fields(asked, round=earliest))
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
