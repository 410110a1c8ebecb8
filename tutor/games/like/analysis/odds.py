"""Who wins a Discussion once the Fans still to be flipped have fallen."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.analysis.chance import ways_to_flip
from tutor.analysis.scenarios import NAMES
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.rule import OwnRule, quote
from tutor.engine.words import listed
from tutor.files.errors import InputError
from tutor.files.house_rules import GivenHouses, HouseRules, house_rules_of
from ..rules import RULESET
from ..rules.own import ON_A_WALL
from ..rules.payout import leading_side
from ..rules.position import KEYBOARD, TAG_WALL, Discussion, Group, LikeTable

CLOSING = ("whats_up", "nothin", "countdown", "countdown_zero")
_ENDS_IT = ("end_discussion", "end_game", "win", "move_tag")


class NoExactAnswerError(InputError):
    """The table's own rules put an exact answer out of reach."""

    def __init__(self, rules: Sequence[OwnRule], reason: str) -> None:
        own = quote(rule for rule in rules if not rule.card)
        cards = listed([f"“{card}”" for card in dict.fromkeys(r.card for r in rules) if card])
        said = [f"There is no exact answer, since {reason}."]
        if own:
            said.append(f"House rule: {own}")
        if cards:
            said.append(f"In play: {cards}.")
        super().__init__(" ".join(said))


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
    return chance_under(house_rules_of(RULESET.key, house_rules), *counts.values())


def chance_under(house: HouseRules, keyboard: int, tag_wall: int, *launches: int) -> Fraction:
    table = house.table(NAMES[:3])
    if not keyboard and not tag_wall:  # the Challenge may be still to come
        check_walls(table, "challenge")
    return troll_wins(table, keyboard - tag_wall, *launches)


def rules_on(rules: Sequence[OwnRule], *triggers: str) -> list[OwnRule]:
    """The rules that are about any of these moves or moments."""
    return [rule for rule in rules if RULESET.language.triggers_of(rule).keys() & set(triggers)]


def wall_rules(table: LikeTable, *moves: str) -> list[OwnRule]:
    """The own rules that, after one of these moves, may change a Wall or cut the flips short."""
    found = []
    for move in moves:
        harmful = ON_A_WALL if move in CLOSING else (*ON_A_WALL, *_ENDS_IT)
        rules = rules_on((*table.rules, *table.card_rules), move)
        found += [rule for rule in rules if any(effect.do in harmful for effect in rule.effects)]
    return found


def check_walls(table: LikeTable, *moves: str) -> None:
    if rules := wall_rules(table, *moves):
        raise NoExactAnswerError(rules, "the flips alone do not decide who wins")


def side_ahead(table: LikeTable, lead: int) -> int:
    """The side that would win, where `lead` is the Keyboard's Likes less the Tag Wall's."""
    groups = Group(0, KEYBOARD, likes=max(lead, 0)), Group(1, TAG_WALL, likes=max(-lead, 0))
    return leading_side(table, Discussion(groups))


def troll_wins(table: LikeTable, lead: int, troll_launches: int, tagged_launches: int) -> Fraction:
    check_walls(table, "launch", "ally", *CLOSING)
    # A Loser on the Tag Wall helps the Troll as much as a Like on the Keyboard: one big flip.
    flips, worst = troll_launches + tagged_launches, lead - tagged_launches
    ways = enumerate(ways_to_flip(flips))
    winning = sum(n for lucky, n in ways if side_ahead(table, worst + lucky) == KEYBOARD)
    return Fraction(winning, 1 << flips)


def win_chances(table: LikeTable, lead: int, most: int) -> list[list[Fraction]]:
    """The Troll's chances, with rows for their side's flips and columns for the other side's."""
    counts = range(most + 1)
    return [[troll_wins(table, lead, troll, tagged) for tagged in counts] for troll in counts]


def percent(chance: Fraction) -> str:
    """A rounded percentage. Only a certainty is shown as 0% or 100%."""
    rounded = round(100 * chance)
    if chance not in (0, 1) and rounded in (0, 100):
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"
