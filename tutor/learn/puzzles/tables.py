"""The tables that a question is put to: the learner's, and each other reading's."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from msgspec.structs import replace

from tutor.analysis.scenarios import NAMES
from tutor.engine.own.rule import OwnRule, named_by
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Table
from tutor.engine.words import fold
from tutor.files.house_rules import HouseRules, WrittenRuling


@dataclass(frozen=True)
class House:
    """A game's house rules, in a form that caches can use as a key."""

    ruleset: Ruleset
    changes: tuple[tuple[str, Any], ...] = ()  # options that differ from the book at some size
    rulings: tuple[WrittenRuling, ...] = ()
    own_rules: tuple[OwnRule, ...] = ()

    @property
    def rules(self) -> HouseRules:
        options = dict(self.changes)
        return HouseRules(self.ruleset.key, "", options, self.rulings, rules=self.own_rules)

    def options(self, size: int) -> Any:
        return replace(self.ruleset.book(size), **dict(self.changes))

    @cached_property
    def at_every_size(self) -> tuple[Any, ...]:
        """The options of the smallest table and the largest, since the book's can differ."""
        return self.options(self.ruleset.players[0]), self.options(self.ruleset.players[-1])


@lru_cache(maxsize=32)
def learners_table(house: House, size: int) -> Table:
    """The table of every puzzle of this size. The players whom its rules name have seats."""
    names = {fold(name): name for name in (*named_by(house.own_rules), *NAMES)}
    return house.rules.table(list(names.values())[:size])


@lru_cache(maxsize=32)
def pictured_table(house: House, size: int) -> Table:
    """The same table, with a picture that gives no answer away."""
    overrides = {"picture_hint": lambda *_: None}
    return house.rules.table(learners_table(house, size).players, overrides=overrides)


def other_readings(table: Table) -> Iterator[Table]:
    """One table for each way that a ruling of ours could go instead, unless the house has said."""
    rulebook = table.ruleset.rulebook
    for ruling in rulebook.rulings.values():
        # A ruling that counts only when cited switches to another game, not another reading.
        if ruling.option and ruling.option not in table.chosen and not ruling.only_when_cited:
            ours = getattr(table.options, ruling.option)
            for value in rulebook.options[ruling.option].other_than(ours):
                yield table.variant(**{ruling.option: value})
