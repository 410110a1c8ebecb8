"""A formula in plain words. Brackets stand wherever a phrase could be read in two ways."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.engine.own.language import TIMES, Language
from tutor.engine.own.rule import (
    ARITHMETIC,
    BY,
    COMPARISONS,
    COUNTED,
    ON_PLAY,
    OTHERS,
    OVER_PLAYERS,
    TARGET,
    YOU,
    OwnRule,
    Term,
)
from tutor.engine.words import counted, isolated, listed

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
VARIABLES = "XY"  # the player whom a function is going over, and the one in a function inside it
TOTALS = {"sum": "total", "most": "highest", "fewest": "lowest"}

_CONSTANTS = ("number", "word", "label")
_MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
_AMOUNTS = {"=": "exactly", ">": "more than", ">=": "at least", "<": "fewer than", "<=": "at most"}
_THAN = {
    "=": "exactly as many {} as",
    ">": "more {} than",
    ">=": "at least as many {} as",
    "<": "fewer {} than",
    "<=": "no more {} than",
}
_PLURAL = {"is": "are", "has": "have", "was": "were", "does": "do"}
_OWNS = re.compile(r"has (?=(?:an?|the|exactly)\b|“)")  # and not as in "has moved"
_VERB = re.compile(r"\b(?:is|has|was|could)\b")


@dataclass(frozen=True)
class _Clause:
    subject: Term
    does: str  # in the third person singular
    denied: bool = False

    def predicate(self, *, plural: bool = False) -> str:
        does = _denial(self.does) if self.denied else self.does
        return plural_verb(does) if plural else does


def plural_verb(does: str) -> str:
    """Returns "have moved" for "has moved". It is also the form that follows "you"."""
    verb, space, rest = does.partition(" ")
    return _PLURAL.get(verb, re.sub(r"(?<=ch)es$|s$", "", verb)) + space + rest


@dataclass(frozen=True)
class Phrases:
    """Words the terms of one rule."""

    language: Language
    rule: OwnRule
    depth: int = 0  # in functions over players
    chosen: str = ""  # words for the target, where it is mentioned only once
    they: bool = False  # the acting player is the only one mentioned

    def all_of(self, when: Sequence[Term]) -> str:
        return self._joined("and", when) if when[1:] else "".join(map(self.term, when))

    def term(self, term: Term) -> str:
        if self.language.sort_of(term) == "truth":
            return self._condition(term)
        match term.kind:
            case "number":
                return str(term.value)
            case "name":
                return isolated(term.value)
            case "label":
                return f"“{isolated(term.value)}”"
            case "word":
                labels = (fact.values.get(term.value) for fact in self.language.facts.values())
                return next(filter(None, labels))
            case "fact":
                return self._fact(term)
            case "holding":
                return self.owned(term.parts[0], self.language.holding(term.value).words)
        return self._over_players(term) if term.is_a(*OVER_PLAYERS) else self._arithmetic(term)

    def is_you(self, term: Term) -> bool:
        return term == YOU or (term == BY and self.rule.on == (ON_PLAY,))

    def owned(self, owner: Term, what: str) -> str:
        if self.is_you(owner):
            return f"your {what}"
        if self.they and owner == BY:
            return f"their {what}"
        whose = self.term(owner)
        is_long = whose.count(" ") > 2 and owner.kind != "name"
        return f"the {what} of {whose}" if is_long else f"{whose}'s {what}"

    def unit(self, term: Term) -> tuple[str, str] | None:
        """For a number of things that a player has: what they are, and where."""
        unit = self.language.holding(term.value).unit if term.kind == "holding" else ""
        noun, space, where = unit.partition(" ")
        return (noun, space + where) if unit else None

    def those_who(self, player: Term, when: Sequence[Term], *, plural: bool = False) -> str | None:
        """Returns words such as " who has no points", if all of `when` is about this player."""
        clauses = self._clauses_about(player, when)
        if clauses is None:
            return None
        others = [one for one in clauses if one.denied and one.does in self._identities(when)]
        rest = [one.predicate(plural=plural) for one in clauses if one not in others]
        but = listed([one.does.removeprefix("is ") for one in others])
        return (f" other than {but}" if but else "") + (f" who {listed(rest)}" if rest else "")

    def _identities(self, when: Sequence[Term]) -> list[str]:
        sides = (part for one in _flat(when) if one.is_a("!=") for part in one.parts)
        return [f"is {self.term(one)}" for one in sides if self.language.sort_of(one) == "player"]

    def _fact(self, fact: Term) -> str:
        if fact == COUNTED:
            return VARIABLES[self.depth > 1]
        if self.is_you(fact):
            return "you"
        if self.they and fact.value in TIMES:
            return self.term(Term("holding", fact.value, (BY,)))
        if self.they and fact == BY:
            return "they"
        if fact == OTHERS:
            actor = YOU if self.rule.card else BY
            return f"each player other than {self._fact(actor)}"
        if fact == TARGET and self.chosen:
            return self.chosen
        usual = self.language.facts[fact.value].words
        triggers = self.language.triggers_of(self.rule).values()
        better = {trigger.words.get(fact.value, usual) for trigger in triggers}
        return better.pop() if len(better) == 1 else usual

    def _arithmetic(self, term: Term) -> str:
        sign, (left, right) = term.value, term.parts
        if sign in ("min", "max"):
            one, other = (self._operand(part, *ARITHMETIC) for part in term.parts)
            return f"{one} or {other}, whichever is {'smaller' if sign == 'min' else 'larger'}"
        if sign == "+" and left.is_a(*OVER_PLAYERS) and right.kind != "formula":
            left, right = right, left  # so that the long side ends the phrase
        is_a_sum = sign == left.value == "+" and not left.parts[1].is_a(*OVER_PLAYERS)
        one = self.term(left) if is_a_sum else self._operand(left, *ARITHMETIC, *OVER_PLAYERS)
        said = f"{one} {OPERATORS[sign]} {self._operand(right, *ARITHMETIC)}"
        return f"{said} (rounded down)" if sign == "/" else said

    def _over_players(self, term: Term) -> str:
        inner, (body, *only) = replace(self, depth=self.depth + 1), term.parts
        variable = inner.term(COUNTED)
        if term.is_a("count"):
            if (who := inner.those_who(COUNTED, [*only, body], plural=True)) is not None:
                return f"the number of players{who}"
            return f"the number of players {variable} for whom ({inner.all_of([*only, body])})"
        who = inner.those_who(COUNTED, only, plural=True)
        if who is not None and body.kind == "holding" and body.parts == (COUNTED,):
            what = self.language.holding(body.value).words
            return f"the {TOTALS[term.value]} {what} among {'the' if who else 'all'} players{who}"
        among = f" for whom ({inner.all_of(only)})" if only else ""
        return (
            f"the {TOTALS[term.value]} of ({inner.term(body)}) over all players {variable}{among}"
        )

    def _condition(self, term: Term) -> str:
        if clause := self._clause(term):
            plural = self.is_you(clause.subject) or (self.they and clause.subject == BY)
            return (
                f"{self._operand(clause.subject, 'min', 'max')} {clause.predicate(plural=plural)}"
            )
        if term.is_a("and", "or"):
            return self._joined(term.value, term.parts)
        if term.is_a("any", "all"):
            return self._quantified(term) or self._for_players(term)
        if not term.is_a("not"):
            return self._statement(term)
        (denied,) = term.parts
        if denied.is_a("any") and (said := self._quantified(denied, nobody=True)):
            return said
        is_plain = denied.kind == "fact" or denied.is_a("exists")
        if is_plain and (said := _denial(self._statement(denied))):
            return said
        return f"it is not true that ({self.term(denied)})"

    def _statement(self, term: Term) -> str:
        """For a fact that is true or false, or for `exists`."""
        if term.kind == "fact":
            said = self._fact(term)
            return f"{said} is true" if self.language.facts[term.value].derived else said
        (thing,) = term.parts
        if thing.kind == "fact" and (present := self.language.facts[thing.value].present):
            return present
        said = self._operand(thing, *ARITHMETIC, *OVER_PLAYERS)
        if thing.kind == "fact" and said.startswith("the "):
            return f"there is {'an' if said[4] in 'AEIOUaeiou' else 'a'} {said[4:]}"
        return f"{said} is in the game" if thing.kind == "name" else f"{said} is known"

    def _joined(self, joint: str, parts: Sequence[Term]) -> str:
        one, other = self._clause(parts[0]), self._clause(parts[-1])
        if (
            joint == "and"
            and len(parts) == 2
            and one
            and other
            and replace(one, subject=other.subject) == other
        ):
            subjects = [one.subject, other.subject]
            if all(self.language.sort_of(s) == "player" for s in subjects) and not one.denied:
                both = listed([self.term(subject) for subject in subjects])
                return f"both {both} {one.predicate(plural=True)}"
        said = []
        for part in parts:
            runs_on = part.is_a("any", "all") and not self._quantified(part)
            words = self.term(part)
            is_a_list = part.is_a("and", "or") and not words.startswith("both ")
            said.append(f"({words})" if runs_on or is_a_list else words)
        return f"{', '.join(said[:-1])}{',' if said[2:] else ''} {joint} {said[-1]}"

    def _quantified(self, term: Term, *, nobody: bool = False) -> str | None:
        """Returns words such as "every player has moved", if they need no variable."""
        inner, (body, *only) = replace(self, depth=self.depth + 1), term.parts
        who, clauses = inner.those_who(COUNTED, only), inner._clauses_about(COUNTED, [body])
        if who is None or clauses is None:
            return None
        subject = "no" if nobody else "every" if term.is_a("all") else "at least one"
        if term.is_a("all") and any(clause.denied for clause in clauses):
            if clauses[1:]:
                return None
            subject, clauses = "no", [replace(clauses[0], denied=False)]
        does = listed([clause.predicate() for clause in clauses])
        return f"{subject} player{who} {'both ' if len(clauses) == 2 else ''}{does}"

    def _for_players(self, term: Term) -> str:
        inner, (body, *only) = replace(self, depth=self.depth + 1), term.parts
        who = inner.those_who(COUNTED, only)
        who = f" for whom ({inner.all_of(only)})" if who is None else who
        which = "every" if term.is_a("all") else "at least one"
        return f"for {which} player {inner.term(COUNTED)}{who}, {inner._operand(body, 'and', 'or')}"

    def _clauses_about(self, player: Term, when: Sequence[Term]) -> list[_Clause] | None:
        clauses = []
        for term in _flat(when):
            clause = self._clause(term, about=player)
            if not clause or clause.subject != player or list(term.walk()).count(player) > 1:
                return None
            clauses.append(clause)
        return clauses

    def _clause(self, term: Term, about: Term = YOU) -> _Clause | None:
        """A comparison is turned round if that makes it a clause `about` this player."""
        if term.kind == "holding":
            return _Clause(term.parts[0], self.language.holding(term.value).words)
        if term.is_a("exists") and (held := term.parts[0]).kind == "holding":
            holding = self.language.holding(held.value)
            return _Clause(held.parts[0], holding.present or f"has a {holding.words}")
        if term.is_a("not") and (term.parts[0].kind == "holding" or term.parts[0].is_a("exists")):
            clause = self._clause(term.parts[0])
            return clause and replace(clause, denied=True)
        if not term.is_a(*COMPARISONS):
            return None
        left, right = term.parts
        clause = self._compared(term.value, left, right)
        if clause.subject != about and (about in right.walk() or left.kind in _CONSTANTS):
            turned = self._compared(_MIRRORED[term.value], right, left)
            if turned.subject == about or left.kind in _CONSTANTS:
                return turned
        return clause

    def _compared(self, sign: str, left: Term, right: Term) -> _Clause:
        if sign == "!=":
            clause = self._compared("=", left, right)
            if right != Term("number", 0) or clause.subject == left:
                return replace(clause, denied=True)
            sign = ">"  # nobody has fewer than none
        if left.kind == "fact" and left.value in TIMES:
            left = Term("holding", left.value, (BY,))
        if left.kind == "holding" and (does := self._has(sign, left, right)):
            return does
        if right.kind == "word" and left.kind == "fact":
            return _Clause(left, f"is {self.language.facts[left.value].values[right.value]}")
        is_a_truth = self.language.sort_of(left) == "truth"
        if is_a_truth:
            return _Clause(left, f"is true exactly when ({self.term(right)})")
        return _Clause(left, f"{OPERATORS[sign]} {self._operand(right, 'min', 'max')}")

    def _has(self, sign: str, held: Term, other: Term) -> _Clause | None:
        """For a comparison that can be said of the player, as in "has at least 2 points"."""
        (player,), is_alike = held.parts, (other.kind, other.value) == ("holding", held.value)
        if held.value == "role" and other.kind == "label":
            return _Clause(player, f"has the role {self.term(other)}")
        if held.value == "role" and is_alike:
            return _Clause(player, f"has a role in common with {self.term(other.parts[0])}")
        number = other.value if other.kind == "number" else None
        if (sign, number) == (">", 0):
            sign, number = ">=", 1
        if held.value in TIMES and number is not None:
            earlier = f"earlier this {held.value.rpartition('_')[2]}"
            if (sign, number) in (("=", 0), (">=", 1)):
                return _Clause(player, f"has done so {earlier}", denied=number == 0)
            times = f"{_AMOUNTS[sign]} {counted(number, 'time')}"
            return _Clause(player, f"has done so {times} {earlier}")
        if not (unit := self.unit(held)):
            return None
        noun, where = unit
        plural = noun if noun.endswith("”") else f"{noun}s"
        if number is not None:
            amount = "no" if (sign, number) == ("=", 0) else f"{_AMOUNTS[sign]} {number}"
            return _Clause(player, f"has {amount} {noun if number == 1 else plural}{where}")
        if is_alike:
            than = _THAN[sign].format(plural + where)
            return _Clause(player, f"has {than} {self.term(other.parts[0])}")
        return None

    def _operand(self, term: Term, *bracketed: str) -> str:
        said = self.term(term)
        is_a_clause = self.language.sort_of(term) == "truth" and "and" not in bracketed
        return f"({said})" if term.is_a(*bracketed) or is_a_clause else said


def _flat(when: Sequence[Term]) -> list[Term]:
    return [part for term in when for part in (_flat(term.parts) if term.is_a("and") else [term])]


def _denial(said: str) -> str:
    """Returns the opposite of a statement or a predicate, or nothing if it has no usual verb."""
    if _OWNS.match(said):
        return f"does not have {said[4:]}"
    denied, changes = re.subn(r"^(there is )?an? ", r"\1no ", said)
    if not changes:
        denied, changes = _VERB.subn(r"\g<0> not", said, count=1)
    return denied if changes else ""
