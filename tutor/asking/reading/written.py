"""Finding a table's own rules and rulings, which no model has seen, by their words."""

from collections.abc import Sequence
from functools import lru_cache

from tutor.asking.language import SMALL_WORDS
from tutor.asking.reading.plain import lexicon_of
from tutor.asking.reading.vocabulary import english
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
        self._lexicon = lexicon = lexicon_of(game)
        self._count = len(texts)
        self.holders: dict[str, list[int]] = {}
        for number, text in enumerate(texts):
            for word in _subject(words(text)):
                self.holders.setdefault(word, []).append(number)
        self._by_stem: dict[str, set[int]] = {}
        for word, numbers in self.holders.items():
            self._by_stem.setdefault(lexicon.stem(word), set()).update(numbers)
        self._similar = english().thesaurus(lexicon.known(self.holders), _ALIKE)

    def shares(self, said: Sequence[str]) -> list[float]:
        """From 0 to 1 for each text. Rare words count most, and similar words count a little."""
        subject = _subject(said)
        weights = [self._lexicon.rarity(word) ** 2 for word in subject]
        found = [0.0] * self._count
        for word, weight in zip(subject, weights, strict=True):
            best = [0.0] * self._count
            for number in self._by_stem.get(self._lexicon.stem(word), ()):
                best[number] = 1
            for other, likeness in self._similar(word).items():
                for number in self.holders[other]:
                    best[number] = max(best[number], likeness)
            found = [sofar + weight * like for sofar, like in zip(found, best, strict=True)]
        # A long question is not held against a text, and a common word alone proves little.
        whole = min(max(sum(weights), _TELLING), 3 * _TELLING)
        return [min(1, weight / whole) for weight in found]

    def coverage(self, said: Sequence[str], but: str = "") -> list[float]:
        """For each text, the part of the question's subject that it has in the very same words.

        The words of `but` do not count.
        """
        known = set(map(self._lexicon.stem, words(but)))
        said = [word for word in said if self._lexicon.stem(word) not in known]
        weights = {
            word: self._lexicon.rarity(word) for word in _subject(said) if not word.isdigit()
        }
        found = [0.0] * self._count
        for word, weight in weights.items():
            for number in self._by_stem.get(self._lexicon.stem(word), ()):
                found[number] += weight / sum(weights.values())
        return found


@lru_cache(maxsize=4)
def written_texts(game: str, rulings: tuple[OwnRule | WrittenRuling, ...]) -> Texts:
    return Texts(game, [f"{ruling.id} {ruling.text}" for ruling in rulings])
