"""Finding texts that no model was trained on, by their words: a plug-in's rules, and a table's."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp

import numpy as np

from tutor.asking.ask import own_texts
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.language import SMALL_WORDS
from tutor.asking.reading.reader import CARD, OTHER, Chances, reader
from tutor.asking.reading.stored import Array
from tutor.asking.reading.vocabulary import WIDTH, english
from tutor.asking.words import CARDINALS, words
from tutor.engine.own.rule import HOUSE, OwnRule
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.spec import rules_of

_ALIKE = 0.45  # words less alike than this are unrelated
_SMALL, _COMMON = 0.1, 10  # a small word's weight, and how many texts halve any word's
_ENOUGH, _SHARPNESS = 0.95, 12  # with no model, a rule with this score is as likely as none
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
            asked = words(" ".join(fact.asks for fact in one.facts))
            texts[one.id] += (word for word in asked if word not in SMALL_WORDS)
        texts |= {HOUSE + one.id: words(f"{one.id} {one.text}") for one in own}
        for term in book.glossary:
            titles[term.rule] += words(term.name)
            texts[term.rule] += words(f"{term.meaning} mean")
        self.words = Counter(word for text in texts.values() for word in text)
        self._titles = {label: self._stems(titles.get(label, [])) for label in texts}
        self._texts = {label: self._stems(titles.get(label, []) + texts[label]) for label in texts}
        self._holders = Counter(stem for text in self._texts.values() for stem in text)
        # With a model, just one of the book's rules is scored for a question, so none is kept.
        kept = (label for label in texts if label.startswith(HOUSE) or not reader(game))
        self._vectors = {label: _directions(self._texts[label]) for label in kept}

    def scores(self, said: Sequence[str], labels: Iterable[str], but: str = "") -> dict[str, float]:
        """A text that has all of the question's words, or words like them, scores over 1.

        `but` is a rule whose title's words do not count, unless the question has no others.
        """
        stems = self._stems(said)
        if but:
            subject = [stem for stem in stems if stem not in SMALL_WORDS] or stems
            stems = [stem for stem in subject if stem not in self._titles[but]] or subject
        weights, asked = np.array(self._weights(stems)), _directions(stems)
        gist, found = _unit(weights @ asked), {}
        for label in labels:
            text = self._texts[label]  # its title's stems come first
            vectors = self._vectors[label] if label in self._vectors else _directions(text)
            likeness = vectors @ asked.T
            shares = (likeness > _ALIKE) * likeness * weights / weights.sum()
            title = shares[: len(self._titles[label])].max(0, initial=0).sum()
            overall = _unit(self._weights(text) @ vectors) @ gist
            found[label] = shares.max(0, initial=0).sum() + (title + overall) / 2
        return found

    def _stems(self, said: Sequence[str]) -> list[str]:
        """Slang has the stem of the game's own word for it."""
        return list(dict.fromkeys(self._slang.get(stem, stem) for stem in map(_stem, said)))

    def _weights(self, stems: Sequence[str]) -> list[float]:
        return [(_SMALL if s in SMALL_WORDS else 1) / (_COMMON + self._holders[s]) for s in stems]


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


def by_words(house: HouseRules, said: Sequence[str]) -> Chances:
    """The chance of each rule and ruling, in a game with no model."""
    ids = (one.id for one in house.ruleset.rulebook.texts)
    scores = matcher(house.game, own_texts(house)).scores(said, ids)
    odds = {OTHER: 1, CARD: 0} | {one: exp(_SHARPNESS * (scores[one] - _ENOUGH)) for one in scores}
    total = sum(odds.values())
    return {label: odd / total for label, odd in odds.items()}


def plain_fact(house: HouseRules, said: Sequence[str]) -> Worked | None:
    """The one that is asked in the same words, if there is one."""
    point = _point(said)
    for name, kind in kinds_of(house.game).kinds.items():
        if _point(words(kind.asks)) == point:
            return Worked(Reading(name), house)
    return None


def _point(said: Sequence[str]) -> list[str]:
    """The question without the words that never change an answer."""
    text = " ".join(said)
    for pattern, instead in _SAME.items():
        text = re.sub(pattern, instead, text)
    return list(map(_stem, _IDLE.sub("", text).split()))
