"""An own rule as a sentence, in which each choice is a control."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace

from tutor.draw.render import render
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.language import Language, Sort
from tutor.engine.own.rule import MOST_COMPARISONS, MOST_EFFECTS, OwnRule, Term
from tutor.engine.own.wording import OPERATORS, term_in_words
from tutor.engine.words import capital
from tutor.files.own_rules import PLAYER_FIELDS
from tutor.session.house import drafting
from tutor.session.house.drafting import A_NAME, A_NUMBER
from tutor.ui.kit import Action, Kit, Widget

_OPENINGS = {"forbid": "Nobody may", "waive": "", "after": "After", "call": "When a player taps"}
_FIELDS = {"who": "Who", "from": "From whom", "count": "How many"}
_ENTERED = {A_NUMBER: "a number", A_NAME: "a player by name"}


class Sentence:
    """It reads the rule afresh at each change, since typing a name causes no redraw."""

    def __init__(
        self,
        kit: Kit,
        language: Language,
        get: Callable[[], OwnRule],
        set_: Callable[[OwnRule], None],
    ) -> None:
        self._kit, self._language, self._get, self._set = kit, language, get, set_
        self._keys = (f"part-{number}" for number in count())

    def draw(self) -> Iterator[Widget]:
        kit, rule = self._kit, self._get()
        yield self._line(self._opening())
        for at in range(len(rule.when)):
            yield self._line(self._comparison(at))
        if len(rule.when) < MOST_COMPARISONS:
            label = "+ and…" if rule.when else "+ only when…"
            yield kit.button("when", label, self._add_comparison, "rt-bare")
        for at in range(len(rule.effects)):
            yield self._line(self._effect(at))
        if 0 < len(rule.effects) < MOST_EFFECTS:
            yield kit.button("also", "+ and also…", self._add_effect, "rt-bare")

    def _opening(self) -> Iterator[Widget]:
        rule, kit = self._get(), self._kit
        yield self._words(_OPENINGS[rule.kind])
        if rule.kind == "call":
            yield self._typed("The button's label", rule.on[0], lambda t: self._change(on=(t,)))
            return
        known = drafting.subjects(self._language, rule.kind)
        for at, word in enumerate(rule.on):
            others = {w: words for w, words in known.items() if w == word or w not in rule.on}
            options = [(words, w) for w, words in others.items()]
            options += [("(leave this out)", "")] if rule.on[1:] else []
            if at:
                yield self._words("or")
            yield self._select("What the rule is about", options, word, partial(self._put_on, at))
        if rule.kind == "forbid" and (spare := [word for word in known if word not in rule.on]):
            add = partial(self._put_on, len(rule.on), spare[0])
            yield kit.button("or", "+ or…", add, "rt-bare")
        if rule.kind == "after":
            how = [("once", False), ("for each player", True)]
            yield self._select("How often", how, rule.each, lambda each: self._mend(each=each))

    def _comparison(self, at: int) -> Iterator[Widget]:
        language, rule = self._language, self._get()
        one, change = rule.when[at], partial(self._change_item, "when", at)

        def begin(left: Term) -> None:
            if language.sort_of(left) == language.sort_of(one.left) != "word":
                change(left=left)
            else:
                new = drafting.new_comparison(language, rule, left)
                change(left=left, operator=new.operator, right=new.right)

        numbers = language.sort_of(one.left) == "number"
        signs = [
            (words, sign) for sign, words in OPERATORS.items() if numbers or sign in ("=", "!=")
        ]
        yield self._words("and" if at else "if" if rule.effects else "when")
        yield self._choice("What is compared", drafting.facts(language, rule), one.left, begin)
        yield self._select("How", signs, one.operator, lambda sign: change(operator=sign))
        others = drafting.comparable(language, rule, one.left) if one.left.kind != "word" else []
        yield from self._term("With what", others, one.right, lambda right: change(right=right))
        yield self._remover("condition", partial(self._remove, "when", at))

    def _effect(self, at: int) -> Iterator[Widget]:
        language, rule = self._language, self._get()
        effect = rule.effects[at]

        def choose(do: str) -> None:
            new = drafting.new_effect(language, rule, do, self._get().effects[at])
            self._change_item("effects", at, do=do, fields=new.fields)

        def fill(key: str, term: Term) -> None:
            fields = dict(self._get().effects[at].fields) | {key: term}
            self._change_item("effects", at, fields=tuple(fields.items()))

        yield self._words("and" if at else "then")
        kinds = [(kind.label, do) for do, kind in language.effects.items()]
        yield self._select("The effect", kinds, effect.do, choose)
        for key, term in effect.fields:
            label = _FIELDS.get(key, capital(key))
            sort: Sort = "player" if key in PLAYER_FIELDS else "number"
            choices = drafting.values(language, rule, sort)
            least = 0 if key == "count" else -MAX_COUNT
            parts = self._term(label, choices, term, partial(fill, key), least)
            yield self._line([self._words(f"{label.lower()}:"), *parts], "")
        if rule.effects[1:]:
            yield self._remover("effect", partial(self._remove, "effects", at))

    def _term(
        self,
        label: str,
        choices: list[Term],
        term: Term,
        change: Callable[[Term], None],
        least: int = -MAX_COUNT,
    ) -> Iterator[Widget]:
        def put(field: str, value: object) -> None:
            change(replace(term, **{field: value}))

        yield self._choice(label, choices, drafting.without_its_value(term), change)
        if term.kind == "name":
            yield self._typed("The player's name", term.value, partial(put, "value"))
        elif self._language.sort_of(term) == "number":
            words, least = ("", least) if term.kind == "number" else ("adjusted by", -MAX_COUNT)
            key, allowed = next(self._keys), range(least, MAX_COUNT + 1)
            add = partial(put, "plus")
            yield self._kit.stepper(key, words, term.plus, allowed, add, whose=label)

    def _choice(
        self, label: str, terms: list[Term], shown: Term, change: Callable[[Term], None]
    ) -> Widget:
        options = [
            (_ENTERED.get(one) or term_in_words(self._language, self._get(), one), one)
            for one in dict.fromkeys([*terms, shown])  # a file may say more than is on offer
        ]
        return self._select(label, options, shown, change)

    def _select(
        self, label: str, options: Sequence[tuple[str, Any]], value: Any, change: Any
    ) -> Widget:
        return self._kit.select(next(self._keys), label, options, value, change)

    def _typed(self, label: str, value: str, change: Callable[[str], object]) -> Widget:
        return self._kit.text(
            next(self._keys), label, value, change, submit=lambda: None, placeholder=label
        )

    def _words(self, words: str) -> Widget:
        return self._kit.html(next(self._keys), render("ui/house/words.html", words=words))

    def _remover(self, what: str, remove: Action) -> Widget:
        text = render("ui/house/remove.html", what=what)
        return self._kit.html(next(self._keys), text, taps={"remove": self._kit.wiping(remove)})

    def _line(self, parts: Any, style: str = "rt-clause") -> Widget:
        return self._kit.box(next(self._keys), list(parts), f"rt-sentence {style}")

    def _change(self, **changes: object) -> None:
        self._set(replace(self._get(), **changes))

    def _mend(self, **changes: object) -> None:
        rule = replace(self._get(), **changes)
        self._set(drafting.mended(self._language, rule))
        if len(self._get().when) < len(rule.when):
            self._kit.wiped = "A condition no longer fits, and was removed."

    def _put_on(self, at: int, word: str) -> None:
        on = self._get().on
        self._mend(on=(*on[:at], *([word] if word else []), *on[at + 1 :]))

    def _change_item(self, part: str, at: int, **changes: object) -> None:
        items = getattr(self._get(), part)
        self._change(**{part: (*items[:at], replace(items[at], **changes), *items[at + 1 :])})

    def _remove(self, part: str, at: int) -> None:
        items = getattr(self._get(), part)
        self._change(**{part: items[:at] + items[at + 1 :]})

    def _add_comparison(self) -> None:
        rule = self._get()
        self._change(when=(*rule.when, drafting.new_comparison(self._language, rule)))

    def _add_effect(self) -> None:
        rule = self._get()
        new = drafting.new_effect(self._language, rule, next(iter(self._language.effects)))
        self._change(effects=(*rule.effects, new))
