"""Rules in a file: a table's own, and those of a card."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, get_args

from msgspec.structs import replace

from tutor.engine.own.language import Language, Sort
from tutor.engine.own.rule import GROUPS, ON_PLAY, OwnEffect, OwnRule, RuleKind, Term
from tutor.engine.ruleset import Ruleset
from tutor.engine.words import fold, listed
from tutor.files import records
from tutor.files import shapes as s
from tutor.files.errors import InputError, on_line, quoted, unknown
from tutor.files.formulas import term_as_text
from tutor.files.shapes import Names, bare, entry, items_in
from tutor.files.terms import Grammar
from tutor.files.tree import List, Node, from_python, refuse_too_many

RULE_KINDS: tuple[RuleKind, ...] = get_args(RuleKind)
PLAYER_FIELDS = ("who", "from", "with")
A_CARD = "a card"  # stands for the name, until a card puts in its own
# What a card's own conditions and effects belong to.
CARD_ACTION = OwnRule("", "", "after", (ON_PLAY,), card=A_CARD)
COUNTER_NAME = re.compile(r"[^\W\d]\w{0,29}")
_GOES_WITH = {"each": "after", "to": "set", "offer": "call"}
_ONLY_WITH = {
    "player": "'each: player', 'set', or an effect for everyone",
    "you": "a card, whose owner it is",
    "usual": "'set'",
    "others": "a move or a card, whose player it leaves out. Write 'everyone'",
}


class _Condition(s.Name):
    wanted = "a comparison such as 'round > 2'"


class When(s.Shape):
    """Conditions that must all hold."""

    def __init__(self, language: Language, rule: OwnRule = CARD_ACTION) -> None:
        self._language, self._rule = language, rule
        self.shape = s.ListOf(s.Phrase(), or_one=True)

    def read(self, node: Node | None, key: str, names: Names) -> tuple[Term, ...]:
        when = []
        for item in _items(node, "when"):
            text = _Condition().read(item, "when", names)
            when.append(Grammar(self._language, names, item.line).read("when", text, "truth"))
            _must_have(self._language, self._rule, when[-1], item.line)
        return tuple(when)

    def write(self, value: Iterable[Term], names: Names) -> list[Any]:
        return [term_as_text(self._language, term) for term in value]


class Effects(s.Shape):
    def __init__(self, language: Language, rule: OwnRule = CARD_ACTION) -> None:
        self._language, self._rule = language, rule
        self.word = s.Word(language.effects, what="effect")
        self.declared = s.Word([do for do, kind in language.effects.items() if kind.declared])
        fields = {key: s.Text() for kind in language.effects.values() for key in kind.fields}
        keys = s.Keys({"do": self.word, **fields, "when": When(language)})
        self.shape = s.ListOf(keys, or_one=True)

    def read(self, node: Node | None, key: str, names: Names) -> tuple[OwnEffect, ...]:
        items = items_in(node, key) if node and self._rule.card else _items(node, "effects")
        return tuple(self._effect(item, names) for item in items)

    def write(self, value: Iterable[OwnEffect] | None, names: Names) -> list[Any] | None:
        return None if value is None else [self._written(effect, names) for effect in value]

    def _effect(self, node: Node, names: Names) -> OwnEffect:
        language, rule, do = self._language, self._rule, entry(node, "do")
        if do is None:
            example = f"{{do: {next(iter(language.effects))}}}"
            raise InputError(f"each of 'effects' needs 'do', as in {example}.", node.line)
        word = self.word.read(do, "do", names)
        kind = language.effects[word]
        if not language.can_follow(rule, word):
            raise InputError(f"'{word}' can follow a move or a call, but not a moment.", node.line)
        shapes = dict.fromkeys(("do", *kind.fields, "when"), s.Raw())
        given = s.Keys(shapes, what=f"key for '{word}':").read(node, word, names)
        fields = {key: self._field(key, given[key], names) for key in kind.fields if key in given}
        scope = rule.as_read_by(OwnEffect(word, tuple(fields.items())))
        for key in kind.fields:
            if key in fields:
                _must_have(language, scope, fields[key], given[key].line)
            elif usual := usual_field(language, rule, key):
                fields[key] = usual
            else:
                raise InputError(f"'{word}' needs '{key}' here.", node.line)
        when = When(language, scope).read(given.get("when"), "when", names)
        return OwnEffect(word, tuple((key, fields[key]) for key in kind.fields), when)

    def _field(self, key: str, node: Node, names: Names) -> Term:
        text = s.Label().read(node, key, names)
        if key == "counter":
            if not COUNTER_NAME.fullmatch(fold(text)):
                cause = f"a counter's name is one word of up to 30 letters, not {quoted(text)}."
                raise InputError(cause, node.line)
            return Term("label", fold(text))
        if self._rule.card and fold(text) in ("you", "target", "everyone"):
            text = fold(text)
        sort: Sort = "player" if key in PLAYER_FIELDS else "number"
        in_quotes = not getattr(node, "plain", True)
        if self._rule.card:
            with on_line(node.line):
                term = _of_a_card(self._language, key, text, sort, in_quotes)
        else:
            grammar = Grammar(self._language, names, node.line)
            term = grammar.read(key, text, sort, in_quotes=in_quotes)
        if key == "count" and term.kind == "number" and term.value < 0:
            raise InputError(f"'count' is negative ({term.value}).", node.line)
        return term

    def _written(self, effect: OwnEffect, names: Names) -> dict[str, Any]:
        language, written = self._language, {}
        for key, term in effect.fields:
            if key == "counter":
                written[key] = term.value
            elif not self._rule.card or term != usual_field(language, self._rule, key):
                written[key] = term_as_text(language, term)
        when = {"when": When(language).write(effect.when, names)} if effect.when else {}
        return {"do": effect.do, **written, **when}


class OwnRules(s.Shape):
    """With `card`, they hold while that card is in play, and need no id or text of their own."""

    wanted = "a list"

    def __init__(self, ruleset: Ruleset, card: str = "") -> None:
        self._ruleset, self._card = ruleset, card
        self._language = language = ruleset.language
        triggers, spoken = language.triggers, records.moves(ruleset).word.meant
        moves = s.Word([word for word in triggers if triggers[word].verb], spoken, "move")
        shapes: dict[str, s.Shape] = {
            "id": s.Label(),
            "text": s.Name(),
            "forbid": s.ListOf(moves, or_one=True),
            "waive": s.Raw(s.Word(language.waivers)),
            "set": s.Word(language.numbers, what="number to set"),
            "to": s.Raw(s.Text()),
            "after": s.ListOf(s.Word(triggers, spoken, "move or moment"), or_one=True),
            "call": s.Name(),
            "offer": s.Word(["may", "must"]),
            "each": s.Word(["player"]),
            "when": s.Raw(When(language)),
            "effects": s.Raw(Effects(language)),
        }
        for key in ("id", "call", "offer") if card else ():
            del shapes[key]
        self.kinds = [kind for kind in RULE_KINDS if kind in shapes]
        self.keys = s.Keys(shapes, () if card else ("id", "text"), "key for a rule:")

    def read(self, node: Node, key: str, names: Names) -> tuple[OwnRule, ...]:
        rules: dict[str, OwnRule] = {}
        for number, item in enumerate(_items(node, "rules")):
            rule = self._rule(item, names)
            if rules.setdefault(fold(rule.id) or str(number), rule) is not rule:
                raise InputError(f"two rules have the id {quoted(rule.id)}.", item.line)
        return tuple(rules.values())

    def write(self, value: Iterable[OwnRule], names: Names) -> list[dict[str, Any]]:
        return [self._written(rule, names) for rule in value]

    def _rule(self, node: Node, names: Names) -> OwnRule:
        found, language = self.keys.read(node, "rules", names), self._language
        kinds = [kind for kind in self.kinds if found.get(kind)]
        name = "this rule" if self._card else f"the rule {quoted(found['id'])}"
        if len(kinds) != 1:
            has = f"has both {listed(kinds)}" if kinds else "does nothing"
            raise InputError(f"{name} {has}. It needs one of: {', '.join(self.kinds)}.", node.line)
        (kind,) = kinds
        for key, own in _GOES_WITH.items():
            if key in found and kind != own:
                cause = f"'{key}' goes only with '{own}', and {name} has '{kind}'."
                raise InputError(cause, node.line)
        if bool(_items(found.get("effects"), "effects")) != (kind in ("after", "call")):
            cause = f"has 'effects', which go only with 'after' and 'call', not with '{kind}'"
            cause = "needs effects" if kind in ("after", "call") else cause
            raise InputError(f"{name} {cause}.", node.line)
        on = self._waived(found[kind]) if kind == "waive" else found[kind]
        rule = OwnRule(
            found.get("id", ""),
            found.get("text", ""),
            kind,
            (on,) if isinstance(on, str) else tuple(dict.fromkeys(on)),
            each="each" in found,
            offer=found.get("offer", ""),
            card=self._card,
        )
        rule = replace(
            rule,
            when=When(language, rule).read(found.get("when"), "when", names),
            effects=Effects(language, rule).read(found.get("effects"), "effects", names),
        )
        if kind == "set" and "to" not in found:
            raise InputError(f"{name} needs 'to', the number or formula.", node.line)
        return replace(rule, to=self._to(rule, found["to"], names)) if kind == "set" else rule

    def _to(self, rule: OwnRule, node: Node, names: Names) -> Term:
        text, number = s.Label().read(node, "to", names), rule.on[0]
        term = Grammar(self._language, names, node.line).read("to", text, "number")
        _must_have(self._language, rule, term, node.line)
        allowed, is_fixed = self._language.numbers[number].allowed, term.kind == "number"
        if rule.sets_the_table_size and (rule.when or rule.card or not is_fixed):
            cause = f"'{number}' is set before the game, by a house rule with a plain number."
            raise InputError(f"{cause} It takes no 'when'.", node.line)
        if is_fixed and term.value not in allowed:
            cause = f"'{number}' can be from {allowed[0]} to {allowed[-1]}, not {term.value}."
            raise InputError(cause, node.line)
        return term

    def _waived(self, node: Node) -> str:
        text, waivers = s.Label().read(node, "waive", Names()), self._language.waivers
        if waived := s.Word(waivers).meant.get(bare(text)):
            return waived
        allowed = f"These can be waived: {', '.join(waivers) or 'none in this game'}."
        if bare(text) in map(bare, self._ruleset.rulebook.rules):
            raise InputError(f"the rule {quoted(text)} cannot be waived. {allowed}", node.line)
        raise unknown("rule id", text, self._ruleset.rulebook.rules, node.line, allowed)

    def _written(self, rule: OwnRule, names: Names) -> dict[str, Any]:
        language = self._language
        written = {
            "id": "" if self._card else rule.id,
            "text": rule.text,
            rule.kind: list(rule.on) if rule.on[1:] else rule.on[0],
            "to": term_as_text(language, rule.to) if rule.to else "",
            "offer": rule.offer,
            "each": "player" if rule.each else "",
            "when": When(language).write(rule.when, names),
            "effects": Effects(language, rule).write(rule.effects, names),
        }
        return {key: value for key, value in written.items() if value not in ("", [])}


@lru_cache(maxsize=256)  # a large pack says the same few things over and over
def _of_a_card(language: Language, key: str, text: str, sort: Sort, in_quotes: bool) -> Term:
    return Grammar(language, Names(), None).read(key, text, sort, in_quotes=in_quotes)


def _must_have(language: Language, rule: OwnRule, whole: Term, line: int | None) -> None:
    for term in whole.walk():
        if term.kind == "name" and rule.card:  # a card cannot know the players
            raise unknown("player", term.value, ("you", "target", "everyone"), line)
        if term.kind not in ("fact", "holding"):
            continue
        name = term.value
        if not (lacking := language.lacking(rule, name, held=term.kind == "holding")):
            continue
        if name in _ONLY_WITH:
            raise InputError(f"the fact '{name}' needs {_ONLY_WITH[name]}.", line)
        if (language.holding(name) if term.kind == "holding" else language.facts[name]).asks:
            raise InputError(f"'{name}' depends on this rule, so the rule cannot read it.", line)
        sort = language.sort_of(term)
        alike = [n for n, fact in language.facts.items() if fact.sort == sort and not fact.derived]
        has = ", ".join(
            n for n in alike if n not in ("p", *GROUPS) and not language.lacking(rule, n)
        )
        raise InputError(f"'{lacking}' has no '{name}'. It has: {has or 'none'}.", line)


def usual_field(language: Language, rule: OwnRule, key: str) -> Term | None:
    """Returns the value of a field that an effect leaves out, or None if it is required."""
    if key == "who":
        actors = (name for name in ("you", "by", "player") if not language.lacking(rule, name))
        return next((Term("fact", name) for name in actors), None)
    return None if key in (*PLAYER_FIELDS, "counter") else Term("number", int(key == "count"))


def card_shapes(ruleset: Ruleset) -> Mapping[str, s.Shape]:
    """Returns the shapes of a card's keys that are in the language of rules."""
    language = ruleset.language
    effects = s.Maybe(Effects(language))
    in_play = OwnRules(ruleset, A_CARD)
    return {"only_when": When(language), "effects": effects, "while_in_play": in_play}


@cache
def gallery_of(ruleset: Ruleset) -> tuple[OwnRule, ...]:
    return OwnRules(ruleset).read(from_python(ruleset.rulebook.gallery), "gallery", Names())


def _items(node: Node | None, key: str) -> tuple[Node, ...]:
    if isinstance(node, List):
        refuse_too_many(key, len(node.items), node.line)
    return () if node is None else items_in(node, key)
