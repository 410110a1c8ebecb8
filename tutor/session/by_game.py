"""Each game's own kind of session, and its bots."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from typing import Any

from tutor.analysis.simulation import Bots
from tutor.engine.fields import Move
from tutor.engine.ruleset import Pack, Ruleset
from tutor.engine.table import Table
from tutor.engine.words import typed_name
from tutor.files.house_rules import HouseRules
from tutor.session.seats import BOT, HOST, LEARNER, NAMELESS, Sitter, seat_names, usual_roles
from tutor.session.session import Session
from tutor.spec import installed


def session_of(game: str) -> type[Session]:
    spec = installed()[game]
    return spec.load(spec.session, Session)


def practice_game(
    house: HouseRules,
    size: int,
    name: str,
    seed: int,
    packs: Sequence[Pack] = (),
    roles: Sequence[Sequence[str]] = (),
) -> Session:
    """One learner and bots. `roles` are by seat."""
    names = seat_names([typed_name(name) or NAMELESS], size)
    players = [
        Sitter(names[seat], HOST if seat == LEARNER else BOT, list(own))
        for seat, own in enumerate(roles or usual_roles(house, size))
    ]
    return session_of(house.game).start(house, players, packs, seed, dealt=True)


def practice_bots(game: str) -> Bots:
    """The practice bots of a game, for playing simulated games."""
    spec = installed()[game]
    return Bots("sensible" if spec.session or spec.bot else "random", _seated, need_cards=True)


def _seated(table: Table, dice: Random) -> Callable[[Any], Move]:
    return partial(session_of(table.ruleset.key).scheduler(table.seats).among_bots, table, dice)


@cache
def starts_by_chance(ruleset: Ruleset) -> bool:
    """Such a game is dealt by the app, so it cannot follow a real box from its start."""
    table = Table(ruleset, list(map(str, range(ruleset.nearest_size()))))
    return len({ruleset.start(table, None, Random(seed))[0] for seed in range(4)}) > 1
