"""A small recurrent network (an LSTM each way) that reads a question's words in their order."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import tanh
from operator import add

from msgspec import Struct

from tutor.asking.direct.tokens import UNKNOWN, Token
from tutor.asking.matrix import Embedding, Matrix, Rows
from tutor.asking.vocabulary import Vocabulary

_REMEMBERED = 300  # words


def terms(said: Sequence[Token], vocabulary: Vocabulary) -> set[str]:
    stems = ["<", *(vocabulary.stem(token.word) for token in said), ">"]
    return {*stems, *map(" ".join, pairwise(stems))}


class Layer(Struct, frozen=True):
    weights: Rows
    bias: list[float]


class Linear:
    def __init__(self, layer: Layer) -> None:
        self._matrix, self._bias = Matrix(layer.weights), layer.bias

    def __call__(self, vector: Sequence[float]) -> list[float]:
        return list(map(add, self._matrix.times(vector), self._bias))


class NetworkWeights(Struct, frozen=True, kw_only=True):
    stems: list[str]
    nudges: Rows  # what the games add to the meaning of each of those stems
    terms: str  # one a line
    by_term: Rows
    heard: Layer  # from a word to the gates, forwards and then backwards
    kept: tuple[Layer, Layer]  # from the state to the gates


class Network:
    def __init__(self, weights: NetworkWeights, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._nudges = vocabulary, Embedding(weights.stems, weights.nudges)
        self._kept, self._size = [Linear(one) for one in weights.kept], len(weights.kept[0].weights)
        self._by_term = Embedding(weights.terms.splitlines(), weights.by_term)
        heard = Linear(weights.heard)
        self._heard = lru_cache(_REMEMBERED)(lambda *word: array("f", heard(self._meaning(*word))))

    def states(self, said: Sequence[Token]) -> list[list[float]]:
        """For each word, what it means after those before it, and before those after it."""
        heard, half = [self._heard(token.word, token.doubtful) for token in said], 4 * self._size
        forwards = self._run([gates[:half] for gates in heard], self._kept[0])
        backwards = self._run([gates[half:] for gates in reversed(heard)], self._kept[1])
        return list(map(add, forwards, reversed(backwards)))

    def bag(self, said: Sequence[Token]) -> list[float]:
        """A second opinion, from the words and pairs alone. It errs differently."""
        known = sorted(terms(said, self._vocabulary) & self._by_term.index.keys())
        return self._by_term.total((term, len(known) ** -0.5) for term in known)

    def _run(self, heard: Sequence[Sequence[float]], kept: Linear) -> list[list[float]]:
        size, states = self._size, []
        state = cell = [0.0] * size
        for new in heard:
            sums = list(map(add, new, kept(state)))
            taken, kept_on, news, shown = (sums[at : at + size] for at in range(0, 4 * size, size))
            # A sigmoid is half of 1 + tanh(x / 2).
            cell = [
                ((1 + tanh(k / 2)) * c + (1 + tanh(t / 2)) * tanh(n)) / 2
                for t, k, n, c in zip(taken, kept_on, news, cell, strict=True)
            ]
            state = [(1 + tanh(s / 2)) * tanh(c) / 2 for s, c in zip(shown, cell, strict=True)]
            states.append(state)
        return states

    def _meaning(self, word: str, doubtful: bool) -> list[float]:
        stems = {self._vocabulary.stem(word)}
        if doubtful:
            stems.add(UNKNOWN)
        nudge = self._nudges.total((stem, 1) for stem in stems)
        return list(map(add, self._vocabulary.vector(word), nudge))
