"""Which of a table's own rules, and of its cards', make a difference to a position or a move."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Any

from tutor.engine.clause import CARD_RULE, OWN_RULE
from tutor.engine.own.rule import OwnRule
from tutor.engine.table import Step, Table


def rules_applied(
    table: Table,
    position: Any,
    steps: Iterable[Step] = (),
    among: Collection[OwnRule] | None = None,
) -> list[OwnRule]:
    """Return each rule that rules a move out in the position, or takes effect in a step."""
    legal = [step for step in steps if step.legal]
    rules = (*table.rules, *table.card_rules) if among is None else among
    found = [rule for step in legal for rule in _cited(step)]
    if table.own and any(rule.kind == "forbid" and not rule.card for rule in rules):
        found += [rule for rule, _ in table.own.ruled_out(position)]
    for rule in rules:
        is_silent = rule.kind == "set" or (rule.card and rule.kind == "forbid")
        if is_silent and _matters(table, rule, position, legal):
            found.append(rule)
    return [rule for rule in dict.fromkeys(found) if among is None or rule in among]


def changed_by(table: Table, rule: OwnRule, step: Step) -> bool:
    """Whether a rule decided a step or took effect in it."""
    if rule.kind != "set":
        return rule in _cited(step)
    other = table.without([rule]).step(step.before, step.move, Random(0))
    return (other.legal, other.after) != (step.legal, step.after)


def _cited(step: Step) -> list[OwnRule]:
    events = step.events if step.legal else step.events[:1]
    return [e.facts[key] for e in events for key in (OWN_RULE, CARD_RULE) if key in e.facts]


def _matters(table: Table, rule: OwnRule, position: Any, steps: Iterable[Step]) -> bool:
    """These rules leave no event, so the table is compared with one that lacks them."""
    cards = table.ruleset.language.cards
    if rule.card and cards and not cards.owners(position, rule.card):
        return False
    other = table.without([rule])
    if rule.sets_the_table_size:
        return len(table.seats) not in other.sizes or len(table.sizes) < len(other.sizes)
    if any(changed_by(table, rule, step) for step in steps if rule.kind == "set"):
        return True
    return _on_offer(table, position, rule.on) != _on_offer(other, position, rule.on)


def _on_offer(table: Table, position: Any, in_full: Collection[str]) -> list[object]:
    """Return who may make which move and, for the moves `in_full`, within what limits."""
    found: list[object] = []
    for offer in table.offers(position):
        found.append((offer.action.move, offer.by))
        if offer.action.move.word() in in_full:
            subjects = table.subjects(position, offer)
            found += [(one, table.choices(position, offer, one)) for one in subjects]
    return found
