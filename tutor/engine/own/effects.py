"""An own rule with effects, ready for one move or moment."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from tutor.engine.action import Run
from tutor.engine.clause import Note
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.conditions import EACH, Conditions, Reader, Test
from tutor.engine.own.judging import about
from tutor.engine.own.language import EffectKind, Language, Trigger
from tutor.engine.own.rule import MOST_RULES, OwnRule

if TYPE_CHECKING:
    from tutor.engine.table import Table

_APPLIED = Note("", "House rule: {own_text}")
_LEAST = {"count": 0}


class Consequence:
    def __init__(
        self,
        language: Language,
        rule: OwnRule,
        word: str,
        trigger: Trigger,
        players: tuple[str, ...],
    ) -> None:
        self._conditions = Conditions(language, word, trigger, players)
        self._language, self.rule, self.happened = language, rule, trigger.happened

    @cached_property
    def holds(self) -> Test:
        return self._conditions.all_hold(self.rule.when)

    @cached_property
    def _effects(self) -> list[tuple[EffectKind, list[tuple[str, Reader, int]]]]:
        """Each effect, with a reader and a least value for each of its fields."""
        reader, effects = self._conditions.reader, []
        for one in self.rule.effects:
            fields = [(key, reader(term), _LEAST.get(key, -MAX_COUNT)) for key, term in one.fields]
            effects.append((self._language.effects[one.do], fields))
        return effects

    def follow(self, table: "Table", position: Any, run: Run, occasion: dict[str, Any]) -> Any:
        """Everything is read, for all players, before the first effect changes anything."""
        by, due = run.move.by, []
        for seat in table.seats if self.rule.each else (None,):
            occasion[EACH] = seat
            for kind, readers in self._effects if self.holds(table, position, by, occasion) else ():
                values = {}
                for key, read, least in readers:
                    if (value := read(table, position, by, occasion)) is None:
                        break
                    values[key] = least if value < least else min(value, MAX_COUNT)
                else:
                    due.append((kind, values))
        if not due and self.rule.kind != "call":
            return position
        run.say(_APPLIED, **about(self.rule))
        for kind, values in due:
            if not table.ruleset.is_over(position):
                position = kind.apply(table, position, run, values)
        return table.ruleset.language.settle(table, position, run)


# A verdict tries a table for each other reading of the book, and they all share these.
consequence = lru_cache(maxsize=20 * MOST_RULES)(Consequence)
