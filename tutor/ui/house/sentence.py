"""A house rule, or one of a card's, as a sentence in which each choice is a control."""

from collections.abc import Callable, Iterator
from functools import partial

from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.language import Language
from tutor.engine.own.rule import (
    BY,
    EVERYONE,
    MOST_COMPARISONS,
    MOST_EFFECTS,
    ON_PLAY,
    OTHERS,
    OwnRule,
    Term,
)
from tutor.engine.words import capital, fold
from tutor.files.own_rules import PLAYER_FIELDS
from tutor.session.house import drafting
from tutor.session.house.drafting import Part
from tutor.session.house.terms import A_NUMBER, Scope
from tutor.ui.house.formula import ANY_NUMBER, Formulas
from tutor.ui.kit import Kit, Widget

FROM_NOTHING = {
    "forbid": "Nobody may…",
    "waive": "A player may, despite the book…",
    "set": "One of the game's numbers is…",
    "after": "After something happens…",
    "call": "A button, for a vote or for what only people can see…",
}
_OPENINGS = {"forbid": "Nobody may", "after": "After", "call": "When a player taps"}
_FIELDS = {"who": "Who", "from": "From whom", "with": "With whom", "count": "How many"}
_OFFERS = [
    ("which only reports what happened", ""),
    ("which players may choose", "may"),
    ("which players are asked to use", "must"),
]


class Sentence(Formulas):
    def __init__(
        self,
        kit: Kit,
        language: Language,
        rule: OwnRule,
        changed: Callable[[OwnRule], None],
        key: str = "part",
    ) -> None:
        super().__init__(kit, rule, changed, key)
        self.language, self.scope = language, Scope(language, rule)

    def draw(self) -> Iterator[Widget]:
        rule = self.rule
        if rule.on == (ON_PLAY,):
            yield from self._effects("")
            if rule.effects or rule.when:
                yield from self._when("only when")
            return
        yield self.line(self._opening())
        if not rule.sets_the_table_size:
            yield from self._when("if" if rule.effects else "when")
        if rule.effects:
            yield from self._effects("then")

    def _opening(self) -> Iterator[Widget]:
        rule = self.rule
        yield self.words(_OPENINGS.get(rule.kind, ""))
        if rule.kind == "call":
            yield self.typed("The button's label", rule.on[0], partial(self.put, ("on", 0)))
            yield self.select(
                "How it is offered", _OFFERS, rule.offer, partial(self.put, ("offer",))
            )
            return
        known = drafting.subjects(self.language, rule)
        spare = [word for word in known if word not in rule.on]
        for at, word in enumerate(rule.on):
            options = [(words, w) for w, words in known.items() if w == word or w in spare]
            leave_out = [("(leave this out)", "")] if rule.on[1:] else []
            if at:
                yield self.words("or")
            change = partial(self._choose_subject, at)
            yield self.select("What the rule is about", options + leave_out, word, change)
        if rule.kind in ("forbid", "after") and spare:
            yield self.button(
                "+ or…", partial(self._choose_subject, len(rule.on), self._next(spare))
            )
        if rule.kind == "after":
            how = [("once", False), ("for each player", True)]
            yield self.select("How often", how, rule.each, self._choose_each)
        if rule.to:
            is_plain = rule.sets_the_table_size
            choices = [A_NUMBER] if is_plain else self.scope.choices("number")
            allowed = self.language.numbers[rule.on[0]].allowed
            yield self.words("is")
            yield from self.value(self.scope, "Its value", choices, rule.to, ("to",), allowed)

    def _next(self, spare: list[str]) -> str:
        """Returns another move for the rule to be on, if possible one that has all its facts."""
        known = list(drafting.subjects(self.language, self.rule))
        spare = sorted(spare, key=lambda word: known.index(word) < known.index(self.rule.on[-1]))
        rules = (drafting.with_part(self.rule, ("on", 0), word) for word in spare)
        fitting = (one.on[0] for one in rules if drafting.mended(self.language, one) == one)
        return next(fitting, spare[0])

    def _when(self, opening: str) -> Iterator[Widget]:
        when, scope = self.rule.when, self.scope
        yield from self.conditions(scope, when, ("when",), opening)
        if len(when) < MOST_COMPARISONS:
            add = partial(self.put, ("when", len(when)), scope.new_condition())
            buttons = [self.button("+ and…" if when else "+ only when…", add)]
            if when and not when[-1].is_a("or"):
                buttons.append(self.button("+ or when…", self._add_another_way))
            yield self.line(buttons, "")

    def _effects(self, opening: str) -> Iterator[Widget]:
        effects = self.rule.effects
        for at in range(len(effects)):
            yield self.line(self._effect(at, "and" if at else opening))
        if len(effects) < MOST_EFFECTS:
            add = partial(self._choose_effect, len(effects), "")
            yield self.button("+ and also…" if effects else "+ Add an effect", add)

    def _effect(self, at: int, opening: str) -> Iterator[Widget]:
        language, rule, effect = self.language, self.rule, self.rule.effects[at]
        scope = Scope(language, rule.as_read_by(effect))
        possible = (do for do in language.effects if language.can_follow(rule, do))
        offered = dict.fromkeys([*possible, effect.do])
        kinds = [(language.effects[do].label, do) for do in offered]
        yield self.words(opening)
        yield self.select("The effect", kinds, effect.do, partial(self._choose_effect, at))
        if rule.effects[1:] or rule.on == (ON_PLAY,):
            yield self.remover("effect", ("effects", at))
        for place, (key, term) in enumerate(effect.fields):
            label, part = _FIELDS.get(key, capital(key)), ("effects", at, "fields", place, 1)
            parts = self._field(scope, key, label, term, part)
            yield self.line([self.words(f"{label.lower()}:"), *parts], "")
        yield from self.conditions(scope, effect.when, ("effects", at, "when"), "only if")
        # Otherwise the rule's own conditions say the same.
        can_differ = (
            rule.effects[1:] or effect.is_for_a_group or effect.when or rule.on == (ON_PLAY,)
        )
        if can_differ and len(effect.when) < MOST_COMPARISONS:
            add = partial(
                self.put, ("effects", at, "when", len(effect.when)), scope.new_condition()
            )
            yield self.button("+ this effect only if…", add)

    def _field(
        self, scope: Scope, key: str, label: str, term: Term, part: Part
    ) -> Iterator[Widget]:
        if key == "counter":
            name = partial(self.put, (*part, "value"))
            yield self.typed("The counter's name", term.value, lambda text: name(fold(text)))
        elif key == "who":
            players = self.scope.choices("player")
            has_an_actor = self.rule.card or self.scope.can_read(BY)
            players[2:2] = [EVERYONE, OTHERS] if has_an_actor else [EVERYONE]
            yield from self.value(
                self.scope, label, players, term, part, change=partial(self._choose_who, part)
            )
        elif key in PLAYER_FIELDS:
            yield from self.value(scope, label, scope.choices("player"), term, part)
        else:
            numbers = range(MAX_COUNT + 1) if key == "count" else ANY_NUMBER
            yield from self.value(scope, label, scope.choices("number"), term, part, numbers)

    def _add_another_way(self) -> None:
        last = len(self.rule.when) - 1
        self.put(("when", last), self.scope.as_compound(self.rule.when[last], "or"))

    def _choose_subject(self, at: int, word: str) -> None:
        self._mend(drafting.with_part(self.rule, ("on", at), word or None))

    def _choose_each(self, each: bool) -> None:
        self._mend(drafting.for_each_player(self.rule, each))

    def _choose_who(self, part: Part, choice: Term) -> None:
        who = self.scope.chosen(choice, drafting.part_of(self.rule, part))
        self._mend(drafting.with_part(self.rule, part, who))

    def _choose_effect(self, at: int, do: str) -> None:
        old = self.rule.effects[at] if at < len(self.rule.effects) else None
        effect = drafting.new_effect(self.language, self.rule, do, old)
        self.put(("effects", at), effect)
        if old and effect.when != old.when:
            self.kit.wiped = "A condition no longer fits, and was removed."

    def _mend(self, rule: OwnRule) -> None:
        """For a change to what the rule can read."""
        self.keep(drafting.mended(self.language, rule))
        if self.rule != rule:
            self.kit.wiped = "A part of the rule no longer fits, and was removed or changed."
