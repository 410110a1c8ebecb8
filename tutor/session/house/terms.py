"""The choices at one place in a rule's formulas, and what each choice puts there.

A choice is a `Term`. One that needs more, such as a sum or "a player's role", has no parts yet.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from msgspec.structs import replace as with_fields

from tutor.engine.own.language import Language, Sort
from tutor.engine.own.phrases import TOTALS, VARIABLES
from tutor.engine.own.rule import (
    ARITHMETIC,
    BY,
    COMPARISONS,
    COUNTED,
    COUNTER,
    GROUPS,
    ON_PLAY,
    PLAYER,
    YOU,
    OwnRule,
    Term,
    formula,
)

A_NUMBER, A_NAME, A_LABEL = Term("number", 0), Term("name"), Term("label")
A_COUNTER = Term("holding", COUNTER)
# The conditions that are made of others. A `none` is `not any`.
COMPOUNDS = ("or", "and", "not", "all", "any", "none")


def number(value: int) -> Term:
    return Term("number", value)


def compound_of(condition: Term) -> str:
    """Returns which of COMPOUNDS it is, or nothing for a condition that fits on one line."""
    if condition.is_a("not"):
        denied = condition.parts[0]
        is_simple = denied.kind != "formula" or denied.is_a("exists")
        return "" if is_simple else "none" if denied.is_a("any") else "not"
    return condition.value if condition.is_a(*COMPOUNDS) else ""


@dataclass(frozen=True)
class Scope:
    """A place in a rule."""

    language: Language
    rule: OwnRule
    depth: int = 0  # in functions over players

    @property
    def inner(self) -> "Scope":
        return replace(self, depth=self.depth + 1)

    @property
    def can_go_deeper(self) -> bool:
        return self.depth < len(VARIABLES)

    def can_read(self, whole: Term) -> bool:
        read = (term for term in whole.walk() if term.kind in ("fact", "holding"))
        lacking, rule = self.language.lacking, self.rule
        return not any(lacking(rule, term.value, held=term.kind == "holding") for term in read)

    def facts(self, sort: Sort | None = None) -> list[Term]:
        """Returns the facts here: those of the rule's own move, the common ones, and the rest."""
        known, triggers = self.language.facts, self.language.triggers_of(self.rule).values()
        given = {name for one in triggers for name in one.facts} - {"by"}
        left_out = {*GROUPS, *(() if self.depth else ("p",))}
        if self.rule.on == (ON_PLAY,) or self.rule.kind == "set":
            left_out.add("by")  # it is `you`, or `player`
        for trigger in triggers:  # a move's field that has a fact of its own
            named = {field for name, field in trigger.facts.items() if not known[name].derived}
            left_out |= {
                n for n, field in trigger.facts.items() if known[n].derived and field in named
            }

        def rank(name: str) -> tuple[bool, ...]:
            return name != "p", known[name].derived, not self._is_common(name), name not in given

        names = sorted((name for name in known if name not in left_out), key=rank)
        terms = [Term("fact", name) for name in names if sort in (None, known[name].sort)]
        return list(filter(self.can_read, terms))

    def choices(self, sort: Sort | None = None) -> list[Term]:
        """Returns what can stand here, commonest first. With no `sort`, it starts a condition."""
        facts = self.facts(sort)
        common = [fact for fact in facts if self._is_common(fact.value)]
        if sort == "player" and YOU in common:
            common.insert(0, YOU)
        scores = list(self._scores()) if sort in (None, "number") else []
        counted = [score for score in scores if score.parts == (COUNTED,)]
        holdings = [*(Term("holding", name) for name in self.language.holdings), A_COUNTER]
        held = [one for one in holdings if sort in (None, self.language.sort_of(one))]
        found = [*counted, *common, *scores, *filter(self.can_read, held), *facts]
        if sort in (None, "number"):
            over_players = ("count", *TOTALS) if self.can_go_deeper else ()
            found += [formula(operator) for operator in (*ARITHMETIC, *over_players)]
        first = {"number": [A_NUMBER], "label": [A_LABEL]}.get(sort or "", [])
        last = [A_NAME] if sort == "player" and not self.rule.card else []
        return list(dict.fromkeys([*first, *found, *last]))

    def comparable(self, left: Term) -> list[Term]:
        sort = self.language.sort_of(left)
        if sort == "label":  # a role is no card's name
            alike = (c for c in self.choices(sort) if (c.value == "role") == (left.value == "role"))
            return list(dict.fromkeys([A_LABEL, *(other for other in alike if other != left)]))
        if sort != "word":
            return [other for other in self.choices(sort) if other != left]
        words = self.language.facts[left.value].values if left.kind == "fact" else {}
        return [Term("word", word) for word in words]

    def as_chosen(self, term: Term, choices: list[Term]) -> Term:
        """Returns the choice that stands for this term. Its other parts are asked for apart."""
        if term in choices:
            return term
        if term.kind == "holding" and term.value.startswith(COUNTER):
            return A_COUNTER
        entered = {"number": A_NUMBER, "name": A_NAME, "label": A_LABEL}
        return entered.get(term.kind) or with_fields(term, parts=())

    def chosen(self, choice: Term, old: Term) -> Term:
        """Returns what a choice puts in place of `old`, of which it keeps what it can."""
        was_a_number = self.language.sort_of(old) == "number"
        if choice == A_NUMBER:
            return number(1)
        if choice.parts or choice.kind not in ("holding", "formula"):
            return choice
        if choice.kind == "holding":
            whose = old.parts if old.kind == "holding" else (self._likeliest_player(),)
            return with_fields(choice, parts=whose)
        if choice.is_a(*ARITHMETIC):
            first = old if was_a_number else self.facts("number")[0]
            return formula(choice.value, first, number(2 if choice.is_a("*", "/") else 1))
        if choice.is_a("count"):
            return formula("count", self.inner.new_condition())
        if old.is_a(*TOTALS):
            return with_fields(old, value=choice.value)
        score = next(self.inner._scores(), Term("holding", "seat", (COUNTED,)))
        return formula(choice.value, score)

    def new_condition(self, left: Term | None = None) -> Term:
        left = left or self.choices()[0]
        sort = self.language.sort_of(left)
        if sort == "truth":
            return left
        if sort == "number":
            return formula(">", left, number(1))
        right = next(iter(self.comparable(left)), left)
        return formula("=", left, self.chosen(right, left))

    def with_left(self, condition: Term, left: Term) -> Term:
        """Returns a one-line condition about something else, but otherwise alike if it can be."""
        sort = self.language.sort_of(left)
        if condition.is_a(*COMPARISONS) and sort not in ("word", "truth"):
            right = condition.parts[1]
            if self.language.sort_of(right) == sort and right != left:
                return formula(condition.value, left, right)
        return self.new_condition(left)

    def as_compound(self, condition: Term, compound: str) -> Term:
        """Returns the condition made into one of COMPOUNDS, or with "" its first part alone."""
        was = compound_of(condition)
        whole = condition.parts[0] if was == "none" else condition
        over_players = was in ("all", "any", "none")
        if not compound:
            return self.new_condition() if over_players else condition.parts[0]
        if compound == "not":
            return condition.parts[0] if condition.is_a("not") else formula("not", condition)
        if compound in ("and", "or"):
            parts = condition.parts if was in ("and", "or") else (condition, self.new_condition())
            return formula(compound, *parts)
        parts = whole.parts if over_players else (self.inner.new_condition(),)
        made = formula("all" if compound == "all" else "any", *parts)
        return formula("not", made) if compound == "none" else made

    def new_filter(self) -> Term:
        """Returns a first condition on which players count: all but one."""
        others = [one for one in self.choices("player") if one != COUNTED and one.kind == "fact"]
        return formula("!=", COUNTED, others[0]) if others else self.new_condition()

    def _is_common(self, name: str) -> bool:
        fact = self.language.facts[name]
        return not fact.exact or name in ("p", "you", "usual")

    def _likeliest_player(self) -> Term:
        players = self.facts("player")
        likely = (one for one in (COUNTED, PLAYER, YOU, BY) if one in players)
        return next(likely, players[0] if players else A_NAME)

    def _scores(self) -> Iterator[Term]:
        scores = [name for name, holding in self.language.holdings.items() if holding.shown_as]
        for player in self.facts("player"):
            if self._is_common(player.value):
                yield from (Term("holding", name, (player,)) for name in scores)
