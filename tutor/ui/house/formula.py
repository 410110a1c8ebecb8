"""A rule's conditions and numbers as controls. Whatever a file can state is shown, and kept."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count

from tutor.draw.render import render
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.language import IS, Predicate, Sort
from tutor.engine.own.phrases import RELATIONS, SIGNS, TOTALS, VARIABLES, Phrases
from tutor.engine.own.rule import ARITHMETIC, COMPARISONS, COUNTER, YOU, OwnRule, Term, formula
from tutor.engine.words import fold
from tutor.session.house import drafting
from tutor.session.house.drafting import Part
from tutor.session.house.terms import (
    A_COUNTER,
    A_LABEL,
    A_NAME,
    A_NUMBER,
    COMPOUNDS,
    Scope,
    compound_of,
)
from tutor.ui.kit import Action, Change, Kit, Options, Widget

ANY_NUMBER = range(-MAX_COUNT, MAX_COUNT + 1)
_ENTERED = {
    A_NUMBER: "a number",
    A_NAME: "a player by name",
    A_LABEL: "a name that I type",
    A_COUNTER: "a player's counter…",
}
_SIGNS = SIGNS | {"min": "or, if it is smaller,", "max": "or, if it is larger,"}
_FORMULAS = {
    **{sign: f"… {_SIGNS[sign]} …" for sign in ARITHMETIC},
    **{name: f"the {word}, over each player {{}}, of…" for name, word in TOTALS.items()},
    "count": "the number of players {} for whom…",
    "or": "any of these is true:",
    "and": "all of these are true:",
    "not": "this is not true:",
    "all": "for every player {}:",
    "any": "for at least one player {}:",
    "none": "for no player {}:",
}


class Formulas:
    """It keeps its `rule` up to date, since typing a name causes no redraw."""

    def __init__(
        self, kit: Kit, rule: OwnRule, changed: Callable[[OwnRule], None], key: str = "part"
    ) -> None:
        self.kit, self.rule, self._changed = kit, rule, changed
        self._keys = (f"{key}-{number}" for number in count())

    def conditions(
        self, scope: Scope, terms: Sequence[Term], part: Part, first: str, joint: str = "and"
    ) -> Iterator[Widget]:
        for at, term in enumerate(terms):
            yield self._removable(scope, joint if at else first, term, (*part, at))

    def _removable(self, scope: Scope, opening: str, term: Term, part: Part) -> Widget:
        parts = [self.words(opening), *self._condition(scope, term, part)]
        # Beside its heading, if it takes several lines.
        parts.insert(2 if compound_of(term) else len(parts), self.remover("condition", part))
        return self.line(parts)

    def value(
        self,
        scope: Scope,
        label: str,
        choices: list[Term],
        term: Term,
        part: Part,
        numbers: range = ANY_NUMBER,
        change: Change | None = None,
    ) -> Iterator[Widget]:
        """`change` hears a choice, if more must follow from it than a new term at `part`."""
        if term.is_a(*ARITHMETIC):
            yield self.line(self._arithmetic(scope, label, term, part), "rt-nested")
            return
        shown = scope.as_chosen(term, choices)
        options = [(self._label(scope, one), one) for one in dict.fromkeys([*choices, shown])]
        change = change or (lambda choice: self.put(part, scope.chosen(choice, self._at(part))))
        if options[1:]:
            yield self.select(label, options, shown, change)
        if term.kind == "number":
            count = partial(self.put, (*part, "value"))
            yield self.kit.stepper(next(self._keys), "", term.value, numbers, count, whose=label)
        elif term.kind in ("name", "label"):
            asked = "The player's name" if term.kind == "name" else "The role or name"
            yield self.typed(asked, term.value, partial(self.put, (*part, "value")))
        elif shown != term and term.kind == "holding":
            yield from self._holder(scope, term, part)
        elif term.kind == "formula":
            yield self.line(self._over_players(scope, term, part), "rt-nested")

    def _condition(self, scope: Scope, term: Term, part: Part) -> Iterator[Widget]:
        compound = compound_of(term)
        if not compound:
            yield from self._comparison(scope, term, part)
            return
        options = [(self._label(scope, one), one.value) for one in self._compounds(scope)]
        options.append(("just one condition", ""))
        change = partial(self._make_compound, scope, part)
        yield self.select("What kind of condition", options, compound, change)
        if compound == "none":
            term, part = term.parts[0], (*part, "parts", 0)
        if compound in ("and", "or"):
            add = partial(self.put, (*part, "parts", len(term.parts)), scope.new_condition())
            lines = self.conditions(scope, term.parts, (*part, "parts"), "", compound)
            inside = [*lines, self.button(f"+ {compound} another…", add)]
        elif compound == "not":
            inside = list(self._condition(scope, term.parts[0], (*part, "parts", 0)))
        else:
            inside = list(self._over_players(scope, term, part))
        yield self.line(inside, "rt-nested")

    def _comparison(self, scope: Scope, term: Term, part: Part) -> Iterator[Widget]:
        sort_of = scope.language.sort_of
        left, at, how = _subject_of(term)
        if left.kind == "formula" and sort_of(left) == "truth":  # as in "(a > b) = (c > d)"
            yield self.words(Phrases(scope.language, scope.rule, scope.depth).term(term))
            return
        choices = [*scope.choices(), *self._compounds(scope)]
        choose = partial(self._choose_left, scope, part)
        yield from self.value(scope, "What is compared", choices, left, (*part, *at), change=choose)
        ways = _ways(sort_of(left), how, plural=left == YOU)
        options = [(said, way) for way, said in ways.items()]
        yield self.select("How", options, how, partial(self._choose_how, scope, part))
        if how in COMPARISONS:
            other = 1 - int(at[1])
            right = term.parts[other]
            if right.kind == "formula" and sort_of(right) == "truth":
                yield self.line(self._condition(scope, right, (*part, "parts", other)), "rt-nested")
            else:
                others = scope.comparable(left)
                yield from self.value(scope, "With what", others, right, (*part, "parts", other))

    def _holder(self, scope: Scope, term: Term, part: Part) -> Iterator[Widget]:
        if term.value.startswith(COUNTER):

            def name(text: str) -> None:
                self.put((*part, "value"), COUNTER + fold(text))

            yield self.typed("The counter's name", term.value.removeprefix(COUNTER), name)
        player = self.value(
            scope, "Whose", scope.choices("player"), term.parts[0], (*part, "parts", 0)
        )
        whose = "who:" if scope.language.sort_of(term) == "truth" else "whose:"
        yield self.line([self.words(whose), *player], "")

    def _arithmetic(self, scope: Scope, label: str, term: Term, part: Part) -> Iterator[Widget]:
        def change(sign: str) -> None:
            now = self._at(part)
            if sign == "more":
                self.put(part, scope.chosen(formula("+"), now))
            else:
                self.put(part, formula(sign, *now.parts) if sign else now.parts[0])

        signs = [(_SIGNS[sign], sign) for sign in ARITHMETIC]
        signs += [("(leave out the rest)", ""), ("(go on from the result)", "more")]
        (left, right), choices = term.parts, scope.choices("number")
        yield from self.value(scope, label, choices, left, (*part, "parts", 0))
        yield self.select("The arithmetic", signs, term.value, change)
        yield from self.value(scope, "The second number", choices, right, (*part, "parts", 1))

    def _over_players(self, scope: Scope, term: Term, part: Part) -> Iterator[Widget]:
        inner, (body, *only), part = scope.inner, term.parts, (*part, "parts")
        if term.is_a(*TOTALS):
            yield from self.value(inner, "Of what", inner.choices("number"), body, (*part, 0))
        else:
            yield from self._condition(inner, body, (*part, 0))
        if only:
            yield self._removable(inner, "counting only those for whom", only[0], (*part, 1))
        else:
            add = partial(self.put, (*part, 1), inner.new_filter())
            yield self.button("+ only some players…", add)

    def _compounds(self, scope: Scope) -> list[Term]:
        return [formula(name) for name in (COMPOUNDS if scope.can_go_deeper else COMPOUNDS[:3])]

    def _label(self, scope: Scope, choice: Term) -> str:
        if choice in _ENTERED:
            return _ENTERED[choice]
        if choice.kind == "formula":
            return _FORMULAS[choice.value].format(VARIABLES[scope.depth > 0])
        if choice.kind == "holding" and not choice.parts:
            holding = scope.language.holding(choice.value)
            is_a_truth = holding.sort == "truth"
            if is_a_truth:
                return f"a player {Predicate(holding.verb, holding.words).said()}…"
            return f"a player's {holding.words}…"
        return Phrases(scope.language, scope.rule, scope.depth).term(choice)

    def _choose_left(self, scope: Scope, part: Part, choice: Term) -> None:
        if choice.is_a(*COMPOUNDS):
            self._make_compound(scope, part, choice.value)
        else:
            condition = self._at(part)
            left = scope.chosen(choice, _subject_of(condition)[0])
            self.put(part, scope.with_left(condition, left))

    def _choose_how(self, scope: Scope, part: Part, how: str) -> None:
        term = self._at(part)
        left = _subject_of(term)[0]
        if how in COMPARISONS:
            parts = term.parts if term.is_a(*COMPARISONS) else scope.new_condition(left).parts
            left = formula(how, *parts)
        else:
            for operator in reversed(how.split()):
                left = formula(operator, left)
        self.put(part, left)

    def _make_compound(self, scope: Scope, part: Part, compound: str) -> None:
        old = self._at(part)
        new = scope.as_compound(old, compound)
        self.put(part, new)
        if compound_of(old) and len([*new.walk()]) < len([*old.walk()]) - 1:
            self.kit.wiped = "The rest of that condition was removed."

    def _at(self, part: Part) -> Term:
        """Returns the term that is there now, with whatever has been typed since the draw."""
        found: Term = drafting.part_of(self.rule, part)
        return found

    def select(self, label: str, options: Options, value: object, change: Change) -> Widget:
        return self.kit.select(next(self._keys), label, options, value, change)

    def typed(self, label: str, value: str, change: Change) -> Widget:
        key = next(self._keys)
        return self.kit.text(key, label, value, change, submit=lambda: None, placeholder=label)

    def words(self, words: str) -> Widget:
        return self.kit.html(next(self._keys), render("ui/house/words.html", words=words))

    def button(self, label: str, action: Action) -> Widget:
        return self.kit.button(next(self._keys), label, action, "rt-bare")

    def remover(self, what: str, part: Part) -> Widget:
        taps = {"remove": self.kit.wiping(partial(self.put, part, None))}
        text = render("ui/house/remove.html", what=what)
        return self.kit.html(next(self._keys), text, taps=taps)

    def line(self, parts: Iterable[Widget | None], style: str = "rt-clause") -> Widget:
        return self.kit.box(next(self._keys), parts, f"rt-sentence {style}")

    def put(self, part: Part, value: object) -> None:
        self.keep(drafting.with_part(self.rule, part, value))

    def keep(self, rule: OwnRule) -> None:
        self.rule = rule
        self._changed(rule)


def _subject_of(condition: Term) -> tuple[Term, Part, str]:
    """For a one-line condition: what it is about, the way there, and what it asks of that."""
    if condition.is_a(*COMPARISONS):
        side = int(condition.parts[0].kind in ("word", "label"))  # as in "child = by.role"
        return condition.parts[side], ("parts", side), condition.value
    operators = []
    while condition.is_a("not", "exists") and "exists" not in operators:
        operators.append(condition.value)
        condition = condition.parts[0]
    return condition, ("parts", 0) * len(operators), " ".join(operators)


def _ways(sort: Sort, how: str, *, plural: bool) -> dict[str, str]:
    """The ways to test a value of this sort, each in words. `how` is the present one."""

    def said(rest: str, *, denied: bool = False) -> str:
        return Predicate(IS, rest).said(plural=plural, denied=denied).strip()

    ways = {"=": said(""), "!=": said("", denied=True)}
    if sort == "number":
        ways |= {sign: said(relation) for sign, relation in RELATIONS.items()}
    if sort == "truth" and how not in ways:
        ways = {"": "yes", "not": "no"}
    if sort == "player":
        ways |= {"exists": said("somebody"), "not exists": said("nobody")}
    elif sort == "label" or "exists" in how:
        ways |= {"exists": said("there"), "not exists": said("there", denied=True)}
    return ways
