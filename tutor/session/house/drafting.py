"""An own rule in the making: the choices at each place in its sentence, and making one."""

from msgspec.structs import replace

from tutor.engine.own.language import Language, Sort
from tutor.engine.own.rule import Comparison, OwnEffect, OwnRule, RuleKind, Term
from tutor.files.own_rules import PLAYER_FIELDS, usual_field

A_NUMBER, A_NAME = Term("number"), Term("name")


def kinds_in(language: Language) -> list[RuleKind]:
    possible: dict[RuleKind, object] = {
        "forbid": True,
        "waive": language.waivers,
        "after": language.effects,
        "call": language.effects,
    }
    return [kind for kind, has in possible.items() if has]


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
    """All that the rule can read, what its move itself gives first."""
    usable = [name for name in language.facts if not language.lacking(rule, name)]
    given = {name for one in language.triggers_of(rule).values() for name in one.facts} - {"by"}
    terms = [Term("fact", name) for name in sorted(usable, key=lambda name: name not in given)]
    players = [term for term in terms if language.sort_of(term) == "player"]
    terms += [replace(player, of=name) for player in players for name in language.holdings]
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
    """As a list of choices has it. Its number or its name is asked for beside the list."""
    return A_NAME if term.kind == "name" else replace(term, plus=0)


def new_comparison(language: Language, rule: OwnRule, left: Term | None = None) -> Comparison:
    left = left or facts(language, rule)[0]
    right = comparable(language, rule, left)[0]
    return (
        Comparison(left, ">", replace(right, plus=1))
        if right == A_NUMBER
        else Comparison(left, "=", right)
    )


def new_effect(
    language: Language, rule: OwnRule, do: str, old: OwnEffect | None = None
) -> OwnEffect:
    kept = dict(old.fields if old else ())
    fields: list[tuple[str, Term]] = []
    for key in language.effects[do].fields:
        term = kept.get(key)
        if term is None or not _fits(language, rule, term):
            term = usual_field(language, rule, key)
        if term is None and key in PLAYER_FIELDS:
            taken = dict(fields).get("who")
            term = next(
                other
                for other in values(language, rule, "player")
                if other != taken or other == A_NAME
            )
        assert term
        fields.append((key, term))
    return OwnEffect(do, tuple(fields))


def mended(language: Language, rule: OwnRule) -> OwnRule:
    """Without what it can no longer read, now that it is on something else."""
    when = [
        c for c in rule.when if _fits(language, rule, c.left) and _fits(language, rule, c.right)
    ]
    effects = [new_effect(language, rule, effect.do, effect) for effect in rule.effects]
    return replace(rule, when=tuple(when), effects=tuple(effects))


def still_needed(rule: OwnRule) -> str:
    if not all(label.strip() for label in rule.on):
        return "Type the button's label."
    unnamed = any(term.kind == "name" and not term.value.strip() for term in rule.terms())
    return "Type the player's name." if unnamed else ""


def _fits(language: Language, rule: OwnRule, term: Term) -> bool:
    return term.kind != "fact" or not language.lacking(rule, term.value)


def unnamed(rule: OwnRule) -> OwnRule:
    """A name in the gallery only stands for one that the table types."""

    def blanked(term: Term) -> Term:
        return replace(term, value="") if term.kind == "name" else term

    when = [replace(one, right=blanked(one.right)) for one in rule.when]
    effects = [replace(e, fields=tuple((k, blanked(t)) for k, t in e.fields)) for e in rule.effects]
    return replace(rule, when=tuple(when), effects=tuple(effects))
