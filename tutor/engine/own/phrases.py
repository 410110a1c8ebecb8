"""A formula in plain words. Brackets stand wherever a phrase could be read in two ways."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.engine.own.language import HAS, HAS_DONE, IS, TIMES, Language, Predicate, Unit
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

RELATIONS = {"=": "", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least "}
SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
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


@dataclass(frozen=True)
class _Clause:
    subject: Term
    does: Predicate
    denied: bool = False
    same_as: Term | None = None  # the player whom it says that the subject is

    def predicate(self, *, plural: bool = False) -> str:
        return self.does.said(plural=plural, denied=self.denied)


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
        is_long = len(whose.split()) > 3 and owner.kind != "name"
        return f"the {what} of {whose}" if is_long else f"{whose}'s {what}"

    def unit(self, term: Term) -> Unit | None:
        """For a number of things that a player has."""
        return self.language.holding(term.value).unit if term.kind == "holding" else None

    def those_who(self, player: Term, when: Sequence[Term], *, plural: bool = False) -> str | None:
        """Returns words such as " who has no points", if all of `when` is about this player."""
        clauses = self._clauses_about(player, when)
        if clauses is None:
            return None
        others = [one for one in clauses if one.denied and one.same_as]
        rest = [one.predicate(plural=plural) for one in clauses if one not in others]
        but = listed([self.term(one.same_as) for one in others if one.same_as])
        return (f" other than {but}" if but else "") + (f" who {listed(rest)}" if rest else "")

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
        said = f"{one} {SIGNS[sign]} {self._operand(right, *ARITHMETIC)}"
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
            plural = self._is_plural(clause.subject)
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
        if denied.kind == "fact" or denied.is_a("exists"):
            return self._statement(denied, denied=True)
        return f"it is not true that ({self.term(denied)})"

    def _statement(self, term: Term, *, denied: bool = False) -> str:
        """For a fact that is true or false, or for `exists`."""
        if term.kind == "fact":
            fact = self.language.facts[term.value]
            if fact.derived:
                return f"{fact.words} {Predicate(IS, 'true').said(denied=denied)}"
            return fact.absent if denied else fact.words
        (thing,) = term.parts
        if thing.kind == "fact" and (fact := self.language.facts[thing.value]).present:
            return fact.absent if denied else fact.present
        exists = Predicate(IS, "in the game" if thing.kind == "name" else "known")
        said = self._operand(thing, *ARITHMETIC, *OVER_PLAYERS)
        return f"{said} {exists.said(plural=self._is_plural(thing), denied=denied)}"

    def _is_plural(self, subject: Term) -> bool:
        return self.is_you(subject) or (self.they and subject == BY)

    def _both(self, joint: str, parts: Sequence[Term]) -> str | None:
        """Returns words such as "both Ana and Ben have moved", if the parts say one thing."""
        one, other = self._clause(parts[0]), self._clause(parts[-1])
        if joint != "and" or len(parts) != 2 or not one or not other or one.denied:
            return None
        subjects = [one.subject, other.subject]
        are_players = all(self.language.sort_of(subject) == "player" for subject in subjects)
        if not are_players or replace(one, subject=other.subject) != other:
            return None
        return f"both {listed([self.term(s) for s in subjects])} {one.predicate(plural=True)}"

    def _joined(self, joint: str, parts: Sequence[Term]) -> str:
        if both := self._both(joint, parts):
            return both
        said = []
        for part in parts:
            runs_on = part.is_a("any", "all") and not self._quantified(part)
            words = self.term(part)
            is_a_list = part.is_a("and", "or") and not self._both(part.value, part.parts)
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
            holding = self.language.holding(term.value)
            return _Clause(term.parts[0], Predicate(holding.verb, holding.words))
        if term.is_a("exists") and (held := term.parts[0]).kind == "holding":
            holding = self.language.holding(held.value)
            return _Clause(held.parts[0], holding.present or Predicate(HAS, f"a {holding.words}"))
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
            return _Clause(left, Predicate(IS, self.language.facts[left.value].values[right.value]))
        sort = self.language.sort_of(left)
        if sort == "truth":
            return _Clause(left, Predicate(IS, f"true exactly when ({self.term(right)})"))
        relation = Predicate(IS, RELATIONS[sign] + self._operand(right, "min", "max"))
        return _Clause(left, relation, same_as=right if sort == "player" else None)

    def _has(self, sign: str, held: Term, other: Term) -> _Clause | None:
        """For a comparison that can be said of the player, as in "has at least 2 points"."""
        (player,), is_alike = held.parts, (other.kind, other.value) == ("holding", held.value)
        if held.value == "role" and other.kind == "label":
            return _Clause(player, Predicate(HAS, f"the role {self.term(other)}"))
        if held.value == "role" and is_alike:
            shared = f"a role in common with {self.term(other.parts[0])}"
            return _Clause(player, Predicate(HAS, shared))
        number = other.value if other.kind == "number" else None
        if (sign, number) == (">", 0):
            sign, number = ">=", 1
        if held.value in TIMES and number is not None:
            earlier = "earlier this round" if held.value == TIMES[0] else "earlier this game"
            if (sign, number) in (("=", 0), (">=", 1)):
                return _Clause(
                    player, Predicate(HAS_DONE, f"done so {earlier}"), denied=number == 0
                )
            times = f"{_AMOUNTS[sign]} {counted(number, 'time')}"
            return _Clause(player, Predicate(HAS_DONE, f"done so {times} {earlier}"))
        if not (unit := self.unit(held)):
            return None
        if number is not None:
            amount = "no" if (sign, number) == ("=", 0) else f"{_AMOUNTS[sign]} {number}"
            noun = unit.one if number == 1 else unit.many
            return _Clause(player, Predicate(HAS, f"{amount} {noun}{unit.where}"))
        if is_alike:
            than = _THAN[sign].format(unit.many + unit.where)
            return _Clause(player, Predicate(HAS, f"{than} {self.term(other.parts[0])}"))
        return None

    def _operand(self, term: Term, *bracketed: str) -> str:
        said = self.term(term)
        is_a_clause = self.language.sort_of(term) == "truth" and "and" not in bracketed
        return f"({said})" if term.is_a(*bracketed) or is_a_clause else said


def _flat(when: Sequence[Term]) -> list[Term]:
    return [part for term in when for part in (_flat(term.parts) if term.is_a("and") else [term])]
