"""Finding texts that no model was trained on, by their words: a plug-in's rules, and a table's."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import exp

import numpy as np

from tutor.asking.ask import own_texts
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.language import SMALL_WORDS
from tutor.asking.reading.reader import CARD, OTHER, Chances
from tutor.asking.reading.stored import Array
from tutor.asking.reading.vocabulary import WIDTH, english
from tutor.asking.words import CARDINALS, words
from tutor.engine.own.rule import HOUSE, OwnRule
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.spec import rules_of

_ALIKE = 0.45  # words less alike than this are unrelated
_SMALL, _COMMON = 0.1, 10  # a small word's weight, and how many texts halve any word's
_ENOUGH, _SHARPNESS = 1, 12  # with no model, a rule with this score is as likely as none
_DIGITS = {word: str(number) for number, word in enumerate(CARDINALS.split())}
_IDLE = re.compile(
    r"\b(an?|the|i|we|you|(some|any)one|players?|my|y?our|their|do|does|is|are|am"
    r"|it|there|to|so|ok|please|really|just|actually|in|this|game)\b"
)
_SAME = {
    r"^(?:do|does) (.*?) (?:have|need) to ": r"must \1 ",
    r"^(?:am|is|are) (.*?) allowed to ": r"can \1 ",
    r"^(?:may|could) ": "can ",
}


class Matcher:
    """Every rule and ruling at a table, as the stems of its words."""

    def __init__(self, game: str, own: tuple[OwnRule | WrittenRuling, ...]) -> None:
        book = rules_of(game).rulebook
        self._slang = {_stem(s): _stem(words(t.name)[0]) for t in book.glossary for s in t.also}
        titles = {rule.id: words(rule.title) for rule in book.rules.values()}
        texts = {one.id: words(one.text) for one in book.texts}
        for one in book.texts:
            texts[one.id] += words(" ".join(fact.asks for fact in one.facts))
        texts |= {HOUSE + one.id: words(f"{one.id} {one.text}") for one in own}
        for term in book.glossary:
            titles[term.rule] += words(term.name)
            texts[term.rule] += words(f"{term.meaning} mean")
        self.words = Counter(word for text in texts.values() for word in text)
        self._titles = {label: self._stems(titles.get(label, [])) for label in texts}
        self._texts = {label: self._stems(titles.get(label, []) + texts[label]) for label in texts}
        self._holders = Counter(stem for text in self._texts.values() for stem in text)
        self._rows = {stem: row for row, stem in enumerate(self._holders)}
        self._gists = np.array(list(map(self._gist, self._texts.values())))
        self._vectors = _directions(list(self._holders))

    def scores(self, said: Sequence[str], but: str = "") -> dict[str, float]:
        """By id. One that has all of the question's words, or words like them, scores over 1.

        `but` is a rule whose title's words do not count, unless the question has no others.
        """
        asked = self._stems(said)
        if but:
            subject = [stem for stem in asked if stem not in SMALL_WORDS] or asked
            asked = [stem for stem in subject if stem not in self._titles[but]] or subject
        weights, likeness = self._weights(asked), _directions(asked) @ self._vectors.T
        likeness[likeness < _ALIKE] = 0

        def share(stems: Sequence[str]) -> float:
            nearest = likeness[:, [self._rows[stem] for stem in stems]].max(1, initial=0)
            return float(np.average(nearest, weights=weights))

        gists = (self._gists @ self._gist(asked)).tolist()
        return {
            label: share(text) + (share(self._titles[label]) + gist) / 2
            for (label, text), gist in zip(self._texts.items(), gists, strict=True)
        }

    def _stems(self, said: Sequence[str]) -> list[str]:
        """Slang has the stem of the game's own word for it."""
        return list(dict.fromkeys(self._slang.get(stem, stem) for stem in map(_stem, said)))

    def _weights(self, stems: Sequence[str]) -> list[float]:
        return [(_SMALL if s in SMALL_WORDS else 1) / (_COMMON + self._holders[s]) for s in stems]

    def _gist(self, stems: Sequence[str]) -> Array:
        return _unit(self._weights(stems) @ _directions(stems))


matcher = lru_cache(maxsize=4)(Matcher)


def _stem(word: str) -> str:
    if word.endswith(("self", "selves")):  # a rule has "themselves" for a question's "myself"
        return "themselves"
    return _DIGITS.get(word) or (word if word in SMALL_WORDS else english().stem(word))


def _directions(stems: Sequence[str]) -> Array:
    return _unit(np.reshape(list(map(english().vector, stems)), (-1, WIDTH)))


def _unit(vectors: Array) -> Array:
    found: Array = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)
    return found


def by_words(house: HouseRules, said: Sequence[str]) -> tuple[Chances, Worked | None]:
    """With no model: the chance of each rule and ruling, and a plain fact if it is the question."""
    scores = matcher(house.game, own_texts(house)).scores(said)
    odds = {
        one.id: exp(_SHARPNESS * (scores[one.id] - _ENOUGH)) for one in house.ruleset.rulebook.texts
    }
    odds |= {OTHER: 1, CARD: 0}
    total, point, kinds = sum(odds.values()), _point(said), kinds_of(house.game).kinds
    facts = (Worked(Reading(n), house) for n in kinds if _point(words(kinds[n].asks)) == point)
    return {label: odd / total for label, odd in odds.items()}, next(facts, None)


def _point(said: Sequence[str]) -> list[str]:
    """The question without the words that never change an answer."""
    text = " ".join(said)
    for pattern, instead in _SAME.items():
        text = re.sub(pattern, instead, text)
    return list(map(_stem, _IDLE.sub("", text).split()))
