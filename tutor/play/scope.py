"""Which of a table's own rules a quick ruling can apply. It makes up whatever it is not told."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from tutor.engine.own.rule import OwnRule, named_by
from tutor.engine.words import fold
from tutor.files.house_rules import HouseRules
from tutor.spec import rules_of


@dataclass(frozen=True)
class Scope:
    """Each field is words with spaces between."""

    judges: str  # the moves and moments that it really asks about
    knows: str  # the facts that it is told
    effects: str = ""  # those that its answer can show
    touches: str = ""  # other moves and moments that bear on the question

    def applied(self, house: HouseRules, players: Iterable[str]) -> tuple[OwnRule, ...]:
        language, judged = rules_of(house.game).language, self.judges.split()
        present, found = set(map(fold, players)), []
        for rule in house.rules:
            on = tuple(word for word in language.triggers_of(rule) if word in judged)
            if (
                on
                and rule.reads <= set(self.knows.split())
                and present.issuperset(map(fold, named_by([rule])))
                and all(effect.do in self.effects.split() for effect in rule.effects)
            ):
                found.append(rule if rule.kind == "waive" else replace(rule, on=on))
        return tuple(found)

    def left_out(self, house: HouseRules, players: Iterable[str]) -> list[OwnRule]:
        """Those that bear on the question, and are not wholly applied."""
        language, about = rules_of(house.game).language, f"{self.judges} {self.touches}".split()
        done = {rule.id: language.triggers_of(rule) for rule in self.applied(house, players)}
        return [
            rule
            for rule in house.rules
            if any(
                w in about and w not in done.get(rule.id, ()) for w in language.triggers_of(rule)
            )
        ]
