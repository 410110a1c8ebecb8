"""Every random outcome of a move, found by standing in for the engine's source of chance."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from math import comb
from random import Random
from typing import TypeVar, cast

from tutor.engine.fields import Move
from tutor.engine.table import Step, Table

Item = TypeVar("Item")
# Under own rules, one move can flip coins or draw cards for everyone. Searches try only so many.
MOST_WAYS = 500


class _ScriptedChance:
    """Stands in for `Random`. Past the end of its script it gives the first possible answer,
    and adds a script for each other answer to `scripts`."""

    __slots__ = ("_asked", "_script", "_scripts")

    def __init__(self, script: tuple[int, ...], scripts: list[tuple[int, ...]]) -> None:
        self._script, self._scripts, self._asked = script, scripts, 0

    def randrange(self, stop: int) -> int:
        if self._asked == len(self._script):
            self._scripts += [(*self._script, answer) for answer in range(1, stop)]
            self._script += (0,)
        self._asked += 1
        return self._script[self._asked - 1]

    def getrandbits(self, flips: int) -> int:
        # For coins, whose heads are only counted: one number stands for all with as many bits.
        return (1 << self.randrange(flips + 1)) - 1

    def randint(self, least: int, most: int) -> int:
        return least + self.randrange(most - least + 1)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.randrange(len(items))]

    def __getattr__(self, name: str) -> object:
        raise AttributeError(f"a move's chance has `randint` and `choice`, and no `{name}`")


@cache
def ways_to_flip(coins: int) -> tuple[int, ...]:
    """Return the number of ways in which so many coins show no head, one head, and so on."""
    return tuple(comb(coins, heads) for heads in range(coins + 1))


def ways(table: Table, position: object, move: Move, most: int | None = None) -> list[Step]:
    """Return each outcome of a move, or the first so many."""
    scripts: list[tuple[int, ...]] = [()]  # it grows as they are tried
    return [
        table.step(position, move, cast(Random, _ScriptedChance(s, scripts)))
        for s in islice(scripts, most)
    ]
