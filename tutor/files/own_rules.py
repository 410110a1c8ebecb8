"""A table's own rules in a file."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

from msgspec.structs import replace

from tutor.engine.own.language import Language
from tutor.engine.own.rule import OwnEffect, OwnRule, RuleKind, Term
from tutor.engine.ruleset import Ruleset
from tutor.engine.words import fold, listed
from tutor.files import records
from tutor.files import shapes as s
from tutor.files.comparisons import Grammar, comparison_as_text, term_as_text
from tutor.files.errors import InputError, quoted, unknown
from tutor.files.shapes import Names, bare, entry, items_in
from tutor.files.tree import List, Node, from_python, refuse_too_many

RULE_KINDS: tuple[RuleKind, ...] = get_args(RuleKind)
PLAYER_FIELDS = ("who", "from")


class _Comparison(s.Name):
    wanted = "a comparison such as 'round > 2'"


class OwnRules(s.Shape):
    wanted = "a list"

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset, self._language = ruleset, ruleset.language
        triggers = ruleset.language.triggers
        spoken = records.moves(ruleset).word.meant
        moves = s.Word([word for word in triggers if triggers[word].verb], spoken, "move")
        self._effect = s.Word(ruleset.language.effects, what="effect")
        fields = {key: s.Text() for kind in self._language.effects.values() for key in kind.fields}
        shapes: dict[str, s.Shape] = {
            "id": s.Label(),
            "text": s.Name(),
            "forbid": s.ListOf(moves, or_one=True),
            "waive": s.Raw(s.Word(self._language.waivers)),
            "after": s.ListOf(s.Word(triggers, spoken, "move or moment"), or_one=True),
            "call": s.Name(),
            "each": s.Word(["player"]),
            "when": s.Raw(s.ListOf(s.Phrase(), or_one=True)),
            "effects": s.Raw(s.ListOf(s.Keys({"do": self._effect, **fields}), or_one=True)),
        }
        self.keys = s.Keys(shapes, ("id", "text"), "key for a rule:")

    def read(self, node: Node, key: str, names: Names) -> tuple[OwnRule, ...]:
        rules: dict[str, OwnRule] = {}
        for item in _items(node, "rules"):
            rule = self._rule(item, names)
            if rules.setdefault(fold(rule.id), rule) is not rule:
                raise InputError(f"two rules have the id {quoted(rule.id)}.", item.line)
        return tuple(rules.values())

    def write(self, value: Iterable[OwnRule], names: Names) -> list[dict[str, Any]]:
        return [_written(self._language, rule) for rule in value]

    def _rule(self, node: Node, names: Names) -> OwnRule:
        found = self.keys.read(node, "rules", names)
        kinds = [kind for kind in RULE_KINDS if found.get(kind)]
        name = f"the rule {quoted(found['id'])}"
        if len(kinds) != 1:
            has = f"has both {listed(kinds)}" if kinds else "does nothing"
            raise InputError(f"{name} {has}. It needs one of: {', '.join(RULE_KINDS)}.", node.line)
        (kind,) = kinds
        on = self._waived(found[kind]) if kind == "waive" else found[kind]
        on = (on,) if isinstance(on, str) else tuple(dict.fromkeys(on))
        rule = OwnRule(found["id"], found["text"], kind, on, each="each" in found)
        effects = _items(found.get("effects"), "effects")
        if rule.each and kind != "after":
            raise InputError(f"'each' goes only with 'after', and {name} has '{kind}'.", node.line)
        if bool(effects) != (kind in ("after", "call")):
            cause = f"has 'effects', which go only with 'after' and 'call', not with '{kind}'"
            raise InputError(f"{name} {cause if effects else 'needs effects'}.", node.line)
        when = []
        for item in _items(found.get("when"), "when"):
            grammar = Grammar(self._language, names, item.line)
            when.append(grammar.comparison(_Comparison().read(item, "when", names)))
            self._must_have(rule, (when[-1].left, when[-1].right), item.line)
        done = tuple(self._one_effect(rule, item, names) for item in effects)
        return replace(rule, when=tuple(when), effects=done)

    def _waived(self, node: Node) -> str:
        text, waivers = s.Label().read(node, "waive", Names()), self._language.waivers
        if waived := s.Word(waivers).meant.get(bare(text)):
            return waived
        allowed = f"These can be waived: {', '.join(waivers) or 'none in this game'}."
        if bare(text) in map(bare, self._ruleset.rulebook.rules):
            raise InputError(f"the rule {quoted(text)} cannot be waived. {allowed}", node.line)
        error = unknown("rule id", text, self._ruleset.rulebook.rules, node.line)
        raise InputError(f"{error.cause.partition(' Allowed:')[0]} {allowed}", node.line)

    def _one_effect(self, rule: OwnRule, node: Node, names: Names) -> OwnEffect:
        do = entry(node, "do")
        if do is None:
            example = f"{{do: {next(iter(self._language.effects), '…')}}}"
            raise InputError(f"each of 'effects' needs 'do', as in {example}.", node.line)
        word = self._effect.read(do, "do", names)
        keys = self._language.effects[word].fields
        shapes = dict.fromkeys(("do", *keys), s.Raw())
        given, fields = s.Keys(shapes, what=f"key for '{word}':").read(node, word, names), []
        for key in keys:
            if key in given:
                text, line = s.Label().read(given[key], key, names), given[key].line
                sort: Any = "player" if key in PLAYER_FIELDS else "number"
                term = Grammar(self._language, names, line).field(
                    key, text, sort, in_quotes=not getattr(given[key], "plain", True)
                )
                self._must_have(rule, [term], line)
                if key == "count" and term.kind == "number" and term.plus < 0:
                    raise InputError(f"'count' is negative ({term.plus}).", line)
            elif (usual := usual_field(self._language, rule, key)) is None:
                raise InputError(f"'{word}' needs '{key}' here.", node.line)
            else:
                term = usual
            fields.append((key, term))
        return OwnEffect(word, tuple(fields))

    def _must_have(self, rule: OwnRule, terms: Iterable[Term], line: int | None) -> None:
        language = self._language
        for term in terms:
            if term.kind != "fact" or not (lacking := language.lacking(rule, term.value)):
                continue
            if term.value == "player":
                raise InputError("the fact 'player' needs 'after' and 'each: player'.", line)
            sort = language.facts[term.value].sort
            alike = [name for name, fact in language.facts.items() if fact.sort == sort]
            has = ", ".join(name for name in alike if not language.lacking(rule, name))
            raise InputError(f"'{lacking}' has no '{term.value}'. It has: {has or 'none'}.", line)


def usual_field(language: Language, rule: OwnRule, key: str) -> Term | None:
    """Returns the value of a field that an effect leaves out, or None if it is required."""
    if key not in PLAYER_FIELDS:
        return Term("number", plus=1 if key == "count" else 0)
    actors = (name for name in ("by", "player") if not language.lacking(rule, name))
    return next((Term("fact", name) for name in actors), None) if key == "who" else None


@cache
def gallery_of(ruleset: Ruleset) -> tuple[OwnRule, ...]:
    return OwnRules(ruleset).read(from_python(ruleset.rulebook.gallery), "gallery", Names())


def _items(node: Node | None, key: str) -> tuple[Node, ...]:
    if isinstance(node, List):
        refuse_too_many(key, len(node.items), node.line)
    return () if node is None else items_in(node, key)


def _written(language: Language, rule: OwnRule) -> dict[str, Any]:
    def effect(one: OwnEffect) -> Mapping[str, Any]:
        return {"do": one.do} | {key: term_as_text(language, term) for key, term in one.fields}

    more = {
        "each": "player" if rule.each else "",
        "when": [comparison_as_text(language, one) for one in rule.when],
        "effects": [effect(one) for one in rule.effects],
    }
    on = list(rule.on) if rule.on[1:] else rule.on[0]
    return {"id": rule.id, "text": rule.text, rule.kind: on} | {k: v for k, v in more.items() if v}
