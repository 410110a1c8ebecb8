"""Whole games against bots."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from tutor.analysis.simulation import Bots
from tutor.engine.fields import Move
from tutor.engine.table import Table
from tutor.session.practice import saving
from tutor.session.practice.session import Practice
from tutor.spec import installed


def practice_of(game: str) -> type[Practice]:
    spec = installed()[game]
    return spec.load(spec.practice, Practice)


def resumed(data: object) -> Practice:
    """Replay a saved game. Damaged or newer data raises InputError."""
    scenario, talk, written = saving.read(data)
    return practice_of(scenario.setup.house.game).replayed(scenario, talk, written)


def practice_bots(game: str) -> Bots:
    """The practice bots of a game, for playing simulated games."""
    spec = installed()[game]
    return Bots("sensible" if spec.practice or spec.bot else "random", _seated, need_cards=True)


def _seated(table: Table, dice: Random) -> Callable[[Any], Move]:
    return partial(practice_of(table.ruleset.key).scheduler(table.seats).among_bots, table, dice)
