"""How likely each rule or ruling is to answer a question.

Two small models vote. A linear one reads words, word pairs and the question's gist. A network
turns each word's vector into signs of what it is about, and keeps the strongest of each sign.
"""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from math import hypot
from operator import add
from pathlib import Path

from msgspec import Struct, msgpack

from tutor.asking.features import OTHER, FeatureReader
from tutor.asking.matrix import Embedding, Matrix, Rows, softmax
from tutor.asking.plain import PlainRanker
from tutor.asking.vocabulary import english
from tutor.spec import installed

_REMEMBERED = 200  # words


class Weights(Struct, frozen=True, kw_only=True):
    digest: str  # of what it was trained on
    labels: list[str]
    usual: dict[str, int]
    phrasings: int
    bias: list[float]
    # The linear model.
    terms: dict[str, float]  # each with its rarity, in the order of the rows
    by_term: Rows
    by_gist: Rows
    # The network.
    stems: list[str]
    nudges: Rows  # what this game adds to the meaning of each of those stems
    signs: Rows
    sign_bias: list[float]
    by_sign: Rows


class Ranker:
    def __init__(self, game: str, weights: Weights) -> None:
        self.reader = FeatureReader(game, english(), weights.usual, weights.phrasings)
        self._weights = weights
        self._by_term = Embedding(weights.terms, weights.by_term)
        self._nudges = Embedding(weights.stems, weights.nudges)
        self._by_gist, self._signs = Matrix(weights.by_gist), Matrix(weights.signs)
        self._by_sign = Matrix(weights.by_sign)
        # Half of any question is the same few words.
        self._signs_of = lru_cache(_REMEMBERED)(self._signs_in)

    def chances(self, said: Sequence[str]) -> dict[str, float]:
        """For each label. They add up to 1."""
        known, weights = self.reader.known(said), self._weights
        if not known:
            return {label: float(label == OTHER) for label in weights.labels}
        votes = [weights.bias, self._term_votes(known), self._sign_votes(known)]
        votes.append(self._by_gist.times(self.reader.gist(known)))
        scores = map(sum, zip(*votes, strict=True))
        return softmax(dict(zip(weights.labels, scores, strict=True)))

    def _term_votes(self, known: Sequence[str]) -> list[float]:
        rarities = self._weights.terms
        terms = sorted(self.reader.terms(known) & rarities.keys())
        length = hypot(*(rarities[term] for term in terms))
        return self._by_term.total((term, rarities[term] / length) for term in terms)

    def _sign_votes(self, known: Sequence[str]) -> list[float]:
        each = map(self._signs_of, set(known))
        strongest = map(add, map(max, zip(*each, strict=True)), self._weights.sign_bias)
        return self._by_sign.times([sign if sign > 0 else 0 for sign in strongest])

    def _signs_in(self, word: str) -> Sequence[float]:
        nudge = self._nudges.total([(self.reader.stem(word), 1)])
        meaning = list(map(add, self.reader.vocabulary.vector(word), nudge))
        return array("f", self._signs.times(meaning))


def weights_file(game: str) -> Path:
    return installed()[game].folder / "questions" / "ask.msgpack"


@cache
def ranker(game: str) -> Ranker | PlainRanker:
    if not weights_file(game).exists():
        return PlainRanker(game)
    return Ranker(game, msgpack.decode(weights_file(game).read_bytes(), type=Weights))
