"""An own rule with effects, ready for one move or moment."""

from typing import TYPE_CHECKING, Any

from tutor.engine.action import Run
from tutor.engine.clause import Note
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.conditions import EACH, Conditions
from tutor.engine.own.judging import about
from tutor.engine.own.language import Trigger
from tutor.engine.own.rule import OwnRule

if TYPE_CHECKING:
    from tutor.engine.table import Table

_APPLIED = Note("", "House rule: {own_text}")
_LEAST = {"count": 0}


class Consequence:
    def __init__(self, table: "Table", rule: OwnRule, word: str, trigger: Trigger) -> None:
        language = table.ruleset.language
        conditions = Conditions(language, word, trigger, table.players)
        self._table, self.rule, self.happened = table, rule, trigger.happened
        self.holds = conditions.all_hold(rule.when)
        self._effects = [
            (
                language.effects[one.do],
                [
                    (key, conditions.reader(term), _LEAST.get(key, -MAX_COUNT))
                    for key, term in one.fields
                ],
            )
            for one in rule.effects
        ]

    def follow(self, position: Any, run: Run, occasion: dict[str, Any]) -> Any:
        """Everything is read, for all players, before the first effect changes anything."""
        table, by, due = self._table, run.move.by, []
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
