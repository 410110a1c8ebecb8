"""Which own rules a question comes up against, and what those rules depend on.

A question gives an ordinary value to a fact that no rule in its way reads. If one of its moves
then meets a rule that does read it, the question is put again with that fact unknown.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache

from tutor.engine.overruling import inner_moves
from tutor.engine.own.language import TIMES, Language
from tutor.engine.own.rule import ARITHMETIC, COMPARISONS, MOST_RULES, OVER_PLAYERS, OwnRule, Term
from tutor.engine.table import Step, Table

# A rule depends on its facts, holdings and effects, on what it sets or waives, and on these.
BYSTANDERS = "what a player has who takes no part in the move"
WHOLE_TABLE = "more players than two unnamed ones can stand for"
WORKED_AMOUNT = "a move's amount, compared with something other than a plain number"
SEATING = ("left", "right", "seat")

_IN_THE_MOVE = ("by", "target", "helper", "launcher")


class UnheededError(Exception):
    """A rule that has just come into play reads a fact that was given an ordinary value."""


class Heeded:
    """The rules that the cases of one question have met so far."""

    def __init__(self, language: Language, rules: Collection[OwnRule]) -> None:
        self._language = language
        self._rules: set[OwnRule] = set()
        self._read: set[str] = set()
        self._taken_as_unread: set[str] = set()
        self.add(rules)

    def read(self, names: Collection[str]) -> bool:
        if self._read.isdisjoint(names):
            self._taken_as_unread.update(names)
            return False
        return True

    def add(self, rules: Collection[OwnRule]) -> None:
        if self._rules.issuperset(rules):
            return
        self._rules.update(rules)
        self._read.update(*(depends_on(self._language, rule) for rule in rules))
        if sum(map(searches, self._rules)) > 1:
            self._read.add(WHOLE_TABLE)
        if not self._read.isdisjoint(self._taken_as_unread):
            self._taken_as_unread.clear()
            raise UnheededError


def rules_met(table: Table, step: Step) -> list[OwnRule]:
    """The rules that the engine may have read to judge and make a move."""
    if table.own is None:
        return []
    by_trigger, ruleset = _by_trigger(table), table.ruleset
    moves = (step.move, *inner_moves(step.move))
    met = [rule for move in moves for rule in by_trigger.get(move.word(), ())]
    if step.legal:
        states = {ruleset.state(table, step.before), *step.path}
        is_unclear = moves[1:] or ruleset.is_over(step.after)  # the path may leave states out
        for word, rules in by_trigger.items():
            moment = ruleset.language.triggers[word]
            passed = is_unclear or any(source in states for source, _ in moment.edges)
            if (moment.edges and passed) or (moment.happened and not moment.edges):
                met += rules
    return met


@lru_cache(maxsize=64)
def _by_trigger(table: Table) -> dict[str, list[OwnRule]]:
    """A rule that asks whether a move would be legal brings in the rules on that move."""
    language, every_rule = table.ruleset.language, (*table.rules, *table.card_rules)
    found: dict[str, list[OwnRule]] = {}
    for rule in every_rule:
        asked = moves_asked_about(language, rule)
        others = [one for one in every_rule if one.kind == "forbid" and asked & set(one.on)]
        for word in language.triggers_of(rule).keys() & language.triggers.keys():
            found.setdefault(word, []).extend([rule, *others])
    return found


@lru_cache(maxsize=4 * MOST_RULES)
def depends_on(language: Language, rule: OwnRule) -> frozenset[str]:
    names = {*rule.reads, *(effect.do for effect in rule.effects)}
    if rule.kind in ("set", "waive"):
        names.update(rule.on)
    for term in rule.terms():
        if term.kind == "holding" and term.parts[0].value not in _IN_THE_MOVE:
            names.add(BYSTANDERS)
        if term.is_a("count", "sum"):
            names.add(WHOLE_TABLE)
    if names.intersection(SEATING) or any(effect.is_for_a_group for effect in rule.effects):
        names |= {WHOLE_TABLE, BYSTANDERS}
    for comparison in worked_comparisons(language, rule):
        facts = [part.value for part in comparison.walk() if part.kind == "fact"]
        if any(_is_an_amount(language, fact) for fact in facts):
            names.add(WORKED_AMOUNT)
        if "players" in facts:
            names.add(WHOLE_TABLE)
    return frozenset(names)


def moves_asked_about(language: Language, rule: OwnRule) -> set[str]:
    """The moves whose legality a rule reads."""
    asks = {name: fact.asks for name, fact in language.facts.items()}
    asks |= {name: holding.asks for name, holding in language.holdings.items() if holding.asks}
    return {asks.get(name, "") for name in rule.reads} - {""}


def worked_comparisons(language: Language, rule: OwnRule) -> Iterator[Term]:
    """Yield the parts of a rule that may turn at a number which it does not state."""
    for term in rule.terms():
        if term.is_a(*COMPARISONS) and language.sort_of(term.parts[0]) == "number":
            if all(part.kind != "number" for part in term.parts):
                yield term
        elif term.is_a(*ARITHMETIC, "sum"):
            yield term


def _is_an_amount(language: Language, name: str) -> bool:
    fact = language.facts[name]
    return fact.sort == "number" and fact.read is None and name not in (*TIMES, "usual")


@lru_cache(maxsize=4 * MOST_RULES)
def searches(rule: OwnRule) -> int:
    """How many times a rule looks for a player of some description."""
    return rule.each + sum(term.is_a(*OVER_PLAYERS) for term in rule.terms())
