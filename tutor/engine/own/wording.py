"""A rule in plain words: what the engine will do, whatever the rule's text says."""

from collections.abc import Sequence

from tutor.engine.own.language import Language
from tutor.engine.own.rule import ARITHMETIC, ON_PLAY, OwnEffect, OwnRule, Term
from tutor.engine.words import capital, counted, fill, isolated, listed

OPERATORS = {
    "=": "is",
    "!=": "is not",
    ">": "is more than",
    ">=": "is at least",
    "<": "is less than",
    "<=": "is at most",
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
}
_FORMULAS = {
    "not": "it is not true that {0}",
    "exists": "there is such a thing as {0}",
    "min": "the smaller of {0} and {1}",
    "max": "the larger of {0} and {1}",
    "any": "for at least one player{among}, {0}",
    "all": "for every player{among}, {0}",
    "count": "the number of players{among} for whom {0}",
    "sum": "the total, over all players{among}, of {0}",
    "most": "the highest, over all players{among}, of {0}",
    "fewest": "the lowest, over all players{among}, of {0}",
}
_OF_A_HOLDING = {"sum": "total", "most": "highest", "fewest": "lowest"}
_COUNTED = Term("fact", "p")


def read_back(language: Language, rule: OwnRule) -> str:
    words = _Wording(language, rule)
    when = words.conditions(rule.when)
    effects = listed([words.effect(one) for one in rule.effects])
    triggers = language.triggers_of(rule).values()
    if rule.on == (ON_PLAY,):
        only = f" It can be used only when {when}." if when else ""
        return capital(f"{effects or 'nothing happens'}.{only}")
    if rule.kind == "forbid":
        said = f"Nobody may {listed([trigger.verb for trigger in triggers], 'or')}"
    elif rule.kind == "waive":
        said = language.waivers[rule.on[0]].words
    elif rule.to:
        said = f"{language.numbers[rule.on[0]].words} is {words.term(rule.to)}"
    elif rule.kind == "call":
        only = f" It can be called only when {when}." if when else ""
        return f"When a player calls “{isolated(rule.on[0])}”, {effects}.{only}"
    else:
        after = listed([trigger.noun for trigger in triggers], "or")
        parts = [f"After {after}", "for each player" if rule.each else "", when and f"if {when}"]
        return f"{', '.join(filter(None, [*parts, effects]))}."
    return capital(f"{said} when {when}." if when else f"{said}.")


def mentioned(language: Language, rule: OwnRule) -> str:
    """Return a rule as the subject of a sentence: its card, or its text and id."""
    if rule.card:
        return f"the card “{isolated(rule.card)}”"
    return f"the house rule “{isolated(rule.text or read_back(language, rule))}” [{rule.cited}]"


def term_in_words(language: Language, rule: OwnRule, term: Term) -> str:
    return _Wording(language, rule).term(term)


class _Wording:
    def __init__(self, language: Language, rule: OwnRule) -> None:
        self._language, self._rule = language, rule

    def conditions(self, when: Sequence[Term]) -> str:
        return listed([self._operand(one) if when[1:] else self.term(one) for one in when])

    def effect(self, effect: OwnEffect) -> str:
        kind = self._language.effects[effect.do]
        said = {key: t.value if key == "counter" else self.term(t) for key, t in effect.fields}
        count = dict(effect.fields).get("count")
        if count and kind.unit:
            as_many = f"as many {kind.unit}s as {said['count']}"
            said["count"] = counted(count.value, kind.unit) if count.kind == "number" else as_many
        only = f" (if {self.conditions(effect.when)})" if effect.when else ""
        return fill(kind.words, said) + only

    def term(self, term: Term) -> str:
        match term.kind:
            case "number":
                return str(term.value)
            case "name":
                return isolated(term.value)
            case "label":
                return f"“{isolated(term.value)}”"
            case "word":
                labels = (fact.values.get(term.value) for fact in self._language.facts.values())
                return next(filter(None, labels))
            case "fact":
                return self._fact(term.value)
            case "holding":
                holding, whose = self._language.holding(term.value), self.term(term.parts[0])
                return (
                    f"{whose} {holding.words}"
                    if holding.sort == "truth"
                    else (f"{whose}'s {holding.words}")
                )
        return self._formula(term.value, term.parts)

    def _fact(self, name: str) -> str:
        usual = self._language.facts[name].words
        better = {t.words.get(name, usual) for t in self._language.triggers_of(self._rule).values()}
        return better.pop() if len(better) == 1 else usual

    def _formula(self, operator: str, parts: Sequence[Term]) -> str:
        if operator in ("and", "or"):
            return listed([self._operand(part) for part in parts], operator)
        if operator in ("+", "-", "*", "/"):
            left, right = (self._operand(part, *ARITHMETIC) for part in parts)
            return f"{left} {OPERATORS[operator]} {right}" + " (rounded down)" * (operator == "/")
        if all((part.kind, part.value) == ("holding", "role") for part in parts) and parts[1:]:
            one, other = (self.term(part.parts[0]) for part in parts)
            return f"{one} and {other} share {'a' if operator == '=' else 'no'} role"
        if operator in OPERATORS:
            return f"{self._operand(parts[0])} {OPERATORS[operator]} {self._operand(parts[1])}"
        if operator == "exists" and self._language.sort_of(parts[0]) == "player":
            return f"somebody is {self.term(parts[0])}"
        said = [self._operand(part, *ARITHMETIC) for part in parts]
        among = f" (counting those for whom {self.term(parts[1])})" if parts[1:] else ""
        if operator in _OF_A_HOLDING and parts[0].parts == (_COUNTED,):
            holding = self._language.holding(parts[0].value).words
            return f"the {_OF_A_HOLDING[operator]} {holding} among the players{among}"
        return _FORMULAS[operator].format(*said, among=among)

    def _operand(self, term: Term, *also: str) -> str:
        """In brackets, if it could otherwise be read as running on into what follows."""
        said = self.term(term)
        return f"({said})" if term.is_a("and", "or", "any", "all", *also) else said
