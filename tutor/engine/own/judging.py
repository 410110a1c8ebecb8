"""The own rules that forbid one kind of move, or waive what the book says against it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from tutor.engine.action import Action, Check, Run
from tutor.engine.clause import OWN_RULE, Event, Note, Objection
from tutor.engine.fields import Move
from tutor.engine.own.conditions import NOTHING, Conditions, Occasion, Test
from tutor.engine.own.narrowing import Bar, Narrowing
from tutor.engine.own.rule import OwnRule, read_by

if TYPE_CHECKING:
    from tutor.engine.table import Table

_WAIVED = Note("", "Allowed by a house rule: {own_text}")


def about(rule: OwnRule) -> dict[str, Any]:
    """An event's facts. The rule's text is one of them, so that it is never a template."""
    return {OWN_RULE: rule, "own_text": rule.text}


@cache
def refusal_of(action: Action) -> Objection:
    who = "{by}" if action.move.needs_player else "The table"
    return Objection("", f"{who} may not {action.label}. House rule: {{own_text}}")


class Judge:
    def __init__(self, table: "Table", action: Action, rules: Sequence[OwnRule]) -> None:
        language, word = table.ruleset.language, action.move.word()
        trigger = language.triggers[word]
        self._table, self._action = table, action
        self._conditions = conditions = Conditions(language, word, trigger, table.players)
        tested = [(rule, conditions.all_hold(rule.when)) for rule in rules]
        self.forbidding = [pair for pair in tested if pair[0].kind == "forbid"]
        self.never = any(not rule.when for rule, _ in self.forbidding)
        self._waiving: dict[Check, list[tuple[OwnRule, Test]]] = {}
        for rule, holds in tested:
            for check in language.waivers[rule.on[0]].checks if rule.kind == "waive" else ():
                self._waiving.setdefault(check, []).append((rule, holds))
        limits = {limit.field: limit for limit in action.limits}
        read = [field for fact, field in trigger.facts.items() if fact in read_by(rules) - {"by"}]
        self._fields = [(field, limits.get(field)) for field in read]

    def occasion(self, position: Any, move: Move, *, legal: bool = True) -> dict[str, Any]:
        found = {}
        for field, limit in self._fields:
            measured = limit and not limit.optional and limit.measure
            value = getattr(move, measured or field)
            if value is None and limit and legal:  # left out, perhaps since there is no choice
                subject = self._action.subject and getattr(move, self._action.subject.field)
                allowed = limit.allowed(self._table, position, move.by, subject) or ()
                value = allowed[0] if len(allowed) == 1 else None
            found[field] = value
        return found

    def objections(self, position: Any, move: Move, occasion: Occasion) -> list[Event]:
        events = []
        for rule, holds in self.forbidding:
            if holds(self._table, position, move.by, occasion):
                events.append(Event(refusal_of(self._action), about(rule), move, position))
        return events

    def unwaived(self, run: Run, objections: list[Event]) -> list[Event]:
        """Those of the book's objections that stand. The run is told of the others."""
        position, move = run.before, run.move
        occasion = self.occasion(position, move, legal=False)
        waived: dict[object, OwnRule] = {}
        for check, waivers in self._waiving.items():
            for rule, holds in waivers:
                if holds(self._table, position, move.by, occasion):
                    waived.setdefault(check.objection, rule)
        for rule in dict.fromkeys(waived[e.clause] for e in objections if e.clause in waived):
            run.say(_WAIVED, **about(rule))
        return [event for event in objections if event.clause not in waived]

    @cached_property
    def narrowing(self) -> Narrowing:
        bars = [Bar.of(holds, self._conditions, rule.when) for rule, holds in self.forbidding]
        for check, waivers in self._waiving.items():
            if all(rule.when for rule, _ in waivers):
                bars.append(self._unless_waived(check, waivers))
        return Narrowing(self._action, bars, list(self._waiving))

    def ruled_out(
        self, position: Any, by: int, subject: object, only: OwnRule | None
    ) -> Iterator[tuple[OwnRule, Move]]:
        """Each rule that takes something from one of the book's offers, with such a move."""
        table, action = self._table, self._action
        known = {action.subject.field: subject} if action.subject else {}
        limits = action.limits_for(table, position, by, subject)
        for rule, opposite in (pair for pair in self._opposites if only in (None, pair[0])):
            for part in opposite.choices(table, position, by, subject, limits)[:1]:
                values: Any = known | {field: allowed[0] for field, allowed in part.items()}
                yield rule, action.move(by=by, **values)

    @cached_property
    def _opposites(self) -> list[tuple[OwnRule, Narrowing]]:
        def opposite(rule: OwnRule, holds: Test) -> Narrowing:
            # With a field that no move has, even a bar on the player is tried among the limits.
            bar = Bar.of(lambda *args: not holds(*args), self._conditions, rule.when, "any field")
            return Narrowing(self._action, [bar])

        return [(rule, opposite(rule, holds)) for rule, holds in self.forbidding]

    def _unless_waived(self, check: Check, waivers: Sequence[tuple[OwnRule, Test]]) -> Bar:
        subject = self._action.subject
        fields = [subject.field] if subject and check in subject.checks else []

        def holds(t: Any, p: Any, by: int, occasion: Occasion = NOTHING) -> bool:
            broken = (
                check.broken(t, p, by, occasion[fields[0]]) if fields else check.broken(t, p, by)
            )
            for _, waives in waivers if broken else ():
                if waives(t, p, by, occasion):
                    return False
            return bool(broken)

        when = [comparison for rule, _ in waivers for comparison in rule.when]
        return replace(Bar.of(holds, self._conditions, when, *fields), fixed=False)
