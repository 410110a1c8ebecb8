"""The English words that Ask knows: each one's stem, and a vector for its meaning."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from string import ascii_lowercase

import numpy as np

from tutor.asking.reading.stored import MODELS, Array, ModelFile, RowIndex

ENGLISH = MODELS / "english.npz"
_SHORTEST_TYPO, _LONGEST_TYPO = 3, 20
_ROOM_FOR_TWO_SLIPS = 6
_REMEMBERED = 1_000  # words


class Vocabulary:
    def __init__(self, stored: ModelFile) -> None:
        self._stored, self._index = stored, RowIndex(stored.notes.pop("words").split())
        self._row = lru_cache(_REMEMBERED)(self._index.row)
        self._stems = stored["stems"]  # the row of the first word with the same stem

    def __contains__(self, word: str) -> bool:
        return self._row(word) is not None

    def stem(self, word: str) -> str:
        row = self._row(word)
        return word.removesuffix("s") if row is None else self._index.word(int(self._stems[row]))

    def vectors(self, words: Sequence[str]) -> Array:
        """A row for each word. It is all zeros for one that is not known."""
        found = self._stored.rows("vectors", [self._row(word) or 0 for word in words])
        found[np.array([word not in self for word in words], bool)] = 0
        return found

    def thesaurus(self, known: Sequence[str], least: float) -> Callable[[str], dict[str, float]]:
        """Returns a function that finds those of `known` that are like a word, and how like."""
        vectors = self.vectors(known)

        def similar(word: str) -> dict[str, float]:
            likenesses = zip(known, (vectors @ self.vectors([word])[0]).tolist(), strict=True)
            return {other: likeness for other, likeness in likenesses if likeness > least}

        return similar

    def repaired(self, word: str, usual: Mapping[str, int]) -> str:
        """The word itself, or the one of the `usual` words that it is a typo for."""
        if word in self or word in usual or not _SHORTEST_TYPO <= len(word) <= _LONGEST_TYPO:
            return word
        if near := [slip for slip in _slips(word) if slip in usual]:
            return max(near, key=lambda slip: (slip[0] == word[0], usual[slip]))
        if len(word) < _ROOM_FOR_TWO_SLIPS:
            return word
        alike = [w for w in usual if w[0] == word[0] and abs(len(w) - len(word)) <= 2]
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.8)), word)


def _slips(word: str) -> Iterator[str]:
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


@cache
def english() -> Vocabulary:
    return Vocabulary(ModelFile(ENGLISH))
