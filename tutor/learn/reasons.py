"""What the page says under an answer, and the rules in words that are true at this table."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from tutor.engine.own.counters import COUNTER_EFFECTS
from tutor.engine.own.rule import OwnRule
from tutor.engine.table import Table
from tutor.play.verdict import Verdict


class Reason(NamedTuple):
    """Why an answer is right or wrong."""

    sentences: tuple[str, ...] = ()
    verdict: Verdict | None = None  # its rules are one tap away
    rule: str | None = None  # the one that leads them


def rule_as_played(table: Table, rule: str) -> str:
    """The rule in the book's words or, where those may not be true, in the table's."""
    if rule not in superseded_rules(table):
        return table.rule(rule).text
    return at_your_table(house_sentences(table, [rule]))


def house_sentences(table: Table, about: Collection[str]) -> list[str]:
    """The changed options and the own rules that are among these, or bear on one of them."""
    options, language = table.ruleset.rulebook.options, table.ruleset.language
    said = [
        options[key].sentence(value)
        for key, value in table.changed.items()
        if any(one in about for one in (key, *options[key].rules))
    ]
    for own in table.rules:
        if any(one in about for one in (own.cited, own.on[0], *language.bears_on(own))):
            said.append(own.text)
    return said


def at_your_table(sentences: Collection[str]) -> str:
    return f"At your table: {' '.join(sentences)}" if sentences else ""


def superseded_rules(table: Table) -> set[str]:
    """The ids of the book's rules whose words may not be true at this table."""
    rulebook = table.ruleset.rulebook
    changed = {rule for key in table.changed for rule in rulebook.options[key].rules}
    return changed | superseded_by_own_rules(table)


def superseded_by_own_rules(table: Table) -> set[str]:
    found = set()
    for own in table.rules:
        for rule in table.ruleset.language.bears_on(own):
            if own.kind == "forbid" or contradicts(own, [rule], table):
                found.add(rule)
    return found


def contradicts(own: OwnRule, rules: Collection[str], table: Table) -> bool:
    """Whether an own rule may make a text about these rules false, even where it does not apply.

    A rule that forbids only narrows the book's. An effect changes the book's number if it moves
    what the rule deals in: a free card each round leaves a text about scores true.
    """
    language, book = table.ruleset.language, table.ruleset.rulebook.rules
    touched = [book[rule] for rule in language.bears_on(own) if rule in rules]
    if touched and own.kind in ("waive", "set"):
        return True
    for rule, effect in product(touched, own.effects):
        kind = language.effects[effect.do]
        if effect.do in COUNTER_EFFECTS:
            continue
        if effect.do == "end_game":
            if rule.id in kind.rules.split():
                return True
        elif rule.pieces is None or kind.may_change(rule.pieces):
            return True
    return False
