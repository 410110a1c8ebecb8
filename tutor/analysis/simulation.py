"""Whole games among bots. Each has a seed of its own, so they can be played in any order."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from random import Random
from typing import Any

from msgspec import Struct

from tutor.analysis.moves import StuckError, any_move, is_stuck
from tutor.analysis.playouts import applying
from tutor.engine.explain import sentence
from tutor.engine.fields import Move
from tutor.engine.own.rule import named_by
from tutor.engine.ruleset import OVER
from tutor.engine.table import Table
from tutor.engine.words import distinct
from tutor.files.house_rules import HouseRules
from tutor.files.packs import practice_pack
from tutor.files.setup import check_player_count
from tutor.spec import rules_of

MOST_ROUNDS = 500  # a game that is still going then is given up
MINUTES_A_ROUND = 3  # our guess, for a table that plays to a timer
_MOST_MOVES, _MOVES_A_PAUSE = 200_000, 200


class Bots(Struct, frozen=True):
    name: str
    # (table, dice) -> for one game, what gives the next move in a position
    seated: Callable[[Table, Random], Callable[[Any], Move]]
    need_cards: bool = False  # they play from the practice pack, not with unknown cards


def _at_random(table: Table, dice: Random) -> Callable[[Any], Move]:
    return partial(any_move, table, dice)


RANDOM_BOTS = Bots("random", _at_random)


class Result(Struct, frozen=True):
    moves: int
    rounds: int
    first: int  # the seat of the first player to lead a round
    winners: tuple[int, ...]
    finished: bool = True  # and not given up
    applied: dict[str, int] = {}  # by an own rule's id, in how many rounds it applied


class Simulation:
    def __init__(
        self, house: HouseRules, players: int, bots: Bots, seed: str, watching: bool = False
    ) -> None:
        """`watching` counts how often own rules apply, which takes time."""
        ruleset = rules_of(house.game)
        check_player_count(ruleset, players)
        deal = bool(ruleset.card) and (bots.need_cards or ruleset.deals_by_default)
        names = [f"Seat {number}" for number in range(1, players + 1)]
        packs = [practice_pack(ruleset)] if deal else []
        named = named_by(house.rules)[:players]  # in the last seats
        names = (
            [*(distinct(name, named) for name in names[: players - len(named)]), *named]
            if named
            else names
        )
        self.table = house.table(names, *packs, deal=deal)
        self.watching = watching and bool(house.rules)
        self.house, self.bots, self.seed = house, bots, seed
        clocks = ruleset.clocks(self.table, ruleset.start(self.table, None, Random(0))[0])
        rounds = (ceil(clock.seconds / 60 / MINUTES_A_ROUND) for clock in clocks if clock.rings)
        self.last_round = next(rounds, None)  # in which the game's timer rings, if it has one

    def __reduce__(self) -> tuple[object, ...]:
        """A table does not pickle, so another process sets up its own."""
        return Simulation, (self.house, len(self.table.seats), self.bots, self.seed, self.watching)

    def play(self, number: int) -> Result:
        return next(filter(None, self.playing(number)))

    def playing(self, number: int) -> Iterator[Result | None]:
        """Yields None now and then, to be paused, and at last the result."""
        table, dice = self.table, Random(f"{self.seed}/{number}")
        next_move, judge = self.bots.seated(table, dice), table.step
        position, _ = table.ruleset.start(table, None, dice)
        ruleset = table.ruleset
        moves, first = 0, None
        applied: set[tuple[str, int]] = set()
        while position.phase != OVER and position.round <= MOST_ROUNDS and moves < _MOST_MOVES:
            if position.round == self.last_round:
                for rings in [c.rings for c in ruleset.clocks(table, position) if c.rings]:
                    position = judge(position, rings, dice).after
            try:
                step = judge(position, next_move(position), dice)
            except StuckError:
                break
            assert step.legal, f"{step.move} was refused: {sentence(table, step.events[0])}"
            if self.watching:
                applied.update((rule.id, position.round) for rule, _ in applying(table, step))
            position = step.after
            moves += 1
            if first is None:
                first = getattr(position, ruleset.leader, 0)
            if moves % _MOVES_A_PAUSE == 0:
                if table.rules and is_stuck(table, position):  # and only talk is left
                    break
                yield None
        over = ruleset.is_over(position)
        winners = ruleset.winners(position) if over else ()
        yield Result(
            moves,
            min(position.round, MOST_ROUNDS),
            first or 0,
            winners,
            over,
            dict(Counter(rule for rule, _ in applied)),
        )
