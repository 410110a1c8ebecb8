"""The own rules that forbid one kind of move, or waive what the book says against it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from tutor.engine.action import Action, Check, Run
from tutor.engine.clause import CARD_RULE, OWN_RULE, Event, Note, Objection
from tutor.engine.fields import Move
from tutor.engine.own.conditions import NOTHING, OWNER, Occasion, Test, conditions_for
from tutor.engine.own.narrowing import Bar, Narrowing
from tutor.engine.own.rule import OwnRule, read_by
from tutor.engine.own.wording import read_back

if TYPE_CHECKING:
    from tutor.engine.table import Table

_WAIVED = Note("", "Allowed by a house rule: {own_text}")


def about(table: "Table", rule: OwnRule, owner: int | None = None) -> dict[str, Any]:
    """An event's facts. The rule's text is one of them, so that it is never a template."""
    cards = table.ruleset.language.cards
    if not (rule.card and cards):
        return {OWN_RULE: rule, "own_text": rule.text}
    text = rule.text or read_back(table.ruleset.language, rule)
    title = cards.title(table, rule.card)
    return {CARD_RULE: rule, "own_text": text, "card_title": title, "who": owner}


@cache
def refusal_of(action: Action) -> Objection:
    who = "{by}" if action.move.needs_player else "The table"
    return Objection("", f"{who} may not {action.label}. House rule: {{own_text}}")


class Judge:
    def __init__(self, table: "Table", action: Action, rules: Sequence[OwnRule]) -> None:
        language, word = table.ruleset.language, action.move.word()
        trigger = language.triggers[word]
        self._table, self._action = table, action
        self._conditions = conditions_for(language, word, trigger, table.players)
        tested = [(rule, self._test_of(rule)) for rule in rules if not rule.effects]
        self.forbidding = [pair for pair in tested if pair[0].kind == "forbid"]
        self.never = any(not (rule.when or rule.card) for rule, _ in self.forbidding)
        self._waiving: dict[Check, list[tuple[OwnRule, Test]]] = {}
        for rule, holds in tested:
            for check in language.waivers[rule.on[0]].checks if rule.kind == "waive" else ():
                self._waiving.setdefault(check, []).append((rule, holds))
        limits = {limit.field: limit for limit in action.limits}
        facts = read_by(rules) - {"by"}
        if not facts.isdisjoint(trigger.derived):  # which may look at any of the move's fields
            facts = frozenset(trigger.facts) - {"by"}
        read = [field for fact, field in trigger.facts.items() if fact in facts]
        self._fields = [(field, limits.get(field)) for field in dict.fromkeys(read)]

    def _test_of(self, rule: OwnRule) -> Test:
        holds = self._conditions.all_hold(rule.when)
        if not rule.card:
            return holds
        return lambda t, p, by, occasion=NOTHING: (
            _owner(t, p, by, occasion, rule, holds) is not None
        )

    def _about(self, rule: OwnRule, position: Any, by: int, occasion: Occasion) -> dict[str, Any]:
        table, holds = self._table, self._conditions.all_hold(rule.when)
        return about(table, rule, _owner(table, position, by, occasion, rule, holds))

    def occasion(self, position: Any, move: Move, *, legal: bool = True) -> dict[str, Any]:
        found, about_whom = {}, self._action.subject
        for field, limit in self._fields:
            measured = limit and not limit.optional and limit.measure
            value = getattr(move, measured or field)
            if value is None and limit and legal:  # left out, perhaps since there is no choice
                subject = about_whom and getattr(move, about_whom.field)
                allowed = limit.allowed(self._table, position, move.by, subject) or ()
                value = allowed[0] if len(allowed) == 1 else None
            elif value is None and about_whom and field == about_whom.field:
                candidates = about_whom.candidates(self._table, position, move.by)
                value = candidates[0] if len(candidates) == 1 else None
            found[field] = value
        return found

    def objections(self, position: Any, move: Move, occasion: Occasion) -> list[Event]:
        events, cards = [], self._table.ruleset.language.cards
        for rule, holds in self.forbidding:
            if holds(self._table, position, move.by, occasion):
                why = cards.forbids if rule.card and cards else refusal_of(self._action)
                events.append(
                    Event(why, self._about(rule, position, move.by, occasion), move, position)
                )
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
            cards = self._table.ruleset.language.cards
            note = cards.applied if rule.card and cards else _WAIVED
            run.say(note, **self._about(rule, position, move.by, occasion))
        return [event for event in objections if event.clause not in waived]

    @cached_property
    def narrowing(self) -> Narrowing:
        bars = [Bar.of(holds, self._conditions, [rule]) for rule, holds in self.forbidding]
        for check, waivers in self._waiving.items():
            if all(rule.when or rule.card for rule, _ in waivers):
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
            bar = Bar.of(lambda *args: not holds(*args), self._conditions, [rule], "any field")
            return Narrowing(self._action, [bar])

        return [(rule, opposite(rule, holds)) for rule, holds in self.forbidding if not rule.card]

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

        rules = [rule for rule, _ in waivers]
        return replace(Bar.of(holds, self._conditions, rules, *fields), fixed=False)


def _owner(t: Any, p: Any, by: int, occasion: Occasion, rule: OwnRule, holds: Test) -> int | None:
    """The first player with the rule's card in play for whom its conditions hold."""
    for owner in t.ruleset.language.cards.owners(p, rule.card) if rule.card else ():
        if holds(t, p, by, {**occasion, OWNER: owner}):
            return int(owner)
    return None
