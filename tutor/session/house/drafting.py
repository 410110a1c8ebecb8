"""Drafting a rule: what it can be on, its effects, and keeping its parts in step."""

from typing import Any

from msgspec.structs import replace

from tutor.engine.own.language import Language
from tutor.engine.own.rule import (
    COUNTED,
    EVERYONE,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    OVER_PLAYERS,
    PLAYER,
    TARGET,
    YOU,
    OwnEffect,
    OwnRule,
    RuleKind,
    Term,
    counters_in,
    formula,
    named_by,
)
from tutor.files.own_rules import COUNTER_NAME, usual_field
from tutor.session.house.terms import A_LABEL, A_NAME, Scope, number

Part = tuple[str | int, ...]  # the way to a part of a rule, such as ("when", 0, "value")


def part_of(whole: Any, part: Part) -> Any:
    for step in part:
        whole = getattr(whole, step) if isinstance(step, str) else whole[step]
    return whole


def with_part(whole: Any, part: Part, value: object) -> Any:
    """Returns a copy with a new value at `part`. In a tuple, None removes the item."""
    step, deeper = part[0], part[1:]
    if deeper:
        value = with_part(part_of(whole, (step,)), deeper, value)
    if isinstance(step, int):
        return whole[:step] + (() if value is None else (value,)) + whole[step + 1 :]
    changed = replace(whole, **{step: value})
    is_a_list_of_one = (
        isinstance(changed, Term) and changed.is_a("and", "or") and not changed.parts[1:]
    )
    return changed.parts[0] if is_a_list_of_one else changed


def kinds_in(language: Language, card: str = "") -> list[RuleKind]:
    has: dict[RuleKind, object] = {
        "forbid": True,
        "waive": language.waivers,
        "set": language.numbers,
        "after": language.effects,
        "call": language.effects and not card,
    }
    return [kind for kind in has if has[kind]]


def subjects(language: Language, rule: OwnRule) -> dict[str, str]:
    """Returns what a rule of this kind may be on, each with its words."""
    if rule.kind == "waive":
        return {cited: waiver.words for cited, waiver in language.waivers.items()}
    if rule.kind == "set":
        barred = (FEWEST_PLAYERS, MOST_PLAYERS) if rule.card else ()
        return {name: one.words for name, one in language.numbers.items() if name not in barred}
    if rule.kind == "forbid":
        return {word: one.verb for word, one in language.triggers.items() if one.verb}
    moments_first = sorted(language.triggers.items(), key=lambda pair: bool(pair[1].verb))
    return {word: one.noun for word, one in moments_first}


def blank(language: Language, kind: RuleKind, card: str = "") -> OwnRule:
    rule = OwnRule("", "", kind, ("",), card=card)
    if kind != "call":
        rule = replace(rule, on=(next(iter(subjects(language, rule))),))
    if kind == "set" and card:
        one_less = formula("-", Term("fact", "usual"), number(1))
        return replace(rule, to=one_less, when=(formula("=", PLAYER, YOU),))
    if kind == "set":
        return mended(language, replace(rule, to=number(2)))
    if kind in ("after", "call"):
        return replace(rule, effects=(new_effect(language, rule),))
    return rule


def new_effect(
    language: Language, rule: OwnRule, do: str = "", old: OwnEffect | None = None
) -> OwnEffect:
    """It keeps whatever of the `old` one still fits."""
    do = do or next(iter(language.effects))
    kept = dict(old.fields if old else ())
    effect = OwnEffect(do)
    for key in language.effects[do].fields:
        term = kept.get(key)
        if term is None or not Scope(language, rule.as_read_by(effect)).can_read(term):
            term = _first_choice(Scope(language, rule), key, dict(effect.fields).get("who"))
        effect = replace(effect, fields=(*effect.fields, (key, term)))
    scope = Scope(language, rule.as_read_by(effect))
    return replace(effect, when=tuple(filter(scope.can_read, old.when if old else ())))


def _first_choice(scope: Scope, key: str, who: Term | None) -> Term:
    if usual := usual_field(scope.language, scope.rule, key):
        return usual
    if key in ("who", "counter"):
        return EVERYONE if key == "who" else A_LABEL
    others = [one for one in scope.facts("player") if one != who]  # for a second player
    return TARGET if TARGET in others else next(iter(others), A_NAME)


def mended(language: Language, rule: OwnRule) -> OwnRule:
    """Returns the rule without what it can no longer read, after a change to another part."""
    scope = Scope(language, rule)
    effects = [new_effect(language, rule, effect.do, effect) for effect in rule.effects]
    rule = replace(rule, when=tuple(filter(scope.can_read, rule.when)), effects=tuple(effects))
    if rule.to is None:
        return rule
    if rule.sets_the_table_size:
        rule = replace(rule, when=(), to=rule.to if rule.to.kind == "number" else number(0))
    assert rule.to
    if rule.to.kind != "number":
        return rule
    allowed = language.numbers[rule.on[0]].allowed
    return replace(rule, to=number(max(allowed[0], min(rule.to.value, allowed[-1]))))


def for_each_player(rule: OwnRule, each: bool) -> OwnRule:
    """An effect for everyone would happen once for every player, so it becomes each one's own."""
    for at, effect in enumerate(rule.effects):
        if each and ("who", EVERYONE) in effect.fields:
            place = effect.fields.index(("who", EVERYONE))
            rule = with_part(rule, ("effects", at, "fields", place, 1), PLAYER)
    return replace(rule, each=each)


def still_needed(rule: OwnRule) -> str:
    """Returns what to do before the rule can be saved, if anything."""
    if not all(label.strip() for label in rule.on):
        return "Type the button's label."
    if not all(COUNTER_NAME.fullmatch(name.strip()) for name in counters_in([rule])):
        return "Type the counter's name, as one word."
    for term in rule.terms():
        if term.kind in ("name", "label") and not term.value.strip():
            return "Type the player's name." if term.kind == "name" else "Fill in the empty box."
        if term.is_a(*OVER_PLAYERS) and COUNTED not in term.walk():
            return "A part that goes over the players must say something about each of them."
    return ""


def unnamed(rule: OwnRule) -> OwnRule:
    """Returns a rule from the gallery with its players' names left for the table to type."""
    for name in named_by([rule]):
        rule = rule.substituted(Term("name", name), A_NAME)
    return rule
