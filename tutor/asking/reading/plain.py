"""Ask for a game with no trained model: how much of the question each rule's own words cover."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import exp, log

import numpy as np

from tutor.asking.direct.kinds import kinds_of
from tutor.asking.language import SMALL_WORDS
from tutor.asking.reading.lexicon import Lexicon
from tutor.asking.reading.reader import CARD, OTHER, reader
from tutor.asking.reading.stored import Array
from tutor.asking.reading.vocabulary import english
from tutor.asking.words import CARDINALS, words
from tutor.spec import rules_of

_DIGITS = {word: str(number) for number, word in enumerate(CARDINALS.split()[:11])}  # up to ten
# These were chosen on tests/asking/held-out and on Pig's questions, to decline when in doubt.
_SMALL, _IN_A_TITLE, _A_SYNONYM = 0.1, 1.6, 0.7  # against 1 for any other word
_ALIKE, _GIST = 0.6, 0.5
_ENOUGH, _SHARPNESS = 0.95, 12
_PHRASINGS = 4_000  # gives words about the rarity that they have in a trained game
_IDLE = frozenset(
    """a an the i we you someone anyone player players my our your their do does is are am
    it there to so ok please really just actually in this game""".split()  # noqa: SIM905
)
_SAME = (
    (re.compile(r"^ (?:do|does) (.*?) (?:have|need) to "), r" must \1 "),
    (re.compile(r"^ (?:am|is|are) (.*?) allowed to "), r" can \1 "),
    (re.compile(r"^ (?:may|could) "), " can "),
)


class WordMatcher:
    def __init__(self, game: str) -> None:
        book = rules_of(game).rulebook
        titles = {rule.id: rule.title for rule in book.rules.values()}
        texts = {one.id: one.text for one in book.rules.values()}
        texts |= {one.id: one.text for one in book.rulings.values()}
        for term in book.glossary:
            titles[term.rule] += f" {term.name} {' '.join(term.also)}"
            texts[term.rule] += f" {term.meaning} mean"
        said = {label: set(words(f"{titles.get(label, '')} {texts[label]}")) for label in texts}
        counts = Counter(word for own in said.values() for word in own)
        usual = {word: count * _PHRASINGS // (4 * len(texts)) for word, count in counts.items()}
        self.lexicon = Lexicon(game, usual, _PHRASINGS)
        kinds = kinds_of(game).kinds
        self._facts = {self._point(words(kinds[name].asks)): name for name in kinds}
        self._titles = {rule: set(map(self._stem, words(text))) for rule, text in titles.items()}
        self._stems = {label: set(map(self._stem, own)) for label, own in said.items()}
        self._gists = {label: self._gist(sorted(own)) for label, own in said.items()}
        telling = self.lexicon.known(sorted(counts.keys() - SMALL_WORDS))
        self._similar = english().thesaurus(telling, _ALIKE)

    def chances(self, said: Sequence[str]) -> dict[str, float]:
        """For each label. They add up to 1."""
        covered, whole = dict.fromkeys(self._stems, 0.0), 0.0
        for word in dict.fromkeys(said):
            matches = self._matches(word)
            holders = sum(match >= 1 for match in matches.values())
            # A word that few rules have says most, and one that none has counts against them all.
            weight = log(2 + len(matches) / (holders or 0.5))
            if word in SMALL_WORDS and word not in _DIGITS:
                weight *= _SMALL if holders else _SMALL**2
            whole += weight
            for label, match in matches.items():
                covered[label] += weight * match
        gist = self._gist(said)
        odds = {}
        for label, share in covered.items():
            likeness = float(gist @ self._gists[label])
            odds[label] = exp(_SHARPNESS * (share / whole + _GIST * likeness - _ENOUGH))
        odds |= {OTHER: 0.45, CARD: 0}
        total = sum(odds.values())
        return {label: odd / total for label, odd in odds.items()}

    def plain_fact(self, said: Sequence[str]) -> str | None:
        """The one that is asked in the same words, but for those that never change an answer."""
        return self._facts.get(self._point(said))

    def _point(self, said: Sequence[str]) -> tuple[str, ...]:
        text = f" {' '.join(said)} "
        for pattern, instead in _SAME:
            text = pattern.sub(instead, text)
        return tuple(self._stem(word) for word in text.split() if word not in _IDLE)

    def _gist(self, said: Sequence[str]) -> Array:
        """The words' vectors added up, the rare ones counting most."""
        known = self.lexicon.known(word for word in said if word not in SMALL_WORDS)
        total = np.array(list(map(self.lexicon.rarity, known))) @ english().directions(known)
        gist: Array = total / (np.linalg.norm(total) or 1)
        return gist

    def _stem(self, word: str) -> str:
        return _DIGITS.get(word) or self.lexicon.stem(word)

    def _matches(self, word: str) -> dict[str, float]:
        """How well each label's text matches a word, by its stem or by a similar word's."""
        similar = {} if word in SMALL_WORDS or word.isdigit() else self._similar(word)
        near = {self._stem(other): _A_SYNONYM * likeness for other, likeness in similar.items()}
        near[self._stem(word)] = 1
        matches = dict.fromkeys(self._stems, 0.0)
        for label, stems in self._stems.items():
            for stem in stems & near.keys():
                boost = _IN_A_TITLE if stem in self._titles.get(label, ()) else 1
                matches[label] = max(matches[label], near[stem] * boost)
        return matches


word_matcher = cache(WordMatcher)


def lexicon_of(game: str) -> Lexicon:
    return (reader(game) or word_matcher(game)).lexicon
