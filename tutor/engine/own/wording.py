"""An own rule in plain words: what the engine will do, whatever the rule's text says."""

from tutor.engine.own.language import Language
from tutor.engine.own.rule import Comparison, OwnEffect, OwnRule, Term
from tutor.engine.words import capital, counted, fill, isolated, listed

OPERATORS = {
    "=": "is",
    "!=": "is not",
    ">": "is more than",
    ">=": "is at least",
    "<": "is less than",
    "<=": "is at most",
}


def read_back(language: Language, rule: OwnRule) -> str:
    when = listed([_comparison(language, rule, one) for one in rule.when])
    effects = listed([_effect(language, rule, one) for one in rule.effects])
    triggers = language.triggers_of(rule).values()
    if rule.kind == "forbid":
        said = f"Nobody may {listed([trigger.verb for trigger in triggers], 'or')}"
    elif rule.kind == "waive":
        said = language.waivers[rule.on[0]].words
    elif rule.kind == "call":
        only = f" It can be called only when {when}." if when else ""
        return f"When a player calls “{isolated(rule.on[0])}”, {effects}.{only}"
    else:
        after = listed([trigger.noun for trigger in triggers], "or")
        parts = [f"After {after}", "for each player" if rule.each else "", when and f"if {when}"]
        return f"{', '.join(filter(None, [*parts, effects]))}."
    return capital(f"{said} when {when}." if when else f"{said}.")


def term_in_words(language: Language, rule: OwnRule, term: Term) -> str:
    if term.kind == "number":
        return str(term.plus)
    said = isolated(term.value)
    if term.kind == "word":
        labels = (fact.values.get(term.value) for fact in language.facts.values())
        said = next(filter(None, labels))
    elif term.kind == "fact":
        usual = language.facts[term.value].words
        better = {t.words.get(term.value, usual) for t in language.triggers_of(rule).values()}
        said = better.pop() if len(better) == 1 else usual
    if term.of:
        said = f"{said}'s {language.holdings[term.of].words}"
    return f"{said} {'plus' if term.plus > 0 else 'minus'} {abs(term.plus)}" if term.plus else said


def _comparison(language: Language, rule: OwnRule, one: Comparison) -> str:
    left, right = (term_in_words(language, rule, term) for term in (one.left, one.right))
    return f"{left} {OPERATORS[one.operator]} {right}"


def _effect(language: Language, rule: OwnRule, effect: OwnEffect) -> str:
    kind = language.effects[effect.do]
    said = {key: term_in_words(language, rule, term) for key, term in effect.fields}
    if count := dict(effect.fields).get("count"):
        as_many = f"as many {kind.unit}s as {said['count']}"
        said["count"] = counted(count.plus, kind.unit) if count.kind == "number" else as_many
    return fill(kind.words, said)
