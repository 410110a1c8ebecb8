"""What the ranker sees of a question. Training and answering both read it from here."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import hypot, log

from tutor.asking.vocabulary import Vocabulary
from tutor.asking.words import words
from tutor.spec import rules_of

# The labels of questions that no rule answers.
CARD, OTHER = "card", "other"
_SMOOTHING = 16  # so that a word seen once does not outweigh the rest of its question


class FeatureReader:
    """`usual` counts the phrasings that each word is in, out of `phrasings`."""

    def __init__(
        self, game: str, vocabulary: Vocabulary, usual: Mapping[str, int], phrasings: int
    ) -> None:
        self.vocabulary, self.usual, self._phrasings = vocabulary, usual, phrasings
        self._slang = {
            vocabulary.stem(said): vocabulary.stem(words(term.name)[0])
            for term in rules_of(game).rulebook.glossary
            for said in term.also
        }
        self._stem_counts: Counter[str] = Counter()
        for word, count in usual.items():
            self._stem_counts[self.stem(word)] += count

    def stem(self, word: str) -> str:
        """Slang has the stem of the game's own word for it."""
        stem = self.vocabulary.stem(word)
        return self._slang.get(stem, stem)

    def rarity(self, word: str) -> float:
        return max(0.1, log(self._phrasings / (self._stem_counts[self.stem(word)] + _SMOOTHING)))

    def known(self, said: Iterable[str]) -> list[str]:
        return [word for word in said if word in self.vocabulary]

    def terms(self, known: Sequence[str]) -> set[str]:
        stems = [self.stem(word) for word in known]
        return {*stems, *(f"{first} {second}" for first, second in pairwise(stems))}

    def gist(self, known: Sequence[str]) -> list[float]:
        """The words' vectors added up, the rare ones counting most."""
        total = self.vocabulary.total((word, self.rarity(word)) for word in known)
        length = hypot(*total) or 1
        return [value / length for value in total]
