"""Who wins a Discussion once the Fans still to be flipped have fallen."""

import warnings
from collections.abc import Sequence
from fractions import Fraction

from tutor.analysis.chance import ways_to_flip
from tutor.analysis.scenarios import NAMES
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.rule import OwnRule
from tutor.engine.table import Table
from tutor.files.errors import InputError, InputNotice
from tutor.files.house_rules import GivenHouses, HouseRules, house_rules_of
from ..rules import RULESET
from ..rules.payout import leading_side
from ..rules.position import KEYBOARD, TAG_WALL, Discussion, Group, LikeTable


def odds(
    *,
    keyboard: int = 0,
    tag_wall: int = 0,
    troll_launches: int = 0,
    tagged_launches: int = 0,
    house_rules: GivenHouses = None,
) -> Fraction:
    """The Troll's chance, from the Likes on each Wall and the Fans that each has yet to flip."""
    counts = {"keyboard": keyboard, "tag_wall": tag_wall}
    counts |= {"troll_launches": troll_launches, "tagged_launches": tagged_launches}
    for name, count in counts.items():
        if type(count) is not int or not 0 <= count <= MAX_COUNT:
            raise InputError(
                f"'{name}' must be a whole number from 0 to {MAX_COUNT}, not {count!r}."
            )
    house = house_rules_of(RULESET.key, house_rules)
    if house.rules:
        warnings.warn(ignoring(house.rules), InputNotice, stacklevel=2)
    table = table_under(house)
    return troll_wins(table, keyboard - tag_wall, troll_launches, tagged_launches)


def ignoring(rules: Sequence[OwnRule]) -> str:
    texts = " ".join(rule.text for rule in rules)
    return texts and f"This ignores your table's own rules: {texts}"


def table_under(house: HouseRules) -> LikeTable:
    return Table(RULESET, NAMES[:3], house.options)


def side_ahead(table: LikeTable, lead: int) -> int:
    """`lead` is the Keyboard's Likes less the Tag Wall's. The engine decides, ties and all."""
    groups = Group(0, KEYBOARD, likes=max(lead, 0)), Group(1, TAG_WALL, likes=max(-lead, 0))
    return leading_side(table, Discussion(groups))


def troll_wins(table: LikeTable, lead: int, troll_launches: int, tagged_launches: int) -> Fraction:
    # A Loser on the Tag Wall helps the Troll as much as a Like on the Keyboard: one big flip.
    flips, worst = troll_launches + tagged_launches, lead - tagged_launches
    ways = enumerate(ways_to_flip(flips))
    winning = sum(n for lucky, n in ways if side_ahead(table, worst + lucky) == KEYBOARD)
    return Fraction(winning, 1 << flips)


def win_chances(table: LikeTable, lead: int, most: int) -> list[list[Fraction]]:
    """A row for each number of Fans that the Troll Launches, and a column for the Tagged User's."""
    counts = range(most + 1)
    return [[troll_wins(table, lead, troll, tagged) for tagged in counts] for troll in counts]


def percent(chance: Fraction) -> str:
    """Only what is certain is called 0% or 100%."""
    rounded = round(100 * chance)
    if chance not in (0, 1) and rounded in (0, 100):
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"
