"""An own rule as a sentence, in which each choice is a control."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count

from tutor.draw.render import render
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.language import Language, Sort
from tutor.engine.own.rule import COMPARISONS, MOST_COMPARISONS, MOST_EFFECTS, OwnRule, Term
from tutor.engine.own.wording import OPERATORS, term_in_words
from tutor.engine.words import capital
from tutor.files.own_rules import PLAYER_FIELDS
from tutor.session.house import drafting
from tutor.session.house.drafting import A_NAME, A_NUMBER, Part
from tutor.ui.kit import Change, Kit, Options, Widget

_OPENINGS = {
    "forbid": "Nobody may",
    "waive": "",
    "after": "After",
    "set": "",
    "call": "When a player taps",
}
_FIELDS = {"who": "Who", "from": "From whom", "count": "How many"}
_ENTERED = {A_NUMBER: "a number", A_NAME: "a player by name"}


class Sentence:
    """It keeps its `rule` up to date, since typing a name causes no redraw."""

    def __init__(
        self, kit: Kit, language: Language, rule: OwnRule, changed: Callable[[OwnRule], None]
    ) -> None:
        self.kit, self.language, self.rule, self._changed = kit, language, rule, changed
        self._keys = (f"part-{number}" for number in count())

    def draw(self) -> Iterator[Widget]:
        kit, rule = self.kit, self.rule
        yield self._line(self._opening())
        for at in range(len(rule.when)):
            yield self._line(self._comparison(at))
        if len(rule.when) < MOST_COMPARISONS:
            label = "+ and…" if rule.when else "+ only when…"
            yield kit.button("when", label, partial(self._compare, len(rule.when)), "rt-bare")
        for at in range(len(rule.effects)):
            yield self._line(self._effect(at))
        if 0 < len(rule.effects) < MOST_EFFECTS:
            add = partial(self._choose_effect, len(rule.effects), next(iter(self.language.effects)))
            yield kit.button("also", "+ and also…", add, "rt-bare")

    def _opening(self) -> Iterator[Widget]:
        rule = self.rule
        yield self._words(_OPENINGS[rule.kind])
        if rule.kind == "call":
            yield self._typed("The button's label", rule.on[0], ("on", 0))
            return
        if rule.kind == "set":
            return
        known = drafting.subjects(self.language, rule.kind)
        spare = [word for word in known if word not in rule.on]
        for at, word in enumerate(rule.on):
            options = [(words, w) for w, words in known.items() if w == word or w in spare]
            leave_out = [("(leave this out)", "")] if rule.on[1:] else []
            if at:
                yield self._words("or")
            change = partial(self._mend, ("on", at))
            yield self._select("What the rule is about", options + leave_out, word, change)
        if rule.kind == "forbid" and spare:
            add = partial(self._mend, ("on", len(rule.on)), spare[0])
            yield self.kit.button("or", "+ or…", add, "rt-bare")
        if rule.kind == "after":
            how = [("once", False), ("for each player", True)]
            yield self._select("How often", how, rule.each, partial(self._mend, ("each",)))

    def _comparison(self, at: int) -> Iterator[Widget]:
        language, rule, one = self.language, self.rule, self.rule.when[at]
        if not one.is_a(*COMPARISONS):
            yield self._words(term_in_words(language, rule, one))
            return
        left, right = one.parts
        allowed = COMPARISONS if language.sort_of(left) == "number" else ("=", "!=")
        signs = [(OPERATORS[sign], sign) for sign in allowed]
        yield self._words("and" if at else "if" if rule.effects else "when")
        facts = drafting.facts(language, rule)
        yield self._choice("What is compared", facts, left, partial(self._choose_left, at))
        yield self._select("How", signs, one.value, partial(self._put, ("when", at, "value")))
        others = drafting.comparable(language, rule, left) if left.kind != "word" else []
        yield from self._term("With what", others, right, ("when", at, "parts", 1))
        yield self._remover("condition", ("when", at))

    def _effect(self, at: int) -> Iterator[Widget]:
        language, rule, effect = self.language, self.rule, self.rule.effects[at]
        yield self._words("and" if at else "then")
        kinds = [(kind.label, do) for do, kind in language.effects.items()]
        yield self._select("The effect", kinds, effect.do, partial(self._choose_effect, at))
        for number, (key, term) in enumerate(effect.fields):
            label = _FIELDS.get(key, capital(key))
            sort: Sort = "player" if key in PLAYER_FIELDS else "number"
            choices = drafting.values(language, rule, sort)
            least = 0 if key == "count" and term.kind == "number" else -MAX_COUNT
            parts = self._term(label, choices, term, ("effects", at, "fields", number, 1), least)
            yield self._line([self._words(f"{label.lower()}:"), *parts], "")
        if rule.effects[1:]:
            yield self._remover("effect", ("effects", at))

    def _term(
        self, label: str, choices: list[Term], term: Term, part: Part, least: int = -MAX_COUNT
    ) -> Iterator[Widget]:
        shown = drafting.without_its_value(term)
        yield self._choice(label, choices, shown, partial(self._put, part))
        if term.kind == "name":
            yield self._typed("The player's name", term.value, (*part, "value"))
        elif term.kind == "number":
            allowed, add = range(least, MAX_COUNT + 1), partial(self._put, (*part, "value"))
            yield self.kit.stepper(next(self._keys), "", term.value, allowed, add, whose=label)

    def _choice(self, label: str, terms: list[Term], shown: Term, change: Change) -> Widget:
        options = [
            (_ENTERED.get(one) or term_in_words(self.language, self.rule, one), one)
            for one in dict.fromkeys([*terms, shown])  # a file may say more than is on offer
        ]
        return self._select(label, options, shown, change)

    def _select(self, label: str, options: Options, value: object, change: Change) -> Widget:
        return self.kit.select(next(self._keys), label, options, value, change)

    def _typed(self, label: str, value: str, part: Part) -> Widget:
        key, change = next(self._keys), partial(self._put, part)
        return self.kit.text(key, label, value, change, submit=lambda: None, placeholder=label)

    def _words(self, words: str) -> Widget:
        return self.kit.html(next(self._keys), render("ui/house/words.html", words=words))

    def _remover(self, what: str, part: Part) -> Widget:
        taps = {"remove": self.kit.wiping(partial(self._put, part, None))}
        return self.kit.html(next(self._keys), render("ui/house/remove.html", what=what), taps=taps)

    def _line(self, parts: Iterable[Widget], style: str = "rt-clause") -> Widget:
        return self.kit.box(next(self._keys), parts, f"rt-sentence {style}")

    def _put(self, part: Part, value: object) -> None:
        self.rule = drafting.with_part(self.rule, part, value)
        self._changed(self.rule)

    def _mend(self, part: Part, value: object) -> None:
        """Changes what the rule is on, which decides what it can read. "" leaves a move out."""
        rule = drafting.with_part(self.rule, part, None if value == "" else value)
        self.rule = drafting.mended(self.language, rule)
        self._changed(self.rule)
        if len(self.rule.when) < len(rule.when):
            self.kit.wiped = "A condition no longer fits, and was removed."

    def _compare(self, at: int, left: Term | None = None) -> None:
        self._put(("when", at), drafting.new_comparison(self.language, self.rule, left))

    def _choose_left(self, at: int, left: Term) -> None:
        sort_of = self.language.sort_of
        if sort_of(left) == sort_of(self.rule.when[at].parts[0]) != "word":
            self._put(("when", at, "parts", 0), left)
        else:
            self._compare(at, left)

    def _choose_effect(self, at: int, do: str) -> None:
        old = self.rule.effects[at] if at < len(self.rule.effects) else None
        self._put(("effects", at), drafting.new_effect(self.language, self.rule, do, old))
