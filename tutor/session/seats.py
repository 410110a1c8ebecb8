"""Who sits at a table, and which seats one device holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from tutor.analysis.scenarios import cast
from tutor.engine.own.rule import roles_to_offer
from tutor.engine.ruleset import Pack
from tutor.engine.words import fold
from tutor.files.house_rules import HouseRules

# fmt: off
BOT_NAMES = (
    "Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun",
    "Kai", "Lea", "Max", "Nia", "Oli", "Pia", "Quin", "Raj", "Sol", "Tia",
    "Uma", "Vic", "Wen", "Xia", "Yan", "Zoe", "Abe", "Bea", "Cy", "Dot",
)
# fmt: on
LEARNER = 0  # their seat in practice
NAMELESS = "Sam"  # not "You", since verdicts speak in the third person
BOT, HOST = "bot", "host"  # who plays a seat that has no phone of its own


class Sitter(Struct, forbid_unknown_fields=True):
    name: str
    played_by: str = HOST  # or BOT, or a phone's id
    roles: list[str] = []
    card: str = ""  # the one that they start with face up, if it is named


@dataclass(frozen=True)
class Device:
    """A phone or a screen at the table."""

    players: tuple[str, ...] | None  # whom it plays for, its owner first; None is everyone
    is_host: bool = False  # it may also enter any move, correct and overrule


REFEREE = Device(None, is_host=True)


def seat_names(given: Sequence[str], players: int) -> list[str]:
    """Returns a name for each seat. One that was not given, or is blank, is a name nobody has."""
    spare = (name for name in BOT_NAMES if fold(name) not in map(fold, given))
    names = dict(enumerate(given))
    return [names.get(seat) or next(spare, f"Guest {seat + 1}") for seat in range(players)]


def roles_read(house: HouseRules, packs: Sequence[Pack]) -> list[str]:
    """The roles that a rule or a card reads."""
    return roles_to_offer([*house.rules, *(rule for pack in packs for rule in pack.rules)])


def usual_roles(house: HouseRules, players: int) -> list[list[str]]:
    """By seat, the roles that a rule needs to end the game, such as teams, dealt in turn."""
    dealt = cast([rule for rule in house.rules if rule.ends_the_game], players)
    return [list(dealt.get(seat, ())) for seat in range(players)]
