"""Drafting an own rule: the choices at each place in its sentence, and making one."""

from typing import Any

from msgspec.structs import replace

from tutor.engine.own.language import Language, Sort
from tutor.engine.own.rule import GROUPS, OwnEffect, OwnRule, RuleKind, Term, formula
from tutor.files.own_rules import usual_field

A_NUMBER, A_NAME = Term("number", 0), Term("name")
Part = tuple[str | int, ...]  # the way to a part of a rule, such as ("when", 0, "operator")


def with_part(whole: Any, part: Part, value: object) -> Any:
    """Returns a copy with a new value at `part`. In a tuple, None removes the item."""
    step, deeper = part[0], part[1:]
    if deeper:
        inner = getattr(whole, step) if isinstance(step, str) else whole[step]
        value = with_part(inner, deeper, value)
    if isinstance(step, str):
        return replace(whole, **{step: value})
    return whole[:step] + (() if value is None else (value,)) + whole[step + 1 :]


def kinds_in(language: Language) -> list[RuleKind]:
    kinds: list[RuleKind] = ["forbid", "waive"] if language.waivers else ["forbid"]
    return [*kinds, "after", "call"] if language.effects else kinds


def subjects(language: Language, kind: RuleKind) -> dict[str, str]:
    """What a rule of this kind may be on, each with its words."""
    if kind == "waive":
        return {rule: waiver.words for rule, waiver in language.waivers.items()}
    if kind == "forbid":
        return {word: one.verb for word, one in language.triggers.items() if one.verb}
    moments_first = sorted(language.triggers.items(), key=lambda pair: bool(pair[1].verb))
    return {word: one.noun for word, one in moments_first}


def blank(language: Language, kind: RuleKind) -> OwnRule:
    rule = OwnRule("", "", kind, ("" if kind == "call" else next(iter(subjects(language, kind))),))
    if kind in ("forbid", "waive"):
        return rule
    rule = replace(rule, each=bool(language.lacking(rule, "by")))
    return replace(rule, effects=(new_effect(language, rule, next(iter(language.effects))),))


def facts(language: Language, rule: OwnRule, sort: Sort | None = None) -> list[Term]:
    """Returns all that the rule can read, starting with the facts of its own move."""
    usable = [name for name in language.facts if not language.lacking(rule, name)]
    usable = [name for name in usable if name not in ("p", *GROUPS)]
    given = {name for one in language.triggers_of(rule).values() for name in one.facts} - {"by"}
    terms = [Term("fact", name) for name in sorted(usable, key=lambda name: name not in given)]
    players = [term for term in terms if language.sort_of(term) == "player"]
    terms += [Term("holding", name, (player,)) for player in players for name in language.holdings]
    terms = [term for term in terms if language.sort_of(term) not in ("truth", "label")]
    return [term for term in terms if sort in (None, language.sort_of(term))]


def comparable(language: Language, rule: OwnRule, left: Term) -> list[Term]:
    sort = language.sort_of(left)
    if sort == "word":
        return [Term("word", word) for word in language.facts[left.value].values]
    return [other for other in values(language, rule, sort) if other != without_its_value(left)]


def values(language: Language, rule: OwnRule, sort: Sort) -> list[Term]:
    known = facts(language, rule, sort)
    return [A_NUMBER, *known] if sort == "number" else [*known, A_NAME]


def without_its_value(term: Term) -> Term:
    """Returns the term as a list of choices has it. Its number or name is asked for apart."""
    return {"name": A_NAME, "number": A_NUMBER}.get(term.kind, term)


def new_comparison(language: Language, rule: OwnRule, left: Term | None = None) -> Term:
    left = left or facts(language, rule)[0]
    right = comparable(language, rule, left)[0]
    if right == A_NUMBER:
        return formula(">", left, Term("number", 1))
    return formula("=", left, right)


def new_effect(
    language: Language, rule: OwnRule, do: str, old: OwnEffect | None = None
) -> OwnEffect:
    kept = dict(old.fields if old else ())
    fields: dict[str, Term] = {}
    for key in language.effects[do].fields:
        term = kept.get(key)
        if term is None or not _fits(language, rule, term):
            term = usual_field(language, rule, key)
        if term is None:  # a second player, who should differ from the first
            others = (one for one in facts(language, rule, "player") if one != fields.get("who"))
            term = next(others, A_NAME)
        fields[key] = term
    return OwnEffect(do, tuple(fields.items()))


def mended(language: Language, rule: OwnRule) -> OwnRule:
    """Returns the rule without what it cannot read, after a change to what it is on."""
    when = [one for one in rule.when if _fits(language, rule, *one.walk())]
    effects = [new_effect(language, rule, effect.do, effect) for effect in rule.effects]
    return replace(rule, when=tuple(when), effects=tuple(effects))


def still_needed(rule: OwnRule) -> str:
    if not all(label.strip() for label in rule.on):
        return "Type the button's label."
    unnamed = any(term.kind == "name" and not term.value.strip() for term in rule.terms())
    return "Type the player's name." if unnamed else ""


def _fits(language: Language, rule: OwnRule, *terms: Term) -> bool:
    return not any(term.kind == "fact" and language.lacking(rule, term.value) for term in terms)


def unnamed(rule: OwnRule) -> OwnRule:
    """Returns a rule from the gallery with its players' names left for the table to type."""

    def blanked(term: Term) -> Term:
        return A_NAME if term.kind == "name" else replace(term, parts=(*map(blanked, term.parts),))

    when = [blanked(one) for one in rule.when]
    effects = [replace(e, fields=tuple((k, blanked(t)) for k, t in e.fields)) for e in rule.effects]
    return replace(rule, when=tuple(when), effects=tuple(effects))
