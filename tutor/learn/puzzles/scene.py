"""A table of made-up players, brought to a position by legal moves."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.analysis.scenarios import NAMES
from tutor.engine.fields import Move, Value
from tutor.engine.own.memory import forgotten
from tutor.engine.table import Step, Table
from tutor.engine.words import counted
from tutor.learn.puzzles.tables import House, named_table, plain_table

Script = Sequence[Move]

# Scripts spell out whatever chance could change about an answer, so this never decides one.
_CHANCE = Random(0)


def holding(count: int, noun: str) -> str:
    return counted(count, noun) if count else f"no {noun}s"


def run(table: Table, position: object, script: Script) -> Step:
    """The last step of a script. A move that this table refuses changes nothing."""
    for move in script:
        step = table.step(position, move, _CHANCE)
        position = step.after
    return step


class Scene:
    def __init__(self, house: House, size: int, given: Value | None, rng: Random) -> None:
        self.names = tuple(rng.sample(NAMES, size))
        self.house = house
        self.table = plain_table(house, size)
        self.position: Any = house.ruleset.start(self.table, given, rng)[0]
        self.allowed = True  # whether the table's own rules would have let it come to this

    def play(self, *moves: Move) -> None:
        for move in moves:
            step = run(self.table, self.position, [move])
            if not step.legal:
                raise ValueError(f"a puzzle is set up with an illegal move: {move}")
            if self.house.own_rules:
                own = run(named_table(self.house, self.names), self.position, [step.move])
                self.allowed &= own.legal and forgotten(own.after) == step.after
            self.position = step.after
