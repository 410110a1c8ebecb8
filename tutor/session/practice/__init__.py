"""Whole games against bots."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from tutor.analysis.simulation import Bots
from tutor.engine.fields import Move
from tutor.engine.table import Table
from tutor.files.formats import PRACTICE_GAME
from tutor.session.practice.session import Practice, SavedPractice
from tutor.session.session import read_saved, stored_game
from tutor.spec import installed


def practice_of(game: str) -> type[Practice]:
    spec = installed()[game]
    return spec.load(spec.practice, Practice)


def resumed(data: object) -> Practice:
    """Replay a saved game. Damaged or newer data raises InputError."""
    saved = read_saved(data, SavedPractice, PRACTICE_GAME, "a practice game")
    game = stored_game(saved.game)
    return practice_of(game.ruleset.key).resumed(game, saved)


def practice_bots(game: str) -> Bots:
    """The practice bots of a game, for playing simulated games."""
    spec = installed()[game]
    return Bots("sensible" if spec.practice or spec.bot else "random", _seated, need_cards=True)


def _seated(table: Table, dice: Random) -> Callable[[Any], Move]:
    return partial(practice_of(table.ruleset.key).scheduler(table.seats).among_bots, table, dice)
