"""The English words that Ask knows: each one's stem, and a vector for its meaning."""

from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from string import ascii_lowercase

import msgspec
from msgspec import Struct

from tutor.asking.matrix import Embedding, Matrix, Rows

ENGLISH = Path(__file__).parent / "models" / "english.msgpack"
_SHORTEST_TYPO, _LONGEST_TYPO = 3, 20
_ROOM_FOR_TWO_SLIPS = 6


class WordList(Struct, frozen=True):
    words: str  # with spaces between them
    stems: list[int]  # for each word, the one that stands for all with the same stem
    vectors: Rows


class Vocabulary(Embedding):
    def __init__(self, stored: WordList) -> None:
        self._words, self._stems = stored.words.split(), array("H", stored.stems)
        super().__init__(self._words, stored.vectors)

    def __contains__(self, word: str) -> bool:
        return word in self.index

    def stem(self, word: str) -> str:
        index = self.index.get(word)
        return word.removesuffix("s") if index is None else self._words[self._stems[index]]

    def vector(self, word: str) -> list[float]:
        """All zeros for a word that is not known."""
        return self.total([(word, 1)])

    def thesaurus(self, known: Sequence[str], least: float) -> Callable[[str], dict[str, float]]:
        """Returns a function that finds those of `known` that are like a word, and how like."""
        if not known:
            return lambda _: {}
        columns = zip(*(self.rows.row(self.index[word]) for word in known), strict=True)
        data = b"".join(array("b", column).tobytes() for column in columns)
        matrix = Matrix(Rows(len(known), self.rows.scale, data))

        def similar(word: str) -> dict[str, float]:
            likenesses = zip(known, matrix.times(self.vector(word)), strict=True)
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
    return Vocabulary(msgspec.msgpack.decode(ENGLISH.read_bytes(), type=WordList))
