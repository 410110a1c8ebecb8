"""Every random outcome of a move, found by standing in for the engine's source of chance."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb, prod
from random import Random
from typing import TypeVar, cast

from tutor.engine.fields import Move
from tutor.engine.table import Step, Table

Item = TypeVar("Item")


class Luck:
    """Stands in for `Random`: it gives the answers in `picks`, and then the first possible."""

    __slots__ = ("asked", "picks")

    def __init__(self, picks: tuple[int, ...]) -> None:
        self.picks = picks
        self.asked: list[Sequence[int]] = []  # for each question, the weights of its answers

    @property
    def chance(self) -> Fraction:
        answers = zip(self.asked, self._answers(), strict=True)
        return prod((Fraction(w[pick], sum(w)) for w, pick in answers), start=Fraction(1))

    def others(self) -> list[tuple[int, ...]]:
        """Return the picks that differ from these at one question that they left open."""
        answers = self._answers()
        return [
            (*answers[:index], pick)
            for index in range(len(self.picks), len(self.asked))
            for pick in range(1, len(self.asked[index]))
        ]

    def getrandbits(self, flips: int) -> int:
        # For coins, whose heads are only counted: one number stands for all with as many bits.
        return (1 << self._answer(ways_to_flip(flips))) - 1

    def randrange(self, stop: int) -> int:
        return self._answer((1,) * stop)

    def randint(self, least: int, most: int) -> int:
        return least + self.randrange(most - least + 1)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.randrange(len(items))]

    def __getattr__(self, name: str) -> object:
        raise AttributeError(f"a move's chance has `randint` and `choice`, and no `{name}`")

    def _answer(self, weights: Sequence[int]) -> int:
        index = len(self.asked)
        self.asked.append(weights)
        return self.picks[index] if index < len(self.picks) else 0

    def _answers(self) -> tuple[int, ...]:
        return self.picks + (0,) * (len(self.asked) - len(self.picks))


@cache
def ways_to_flip(coins: int) -> tuple[int, ...]:
    """Return the number of ways in which so many coins show no head, one head, and so on."""
    return tuple(comb(coins, heads) for heads in range(coins + 1))


def ways(table: Table, position: object, move: Move) -> list[tuple[Step, Luck]]:
    """Return each outcome of a move, with the answers of chance that led to it."""
    found: list[tuple[Step, Luck]] = []
    to_try: list[tuple[int, ...]] = [()]
    for picks in to_try:
        luck = Luck(picks)
        found.append((table.step(position, move, cast(Random, luck)), luck))
        if len(luck.asked) > len(picks):
            to_try += luck.others()
    return found
