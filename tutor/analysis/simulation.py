"""Whole games among bots. Each has a seed of its own, so they can be played in any order."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from random import Random
from typing import Any

from msgspec import Struct

from tutor.analysis.applying import rules_applied
from tutor.analysis.moves import StuckError, any_move, is_stuck, move_to_go_on, waits
from tutor.analysis.scenarios import seated, with_named
from tutor.analysis.verifier.checks import position_fault
from tutor.analysis.verifier.results import PropertyFinding
from tutor.analysis.work import Work, finished
from tutor.engine.explain import sentence
from tutor.engine.fields import Move
from tutor.engine.own.rule import named_by
from tutor.engine.ruleset import OVER, ImpossibleStartError, Pack
from tutor.engine.table import Step, Table
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.setup import check_player_count
from tutor.spec import rules_of

MOST_ROUNDS = 500  # a game that is still going then is given up
MINUTES_A_ROUND = 3  # our guess, for a table that plays to a timer
_MOST_MOVES = 200_000
_MOST_ASIDES = 8  # in a row, before we ask whether anything else is possible


class Bots(Struct, frozen=True):
    name: str
    # (table, dice) -> for one game, what gives the next move in a position
    seated: Callable[[Table, Random], Callable[[Any], Move]]
    need_cards: bool = False  # they play from the practice pack, not with unknown cards


def _at_random(table: Table, dice: Random) -> Callable[[Any], Move]:
    return partial(any_move, table, dice)


RANDOM_BOTS = Bots("random", _at_random)


class GameResult(Struct, frozen=True):
    moves: int
    rounds: int
    first: int  # the seat of the first player to lead a round
    winners: tuple[int, ...]
    finished: bool = True  # and not given up
    stuck: bool = False  # it was given up because nobody had a move
    applied: dict[str, int] = {}  # by an own rule's id, in how many rounds it applied


class Simulation:
    def __init__(
        self,
        house: HouseRules,
        players: int,
        bots: Bots,
        seed: str,
        watching: bool = False,
        packs: Sequence[Pack] = (),
    ) -> None:
        """With `watching`, each result counts how often own rules applied, which takes time."""
        ruleset = rules_of(house.game)
        check_player_count(house, players)
        deal = bool(ruleset.card and (packs or bots.need_cards or ruleset.deals_by_default))
        names = [f"Seat {number}" for number in range(1, players + 1)]
        try:
            self.setup = seated(house, with_named(names, named_by(house.rules)), deal, packs)
        except ImpossibleStartError as error:
            cause = f"the cards cannot be dealt to {players} players: {error}."
            raise InputError(f"{cause} Add more, such as the pack 'practice'.") from None
        self.table = self.setup.table
        self.name = f"Simulated games of {players}"
        self.watching = watching and bool(house.rules)
        self.house, self.bots, self.seed, self.packs = house, bots, seed, packs
        clocks = ruleset.clocks(self.table, self.setup.position)
        rounds = (ceil(clock.seconds / 60 / MINUTES_A_ROUND) for clock in clocks if clock.rings)
        self.last_round = next(rounds, None)  # in which the game's timer rings, if it has one

    def __reduce__(self) -> tuple[object, ...]:
        """A table does not pickle, so another process sets up its own."""
        players = len(self.table.seats)
        return Simulation, (self.house, players, self.bots, self.seed, self.watching, self.packs)

    def play(self, number: int) -> GameResult:
        return finished(self.playing(number))

    def playing(self, number: int, log: list[Step] | None = None) -> Work[GameResult]:
        """Play one game, adding its steps to `log`."""
        table, ruleset = self.table, self.table.ruleset
        dice = Random(f"{self.seed}/{number}")
        next_move, judge = self.bots.seated(table, dice), table.step
        position, _ = ruleset.start(table, None, dice)
        moves, asides, first, rules = 0, 0, None, table.rules
        move: Move | None
        applied: set[tuple[str, int]] = set()
        while position.phase != OVER and position.round <= MOST_ROUNDS and moves < _MOST_MOVES:
            if position.round == self.last_round:
                for rings in [c.rings for c in ruleset.clocks(table, position) if c.rings]:
                    step = judge(position, rings, dice)
                    position = step.after
                    if log is not None and step.after != step.before:
                        log.append(step)
            try:
                is_idle = asides and asides % _MOST_ASIDES == 0
                move = (is_idle and self._way_on(position)) or next_move(position)
            except StuckError:
                if (move := self._way_on(position)) is None:
                    break
            step = judge(position, move, dice)
            assert step.legal, f"{step.move} was refused: {sentence(table, step.events[0])}"
            if table.own:
                asides = asides + 1 if table.actions[type(step.move)].aside else 0
                if asides and asides % _MOST_ASIDES == 0 and is_stuck(table, position):
                    break
            if self.watching:
                applied.update(
                    (r.id, position.round) for r in rules_applied(table, position, [step], rules)
                )
            if log is not None:
                log.append(step)
            position = step.after
            moves += 1
            if first is None:
                first = getattr(position, ruleset.leader, 0)
            yield
        over = ruleset.is_over(position)
        if self.watching:
            applied.update(
                (rule.id, position.round) for rule in rules_applied(table, position, (), rules)
            )
        return GameResult(
            moves=moves,
            rounds=min(position.round, MOST_ROUNDS),
            first=first or 0,
            winners=ruleset.winners(position) if over else (),
            finished=over,
            stuck=not over and is_stuck(table, position),
            applied=dict(Counter(rule for rule, _ in applied)),
        )

    def _way_on(self, position: Any) -> Move | None:
        """Bots make only the calls on offer, but a rule may hold play up until another is made."""
        return move_to_go_on(self.table, position) if waits(self.table, position) else None

    def stuck_game(self, results: Sequence[GameResult]) -> Work[PropertyFinding | None]:
        """Play the shortest of the stuck games again, and return it as a finding."""
        stuck = [(result.moves, number) for number, result in enumerate(results) if result.stuck]
        if not stuck:
            return None
        table, (_, number) = self.table, min(stuck)
        log: list[Step] = []
        yield from self.playing(number, log)
        while log and is_stuck(table, log[-1].before):  # bots go on with cards and talk
            log.pop()
        start, given = table.ruleset.start(table, None, Random(f"{self.seed}/{number}"))
        fault = position_fault(table, log[-1].after if log else start)
        assert fault is not None
        return fault.shown_by(replace(self.setup, given=given, position=start), log, self.name)
