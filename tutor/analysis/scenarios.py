"""The players of a game that a search plays, and that game as a scenario for `check`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

from tutor.engine.fields import Move
from tutor.engine.own.rule import ON_PLAY, OwnRule, compares_roles, named_by, roles_in
from tutor.engine.ruleset import USUAL_PLAYERS, Pack
from tutor.engine.words import fold
from tutor.files.house_rules import HouseRules
from tutor.files.packs import practice_pack
from tutor.files.setup import Setup
from tutor.files.tree import from_python
from tutor.play.match import Match
from tutor.scenario.scenario import Scenario, read_scenario

# Short enough for the picture, and no two begin alike.
NAMES = (
    *("Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"),
    *("Kim", "Leo", "Mia", "Nia", "Omar", "Pia", "Raj", "Sam", "Tom", "Zoe"),
)
Written = dict[str, Any]
Roles = Mapping[int, Sequence[str]]


def names_for(size: int) -> list[str]:
    return [*NAMES, *(f"Player {number + 1}" for number in range(len(NAMES), size))][:size]


def nearest_size(house: HouseRules, players: int = USUAL_PLAYERS) -> int:
    """Return the number of players nearest to this that the house rules allow."""
    return min(max(players, house.sizes[0]), house.sizes[-1])


def with_named(players: Sequence[str], named: Sequence[str]) -> list[str]:
    """Return the players, with as many of `named` as fit taking over the last seats."""
    named = list({fold(name): name for name in named}.values())[: len(players)]
    others = [name for name in players if fold(name) not in map(fold, named)]
    return [*others[: len(players) - len(named)], *named]


def cast(rules: Sequence[OwnRule], size: int, dice: Random | None = None) -> Roles:
    """Return roles for a table whose rules read them, dealt evenly and shuffled by any `dice`.

    Roles that one rule names together, such as teams, are shared out among all the players.
    Any others are dealt in turn, and leave some players without.
    """
    circles: list[list[str]] = []
    for roles in (roles_in([rule]) for rule in rules):
        if roles[1:] and not any(role in circle for circle in circles for role in roles):
            circles.append(roles)
    if not circles and compares_roles(rules):
        circles.append(["red", "blue"])
    if others := [r for r in roles_in(rules) if not any(r in circle for circle in circles)]:
        circles.append([*others, ""])
    dealt: dict[int, list[str]] = {}
    for circle in circles:
        seats = dice.sample(range(size), size) if dice else range(size)
        order = dice.sample(circle, len(circle)) if dice else circle
        for seat, role in zip(seats, cycle(order)):
            if role:
                dealt.setdefault(seat, []).append(role)
    return {seat: tuple(dealt[seat]) for seat in sorted(dealt)}


def rules_with(house: HouseRules, packs: Sequence[Pack]) -> tuple[OwnRule, ...]:
    """Return the table's own rules, and those of its cards that do anything."""
    of_cards = (rule for pack in packs for rule in pack.rules)
    return (*house.rules, *(rule for rule in of_cards if rule.effects or rule.on != (ON_PLAY,)))


def opening(
    house: HouseRules,
    size: int,
    named: Sequence[str] = (),
    deal: bool = False,
    packs: Sequence[Pack] = (),
    roles: Roles | None = None,
) -> Setup:
    """Return the start of a game. It seats `named` first, and then others that rules name."""
    players = with_named(names_for(size), [*named, *named_by(house.rules)])
    return seated(house, players, deal, packs, roles)


def seated(
    house: HouseRules,
    players: Sequence[str],
    deal: bool,
    packs: Sequence[Pack] = (),
    roles: Roles | None = None,
) -> Setup:
    """Raises ImpossibleStartError if the packs are too small to deal."""
    ruleset = house.ruleset
    roles = cast(rules_with(house, packs), len(players)) if roles is None else roles
    if deal and ruleset.card and not packs:
        packs = [practice_pack(ruleset)]
    table = house.table(players, *packs, deal=deal and bool(packs), roles=roles)
    position, given = ruleset.start(table, None, Random("0/start"))
    return Setup(table, house, "0", given, position)


def restarted(setup: Setup, given: Any) -> Setup:
    """Return the same table with another start. Raises ImpossibleStartError if no game has it."""
    position, filled = setup.table.ruleset.start(setup.table, given, Random(0))
    return replace(setup, given=filled, position=position)


def as_scenario(
    title: str, setup: Setup, moves: Iterable[Move], *, refusal_expected: bool = False
) -> Written:
    game, steps = Match(setup), []
    for move in moves:
        verdict = game.play_move(move)
        refused = refusal_expected and not verdict
        steps.append(verdict.move | ({"expect": {"illegal": verdict.rules[0]}} if refused else {}))
    written = game.to_dict()
    head = {key: written.pop(key) for key in ("format", "game")}
    return head | {"title": title} | written | {"steps": steps}


def read_back(written: Written, houses: Mapping[str, HouseRules]) -> Scenario:
    return read_scenario(from_python(written), Path("found"), houses, uploaded=True)
