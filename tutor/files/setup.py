"""Everything that fixes a game before its first move, as a scenario's top keys give it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import asdict

from tutor.engine.ruleset import ImpossibleStartError, Ruleset
from tutor.engine.table import Table
from tutor.engine.words import fold
from tutor.files import formats
from tutor.files.errors import InputError, on_line, quoted
from tutor.files.house_rules import HouseRules, Rulings, options
from tutor.files.own_rules import OwnRules
from tutor.files.packs import practice_pack, read_packs, write_pack
from tutor.files.records import record
from tutor.files.shapes import ByPlayer, Keys, Label, ListOf, Name, Names, Raw, Shape, Truth, entry
from tutor.files.tree import List, Node

_ROLES = ByPlayer(ListOf(Name(), or_one=True))


@dataclass(frozen=True)
class Setup:
    table: Table
    house: HouseRules
    seed: str
    given: Any  # with the cards that were dealt written in
    position: Any


@cache
def setup_shapes(ruleset: Ruleset) -> Mapping[str, Shape]:
    """Returns the shape of each key. Those that depend on the players are raw."""
    return {
        "players": Raw(),
        "roles": Raw(_ROLES),
        "house_rules": options(ruleset),
        "rules": Raw(OwnRules(ruleset)),
        "rulings": Rulings(ruleset),
        "packs": Raw(),
        "deal": Truth(),
        "seed": Label(),
        "given": Raw(record(ruleset.given, ruleset)),
    }


def read_setup(
    found: Mapping[str, Any], ruleset: Ruleset, house: HouseRules | None, folder: Path | None
) -> Setup:
    players = _read_players(found["players"])
    own = found.get("rules")
    rules = OwnRules(ruleset).read(own, "rules", Names(players)) if own else ()
    with on_line(own and own.line):
        house = (house or HouseRules(ruleset.key)).overridden(
            found.get("house_rules", {}), found.get("rulings", ()), rules
        )
    with on_line(found["players"].line):
        check_player_count(house, len(players), "and 'players' lists")
    roles = _ROLES.read(found["roles"], "roles", Names(players)) if "roles" in found else {}
    deal = found.get("deal", ruleset.deals_by_default)
    if "packs" in found:
        packs = read_packs(found["packs"], ruleset, folder)
    else:
        packs = (practice_pack(ruleset),) if deal and ruleset.card else ()
    table = house.table(players, *packs, deal=deal and bool(packs), roles=roles)

    node, seed = found.get("given"), found.get("seed", "0")
    given = node and record(ruleset.given, ruleset).read(node, "given", Names(players))
    try:
        position, given = ruleset.start(table, given, Random(f"{seed}/start"))
    except ImpossibleStartError as error:
        blamed = entry(node, error.key)
        raise InputError(f"{error}.", (blamed or node or found["players"]).line) from None
    return Setup(table, house, seed, given, position)


def write_setup(setup: Setup) -> dict[str, Any]:
    """Every option and card is spelled out, so that no later default can change the game."""
    table, ruleset = setup.table, setup.table.ruleset
    values = {
        "players": list(table.players),
        "roles": table.roles or (),
        "house_rules": asdict(table.options),
        "rules": table.rules,
        "rulings": setup.house.rulings,
        "packs": [write_pack(pack, ruleset) for pack in table.packs],
        "deal": table.deal,
        "seed": setup.seed,
        "given": setup.given,
    }
    present = {key: value for key, value in values.items() if value != ()}
    written = Keys(setup_shapes(ruleset)).write(present, Names(table.players))
    return {"format": formats.FILES, "game": ruleset.key, **written}


def check_player_count(house: HouseRules, players: int, said: str = "not") -> None:
    if players not in (sizes := house.sizes):
        takes = f"{house.ruleset.title} takes {sizes[0]} to {sizes[-1]} players"
        here = "" if sizes == house.ruleset.players else " under these house rules"
        raise InputError(f"{takes}{here}, {said} {players}.")


def _read_players(node: Node) -> tuple[str, ...]:
    if not isinstance(node, List):
        raise InputError("'players' must be a list, as in [Ana, Ben, Cho].", node.line)
    players: dict[str, str] = {}
    for item in node.items:
        name = Name().read(item, "players", Names())
        if fold(name) in players:
            raise InputError(
                f"two players are called {quoted(name)}; letter case does not tell them apart.",
                item.line,
            )
        players[fold(name)] = name
    return tuple(players.values())
