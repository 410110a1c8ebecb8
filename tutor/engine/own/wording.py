"""A rule in plain words: what the engine will do, whatever the rule's text says."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from msgspec.structs import replace as with_fields

from tutor.engine.own.language import HAS, Language
from tutor.engine.own.phrases import Phrases
from tutor.engine.own.rule import (
    BY,
    MOST_RULES,
    ON_PLAY,
    PLAYER,
    TARGET,
    YOU,
    OwnEffect,
    OwnRule,
    Term,
)
from tutor.engine.words import capital, counted, fill, isolated, listed

_CALLED = {"": "can", "may": "may choose to", "must": "is asked to"}
_LONG = 14  # words in a part of a sentence, from which on it needs setting off from the next


@lru_cache(maxsize=4 * MOST_RULES)
def read_back(language: Language, rule: OwnRule) -> str:
    players = [term for term in rule.terms() if language.sort_of(term) == "player"]
    owned = [term for term in rule.terms() if term.kind == "holding"]
    is_all_theirs = players == [BY] * len(owned)
    words = Phrases(language, rule, they=rule.kind in ("forbid", "waive") and is_all_theirs)
    if rule.on == (ON_PLAY,):
        return _card_action(words)
    if rule.kind == "forbid":
        return _forbidden(words)
    if rule.kind == "set":
        return _setting(words)
    if rule.kind == "waive":
        return _with_conditions(words, language.waivers[rule.on[0]].words, rule.when)
    if rule.kind == "call":
        call = f"“{isolated(rule.on[0])}”{' on a target' if 'target' in rule.reads else ''}"
        if not (rule.when or rule.offer):
            return f"When a player calls {call}, {_effects(words)}."
        able = _with_conditions(words, f"a player {_CALLED[rule.offer]} call {call}", rule.when)
        return f"{able} Then {_effects(words)}."
    after = listed([trigger.noun for trigger in language.triggers_of(rule).values()], "or")
    when = words.all_of(rule.when)
    then = "then " if _is_long(when) else ""
    parts = [f"After {after}", "for each player" if rule.each else "", when and f"if {when}"]
    return f"{', '.join(filter(None, parts))}, {then}{_effects(words)}."


def mentioned(language: Language, rule: OwnRule) -> str:
    """Return a rule as the subject of a sentence: its card, or its text and id."""
    if rule.card:
        return f"the card “{isolated(rule.card)}”"
    return f"the house rule “{isolated(rule.text or read_back(language, rule))}” [{rule.cited}]"


def _with_conditions(words: Phrases, said: str, when: Sequence[Term]) -> str:
    return capital(f"{said} when {words.all_of(when)}." if when else f"{said}.")


def _apart(when: Sequence[Term], one: Term, sign: str, other: Term) -> tuple[bool, list[Term]]:
    """Returns whether this comparison is among the conditions, and the rest of them."""
    rest = [term for term in when if not (term.is_a(sign) and {*term.parts} == {one, other})]
    return len(rest) < len(when), rest


def _forbidden(words: Phrases) -> str:
    rule = words.rule
    moves = listed([trigger.verb for trigger in words.language.triggers_of(rule).values()], "or")
    for sign, who in (("=", "You may not"), ("!=", "No other player may")):
        found, when = _apart(rule.when, BY, sign, YOU)
        if found:
            return _with_conditions(words, f"{who} {moves}", when)
    return _with_conditions(words, f"Nobody may {moves}", rule.when)


def _setting(words: Phrases) -> str:
    rule = words.rule
    assert rule.to is not None
    number = words.language.numbers[rule.on[0]]
    is_yours, when = _apart(rule.when, PLAYER, "=", YOU)
    mentioned = {part for term in (*when, rule.to) for part in term.walk()}
    subject = number.yours
    if not (is_yours and subject) or mentioned & {PLAYER, BY}:
        subject, when = number.words, list(rule.when)
    value = words.term(rule.to)
    comma = "," if when and rule.to.kind == "formula" else ""
    return _with_conditions(words, f"{subject} is {value}{comma}", when)


def _card_action(words: Phrases) -> str:
    rule = words.rule
    is_another, when = _apart(rule.when, TARGET, "!=", YOU)
    player, choose = "another player" if is_another else "a player", ""
    rest = with_fields(rule, when=tuple(when))
    named = [term for effect in rule.effects if not effect.when for _, term in effect.fields]
    is_simple = len(rule.effects) == 1 and not rule.effects[0].is_for_a_group
    if is_simple and TARGET in named and list(rest.terms()).count(TARGET) == 1:
        words = replace(words, chosen=f"{player} of your choice")
    elif "target" in rule.reads:
        choose = f"Choose {player} as the target."
    only = f"Use it only when {words.all_of(when)}." if when else ""
    does = f"{capital(_effects(words))}." if rule.effects else ""
    return " ".join(filter(None, (choose, does, only))) or "Nothing happens."


def _effects(words: Phrases) -> str:
    said = [_effect(words, effect) for effect in words.rule.effects]
    if any(map(_is_long, said)):
        return "; and ".join(said)
    return f"{', '.join(said[:-1])}, and {said[-1]}" if said[1:] else said[0]


def _effect(words: Phrases, effect: OwnEffect) -> str:
    kind, fields = words.language.effects[effect.do], dict(effect.fields)
    template, when, after = kind.words, effect.when, ""
    said = {key: words.term(term) for key, term in fields.items()}
    is_a_group = effect.is_for_a_group and kind.who_is_described
    if is_a_group and (who := words.those_who(PLAYER, when)) is not None:
        said["who"], when = said["who"] + who, ()
    if "who" in fields and words.is_you(fields["who"]):
        template = kind.yours or template
    if kind.owned:
        owner, what = kind.owned
        said["owned"] = words.owned(fields[owner], fill(what, said))
    if kind.unit and "count" in fields:
        said["count"], after = _amount(words, fields["count"], kind.unit)
    if kind.changes:
        changed = [(kind.changes[key], by) for key, by in effect.fields if key in kind.changes]
        changes = [_change(words, unit, by) for unit, by in changed]
        said["changes"] = listed([one for one in changes if one]) or "no change"
    this = "this part " if words.rule.effects[1:] else ""
    only = f" ({this}only if {words.all_of(when)})" if when else ""
    return fill(template, said) + after + only


def _amount(words: Phrases, count: Term, unit: str) -> tuple[str, str]:
    """Returns the words for an effect's count, and any that must follow the whole effect."""
    if count.kind == "number":
        return counted(count.value, unit), ""
    if each := words.unit(count):
        (whose,) = count.parts
        has = HAS.many if words.is_you(whose) else HAS.one
        return f"1 {unit}", f" for each {each.one} that {words.term(whose)} {has}{each.where}"
    return f"N {unit}s", f", where N is {words.term(count)}"


def _change(words: Phrases, unit: str, by: Term) -> str:
    """For a field that adds or takes away, by its sign."""
    if by.kind != "number":
        return f"({words.term(by)}) more {unit}s"
    way = "more" if by.value > 0 else "fewer"
    return counted(abs(by.value), f"{way} {unit}") if by.value else ""


def _is_long(said: str) -> bool:
    return len(said.split()) >= _LONG
