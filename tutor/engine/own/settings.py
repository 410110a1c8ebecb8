"""The game's numbers, such as a price or a goal, as rules and cards set them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tutor.engine.own.conditions import EACH, OWNER, USUAL, Conditions
from tutor.engine.own.language import SETTING, Language
from tutor.engine.own.rule import FEWEST_PLAYERS, MOST_PLAYERS, OwnRule

if TYPE_CHECKING:
    from tutor.engine.table import Table


class Setting:
    def __init__(self, language: Language, rule: OwnRule, players: tuple[str, ...]) -> None:
        assert rule.to is not None
        conditions = Conditions(language, "", SETTING, players)
        self._holds, self._value = conditions.all_hold(rule.when), conditions.reader(rule.to)
        self.rule, self._cards = rule, language.cards
        number = language.numbers[rule.on[0]]
        self._allowed, self._floor = number.allowed, 0 if rule.to.kind == "number" else number.floor

    def applied(self, table: "Table", position: Any, seat: int, usual: int) -> int:
        """The player's number under this rule, given what it would be without."""
        card, owners = self.rule.card, self._cards and self._cards.owners
        for owner in owners(position, card) if card and owners else (None,):
            occasion = {EACH: seat, OWNER: owner, USUAL: usual}
            if self._holds(table, position, seat, occasion):
                value = self._value(table, position, seat, occasion)
                if value is not None:
                    least = max(self._allowed[0], min(self._floor, usual) if self._floor else 0)
                    usual = max(least, min(value, self._allowed[-1]))
        return usual


def table_sizes(usual: range, rules: Iterable[OwnRule]) -> range:
    """The numbers of players that the game takes under these rules."""
    ends = {FEWEST_PLAYERS: usual[0], MOST_PLAYERS: usual[-1]}
    for rule in rules:
        if rule.to and rule.on[0] in ends:
            ends[rule.on[0]] = rule.to.value
    return range(ends[FEWEST_PLAYERS], max(ends.values()) + 1)
