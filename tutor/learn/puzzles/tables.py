"""The tables that a question is put to: the learner's, each believer's and each other reading's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from msgspec.structs import replace

from tutor.engine.own.rule import OwnRule
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.learn.puzzles.belief import Belief


@dataclass(frozen=True)
class House:
    """A game as one table plays it, in a form that caches can use as a key."""

    ruleset: Ruleset
    changes: tuple[tuple[str, Any], ...] = ()  # options that differ from the book at some size
    rulings: tuple[WrittenRuling, ...] = ()
    own_rules: tuple[OwnRule, ...] = ()

    @classmethod
    def of(cls, ruleset: Ruleset, rules: HouseRules | None) -> "House":
        if rules is None:
            return cls(ruleset)
        return cls(
            ruleset, tuple(sorted(rules.changed().items())), tuple(rules.rulings), rules.rules
        )

    @property
    def rules(self) -> HouseRules:
        return HouseRules(
            self.ruleset.key, "", dict(self.changes), self.rulings, rules=self.own_rules
        )

    def options(self, size: int) -> Any:
        return replace(self.ruleset.book(size), **dict(self.changes))

    @cached_property
    def at_every_size(self) -> tuple[Any, ...]:
        """The options of the smallest table and the largest, since the book's can differ."""
        return self.options(self.ruleset.players[0]), self.options(self.ruleset.players[-1])


@lru_cache(maxsize=64)
def plain_table(house: House, size: int) -> Table:
    """Without own rules. Answers go by seat, so one table serves every puzzle of its size."""
    return Table(house.ruleset, [str(seat) for seat in range(size)], dict(house.changes))


@lru_cache(maxsize=2)
def named_table(house: House, names: tuple[str, ...]) -> Table:
    # It gets no ready-made graph, because a verdict tries options that change the graph.
    return house.rules.table(names)


def pictured_table(house: House, names: Sequence[str]) -> Table:
    """A table whose picture gives no answer away."""
    plain = plain_table(house, len(names))
    overrides = {"picture_hint": lambda *_: None}
    return Table(house.ruleset, names, plain.chosen, graph=plain.graph, overrides=overrides)


@lru_cache(maxsize=512)
def believer_table(house: House, size: int, belief: Belief) -> Table:
    plain = plain_table(house, size)
    graph = None if "phase_graph" in belief.overrides else plain.graph
    return Table(
        house.ruleset, plain.players, plain.chosen, graph=graph, overrides=belief.overrides
    )


def reading_tables(house: House, size: int) -> Iterator[Table]:
    """One table for each way that a ruling of ours could go instead, unless the house has said."""
    plain, rulebook = plain_table(house, size), house.ruleset.rulebook
    for ruling in rulebook.rulings.values():
        # A ruling that counts only when cited switches to another game, not another reading.
        if ruling.option and ruling.option not in plain.chosen and not ruling.only_when_cited:
            ours = getattr(plain.options, ruling.option)
            for value in rulebook.options[ruling.option].other_than(ours):
                yield plain.variant(**{ruling.option: value})
