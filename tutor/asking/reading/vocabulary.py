"""The English words that Ask knows: each one's stem, and a vector for its meaning."""

import json
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from string import ascii_lowercase

import numpy as np

from tutor.asking.reading.stored import MODELS, Array, Records, rows

WORDS = MODELS / "words.npy"
WIDTH = 384  # of a vector
START, END, UNKNOWN = "[CLS]", "[SEP]", "[UNK]"
_SHORTEST_TYPO, _LONGEST_WORD = 3, 20
_ROOM_FOR_TWO_SLIPS = 6
_REMEMBERED = 200  # words


class Vocabulary:
    def __init__(self) -> None:
        notes = json.loads(WORDS.with_suffix(".json").read_text("utf-8"))
        self.usual: dict[str, int] = notes["usual"]  # how often the examples have each word
        self.names = frozenset(notes["names"].split())  # of the players in the examples
        self._words = np.array(notes["words"].encode().split())  # in order; a dict takes 3 MB
        self._record = lru_cache(_REMEMBERED)(Records(WORDS).__getitem__)
        self._row = lru_cache(_REMEMBERED)(self._search)

    def _search(self, word: str) -> int | None:
        key = word.encode(errors="replace")
        row = int(self._words[:-1].searchsorted(np.array(key, self._words.dtype)))
        return row if self._words[row] == key else None

    def __contains__(self, word: str) -> bool:
        return self._row(word) is not None

    def stem(self, word: str) -> str:
        if (row := self._row(word)) is None:
            return word.removesuffix("s")
        return str(self._words[self._record(row)["stem"]].decode())

    def vector(self, word: str) -> Array:
        """That of a strange word is made from its pieces."""
        pieces = [rows(self._record(self._row(piece)), "vector") for piece in self._pieces(word)]
        found: Array = np.sum(pieces, axis=0).ravel() / len(pieces) ** 0.5
        return found

    def _pieces(self, word: str) -> Iterator[str]:
        rest, mark = word[:_LONGEST_WORD], ""
        while rest:
            end = next((end for end in range(len(rest), 0, -1) if mark + rest[:end] in self), 0)
            yield mark + rest[:end] if end else UNKNOWN
            rest, mark = rest[end or len(rest) :], "##"

    def repaired(self, word: str, usual: Mapping[str, int]) -> str:
        """The word itself, or the one of the `usual` words that it is a typo for."""
        if word in self or word in usual or not _SHORTEST_TYPO <= len(word) <= _LONGEST_WORD:
            return word
        if near := [slip for slip in slips(word) if slip in usual]:
            # Letters are left out or swapped more often than mistaken: "nxt" is not "not".
            return max(near, key=lambda s: (s[0] == word[0], set(word) <= set(s), usual[s]))
        if len(word) < _ROOM_FOR_TWO_SLIPS:
            return word
        alike = [w for w in usual if w[0] == word[0] and abs(len(w) - len(word)) <= 2]
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.8)), word)


def slips(word: str) -> Iterator[str]:
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


english = cache(Vocabulary)
