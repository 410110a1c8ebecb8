"""Where a puzzle is set: a situation in which every fact is known, so that it can be pictured."""

from collections.abc import Collection
from copy import copy
from functools import lru_cache
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from tutor.analysis.scenarios import NAMES
from tutor.engine.explain import own_rules_in
from tutor.engine.fields import Move, Value
from tutor.engine.own.counters import COUNTER_EFFECTS
from tutor.engine.own.memory import with_roles
from tutor.engine.own.rule import FEWEST_PLAYERS, MOST_PLAYERS, OwnRule, named_by, roles_in
from tutor.engine.table import Step, Table
from tutor.engine.words import fold
from tutor.files.house_rules import HouseRules
from tutor.situation.situation import Situation
from tutor.situation.unknown import Case

_HAS_A_ROLE = 0.4  # how often a player has each one that the rules name
_EFFORT = 16_000  # about so many moves are judged for one puzzle, in all the drafts of it


class Scene(Situation):
    """The scenes that are made from one share its effort."""

    def __init__(self, house: HouseRules, share: float = 1) -> None:
        super().__init__(house, {}, Case(), int(share * _EFFORT))
        self.chance = Random(0)

    @property
    def names(self) -> tuple[str, ...]:
        return self.table.players

    def begun(self, size: int, given: Value | None, rng: Random) -> Self:
        """A new scene, at a table of this size."""
        self.assume(size in self.house.sizes)
        table = learners_table(self.house, size)
        position = table.ruleset.start(table, given, rng)[0]
        roles = roles_in(self.house.rules)
        dealt = {
            seat: [role for role in roles if rng.random() < _HAS_A_ROLE] for seat in table.seats
        }
        return self.at(table, with_roles(position, dealt))

    def at(self, table: Table, position: object = None) -> Self:
        """The same scene at another table, or in another position."""
        other = copy(self)
        other.table, other.position, other.steps = table, position or self.position, []
        return other

    def play(self, *moves: Move) -> None:
        """Make moves that the story tells of."""
        for move in moves:
            self.then(move)
            self.assume(not self.is_upset(self.steps[-1]))

    def trials_of(self, *script: Move) -> list[Step]:
        """Judge each move after the last, without making any. A refused one changes nothing."""
        steps: list[Step] = []
        for move in script:
            steps.append(self.attempt(move, steps[-1].after if steps else None))
        return steps

    def trial(self, *script: Move) -> Step:
        """The last step of a script."""
        return self.trials_of(*script)[-1]

    def is_upset(self, step: Step, pieces: Collection[str] = ()) -> bool:
        """Whether an own rule has made a step go otherwise than a puzzle takes for granted.

        An effect that only gives or takes something is harmless unless that is among its `pieces`.
        """
        ruleset = self.table.ruleset
        for rule in own_rules_in(step.events):
            effects = (effect.do for effect in rule.effects if effect.do not in COUNTER_EFFECTS)
            kinds = (ruleset.language.effects[effect] for effect in effects)
            if not rule.effects or any(kind.may_change(pieces) for kind in kinds):
                return True
            if ruleset.is_over(step.after):
                return True
        return bool(self.setting_rules(step))

    def setting_rules(self, step: Step) -> list[OwnRule]:
        """The rules that set a number, if the step goes otherwise without them."""
        rules = [rule for rule in self.table.rules if rule.kind == "set"]
        if not (self.table.own and self.table.own.settings.keys() - {FEWEST_PLAYERS, MOST_PLAYERS}):
            return []
        usual = self.at(self.table.without(rules)).attempt(step.move, step.before)
        return [] if (usual.legal, usual.after) == (step.legal, step.after) else rules


def has_flips(step: Step) -> bool:
    """Whether an effect has left part of the step to chance."""
    return bool(getattr(step.move, "flipped", ()))


def options_at(house: HouseRules, size: int) -> Any:
    return replace(house.ruleset.book(size), **house.options)


def options_at_every_size(house: HouseRules) -> tuple[Any, Any]:
    """The options of the smallest table and the largest, since the book's can differ."""
    sizes = house.sizes
    return options_at(house, sizes[0]), options_at(house, sizes[-1])


@lru_cache(maxsize=32)
def learners_table(house: HouseRules, size: int) -> Table:
    """The table of every puzzle of this size. The players whom its rules name have seats."""
    names = {fold(name): name for name in (*named_by(house.rules), *NAMES)}
    return house.table(list(names.values())[:size])
