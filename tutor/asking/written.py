"""Finding a table's own rules and rulings, which no model has seen, by their words."""

from collections.abc import Sequence
from functools import lru_cache

from tutor.asking.language import SMALL_WORDS
from tutor.asking.ranker import ranker
from tutor.asking.words import words
from tutor.engine.own.rule import OwnRule
from tutor.files.house_rules import WrittenRuling

_ALIKE = 0.55  # words less alike than this are unrelated
_TELLING = 30  # the weight of one word that the phrasings hardly use


def _subject(said: Sequence[str]) -> list[str]:
    """The words that say what it is about. A rule has "themselves" for a question's "myself"."""
    same = ("themselves" if word.endswith(("self", "selves")) else word for word in said)
    return [word for word in dict.fromkeys(same) if word not in SMALL_WORDS]


class Texts:
    """How much of a question each of some texts is about."""

    def __init__(self, game: str, texts: Sequence[str]) -> None:
        self._reader = reader = ranker(game).reader
        self._count = len(texts)
        self.holders: dict[str, list[int]] = {}
        for number, text in enumerate(texts):
            for word in _subject(words(text)):
                self.holders.setdefault(word, []).append(number)
        self._by_stem: dict[str, list[str]] = {}
        for word in self.holders:
            self._by_stem.setdefault(reader.stem(word), []).append(word)
        self._known = reader.known(self.holders)
        self._likeness = reader.vocabulary.likeness_to(self._known) if self._known else None

    def shares(self, said: Sequence[str]) -> list[float]:
        """From 0 to 1 for each text. Rare words count most, and similar words count a little."""
        subject = _subject(said)
        weights = [self._reader.rarity(word) ** 2 for word in subject]
        found = [0.0] * self._count
        for word, weight in zip(subject, weights, strict=True):
            best: dict[int, float] = {}
            for likeness, other in sorted(self._like(word)):
                best |= dict.fromkeys(self.holders[other], likeness)
            for number, likeness in best.items():
                found[number] += weight * likeness
        # A long question is not held against a text, and a common word alone proves little.
        whole = min(max(sum(weights), _TELLING), 3 * _TELLING)
        return [min(1, weight / whole) for weight in found]

    def coverage(self, said: Sequence[str], but: str = "") -> list[float]:
        """For each text, the part of the question's subject that it has in the very same words.

        The words of `but` do not count.
        """
        known = set(map(self._reader.stem, words(but)))
        said = [word for word in said if self._reader.stem(word) not in known]
        weights = {word: self._reader.rarity(word) for word in _subject(said) if not word.isdigit()}
        found = [0.0] * self._count
        for word, weight in weights.items():
            same = self._by_stem.get(self._reader.stem(word), ())
            for number in {number for one in same for number in self.holders[one]}:
                found[number] += weight / sum(weights.values())
        return found

    def _like(self, word: str) -> list[tuple[float, str]]:
        found = [(1.0, same) for same in self._by_stem.get(self._reader.stem(word), ())]
        if self._likeness and word in self._reader.vocabulary:
            likenesses = self._likeness.times(self._reader.vocabulary.vector(word))
            found += [
                pair for pair in zip(likenesses, self._known, strict=True) if pair[0] > _ALIKE
            ]
        return found


@lru_cache(maxsize=4)
def written_texts(game: str, rulings: tuple[OwnRule | WrittenRuling, ...]) -> Texts:
    return Texts(game, [f"{ruling.id} {ruling.text}" for ruling in rulings])
