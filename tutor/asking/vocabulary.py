"""The English words that Ask knows: each one's stem, and a vector for its meaning."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from math import hypot
from pathlib import Path
from string import ascii_lowercase

import msgspec
from msgspec import Struct

from tutor.asking.matrix import Matrix, Rows

ENGLISH = Path(__file__).parent / "models" / "english.msgpack"
_SHORTEST_TYPO, _LONGEST_TYPO = 3, 20
_ROOM_FOR_TWO_SLIPS = 6


class WordList(Struct, frozen=True):
    words: str  # with spaces between them
    stems: list[int]  # for each word, the one that stands for all with the same stem
    vectors: Rows


class Vocabulary:
    def __init__(self, stored: WordList) -> None:
        self._words = stored.words.split()
        self._index = {word: index for index, word in enumerate(self._words)}
        self._stems, self._vectors = array("H", stored.stems), stored.vectors

    def __contains__(self, word: str) -> bool:
        return word in self._index

    def stem(self, word: str) -> str:
        index = self._index.get(word)
        return word.removesuffix("s") if index is None else self._words[self._stems[index]]

    def vector(self, word: str) -> list[float]:
        scale = self._vectors.scale
        return [value * scale for value in self._vectors.row(self._index[word])]

    def likeness_to(self, known: Sequence[str]) -> Matrix:
        """Times a word's vector, it gives how like each of these the word is, from -1 to 1."""
        columns = zip(*(self._vectors.row(self._index[word]) for word in known), strict=True)
        data = b"".join(array("b", column).tobytes() for column in columns)
        return Matrix(Rows(len(known), self._vectors.scale, data))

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


def unit(vector: Sequence[float]) -> list[float]:
    length = hypot(*vector) or 1
    return [value / length for value in vector]


@cache
def english() -> Vocabulary:
    return Vocabulary(msgspec.msgpack.decode(ENGLISH.read_bytes(), type=WordList))
