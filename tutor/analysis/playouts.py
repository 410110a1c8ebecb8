"""Random games: plain ones, and ones that are steered towards a goal."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from math import inf
from random import Random
from typing import Any

from tutor.analysis.bounds import model_of
from tutor.analysis.moves import any_move, calls, move_to_go_on, moves_for
from tutor.engine.action import Action
from tutor.engine.fields import Move
from tutor.engine.own.rule import OwnRule
from tutor.engine.ruleset import OVER
from tutor.engine.table import Step, Table

Bias = Mapping[Action, float]

LONGEST_GAME = 2_500  # moves
# How often one is made where it could be.
_ASIDES, _CALLS, _INPUTS, _FAVOURITES = 0.25, 0.03, 0.1, 0.1
_WEIGHTS = (0.01, 0.3, 1)
_LONGEST_STRETCH, _PATIENCE = 200, 1_500  # moves
_MOVES_A_PLAYER = 12  # in a round or two
_STRETCHES, _VARIATIONS_A_PLAYER = 6, 6


class LowDice(Random):
    """Makes `any_move` favour the smallest numbers, so that a supply lasts for many moves."""

    def random(self) -> float:
        return super().random() ** 8


class Playout:
    """A random game in progress. Its methods yield each step that they try."""

    def __init__(self, table: Table, start: Any, dice: Random) -> None:
        self.table, self.start, self.dice = table, start, dice
        self.inputs = model_of(table.ruleset.key).inputs
        self.steps: list[Step] = []
        self.move_dice = dice  # picks a move's subject and numbers
        self.favoured: OwnRule | None = None  # a card or a call to use often

    @property
    def position(self) -> Any:
        return self.steps[-1].after if self.steps else self.start

    def play(self, *, asides: bool, bias: Bias | None = None) -> Iterator[Step]:
        """Play until the game is over or stuck, or the engine refuses a move that it offered.

        With `asides` there are cards, talk and calls. A `bias` weighs each kind of move.
        """
        table, dice = self.table, self.dice
        possible_calls = calls(table) if asides else []
        while True:
            position = self.position
            offers = table.offers(position)
            main = [offer for offer in offers if not offer.action.aside]
            roll, inputs = dice.random(), list(self.inputs(table, position))
            if not main:
                if position.phase == OVER or not (move := move_to_go_on(table, position)):
                    return
            elif favourites := self._favourites(position):
                move = dice.choice(favourites)
            elif possible_calls and roll < _CALLS:
                move = dice.choice(possible_calls)
            elif inputs and roll > 1 - _INPUTS:
                move = dice.choice(inputs)
            else:
                pool = offers if asides and roll < _ASIDES else main
                weights = None if bias is None else [bias[offer.action] for offer in pool]
                chosen = dice.choices(pool, weights)
                move = any_move(table, self.move_dice, position, chosen)
            step = table.step(position, move, dice)
            if step.legal or table.actions[type(move)].offered:
                self.steps.append(step)
                yield step
                if not step.legal:
                    return

    def play_to_the_end(self, *, asides: bool) -> Iterator[Step]:
        """Play evenly, for as long as a game at a table of this size can be expected to last."""
        return islice(self.play(asides=asides), LONGEST_GAME * max(len(self.table.seats) // 6, 1))

    def steer(self, distance: Callable[[Any], int], cost: Callable[[Any], int]) -> Iterator[Step]:
        """Play towards a position whose `distance` is 0, without ending the game.

        It tries a few stretches of play, and keeps the one that gets nearer at the lowest `cost`.
        It stops when many moves in a row have brought it no nearer.
        """
        wasted, best_bias = 0, self.any_bias()
        while wasted < _PATIENCE and len(self.steps) < LONGEST_GAME:
            to_beat, kept, nearer = distance(self.position), len(self.steps), []
            if to_beat == 0:
                return
            for bias in (best_bias, self.any_bias(), self.any_bias()):
                for step in self._stretch(bias, _LONGEST_STRETCH):
                    yield step
                    if step.after.phase != OVER and distance(step.after) < to_beat:
                        nearer.append((cost(step.after), self.steps[kept:], bias))
                        break
                wasted += max(len(self.steps) - kept, _MOVES_A_PLAYER)
                del self.steps[kept:]
            if nearer:
                _, steps, best_bias = min(nearer, key=lambda one: (one[0], len(one[1])))
                self.steps += steps
                wasted = 0

    def squeeze(self, freedom: Callable[[Any], float]) -> Iterator[Step]:
        """Look for the position with the least `freedom` in the next round or two.

        It takes the best of a few stretches of play, and then varies that line's last moves.
        """
        players, start = len(self.table.seats), self.steps
        best, least = start, inf
        for _ in range(_STRETCHES):
            self.steps = start.copy()
            for step in self._stretch(self.any_bias(), _MOVES_A_PLAYER * players):
                yield step
                if (now := freedom(step.after)) < least:
                    best, least = self.steps.copy(), now
        failures = 0
        while best and 0 < least < inf and failures < _VARIATIONS_A_PLAYER * players:
            yield from self._vary(best, self.dice.choice(range(len(best))[-2 * players :]))
            now = freedom(self.position)
            failures = 0 if now < least else failures + 1
            if now <= least:
                best, least = self.steps, now

    def _favourites(self, position: Any) -> list[Move]:
        if self.favoured is None or self.dice.random() > _FAVOURITES:
            return []
        return moves_for(self.table, self.dice, position, self.favoured)

    def _vary(self, line: list[Step], at: int) -> Iterator[Step]:
        """Play a line again with one player's move changed, skipping what is no longer legal."""
        table, self.steps = self.table, line[:at]
        main = [offer for offer in table.offers(self.position) if not offer.action.aside]
        theirs = [offer for offer in main if offer.by == line[at].move.by]
        other = any_move(table, self.dice, self.position, theirs or main)
        for move in (other, *(old.move for old in line[at + 1 :])):
            if (step := table.step(self.position, move, self.dice)).legal:
                self.steps.append(step)
                yield step

    def _stretch(self, bias: Bias, moves: int) -> Iterator[Step]:
        steps = self.play(asides=self.dice.random() < 1 / 2, bias=bias)
        return islice(steps, min(moves, _LONGEST_STRETCH))

    def any_bias(self) -> Bias:
        """Favouring some kinds of move leads to positions that even play seldom reaches."""
        return defaultdict(lambda: self.dice.choice(_WEIGHTS))
