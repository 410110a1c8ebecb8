"""Exact best play for the two main players of a Discussion. The engine makes the payouts."""

from fractions import Fraction
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec import Struct

from tutor.engine.action import Run
from tutor.engine.fields import Move
from ..rules.moves import Launch
from ..rules.payout import pay_out
from ..rules.position import KEYBOARD, TAG_WALL, LikeTable, Position
from .odds import ignoring, side_ahead

MOST_FANS = 20  # the work grows with the fourth power of this
YIELD = 0  # the choice to Launch nothing more
# The Troll's gain, the Tagged User's gain, and the Troll's chance of winning. They are whole
# numbers, in units of 1 / 2 ** (Fans left to flip), because fractions are ten times slower.
_Scaled = tuple[int, int, int]


class Standing(NamedTuple):
    """All that can still change the result."""

    spare: tuple[int, int]  # Fans that the Troll and the Tagged User can still Launch
    lead: int  # the Keyboard's Likes less the Tag Wall's
    answer_due: bool = False

    def after(self, side: int, fans: int, likes: int) -> "Standing":
        troll, tagged = self.spare
        if side == KEYBOARD:
            return Standing((troll - fans, tagged), self.lead + likes)
        return Standing((troll, tagged - fans), self.lead - likes)


class Prospect(Struct, frozen=True):
    """For the side that acts: the Fans that it ends up better off, on average, and its chance."""

    worth: Fraction
    chance: Fraction


class Solver:
    def __init__(self, table: LikeTable, position: Position) -> None:
        self.table, self.position, self.ignored = table.with_rules(()), position, table.rules
        live = position.live
        self.seats = live.groups[KEYBOARD].seat, live.groups[TAG_WALL].seat
        troll, tagged = (min(position.fans[seat], MOST_FANS) for seat in self.seats)
        lead = live.likes(KEYBOARD) - live.likes(TAG_WALL)
        self.now = Standing((troll, tagged), lead, position.answer_due)
        self.payout = cache(self._payout)
        self.ahead = cache(lambda lead: side_ahead(table, lead))
        self._value, self._launched = cache(self._best_value), cache(self._value_of_launch)

    @property
    def assumptions(self) -> str:
        said = [
            "Nobody plays a card, uses a Superpower or makes a new Alliance.",
            "Only the main player who is behind acts, and each wants the most Fans on average.",
        ]
        if self.position.agreements or any(g.condition for g in self.position.live.groups):
            said.append("Agreements and worded rewards are left out.")
        if any(group.cards for group in self.position.live.groups):
            said.append("Promised cards are left out.")
        if any(self.position.fans[seat] > MOST_FANS for seat in self.seats):
            said.append(f"Neither Launches more than {MOST_FANS} more Fans.")
        return " ".join([*said, ignoring(self.ignored)]).strip()

    def acting(self, standing: Standing) -> int:
        return TAG_WALL if standing.answer_due else 1 - self.ahead(standing.lead)

    def choices(self, standing: Standing) -> dict[int, Prospect]:
        """By the number of Fans to Launch."""
        side, unit = self.acting(standing), 1 << sum(standing.spare)
        prospects = {}
        for fans, value in self._values(standing).items():
            chance = Fraction(value[-1], unit)
            prospects[fans] = Prospect(Fraction(value[side], unit), 1 - chance if side else chance)
        return prospects

    def best(self, standing: Standing) -> int:
        """Of equally good choices, the one that risks the fewest Fans."""
        values, side = self._values(standing), self.acting(standing)
        return max(values, key=lambda fans: values[fans][side])

    def _payout(self, spare: tuple[int, int], winners: int) -> tuple[int, ...]:
        """Each seat's gain or loss, counting its Fans on a Wall as its own."""
        table, start, position = self.table, self.position, self.position
        for seat, had, has in zip(self.seats, self.now.spare, spare, strict=True):
            if had > has:
                position = table.step(position, Launch(by=seat, losers=had - has), _UNUSED).after
        paid = pay_out(table, position, winners, Run(position, Move(), _UNUSED))
        return tuple(paid.fans[s] - start.fans[s] - start.on_wall(s) for s in table.seats)

    def _values(self, standing: Standing) -> dict[int, _Scaled]:
        side = self.acting(standing)
        values = {} if standing.answer_due else {YIELD: self._value_of_yielding(standing)}
        for fans in range(1, standing.spare[side] + 1):
            values[fans] = self._launched(standing, side, fans)
        return values

    def _best_value(self, standing: Standing) -> _Scaled:
        side = self.acting(standing)
        at_best = standing.lead + standing.spare[side] * (-1 if side else 1)
        if self.ahead(at_best) != side:
            return self._value_of_yielding(standing)
        return max(self._values(standing).values(), key=lambda value: value[side])

    def _value_of_yielding(self, standing: Standing) -> _Scaled:
        winners, unit = self.ahead(standing.lead), 1 << sum(standing.spare)
        troll, tagged = (self.payout(standing.spare, winners)[seat] for seat in self.seats)
        return troll * unit, tagged * unit, unit if winners == KEYBOARD else 0

    def _value_of_launch(self, standing: Standing, side: int, fans: int) -> _Scaled:
        """One Fan at a time, with no choice in between."""
        loser, like = standing.after(side, 1, 0), standing.after(side, 1, 1)
        if fans == 1:
            a, b = self._value(loser), self._value(like)
        else:
            a, b = self._launched(loser, side, fans - 1), self._launched(like, side, fans - 1)
        return a[0] + b[0], a[1] + b[1], a[2] + b[2]


_UNUSED = Random(0)  # the solver gives every flip itself
