"""A puzzle's position, reached by legal moves under all of the learner's rules."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.engine.explain import own_rules_in
from tutor.engine.fields import Move, Value
from tutor.engine.table import Step, Table
from tutor.engine.words import counted
from tutor.learn.puzzles.tables import House, learners_table

Script = Sequence[Move]

# Scripts spell out whatever chance could change about an answer, so this never decides one.
_CHANCE = Random(0)


class StagingError(Exception):
    """The table's rules do not let this puzzle come about, so another must be tried."""


def holding(count: int, noun: str) -> str:
    return counted(count, noun) if count else f"no {noun}s"


def steps_of(table: Table, position: object, script: Script) -> list[Step]:
    """Judge each move in turn. One that this table refuses changes nothing."""
    steps = []
    for move in script:
        steps.append(table.step(position, move, _CHANCE))
        position = steps[-1].after
    return steps


def run(table: Table, position: object, script: Script) -> Step:
    """Return the last step of a script."""
    return steps_of(table, position, script)[-1]


class Scene:
    def __init__(self, house: House, size: int, given: Value | None, rng: Random) -> None:
        self.house, self.table = house, learners_table(house, size)
        self.names = self.table.players
        self.position: Any = house.ruleset.start(self.table, given, rng)[0]
        self.steps: list[Step] = []  # those that set it up

    def play(self, *moves: Move) -> None:
        for move in moves:
            step = run(self.table, self.position, [move])
            if not step.legal or is_upset(self.table, step):
                raise StagingError
            self.steps.append(step)
            self.position = step.after


def is_upset(table: Table, step: Step, text: str = "") -> bool:
    """Whether an own rule has made this step go otherwise than a puzzle's text takes for granted.

    An effect that only gives or takes something is harmless unless the text speaks of that thing.
    """
    effects = table.ruleset.language.effects
    return any(
        not rule.effects
        or table.ruleset.is_over(step.after)
        or any(effects[effect.do].unit.lower() in text.lower() for effect in rule.effects)
        for rule in own_rules_in(step.events)
    )
