"""A game's own use of English: its slang, and how rare each word is in questions about it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import log

from tutor.asking.reading.vocabulary import english
from tutor.asking.words import words
from tutor.spec import rules_of

_SMOOTHING = 16  # so that a word seen once does not outweigh the rest of its question


class Lexicon:
    """`usual` counts the questions that each word is in, out of `questions`."""

    def __init__(self, game: str, usual: Mapping[str, int], questions: int) -> None:
        self.usual, self._questions = usual, questions
        self._slang = {
            english().stem(said): english().stem(words(term.name)[0])
            for term in rules_of(game).rulebook.glossary
            for said in term.also
        }
        self._stem_counts: Counter[str] = Counter()
        for word, count in usual.items():
            self._stem_counts[self.stem(word)] += count

    def stem(self, word: str) -> str:
        """Slang has the stem of the game's own word for it."""
        stem = english().stem(word)
        return self._slang.get(stem, stem)

    def rarity(self, word: str) -> float:
        return max(0.1, log(self._questions / (self._stem_counts[self.stem(word)] + _SMOOTHING)))

    def known(self, said: Iterable[str]) -> list[str]:
        return [word for word in said if word in english()]
